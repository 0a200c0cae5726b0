//! Reading the round and the working in a record.

use std::borrow::Cow;
use std::collections::HashSet;

use anyhow::{Context, anyhow, bail, ensure};
use countdown_explorer::game::{EntryError, LARGE_TILES, List, Round, Target, Tiles, read_number};
use serde_json::value::RawValue;
use smallvec::SmallVec;

use super::columns::{Columns, Place, Wanted, clash, could_be_working, has_mark};
use super::json;
use super::records::{self, Damage, Record, cells};
use super::shape::Shape;
use crate::cli::check::are_steps;

const GIVE_ALL: &str = "or give one to all rows with -t";

#[derive(Default)]
pub struct Row<'a> {
    pub line: u64,
    /// As many as could be read, even if the round could not.
    pub cells: Vec<Cell<'a>>,
}

/// One of the user's cells, or a field of their object.
pub struct Cell<'a> {
    pub name: Cow<'a, str>,
    pub content: Content<'a>,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Tiles or the target, and nothing else.
    Round,
    Working,
    Other,
}

/// A round, and a working that is empty if there is none.
type Question<'a> = anyhow::Result<(Round, Cow<'a, str>)>;

/// How the rows of one file are read, as its first record shows.
pub struct Layout {
    wanted: Wanted,
    pub shape: Shape,
    /// Those of the header, or of the first object.
    headings: Vec<String>,
    /// The same, except that none is blank and no two are the same.
    pub names: Vec<String>,
    pub columns: Columns,
    /// How lines are read, from the first that can show it: a bad one above that shows nothing.
    list: Option<(u64, List)>,
}

impl Layout {
    pub fn of(first: &Record, shape: Shape, wanted: Wanted) -> anyhow::Result<Self> {
        let text = first.text.as_deref().map_err(|&damage| damage);
        let fields = json::fields(text.unwrap_or_default()).unwrap_or_default();
        let headings = match (shape, text) {
            (Shape::Table(_) | Shape::Markdown, _) => cells(text?).map(str::trim).collect(),
            (Shape::JsonObjects, Err(long @ Damage::LongObject)) => bail!(long),
            (Shape::Lines, _) if !wanted.choices.is_empty() => bail!("--column needs a header"),
            _ => Vec::from_iter(fields.iter().map(|(name, _)| &**name)),
        };
        let columns = match Columns::find(&headings, &wanted) {
            Ok(columns) => columns,
            Err(_) if headings.is_empty() => Columns::default(),
            Err(error) => {
                let are_rows = |names: &[&str]| Columns::find(names, &wanted).is_ok();
                let path = json::wrapped(&fields, 2, &are_rows).ok_or(error)?;
                bail!("the rows are inside an object: free them with jq -c '{path}'")
            }
        };
        let headings = Vec::from_iter(headings.into_iter().map(str::to_owned));
        let names = distinct(&headings);
        Ok(Self { wanted, shape, headings, names, columns, list: None })
    }

    /// Drops the header, which files that were joined have more than once, or starts the list.
    /// It drops the page of answers on a sheet from `deal` too, and gives its line.
    pub fn prepare(&mut self, batch: &mut Vec<Record>) -> Option<u64> {
        if let Shape::Table(_) | Shape::Markdown = self.shape {
            let is_header = |text: &str| cells(text).map(str::trim).eq(&self.headings);
            batch.retain(|record| !record.text.as_deref().is_ok_and(is_header));
        } else if matches!((self.shape, self.list), (Shape::Lines, None)) {
            self.list = batch.iter().find_map(|record| {
                let text = record.text.as_ref().ok().filter(|it| it.contains(char::is_numeric))?;
                let list = List::starting(text, self.wanted.tiles, self.wanted.target);
                let is_sound = list.may_be_numbered() || self.in_line(record.line, text).is_ok();
                is_sound.then_some((record.line, list))
            });
        }
        let (first, _) = self.list.filter(|_| !self.wanted.has_workings)?;
        let heads_answers = |it: &Record| it.line > first && it.text.as_deref() == Ok("Answers");
        Some(batch.split_off(batch.iter().position(heads_answers)?)[0].line)
    }

