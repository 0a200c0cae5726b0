//! Reading the round and the working in a record.

use std::borrow::Cow;
use std::collections::HashSet;

use anyhow::{Context, anyhow, bail, ensure};
use countdown_explorer::game::{EntryError, LARGE_TILES, List, Round, Target, Tiles, read_number};
use serde_json::value::RawValue;

use super::columns::{Columns, Place, Wanted, clash, could_be_working, has_mark};
use super::json;
use super::records::{Batch, Damage, Record};
use super::shape::Shape;

const GIVE_ALL: &str = "or give one to all rows with -t";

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

/// A row's working, as it was written. It is empty if there is none.
#[derive(Default)]
pub struct Written<'a> {
    pub text: Cow<'a, str>,
    /// If it is a list of two or more, the items that `text` joins.
    pub items: Vec<String>,
    /// The `jq` path to that list, in a file of JSON.
    path: Option<String>,
}

impl Written<'_> {
    /// Refuses a list that is several answers: one that has a mark, or whose items are not steps.
    pub fn ensure_one(&self, are_steps: impl FnOnce(&[String]) -> bool) -> anyhow::Result<()> {
        if self.items.is_empty() || !has_mark(&self.text) && are_steps(&self.items) {
            return Ok(());
        }
        let cure = self.path.as_ref().map(|path| format!(", with jq -c '{path} = {path}[]'"));
        let (count, cure) = (self.items.len(), cure.unwrap_or_default());
        bail!("the list is {count} answers, not the steps of one: give each its own row{cure}")
    }
}

type Question<'a> = anyhow::Result<(Round, Written<'a>)>;

/// How the rows of one file are read, as its first record shows.
pub struct Layout {
    wanted: Wanted,
    pub shape: Shape,
    /// Whether each row stands between two bars, as in Markdown.
    is_markdown: bool,
    /// Those of the header, or of the first object.
    headings: Vec<String>,
    /// The same, except that none is blank and no two are the same.
    pub names: Vec<String>,
    pub columns: Columns,
    /// How lines are read, from the first that can show it: a bad one above that shows nothing.
    list: Option<(u64, List)>,
}

impl Layout {
    pub fn of(batch: &Batch, first: &Record, shape: Shape, wanted: Wanted) -> anyhow::Result<Self> {
        let fields =
            batch.text(first).ok().and_then(|it| json::fields(it).ok()).unwrap_or_default();
        let headings = match (shape, batch.cells(first)) {
            (Shape::Table(_), header) => Vec::from_iter(header?.map(str::trim)),
            (Shape::JsonObjects, Err(long @ Damage::LongObject)) => bail!(long),
            (Shape::Lines, _) if !wanted.choices.is_empty() => bail!("--column needs a header"),
            _ => Vec::from_iter(fields.iter().map(|(name, _)| &**name)),
        };
        let is_markdown = shape.separator() == Some(b'|') && matches!(headings[..], ["", .., ""]);
        let headings = Vec::from_iter(between_bars(is_markdown, headings.into_iter()));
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
        Ok(Self { wanted, shape, is_markdown, headings, names, columns, list: None })
    }

    /// Drops the header, which files that were joined have more than once, or starts the list.
    pub fn prepare(&mut self, batch: &mut Batch) {
        if let Shape::Table(_) = self.shape {
            let mut records = std::mem::take(&mut batch.records);
            records.retain(|record| {
                let row = batch.cells(record).map(|row| between_bars(self.is_markdown, row));
                !row.is_ok_and(|row| row.map(str::trim).eq(&self.headings))
            });
            batch.records = records;
        } else if matches!((self.shape, self.list), (Shape::Lines, None)) {
            self.list = batch.records.iter().find_map(|record| {
                let text = batch.text(record).ok().filter(|it| it.contains(char::is_numeric))?;
                let list = List::starting(text, self.wanted.tiles, self.wanted.target);
                let is_sound = list.may_be_numbered() || self.in_line(record.line, text).is_ok();
                is_sound.then_some((record.line, list))
            });
        }
    }

