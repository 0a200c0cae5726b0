//! One of the user's cells, or a field of their object, and what it says in each role.

use std::borrow::Cow;

use anyhow::{bail, ensure};
use countdown_explorer::game::{Tiles, read_number};
use serde_json::value::RawValue;

use super::json;

pub struct Cell<'a> {
    pub name: Cow<'a, str>,
    pub content: Content<'a>,
    /// Whether it holds tiles or the target, and nothing else.
    pub is_round: bool,
}

#[derive(Clone, Copy, serde::Serialize)]
#[serde(untagged)]
pub enum Content<'a> {
    Text(&'a str),
    Json(&'a RawValue),
}

impl<'a> Content<'a> {
    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Text(text) => text.into(),
            Self::Json(json) => json::as_text(json),
        }
    }

    pub fn as_written(self) -> &'a str {
        match self {
            Self::Text(text) => text.trim(),
            Self::Json(json) => json.get(),
        }
    }

    pub fn is_empty(self) -> bool {
        matches!(self.as_written(), "" | "null" | "\"\"")
    }

    /// Its text, in which a JSON number is spelt plainly: `7.1e2` and `710.000` leave no doubt.
    pub fn numeral(self) -> Cow<'a, str> {
        let is_decimal = matches!(self, Self::Json(json) if json.get().contains(['.', 'e', 'E']));
        match is_decimal.then(|| self.as_written().parse::<f64>()) {
            Some(Ok(number)) if number < 1e15 => number.to_string().into(),
            _ => self.text(),
        }
    }

    /// Its text, in which a JSON list is of steps. `name` is its column's.
    pub fn working(self, name: &str) -> anyhow::Result<Cow<'a, str>> {
        // A spreadsheet's apostrophe says only that the cell is text.
        if let Self::Text(text) = self {
            return Ok(text.strip_prefix('\'').unwrap_or(text).into());
        }
        ensure!(
            !self.has_objects(),
            "the working is an object: reach inside, as in --column working={name}.0.content"
        );
        Ok(match self.items() {
            Some(steps) => Vec::from_iter(steps.map(Self::text)).join("; ").into(),
            None => self.text(),
        })
    }

    fn has_objects(self) -> bool {
        self.as_written().trim_start_matches(['[', ' ', '\r', '\n']).starts_with('{')
    }

    fn items(self) -> Option<impl Iterator<Item = Self>> {
        let Self::Json(json) = self else { return None };
        Some(json::items(json.get())?.into_iter().map(Self::Json))
    }
}

/// The tiles in one cell, or in several that hold one each. `None` if all are empty.
pub fn tiles(mut cells: Vec<Content<'_>>, has_gaps: bool) -> anyhow::Result<Option<Tiles>> {
    let is_gapless = cells.is_sorted_by_key(|cell| cell.is_empty());
    ensure!(is_gapless || has_gaps, "one is missing: leave only the last tile columns empty");
    cells.retain(|cell| !cell.is_empty());
    let number = |tile: Content<'_>| read_number(&tile.numeral());
    let numbers: Result<Vec<_>, _> = match cells[..] {
        [] => return Ok(None),
        [Content::Json(json)]
            if json.get().starts_with('[')
                && let Ok(plain) = serde_json::from_str(json.get()) =>
        {
            Ok(plain)
        }
        [all] if all.has_objects() => {
            bail!("they are an object: from pandas, save with orient=\"records\"; or give --column")
        }
        [all] if let Some(items) = all.items() => items.map(number).collect(),
        [all] => return Ok(Some(all.numeral().parse()?)),
        _ => cells.into_iter().map(number).collect(),
    };
    Ok(Some(Tiles::new(&numbers?)?))
}