    /// Reads `record` into `row`.
    pub fn read<'a>(&'a self, record: &'a Record, row: &mut Row<'a>) -> Question<'a> {
        row.line = record.line;
        row.cells.clear();
        let text = record.text.as_ref().map_err(|&damage| damage)?;
        match self.shape {
            Shape::Lines => self.in_line(record.line, text),
            Shape::Table(_) | Shape::Markdown => self.in_table(text, &mut row.cells),
            Shape::JsonLines | Shape::JsonObjects => self.in_object(text, &mut row.cells),
        }
    }

    fn in_line<'a>(&self, line: u64, text: &'a str) -> Question<'a> {
        let list = match self.list {
            Some((first, list)) if line >= first => list,
            _ => List::starting(text, self.wanted.tiles, self.wanted.target),
        };
        let read = if self.wanted.has_workings {
            list.round_and_working(text)
        } else {
            list.round(text).map(|round| (round, ""))
        };
        let (round, working) = read.map_err(|error| match error {
            EntryError::Unmarked | EntryError::NoTarget => {
                anyhow!("{error}: put = before it, {GIVE_ALL}")
            }
            _ => error.into(),
        })?;
        Ok((self.spaced(round)?, working.into()))
    }

    fn in_table<'a>(&'a self, row: &'a str, cells: &mut Vec<Cell<'a>>) -> Question<'a> {
        let mut row = records::cells(row);
        cells.extend(self.names.iter().map(|name| {
            let content = Content::Text(row.next().unwrap_or_default());
            Cell { name: name.into(), content, role: Role::Other }
        }));
        // Text in the margin is a note, but a number there has spilt out of its cell.
        let margin = self.headings.iter().rposition(|name| !name.is_empty()).map_or(0, |at| at + 1);
        let in_margin = cells[margin..].iter().map(|it| read_number(&it.content.text()).is_ok());
        if let Some(at) = in_margin.chain(row.map(|it| !it.trim().is_empty())).position(|it| it) {
            let cure = "name it, or quote any cell that holds the separator";
            bail!("column {} has no name: {cure}", margin + at + 1);
        }
        self.in_cells(cells, &self.columns)
    }

    fn in_object<'a>(&self, object: &'a str, cells: &mut Vec<Cell<'a>>) -> Question<'a> {
        let cell = |(name, json)| Cell { name, content: Content::Json(json), role: Role::Other };
        cells.extend(json::fields(object)?.into_iter().map(cell));
        let names = || cells.iter().map(|cell| &*cell.name);
        if names().eq(&self.headings) {
            return self.in_cells(cells, &self.columns);
        }
        // A clash among fields of its own says nothing about the other rows, so it loses its type.
        let columns = Columns::find(&Vec::from_iter(names()), &self.wanted);
        columns.and_then(|it| self.in_cells(cells, &it)).map_err(|error| anyhow!("{error:#}"))
    }

    fn in_cells<'a>(&self, cells: &mut [Cell<'a>], columns: &Columns) -> Question<'a> {
        columns.round().for_each(|at| cells[at].role = Role::Round);
        columns.working.iter().for_each(|place| cells[place.at].role = Role::Working);
        let content = |Place { at, path }: &Place| {
            let Cell { name, content, .. } = &cells[*at];
            let Some(path) = path else { return Ok(*content) };
            let inside = json::inside(content.as_written(), path);
            inside.map(Content::Json).with_context(|| format!("\"{name}\" has no {path}"))
        };
        let tiles = columns.tiles.iter().map(content).collect::<Result<_, _>>()?;
        let tiles = tiles_in(tiles, columns.has_gaps).context("in the tiles")?;
        let tiles = tiles.or(self.wanted.tiles).context("there are no tiles")?;
        let no_target = || format!("there is no target: add one, {GIVE_ALL}");
        let target = match columns.target.as_ref().map(content).transpose()? {
            Some(own) if !own.is_empty() => self.target(&own.numeral()).context("in the target")?,
            _ => self.wanted.target.with_context(no_target)?,
        };
        let round = self.spaced(Round { tiles, target })?;
        let Some(place) = &columns.working else { return Ok((round, "".into())) };
        let name = &cells[place.at].name;
        let mut rivals = columns.rivals.iter().map(|&at| &cells[at]);
        if let Some(rival) = rivals.find(|it| could_be_working(it.content.text().trim(), &tiles)) {
            return clash(name, &rival.name, "working");
        }
        content(place)?.working(round, name, place.path.is_none())
    }

    /// Refuses a lone tile such as 2346, which is more likely a hand that was saved without spaces.
    fn spaced(&self, round: Round) -> anyhow::Result<Round> {
        if let [tile @ (11..)] = round.tiles[..]
            && tile != round.target.get()
            && !LARGE_TILES.contains(&tile)
            && self.wanted.tiles != Some(round.tiles)
        {
            bail!("{tile} would be the only tile: put spaces between the tiles");
        }
        Ok(round)
    }

    fn target(&self, text: &str) -> anyhow::Result<Target> {
        // Where cells are parted by semicolons, the comma is often the decimal point.
        let is_plain = self.shape.separator() != Some(b';')
            || !matches!(text.trim().split_once(','), Some((_, "000")));
        ensure!(is_plain, "the comma in {text:.24} could be a decimal point: write digits only");
        Ok(text.parse()?)
    }
}