    pub fn row<'a>(&'a self, batch: &'a Batch, record: &Record) -> (Row<'a>, Question<'a>) {
        let mut cells = Vec::new();
        let mut read = || match self.shape {
            Shape::Lines => self.in_line(record.line, batch.text(record)?),
            Shape::Table(_) => self.in_table(batch.cells(record)?, &mut cells),
            _ => self.in_object(batch.text(record)?, &mut cells),
        };
        let question = read();
        (Row { line: record.line, cells }, question)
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
        Ok((self.spaced(round)?, Written { text: working.into(), ..Written::default() }))
    }

    fn in_table<'a>(
        &'a self,
        row: impl Iterator<Item = &'a str>,
        cells: &mut Vec<Cell<'a>>,
    ) -> Question<'a> {
        let mut row = between_bars(self.is_markdown, row);
        cells.extend(self.names.iter().map(|name| {
            let content = Content::Text(row.next().unwrap_or_default());
            Cell { name: name.into(), content, role: Role::Other }
        }));
        // Text in the margin is a note, but a number there has spilt out of its cell.
        let margin = self.headings.iter().rposition(|name| !name.is_empty()).map_or(0, |at| at + 1);
        let in_margin =
            cells[margin..].iter().map(|it| read_number(it.content.as_written()).is_ok());
        if let Some(at) =
            in_margin.chain(row.map(|it| !it.trim().is_empty())).position(|is_spilt| is_spilt)
        {
            let number = margin + at + 1;
            bail!(
                "column {number} has no name: name it, or quote any cell that holds the separator"
            );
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
        let tiles = match &columns.tiles[..] {
            [all] => content(all)?.tiles(),
            each => one_each(each.iter().map(content).collect::<Result<_, _>>()?, columns.has_gaps),
        };
        let tiles =
            tiles.context("in the tiles")?.or(self.wanted.tiles).context("there are no tiles")?;
        let target = match columns.target.as_ref().map(content).transpose()? {
            Some(own) if !own.is_empty() => self.target(&own.numeral()).context("in the target")?,
            _ => self
                .wanted
                .target
                .with_context(|| format!("there is no target: add one, {GIVE_ALL}"))?,
        };
        let round = self.spaced(Round { tiles, target })?;
        let Some(place) = &columns.working else { return Ok((round, Written::default())) };
        let name = &cells[place.at].name;
        let mut rivals = columns.rivals.iter().map(|&at| &cells[at]);
        if let Some(rival) = rivals.find(|it| could_be_working(it.content.text().trim(), &tiles)) {
            return clash(name, &rival.name, "working");
        }
        let steps = place.path.iter().flat_map(|path| path.split('.'));
        let path = || [&**name].into_iter().chain(steps).map(json::jq_step).collect();
        Ok((round, content(place)?.working(name, path)?))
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
        if self.shape.separator() == Some(b';')
            && matches!(text.trim().split_once(','), Some((_, "000")))
        {
            bail!("the comma in {text:.24} could be a decimal point: write digits only");
        }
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

/// The cells of a row, less the empty ones outside Markdown's first and last bars.
fn between_bars<'a>(
    is_markdown: bool,
    cells: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = &'a str> {
    let mut cells = cells.map(move |cell| if is_markdown { cell.trim() } else { cell }).peekable();
    cells.next_if(|first| is_markdown && first.is_empty());
    std::iter::from_fn(move || {
        cells.next().filter(|it| !(is_markdown && it.is_empty() && cells.peek().is_none()))
    })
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

    /// The tiles in it, unless it is empty.
    fn tiles(self) -> anyhow::Result<Option<Tiles>> {
        const OBJECT: &str =
            "they are an object: from pandas, save with orient=\"records\"; or give --column";
        ensure!(!self.has_objects(), OBJECT);
        match self {
            Self::Json(json) if json.get().starts_with('[') => {
                // Nearly always, they are plain numbers.
                let items = json.get()[1..json.get().len() - 1].split([',']);
                let mut plain = Vec::with_capacity(Tiles::MAX);
                if items
                    .into_iter()
                    .all(|it| it.trim_ascii().parse().map(|it| plain.push(it)).is_ok())
                {
                    return Ok(Some(Tiles::new(&plain)?));
                }
                let items = json::items(json.get()).into_iter().flatten().map(Self::Json);
                numbers(items).map(Some)
            }
            _ if self.is_empty() => Ok(None),
            _ => Ok(Some(self.numeral().parse()?)),
        }
    }

    /// The working in it. `name` is its column's, and `path` gives the way to it for `jq`.
    fn working(self, name: &str, path: impl FnOnce() -> String) -> anyhow::Result<Written<'a>> {
        let text = match self {
            // A spreadsheet's apostrophe says only that the cell is text.
            Self::Text(text) => text.strip_prefix('\'').unwrap_or(text).into(),
            _ if self.has_objects() => {
                bail!(
                    "the working is an object: reach inside, as in --column working={name}.0.content"
                )
            }
            _ => self.text(),
        };
        // A list may have been saved as text, as JSON or as Python prints it.
        let is_list = matches!(self, Self::Json(json) if json.get().starts_with('['));
        let mut items: Vec<String> = match json::items(&text) {
            Some(items) if is_list || text.starts_with("[\"") => {
                items.into_iter().map(|item| json::as_text(item).into_owned()).collect()
            }
            _ if let Some(items) = text.strip_prefix("['").and_then(|it| it.strip_suffix("']")) => {
                items.split("', '").map(str::to_owned).collect()
            }
            _ => return Ok(Written { text, ..Written::default() }),
        };
        let text = if items.len() == 1 { items.remove(0) } else { items.join("; ") };
        Ok(Written { text: text.into(), items, path: is_list.then(path) })
    }

    fn has_objects(self) -> bool {
        self.as_written().trim_start_matches(['[', ' ', '\r', '\n']).starts_with('{')
    }
}

/// The tiles in cells that hold one each. `None` if all are empty.
fn one_each(mut cells: Vec<Content<'_>>, has_gaps: bool) -> anyhow::Result<Option<Tiles>> {
    let is_gapless = cells.is_sorted_by_key(|cell| cell.is_empty());
    ensure!(is_gapless || has_gaps, "one is missing: leave only the last tile columns empty");
    cells.retain(|cell| !cell.is_empty());
    match cells[..] {
        [] => Ok(None),
        [all] => all.tiles(),
        _ => numbers(cells.into_iter()).map(Some),
    }
}

fn numbers<'a>(tiles: impl Iterator<Item = Content<'a>>) -> anyhow::Result<Tiles> {
    let numbers: Result<Vec<_>, _> = tiles.map(|tile| read_number(&tile.numeral())).collect();
    Ok(Tiles::new(&numbers?)?)
}
