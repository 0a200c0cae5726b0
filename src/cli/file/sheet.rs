//! Writing a row's answer beside the user's own columns.

use std::borrow::Cow;

use anyhow::Result;
use countdown_explorer::check::Unreadable;
use countdown_explorer::prose::printable;
use smallvec::SmallVec;

use super::json;
use super::records::Damage;
use super::rows::{Cell, Layout, Role, Row};
use crate::cli::options::Format;
use crate::cli::output::{Output, cell};
use crate::cli::report::Report;

const ROUND: [&str; 2] = ["tiles", "target"];

/// Starts the output, with its header if it has one.
pub fn start(out: &mut Output, format: Format, layout: &Layout, columns: &[&str]) {
    out.follow_separator(layout.shape.separator());
    if format == Format::Csv {
        let round = ROUND.into_iter().filter(|name| !has_own(layout, name));
        let last =
            ["line", "error"].into_iter().chain(layout.shape.is_json().then_some("other_fields"));
        let ours = round.chain(columns.iter().copied()).chain(last);
        let is_taken = |name: &str| layout.names.iter().any(|it| it.eq_ignore_ascii_case(name));
        out.csv(layout.names.iter().map(Cow::from).chain(ours.map(|it| unclashed(it, is_taken))));
    }
}

/// Whether the user's tiles or target are in a column of this `name`, so that CSV needs none of ours.
fn has_own(layout: &Layout, name: &str) -> bool {
    layout.columns.round().any(|at| layout.names[at].eq_ignore_ascii_case(name))
}

pub fn csv<R: Report>(out: &mut Output, layout: &Layout, row: &Row<'_>, report: &Result<R>) {
    // An object's fields may be in another order than the first's, or have no column at all.
    let (mut theirs, mut strays) =
        (SmallVec::<[_; 8]>::from_elem(None, layout.names.len()), out.blank(0));
    for (at, cell) in row.cells.iter().enumerate() {
        let is_free = |&at: &usize| {
            layout.names.get(at).is_some_and(|it| *it == cell.name) && theirs[at].is_none()
        };
        match std::iter::once(at).chain(0..layout.names.len()).find(is_free) {
            Some(column) => theirs[column] = Some(cell),
            None => field(&mut strays, cell),
        }
    }
    let strays = strays.bytes().get(1..).map(|it| format!("{{{}}}", String::from_utf8_lossy(it)));
    let strays = layout.shape.is_json().then(|| strays.unwrap_or_default());
    let round = report.as_ref().ok().map(R::round);
    let tiles = (!has_own(layout, "tiles")).then(|| cell(round.map(|it| it.tiles)));
    let target = (!has_own(layout, "target")).then(|| cell(round.map(|it| it.target)));
    let error = cell(report.as_ref().err().map(|error| format!("{error:#}")));
    let start = |out: &mut Output| {
        for cell in &theirs {
            let text = cell.map(|it: &Cell<'_>| it.content.text()).unwrap_or_default();
            out.users_cell(&text, cell.is_some_and(|it| it.role == Role::Working));
        }
        tiles.iter().chain(&target).for_each(|cell| out.our_cell(cell));
    };
    let end = |out: &mut Output| {
        out.our_cell(itoa::Buffer::new().format(row.line));
        out.csv([&error].into_iter().chain(&strays));
    };
    let Ok(report) = report else {
        start(out);
        R::COLUMNS.iter().for_each(|_| out.our_cell(""));
        return end(out);
    };
    for answer in report.rows() {
        start(out);
        answer.into_iter().for_each(|cell| out.our_cell(cell.as_ref()));
        end(out);
    }
}

pub fn text<R: Report>(out: &mut Output, row: &Row<'_>, report: &Result<R>) {
    write!(out, "line {}: ", row.line);
    let shown = row
        .cells
        .iter()
        .filter(|it| (it.role != Role::Round || report.is_err()) && !it.content.is_empty());
    let mut before = "[";
    for Cell { name, content, .. } in shown {
        write!(out, "{before}{}: {}", printable(name), printable(content.text().trim()));
        before = ", ";
    }
    if before != "[" {
        out.push("] ");
    }
    match report {
        Ok(report) => writeln!(out, "{}: {}", report.round(), printable(&report.brief())),
        Err(error) => writeln!(out, "error: {}", printable(&format!("{error:#}"))),
    }
}

pub fn json<R: Report>(out: &mut Output, row: &Row<'_>, report: &Result<R>) {
    let mut ours = Vec::with_capacity(512);
    let written = match report {
        Ok(report) => serde_json::to_writer(&mut ours, &report.with_round()),
        Err(error) => serde_json::to_writer(&mut ours, &bad_row(error)),
    };
    let ours = written.ok().and(str::from_utf8(&ours).ok()).expect("our values are all JSON");
    // Our `tiles` and `target` are the user's own, in a standard form.
    let is_ours =
        |it: &Cell<'_>| report.is_ok() && it.role == Role::Round && ROUND.contains(&&*it.name);
    let theirs = || row.cells.iter().filter(|cell| !is_ours(cell));
    let is_taken = |name: &str| theirs().any(|cell| cell.name == name);
    write!(out, "{{\"{}\":{}", unclashed("line", is_taken), row.line);
    theirs().for_each(|cell| field(out, cell));
    // Only if one of their names is somewhere in our text need ours be taken apart.
    if theirs().any(|cell| ours.contains(&*cell.name)) {
        for (name, value) in json::fields(ours).expect("it is an object") {
            write!(out, ",\"{}\":{value}", unclashed(&name, is_taken));
        }
    } else {
        out.push(",");
        out.push(&ours[1..ours.len() - 1]);
    }
    out.push("}\n");
}

/// Adds a comma, and one of the user's cells as a field of an object.
fn field(out: &mut Output, cell: &Cell<'_>) {
    out.push(",");
    out.users_json(&cell.name);
    out.push(":");
    out.users_json(&cell.content);
}

/// Its `fault` is a stable word, by which a program can tell a bad answer from a bad question.
fn bad_row(error: &anyhow::Error) -> serde_json::Value {
    let fault = match error.downcast_ref() {
        Some(Damage::LongRow | Damage::LongObject) => "too_long",
        _ if error.is::<Unreadable>() => "unreadable",
        _ => "bad_row",
    };
    serde_json::json!({"error": printable(&format!("{error:#}")), "fault": fault})
}

/// The name for one of our columns or fields, with a prefix if the user has one of that name.
fn unclashed(name: &str, is_taken: impl Fn(&str) -> bool) -> Cow<'_, str> {
    let mut name = Cow::from(name);
    while is_taken(&name) {
        name = format!("countdown_{name}").into();
    }
    name
}