fn distinct(headings: &[String]) -> Vec<String> {
    let mut taken = HashSet::new();
    Vec::from_iter((1..).zip(headings).map(|(number, name)| {
        let mut name = if name.is_empty() { format!("column_{number}") } else { name.clone() };
        while !taken.insert(name.clone()) {
            name = format!("{name}_{number}");
        }
        name
    }))
}

/// What a cell holds.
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

    fn as_written(self) -> &'a str {
        match self {
            Self::Text(text) => text.trim(),
            Self::Json(json) => json.get(),
        }
    }

    pub fn is_empty(self) -> bool {
        matches!(self.as_written(), "" | "null" | "\"\"")
    }

    /// Its text, in which a JSON number is spelt plainly: `7.1e2` and `710.000` leave no doubt.
    fn numeral(self) -> Cow<'a, str> {
        let is_decimal = matches!(self, Self::Json(json) if json.get().contains(['.', 'e', 'E']));
        match is_decimal.then(|| self.as_written().parse::<f64>()) {
            Some(Ok(number)) if number < 1e15 => number.to_string().into(),
            _ => self.text(),
        }
    }

    /// The working in it. It is the whole of the column with this `name`, or a part.
    fn working(self, round: Round, name: &str, is_whole: bool) -> Question<'a> {
        let cure = "reach inside, as in --column working";
        let text = match self {
            // A spreadsheet's apostrophe says only that the cell is text.
            Self::Text(text) => text.strip_prefix('\'').unwrap_or(text).into(),
            _ if self.has_objects() => bail!("the working is an object: {cure}={name}.0.content"),
            _ => self.text(),
        };
        // A list may have been saved as text, as JSON or as Python prints it.
        let items = match json::items(&text) {
            Some(items) if self.list().is_some() || text.starts_with("[\"") => {
                Vec::from_iter(items.into_iter().map(json::as_text))
            }
            _ if let Some(items) = text.strip_prefix("['").and_then(|it| it.strip_suffix("']")) => {
                items.split("', '").map(Cow::from).collect()
            }
            _ => return Ok((round, text)),
        };
        let (count, text) = (items.len(), items.join("; "));
        if count > 1 && (has_mark(&text) || !are_steps(&items, &round)) {
            let cure = format!(", with jq -c '{0} = {0}[]'", json::jq_step(name));
            let cure = if is_whole && self.list().is_some() { &cure } else { "" };
            bail!("the list is {count} answers, not the steps of one: give each its own row{cure}");
        }
        Ok((round, text.into()))
    }

    /// Its JSON, if it is a list in a file of JSON.
    fn list(self) -> Option<&'a str> {
        Some(self.as_written()).filter(|it| matches!(self, Self::Json(_)) && it.starts_with('['))
    }

    fn has_objects(self) -> bool {
        self.as_written().trim_start_matches(['[', ' ', '\r', '\n']).starts_with('{')
    }
}

/// The tiles in one cell, or in cells that hold one each. `None` if all are empty.
fn tiles_in(
    mut cells: SmallVec<[Content<'_>; Tiles::USUAL]>,
    has_gaps: bool,
) -> anyhow::Result<Option<Tiles>> {
    let is_gapless = cells.len() == 1 || cells.is_sorted_by_key(|cell| cell.is_empty());
    ensure!(is_gapless || has_gaps, "one is missing: leave only the last tile columns empty");
    cells.retain(|cell| !cell.is_empty());
    let number = |tile: Content<'_>| read_number(&tile.numeral());
    let numbers: Result<SmallVec<[u64; Tiles::MAX]>, _> = match cells[..] {
        [] => return Ok(None),
        [all] if all.has_objects() => {
            bail!("they are an object: from pandas, save with orient=\"records\"; or give --column")
        }
        [all] => match all.list() {
            None => return Ok(Some(all.numeral().parse()?)),
            // Nearly always, they are plain numbers.
            Some(list) if let Ok(plain) = serde_json::from_str(list) => Ok(plain),
            Some(list) => {
                json::items(list).iter().flatten().map(|it| number(Content::Json(it))).collect()
            }
        },
        _ => cells.into_iter().map(number).collect(),
    };
    Ok(Some(Tiles::new(&numbers?)?))
}
