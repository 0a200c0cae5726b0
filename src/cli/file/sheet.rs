//! Writing a row's answer beside the user's own columns.

use std::borrow::Cow;

use countdown_explorer::check::Unreadable;
use countdown_explorer::prose::printable;
use serde::Serialize;

use super::json;
use super::records::Damage;
use super::rows::{Cell, Layout, Role, Row};
use crate::cli::options::Format;
use crate::cli::output::{Printout, cell};
use crate::cli::report::Report;

const ROUND: [&str; 2] = ["tiles", "target"];

pub struct Sheet {
    format: Format,
    /// The user's CSV columns.
    theirs: Vec<String>,
    /// Whether CSV needs our `tiles` and `target`, since the user's are not so named.
    echoes: [bool; 2],
    /// Whether a row may have fields for which there is no column.
    has_strays: bool,
}

impl Sheet {
    /// Starts the output, with its header if it has one.
    pub fn new<R: Report>(format: Format, layout: &Layout, out: &mut Printout) -> Self {
        let (theirs, has_strays) = (&layout.names, layout.shape.is_json());
        let is_read = |name| layout.columns.round().any(|at| theirs[at].eq_ignore_ascii_case(name));
        let echoes = ROUND.map(|name| !is_read(name));
        out.follow_separator(layout.shape.separator());
        if format == Format::Csv {
            let round = ROUND.into_iter().filter(|name| !is_read(name));
            let last = ["line", "error"].into_iter().chain(has_strays.then_some("other_fields"));
            let ours = round.chain(R::COLUMNS.iter().copied()).chain(last);
            let is_taken = |name: &str| theirs.iter().any(|it| it.eq_ignore_ascii_case(name));
            out.csv(theirs.iter().map(Cow::from).chain(ours.map(|it| unclashed(it, is_taken))));
        }
        Self { format, theirs: theirs.clone(), echoes, has_strays }
    }

    pub fn add<R: Report>(&self, out: &mut Printout, row: &Row<'_>, report: &anyhow::Result<R>) {
        match self.format {
            Format::Text => text(out, row, report),
            Format::Json => json(out, row, report),
            Format::Csv => self.csv(out, row, report),
        }
    }

    fn csv<R: Report>(&self, out: &mut Printout, row: &Row<'_>, report: &anyhow::Result<R>) {
        let (mut theirs, mut strays) = (vec![None; self.theirs.len()], Vec::new());
        for (at, cell) in row.cells.iter().enumerate() {
            let is_free = |&at: &usize| {
                self.theirs.get(at).is_some_and(|it| *it == cell.name) && theirs[at].is_none()
            };
            match std::iter::once(at).chain(0..self.theirs.len()).find(is_free) {
                Some(column) => theirs[column] = Some(cell),
                None => strays.push(cell),
            }
        }
        let round = report.as_ref().ok().map(R::round);
        let tiles = self.echoes[0].then(|| cell(round.map(|it| it.tiles)));
        let target = self.echoes[1].then(|| cell(round.map(|it| it.target)));
        let error = cell(report.as_ref().err().map(|error| format!("{error:#}")));
        let strays = self.has_strays.then(|| other_fields(&strays, out.blank()));
        let mut line = itoa::Buffer::new();
        let last = [line.format(row.line), &error].into_iter().chain(strays.as_deref());
        let blank = report.is_err().then(|| vec![String::new(); R::COLUMNS.len()]);
        for answer in report.iter().flat_map(R::rows).chain(blank) {
            for cell in &theirs {
                let text = cell.map(|it: &Cell<'_>| it.content.text()).unwrap_or_default();
                out.users_cell(&text, cell.is_some_and(|it| it.role == Role::Working));
            }
            out.csv(
                tiles.iter().chain(&target).chain(&answer).map(String::as_str).chain(last.clone()),
            );
        }
    }
}

/// The fields that have no column, as a JSON object, or nothing if there are none.
fn other_fields(strays: &[&Cell<'_>], mut json: Printout) -> String {
    for (at, cell) in strays.iter().enumerate() {
        json.push(if at == 0 { "{" } else { "," });
        field(&mut json, cell);
    }
    String::from_utf8_lossy(json.bytes()).into_owned() + if strays.is_empty() { "" } else { "}" }
}

fn text<R: Report>(out: &mut Printout, row: &Row<'_>, report: &anyhow::Result<R>) {
    write!(out, "line {}: ", row.line);
    let others = row
        .cells
        .iter()
        .filter(|it| (it.role != Role::Round || report.is_err()) && !it.content.is_empty());
    let others =
        Vec::from_iter(others.map(|it| format!("{}: {}", it.name, it.content.text().trim())));
    if !others.is_empty() {
        write!(out, "[{}] ", printable(&others.join(", ")));
    }
    match report {
        Ok(report) => writeln!(out, "{}: {}", report.round(), printable(&report.brief())),
        Err(error) => writeln!(out, "error: {}", printable(&format!("{error:#}"))),
    }
}

fn json<R: Report>(out: &mut Printout, row: &Row<'_>, report: &anyhow::Result<R>) {
    let ours = match report {
        Ok(report) => serde_json::to_string(&report.with_round()),
        Err(error) => serde_json::to_string(&BadRow::of(error)),
    };
    let ours = ours.expect("our values are all JSON");
    // Our `tiles` and `target` are the user's own, in a standard form.
    let is_ours =
        |it: &Cell<'_>| report.is_ok() && it.role == Role::Round && ROUND.contains(&&*it.name);
    let theirs = || row.cells.iter().filter(|cell| !is_ours(cell));
    let is_taken = |name: &str| theirs().any(|cell| cell.name == name);
    for piece in ["{\"", &unclashed("line", is_taken), "\":", itoa::Buffer::new().format(row.line)]
    {
        out.push(piece);
    }
    for cell in theirs() {
        out.push(",");
        field(out, cell);
    }
    // Only if one of their names is somewhere in our text need ours be taken apart.
    if theirs().any(|cell| ours.contains(&*cell.name)) {
        for (name, value) in json::fields(&ours).expect("it is an object") {
            write!(out, ",\"{}\":{value}", unclashed(&name, is_taken));
        }
    } else {
        out.push(",");
        out.push(&ours[1..ours.len() - 1]);
    }
    out.push("}\n");
}

fn field(out: &mut Printout, cell: &Cell<'_>) {
    out.users_json(&cell.name);
    out.push(":");
    out.users_json(&cell.content);
}

#[derive(Serialize)]
struct BadRow {
    error: String,
    /// A stable word, by which a program can tell a bad answer from a bad question.
    fault: &'static str,
}

impl BadRow {
    fn of(error: &anyhow::Error) -> Self {
        let fault = match error.downcast_ref() {
            Some(Damage::LongRow | Damage::LongObject) => "too_long",
            _ if error.is::<Unreadable>() => "unreadable",
            _ => "bad_row",
        };
        Self { error: printable(&format!("{error:#}")).into_owned(), fault }
    }
}

/// The name for one of our columns or fields, with a prefix if the user has one of that name.
fn unclashed(name: &str, is_taken: impl Fn(&str) -> bool) -> Cow<'_, str> {
    let mut name = Cow::from(name);
    while is_taken(&name) {
        name = format!("countdown_{name}").into();
    }
    name
}
