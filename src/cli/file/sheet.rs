//! Writing a row's answer beside the user's own columns.

use std::borrow::Cow;

use countdown_explorer::prose::printable;
use serde::{Serialize, Serializer};

use super::cell::Cell;
use super::rounds::{Layout, Row};
use crate::cli::options::Format;
use crate::cli::output::{Printout, cell, unclashed};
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
        if let Some(separator) = layout.shape.separator() {
            out.follow_separator(separator);
        }
        if format == Format::Csv {
            let round = ROUND
                .into_iter()
                .zip(echoes)
                .filter_map(|(name, is_echoed)| is_echoed.then_some(name));
            let last = ["line", "error"].into_iter().chain(has_strays.then_some("other_fields"));
            let ours = round.chain(R::COLUMNS.iter().copied()).chain(last);
            let is_taken = |name: &str| theirs.iter().any(|it| it.eq_ignore_ascii_case(name));
            out.csv(theirs.iter().map(Cow::from).chain(ours.map(|it| unclashed(it, is_taken))));
        }
        Self { format, theirs: theirs.clone(), echoes, has_strays }
    }

    pub fn add<R: Report>(&self, out: &mut Printout, row: &Row<'_>, report: &Result<R, String>) {
        match self.format {
            Format::Text => text(out, row, report),
            Format::Json => json(out, row, report),
            Format::Csv => self.csv(out, row, report),
        }
    }

    fn csv<R: Report>(&self, out: &mut Printout, row: &Row<'_>, report: &Result<R, String>) {
        let (mut theirs, mut strays) = (vec![None; self.theirs.len()], Vec::new());
        for (at, cell) in row.cells.iter().enumerate() {
            let is_free = |&at: &usize| {
                self.theirs.get(at).is_some_and(|it| *it == cell.name) && theirs[at].is_none()
            };
            match std::iter::once(at).chain(0..self.theirs.len()).find(is_free) {
                Some(column) => theirs[column] = Some(cell.content.text()),
                None => strays.push(cell),
            }
        }
        let strays = (!strays.is_empty()).then(|| serde_json::to_string(&Object(strays)).ok());
        let round = report.as_ref().ok().map(R::round);
        let tiles = self.echoes[0].then(|| cell(round.map(|it| it.tiles)));
        let target = self.echoes[1].then(|| cell(round.map(|it| it.target)));
        let last = [row.line.to_string(), cell(report.as_ref().err()), cell(strays.flatten())];
        let last = &last[..2 + usize::from(self.has_strays)];
        let blank = report.is_err().then(|| vec![String::new(); R::COLUMNS.len()]);
        for answer in report.iter().flat_map(R::rows).chain(blank) {
            let ours = tiles.iter().chain(&target).chain(&answer).chain(last).map(String::as_str);
            out.csv(theirs.iter().map(|cell| cell.as_deref().unwrap_or_default()).chain(ours));
        }
    }
}

fn text<R: Report>(out: &mut Printout, row: &Row<'_>, report: &Result<R, String>) {
    write!(out, "line {}: ", row.line);
    let others =
        row.cells.iter().filter(|it| (!it.is_round || report.is_err()) && !it.content.is_empty());
    let others =
        Vec::from_iter(others.map(|it| format!("{}: {}", it.name, it.content.text().trim())));
    if !others.is_empty() {
        write!(out, "[{}] ", printable(&others.join(", ")));
    }
    match report {
        Ok(report) => writeln!(out, "{}: {}", report.round(), printable(&report.brief())),
        Err(cause) => writeln!(out, "error: {}", printable(cause)),
    }
}

fn json<R: Report>(out: &mut Printout, row: &Row<'_>, report: &Result<R, String>) {
    // Our `tiles` and `target` are the user's own, in a standard form.
    let is_ours = |cell: &Cell<'_>| report.is_ok() && cell.is_round && ROUND.contains(&&*cell.name);
    let theirs = Object(row.cells.iter().filter(|cell| !is_ours(cell)).collect());
    let is_taken = |name: &str| theirs.0.iter().any(|cell| cell.name == name);
    let error = report.as_ref().err().map(|cause| printable(cause));
    let answer = Answer { report: report.as_ref().ok().map(R::with_round), error };
    out.json_beside(&Origin { line: row.line }, &theirs, &answer, is_taken);
}

#[derive(Serialize)]
struct Origin {
    line: u64,
}

#[derive(Serialize)]
struct Answer<'a, R> {
    #[serde(flatten)]
    report: Option<R>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Cow<'a, str>>,
}

/// Some of the user's cells, as a JSON object.
struct Object<'a>(Vec<&'a Cell<'a>>);

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|cell| (&cell.name, cell.content)))
    }
}
