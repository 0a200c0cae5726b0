//! Stage 5: reading the round and the working in a record.

use std::borrow::Cow;
use std::collections::HashSet;

use anyhow::{Context, anyhow, bail, ensure};
use countdown_explorer::game::{EntryError, List, Round, Target, read_number};

use super::cell::{self, Cell, Content};
use super::columns::{Columns, Place, Wanted};
use super::json;
use super::records::{LONG_OBJECT, Record};
use super::shape::Shape;
use super::title::without_difficulty;

const GIVE_ALL: &str = "or give one to all rows with -t";

pub struct Row<'a> {
    pub line: u64,
    /// As many as could be read, even if the round could not.
    pub cells: Vec<Cell<'a>>,
    pub question: Result<Question<'a>, String>,
}

/// A round, and a working that is empty if there is none.
type Question<'a> = (Round, Cow<'a, str>);

/// How the rows of one file are read, as its first record shows.
pub struct Layout {
    wanted: Wanted,
    pub shape: Shape,
    /// Those of the header, or of the first object.
    headings: Vec<String>,
    /// The same, except that none is blank and no two are the same.
    pub names: Vec<String>,
    pub columns: Columns,
    list: List,
}

impl Layout {
    pub fn of(first: &Record, shape: Shape, wanted: Wanted) -> anyhow::Result<Self> {
        let text = first.cells.as_ref().map_or("", |cells| &cells[0]);
        let fields = json::fields(text).unwrap_or_default();
        let headings = match (shape, &first.cells) {
            (Shape::Table(_), Ok(header)) => Vec::from_iter(header.iter().map(|name| name.trim())),
            (Shape::Table(_), &Err(cause)) => bail!(cause),
            (Shape::JsonObjects, &Err(LONG_OBJECT)) => bail!(LONG_OBJECT),
            (Shape::Lines, _) if !wanted.choices.is_empty() => bail!("--column needs a header"),
            _ => Vec::from_iter(fields.iter().map(|(name, _)| &**name)),
        };
        let columns = match Columns::find(&headings, &wanted) {
            Ok(columns) => columns,
            Err(_) if headings.is_empty() => Columns::default(),
            Err(error) => match json::wrapped(&fields, 2, &|names| {
                Columns::find(names, &wanted).is_ok()
            }) {
                Some(path) => bail!("the rows are inside an object: free them with jq -c '{path}'"),
                None => return Err(error),
            },
        };
        let list = List::starting(text, wanted.tiles, wanted.target);
        let headings = Vec::from_iter(headings.into_iter().map(str::to_owned));
        Ok(Self { wanted, shape, names: distinct(&headings), headings, columns, list })
    }

    /// The row, unless the record is the header. Files that were joined have it more than once.
    pub fn row<'a>(&'a self, record: &'a Record) -> Option<Row<'a>> {
        let mut cells = Vec::new();
        let question = match (&record.cells, self.shape) {
            (&Err(cause), _) => Err(anyhow!(cause)),
            (Ok(row), Shape::Lines) => self.in_line(&row[0]),
            (Ok(row), Shape::Table(_)) if self.is_header(row) => return None,
            (Ok(row), Shape::Table(_)) => self.in_table(row, &mut cells),
            (Ok(row), _) => self.in_object(&row[0], &mut cells),
        };
        let question = question.map_err(|error| format!("{error:#}"));
        Some(Row { line: record.line, cells, question })
    }

    fn is_header(&self, row: &[String]) -> bool {
        row.iter().map(|cell| cell.trim()).eq(&self.headings)
    }

    fn in_line<'a>(&self, line: &'a str) -> anyhow::Result<Question<'a>> {
        let read = if self.wanted.has_workings {
            self.list.round_and_working(line)
        } else {
            self.list.round(without_difficulty(line)).map(|round| (round, ""))
        };
        match read {
            Ok((round, working)) => Ok((round, working.into())),
            Err(error @ (EntryError::Unmarked | EntryError::NoTarget)) => {
                bail!("{error}: put = before it, {GIVE_ALL}")
            }
            Err(error) => Err(error.into()),
        }
    }

    fn in_table<'a>(
        &'a self,
        row: &'a [String],
        cells: &mut Vec<Cell<'a>>,
    ) -> anyhow::Result<Question<'a>> {
        cells.extend(self.names.iter().enumerate().map(|(at, name)| {
            let content = Content::Text(row.get(at).map_or("", String::as_str));
            Cell { name: name.into(), content, is_round: false }
        }));
        // Text in the margin is a note, but a number there has spilt out of its cell.
        let margin = self.headings.iter().rposition(|name| !name.is_empty()).map_or(0, |at| at + 1);
        for (number, text) in (1..).zip(row).skip(margin) {
            let is_note = number <= cells.len() && read_number(text).is_err();
            ensure!(
                is_note || text.trim().is_empty(),
                "column {number} has no name: name it, or quote any cell that holds the separator"
            );
        }
        self.in_cells(cells, &self.columns)
    }

    fn in_object<'a>(
        &self,
        object: &'a str,
        cells: &mut Vec<Cell<'a>>,
    ) -> anyhow::Result<Question<'a>> {
        let cell = |(name, json)| Cell { name, content: Content::Json(json), is_round: false };
        cells.extend(json::fields(object)?.into_iter().map(cell));
        let names = || cells.iter().map(|cell| &*cell.name);
        if names().eq(&self.headings) {
            return self.in_cells(cells, &self.columns);
        }
        let columns = Columns::find(&Vec::from_iter(names()), &self.wanted)?;
        self.in_cells(cells, &columns)
    }

    fn in_cells<'a>(
        &self,
        cells: &mut [Cell<'a>],
        columns: &Columns,
    ) -> anyhow::Result<Question<'a>> {
        for place in columns.round() {
            cells[place].is_round = true;
        }
        let content = |Place { at, path }: &Place| {
            let Cell { name, content, .. } = &cells[*at];
            let Some(path) = path else { return Ok(*content) };
            let inside = json::inside(content.as_written(), path);
            inside.map(Content::Json).with_context(|| format!("\"{name}\" has no {path}"))
        };
        let tiles = columns.tiles.iter().map(content).collect::<Result<_, _>>()?;
        let tiles = cell::tiles(tiles, columns.has_gaps).context("in the tiles")?;
        let tiles = tiles.or(self.wanted.tiles).context("there are no tiles")?;
        let target = match columns.target.as_ref().map(content).transpose()? {
            Some(own) if !own.is_empty() => self.target(&own.numeral()).context("in the target")?,
            _ => self
                .wanted
                .target
                .ok_or_else(|| anyhow!("there is no target: add one, {GIVE_ALL}"))?,
        };
        let working = match &columns.working {
            Some(place) => content(place)?.working(&cells[place.at].name)?,
            None => "".into(),
        };
        Ok((Round { tiles, target }, working))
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
