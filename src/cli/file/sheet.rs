//! Writing a row's answer beside the user's own columns.

use std::borrow::Cow;

use countdown_explorer::prose::printable;

use super::row::Field;
use super::shape::Shape;
use crate::cli::options::Format;
use crate::cli::output::{Page, cell, unclashed};
use crate::cli::report::Report;

pub struct Sheet {
    format: Format,
    /// The user's CSV columns.
    theirs: Vec<String>,
    /// Whether our `tiles` and `target` columns are needed, since the user has none so named.
    echoes: [bool; 2],
    /// Whether a row may have fields for which there is no column.
    has_strays: bool,
}

const ROUND: [&str; 2] = ["tiles", "target"];

impl Sheet {
    /// Starts the output, with its header if it has one.
    pub fn new<R: Report>(format: Format, shape: &Shape, page: &mut Page) -> Self {
        let theirs = match shape {
            Shape::Lines => Vec::new(),
            Shape::Table(header) => header.names.clone(),
            Shape::Json(names) => names.clone(),
        };
        let is_taken = |name: &str| theirs.iter().any(|theirs| theirs.eq_ignore_ascii_case(name));
        let (echoes, has_strays) =
            (ROUND.map(|name| !is_taken(name)), matches!(shape, Shape::Json(_)));
        if format == Format::Csv {
            let round = ROUND.into_iter().filter(|name| !is_taken(name));
            let ours = round
                .chain(R::COLUMNS.iter().copied())
                .chain(["line", "error"])
                .chain(has_strays.then_some("other_fields"));
            page.csv(
                theirs.iter().map(Cow::from).chain(ours.map(|name| unclashed(name, is_taken))),
            );
        }
        Self { format, theirs, echoes, has_strays }
    }

    pub fn row<R: Report>(
        &self,
        page: &mut Page,
        line: u64,
        fields: &[Field<'_>],
        report: &Result<R, String>,
    ) {
        match self.format {
            Format::Text => text(page, line, fields, report),
            Format::Json => json(page, line, fields, report),
            Format::Csv => self.csv(page, line, fields, report),
        }
    }

    fn csv<R: Report>(
        &self,
        page: &mut Page,
        line: u64,
        fields: &[Field<'_>],
        report: &Result<R, String>,
    ) {
        let mut theirs = vec![None; self.theirs.len()];
        let mut strays = Vec::new();
        for (at, field) in fields.iter().enumerate() {
            let is_free = |&at: &usize| {
                self.theirs.get(at).is_some_and(|name| *name == field.name && theirs[at].is_none())
            };
            match std::iter::once(at).chain(0..self.theirs.len()).find(is_free) {
                Some(column) => theirs[column] = Some(field.value.text()),
                None => strays.push(field),
            }
        }
        let mut other_fields = page.blank();
        if !strays.is_empty() {
            other_fields.json_line(&Theirs(strays));
        }
        let other_fields = String::from_utf8_lossy(other_fields.bytes().trim_ascii_end());
        let round = report.as_ref().ok().map(R::round);
        let tiles = self.echoes[0].then(|| cell(round.map(|it| it.tiles)));
        let target = self.echoes[1].then(|| cell(round.map(|it| it.target)));
        let last = [line.to_string(), cell(report.as_ref().err())];
        for ours in report
            .as_ref()
            .map_or_else(|_| vec![vec![String::new(); R::COLUMNS.len()]], |it| it.rows().collect())
        {
            let round = tiles.iter().chain(&target);
            let ours = round
                .chain(&ours)
                .chain(&last)
                .map(String::as_str)
                .chain(self.has_strays.then_some(&*other_fields));
            page.csv(theirs.iter().map(|cell| cell.as_deref().unwrap_or_default()).chain(ours));
        }
    }
}

fn text<R: Report>(page: &mut Page, line: u64, fields: &[Field<'_>], report: &Result<R, String>) {
    write!(page, "line {line}: ");
    let others = fields.iter().filter(|field| !field.is_round || report.is_err());
    let others =
        Vec::from_iter(others.map(|field| format!("{}: {}", field.name, field.value.text())));
    if !others.is_empty() {
        write!(page, "[{}] ", printable(&others.join(", ")));
    }
    match report {
        Ok(report) => writeln!(page, "{}: {}", report.round(), printable(&report.brief())),
        Err(cause) => writeln!(page, "error: {}", printable(cause)),
    }
}

fn json<R: Report>(page: &mut Page, line: u64, fields: &[Field<'_>], report: &Result<R, String>) {
    // Our `tiles` and `target` are the user's own, in a standard form.
    let is_ours =
        |field: &Field<'_>| report.is_ok() && field.is_round && ROUND.contains(&&*field.name);
    let theirs = fields.iter().filter(|field| !is_ours(field));
    let theirs = Theirs(theirs.collect());
    let is_taken = |name: &str| theirs.0.iter().any(|field| field.name == name);
    let line = serde_json::json!({ "line": line });
    match report {
        Ok(report) => page.json_beside(&line, &theirs, &report.with_round(), is_taken),
        Err(cause) => page.json_beside(
            &line,
            &theirs,
            &serde_json::json!({ "error": printable(cause) }),
            is_taken,
        ),
    }
}

struct Theirs<'a>(Vec<&'a Field<'a>>);

impl serde::Serialize for Theirs<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|field| (&field.name, field.value)))
    }
}
