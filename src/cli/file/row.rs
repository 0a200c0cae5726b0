//! Reading one record.

use std::borrow::Cow;

use anyhow::{Context, anyhow, ensure};
use countdown_explorer::game::{Entry, EntryError, Round, Tiles, read_number};
use serde_json::value::RawValue;

use super::Job;
use super::columns::Columns;
use super::json::{Fields, as_text, as_working};
use super::records::{Body, Record};
use super::shape::Shape;

/// One of the user's columns or fields.
pub struct Field<'a> {
    pub name: Cow<'a, str>,
    pub value: FieldValue<'a>,
    /// Whether the round was read from it.
    pub is_round: bool,
}

#[derive(Clone, Copy, serde::Serialize)]
#[serde(untagged)]
pub enum FieldValue<'a> {
    Cell(&'a str),
    Json(&'a RawValue),
}

impl<'a> FieldValue<'a> {
    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Cell(text) => text.into(),
            Self::Json(json) => as_text(json),
        }
    }
}

/// A round, and a working that is empty if there is none.
type Question<'a> = anyhow::Result<(Round, Cow<'a, str>)>;

pub struct Row<'a> {
    /// As many as could be read, even if the round could not.
    pub fields: Vec<Field<'a>>,
    pub question: Question<'a>,
}

pub fn read<'a>(record: &'a Record, shape: &'a Shape, job: &Job) -> Row<'a> {
    let mut fields = Vec::new();
    let field = |name, value| Field { name, value, is_round: false };
    let question = match (&record.body, shape) {
        (Body::Unusable(cause), _) => Err(anyhow!(*cause)),
        (Body::Cells(cells), Shape::Table(header)) => {
            let values = cells.iter().map(String::as_str).chain(std::iter::repeat(""));
            fields.extend(
                header
                    .names
                    .iter()
                    .zip(values)
                    .map(|(name, it)| field(name.into(), FieldValue::Cell(it))),
            );
            // Text in the margin is a note, but a number there has spilt out of its cell.
            let is_spilt = |(at, cell): (usize, &String)| {
                at >= header.named && read_number(cell).is_ok()
                    || at >= fields.len() && !cell.trim().is_empty()
            };
            match cells.iter().enumerate().position(is_spilt) {
                Some(at) => Err(anyhow!(
                    "column {} has no name: name it, or quote any cell that holds the separator",
                    at + 1
                )),
                None => question(&mut fields, &header.columns, job),
            }
        }
        (Body::Text(text), Shape::Json(_)) => Fields::read(text).and_then(|object| {
            fields.extend(
                object.0.into_iter().map(|(name, value)| field(name, FieldValue::Json(value))),
            );
            let columns = Columns::find(
                &Vec::from_iter(fields.iter().map(|it| &*it.name)),
                job.has_workings,
            )?;
            question(&mut fields, &columns, job)
        }),
        (Body::Text(text), _) => {
            typed(text, job).map(|(round, working)| (round, working.into())).map_err(Into::into)
        }
        (Body::Cells(_), _) => unreachable!("only a table is cut into cells"),
    };
    Row { fields, question }
}

fn question<'a>(fields: &mut [Field<'a>], columns: &Columns, job: &Job) -> Question<'a> {
    let mut text = |at: usize| {
        fields[at].is_round = true;
        fields[at].value.text()
    };
    let cells = Vec::from_iter(columns.tiles.iter().map(|&at| text(at)));
    let target = columns.target.map(text).filter(|target| !target.trim().is_empty());
    let working = columns.working.map_or("".into(), |at| match fields[at].value {
        FieldValue::Json(json) => as_working(json),
        // A spreadsheet's apostrophe says only that the cell is text.
        FieldValue::Cell(text) => text.strip_prefix('\'').unwrap_or(text).into(),
    });
    let filled = Vec::from_iter(cells.iter().filter(|cell| !cell.trim().is_empty()));
    let is_gapless = cells[..filled.len()].iter().all(|cell| !cell.trim().is_empty());
    ensure!(
        is_gapless || columns.has_gaps,
        "a tile is missing: leave only the last tile columns empty"
    );
    let tiles = match filled[..] {
        [all] => all.parse().context("in the tiles")?,
        _ => Tiles::new(
            &Result::<Vec<_>, _>::from_iter(filled.iter().map(|it| read_number(it)))
                .context("in the tiles")?,
        )?,
    };
    let target =
        target.map(|target| target.parse()).transpose().context("in the target")?.or(job.target);
    let target =
        target.context("there is no target: give it one, or give one to all rows with -t")?;
    Ok((Round { tiles, target }, working))
}

/// Reads a line as people type it: a round, and for `check` a colon, bar or tab and a working.
pub fn typed<'a>(line: &'a str, job: &Job) -> Result<(Round, &'a str), EntryError> {
    let round = |text: &str| match job.target {
        Some(target) => Entry::of_tiles(text)
            .map(|it| Round { tiles: it.tiles, target: it.target.unwrap_or(target) }),
        None => text.parse(),
    };
    let round = |text: &str| without_label(text, round);
    let marks = line.rmatch_indices([':', '|', '\t']).take(if job.has_workings { 16 } else { 0 });
    // The last mark first, since a round may have tabs and colons of its own.
    let splits = marks.map(|(at, _)| (&line[..at], &line[at + 1..])).chain([(line, "")]);
    let mut readings = splits.map(|(text, working)| Ok((round(text)?, working)));
    let first = readings.next().expect("the whole line is one reading");
    first.or_else(|error| readings.find(Result::is_ok).unwrap_or(Err(error)))
}

/// Reads a line of a numbered list, whose `2)` or `2.` is no tile. A full stop may also follow a
/// tile, so six tiles are left as they are, as is a line with full stops between them.
fn without_label(
    text: &str,
    read: impl Fn(&str) -> Result<Round, EntryError>,
) -> Result<Round, EntryError> {
    let after_number = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    if let Some(rest) = after_number.strip_prefix(')') {
        return read(rest);
    }
    let whole = read(text);
    let is_six = whole.as_ref().is_ok_and(|round| round.tiles.len() == Tiles::USUAL);
    let is_listed = |rest: &&str| !is_six && rest.trim_end().matches(". ").count() < 2;
    after_number
        .strip_prefix(". ")
        .filter(is_listed)
        .map(read)
        .filter(Result::is_ok)
        .unwrap_or(whole)
}
