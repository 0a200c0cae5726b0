//! Stage 5: reading the round and the working in a record.

use std::borrow::Cow;
use std::collections::HashSet;

use anyhow::{Context, anyhow, bail, ensure};
use countdown_explorer::game::{EntryError, List, Round, Target, Tiles, read_number};
use serde_json::value::RawValue;

use super::columns::{Columns, Place, Wanted};
use super::json;
use super::records::{LONG_OBJECT, Record};
use super::shape::Shape;

/// One of the user's cells, or a field of their object.
pub struct Cell<'a> {
    pub name: Cow<'a, str>,
    pub content: Content<'a>,
    /// Whether it holds tiles or the target, and nothing else.
    pub is_round: bool,
}

impl<'a> Cell<'a> {
    fn new(name: Cow<'a, str>, content: Content<'a>) -> Self {
        Self { name, content, is_round: false }
    }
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

    fn as_written(self) -> &'a str {
        match self {
            Self::Text(text) => text.trim(),
            Self::Json(json) => json.get(),
        }
    }

    fn items(self) -> Option<Vec<Self>> {
        let Self::Json(json) = self else { return None };
        Some(json::items(json.get())?.into_iter().map(Self::Json).collect())
    }

    /// Its text, in which a JSON number is spelt plainly: `7.1e2` and `710.000` leave no doubt.
    fn numeral(self) -> Cow<'a, str> {
        let is_decimal = matches!(self, Self::Json(json) if json.get().contains(['.', 'e', 'E']));
        match is_decimal.then(|| self.as_written().parse::<f64>()) {
            Some(Ok(number)) if number < 1e15 => number.to_string().into(),
            _ => self.text(),
        }
    }

    pub fn is_empty(self) -> bool {
        matches!(self.as_written(), "" | "null" | "\"\"")
    }
}

pub struct Row<'a> {
    pub line: u64,
    /// As many as could be read, even if the round could not.
    pub cells: Vec<Cell<'a>>,
    pub question: Result<Question<'a>, String>,
}

impl Row<'_> {
    /// What `answer` makes of the round and the working, or why there is nothing.
    pub fn answer<T>(
        &self,
        answer: impl FnOnce(Round, &str) -> anyhow::Result<T>,
    ) -> Result<T, String> {
        let (round, working) = self.question.as_ref()?;
        answer(*round, working).map_err(|error| format!("{error:#}"))
    }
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
    pub columns: Option<Columns>,
    list: List,
}

impl Layout {
    pub fn of(first: &Record, shape: Shape, wanted: Wanted) -> anyhow::Result<Self> {
        let text = first.cells.as_ref().map_or("", |cells| &cells.text);
        let fields = json::fields(text).unwrap_or_default();
        let headings = match (shape, &first.cells) {
            (Shape::Table(_), Ok(header)) => Vec::from_iter(header.iter().map(str::trim)),
            (Shape::Table(_), &Err(cause)) | (Shape::JsonObjects, &Err(cause @ LONG_OBJECT)) => {
                bail!(cause)
            }
            (Shape::Lines, _) if !wanted.choices.is_empty() => {
                bail!("--column needs a header here")
            }
            _ => Vec::from_iter(fields.iter().map(|(name, _)| &**name)),
        };
        let columns = (!headings.is_empty()).then(|| Columns::find(&headings, &wanted)).transpose();
        let columns = columns.map_err(|error| {
            match json::wrapped(&fields, 2, &|names| wanted.is_header(names)) {
                Some(path) => {
                    anyhow!("the rows are inside an object: free them with jq -c '{path}'")
                }
                None => error,
            }
        })?;
        let mut taken = HashSet::new();
        let names = Vec::from_iter((1..).zip(&headings).map(|(number, &name)| {
            let mut name =
                if name.is_empty() { format!("column_{number}") } else { name.to_owned() };
            while !taken.insert(name.clone()) {
                name = format!("{name}_{number}");
            }
            name
        }));
        let list = List::starting(text, wanted.tiles, wanted.target);
        let headings = headings.into_iter().map(str::to_owned).collect();
        Ok(Self { wanted, shape, headings, names, columns, list })
    }

    /// The row, unless the record is the header. Files that were joined have it more than once.
    pub fn row<'a>(&'a self, record: &'a Record) -> Option<Row<'a>> {
        let mut cells = Vec::new();
        let question = match (&record.cells, self.shape) {
            (&Err(cause), _) => Err(anyhow!(cause)),
            (Ok(line), Shape::Lines) => self.line(&line.text),
            (Ok(row), Shape::Table(_)) if row.iter().map(str::trim).eq(&self.headings) => {
                return None;
            }
            (Ok(row), Shape::Table(_)) => {
                let texts = row.iter().chain(std::iter::repeat("")).map(Content::Text);
                cells.extend(
                    self.names.iter().zip(texts).map(|(name, text)| Cell::new(name.into(), text)),
                );
                self.has_no_spill(row.iter())
                    .and_then(|()| self.question(&mut cells, self.columns.as_ref()))
            }
            (Ok(object), _) => json::fields(&object.text).and_then(|fields| {
                let is_usual = fields.iter().map(|(name, _)| name).eq(&self.headings);
                cells.extend(
                    fields.into_iter().map(|(name, json)| Cell::new(name, Content::Json(json))),
                );
                self.question(&mut cells, self.columns.as_ref().filter(|_| is_usual))
            }),
        };
        Some(Row {
            line: record.line,
            cells,
            question: question.map_err(|error| format!("{error:#}")),
        })
    }

    fn line<'a>(&self, text: &'a str) -> anyhow::Result<Question<'a>> {
        let read = match self.wanted.has_workings {
            true => {
                self.list.round_and_working(text).map(|(round, working)| (round, working.into()))
            }
            false => self.list.round(text).map(|round| (round, "".into())),
        };
        read.map_err(|error| match error {
            EntryError::Unmarked | EntryError::NoTarget => {
                anyhow!("{error}: put = before it, or give one to all rows with -t")
            }
            _ => error.into(),
        })
    }

    /// Text in the margin is a note, but a number there has spilt out of its cell.
    fn has_no_spill<'a>(&self, row: impl Iterator<Item = &'a str>) -> anyhow::Result<()> {
        let headed = self.headings.iter().rposition(|name| !name.is_empty()).map_or(0, |at| at + 1);
        for (at, cell) in row.enumerate().skip(headed) {
            let is_spilt = if at < self.names.len() {
                read_number(cell).is_ok()
            } else {
                !cell.trim().is_empty()
            };
            ensure!(
                !is_spilt,
                "column {} has no name: name it, or quote any cell that holds the separator",
                at + 1
            );
        }
        Ok(())
    }

    fn question<'a>(
        &self,
        cells: &mut [Cell<'a>],
        columns: Option<&Columns>,
    ) -> anyhow::Result<Question<'a>> {
        let Some(columns) = columns else {
            let names = Vec::from_iter(cells.iter().map(|cell| &*cell.name));
            return self.question(cells, Some(&Columns::find(&names, &self.wanted)?));
        };
        let mut content = |place: &Place, is_round: bool| {
            let cell = &mut cells[place.at];
            let Some(path) = &place.path else {
                cell.is_round |= is_round;
                return Ok(cell.content);
            };
            json::inside(cell.content.as_written(), path)
                .map(Content::Json)
                .with_context(|| format!("\"{}\" has no {path}", cell.name))
        };
        let tiles: Vec<_> =
            columns.tiles.iter().map(|it| content(it, true)).collect::<Result<_, _>>()?;
        let tiles = read_tiles(tiles, columns.has_gaps).context("in the tiles")?;
        let tiles = tiles.or(self.wanted.tiles).context("there are no tiles")?;
        let target = columns.target.as_ref().map(|it| content(it, true)).transpose()?;
        let target = target.filter(|it| !it.is_empty()).map(|it| self.read_target(&it.numeral()));
        let target = target.transpose().context("in the target")?.or(self.wanted.target);
        let target =
            target.context("there is no target: give it one, or give one to all rows with -t")?;
        let working = columns.working.as_ref().map(|it| content(it, false)).transpose()?;
        Ok((Round { tiles, target }, working.map_or("".into(), read_working)))
    }

    fn read_target(&self, text: &str) -> anyhow::Result<Target> {
        // Where cells are parted by semicolons, the comma is often the decimal point.
        let is_doubtful = matches!(self.shape, Shape::Table(b';'))
            && text.trim().split_once(',').is_some_and(|it| it.1 == "000");
        ensure!(
            !is_doubtful,
            "the comma in {text:.24} could be a decimal point or mark thousands: write digits only"
        );
        Ok(text.parse()?)
    }
}

fn read_tiles(mut cells: Vec<Content<'_>>, has_gaps: bool) -> anyhow::Result<Option<Tiles>> {
    let is_gapless = cells.is_sorted_by_key(|cell| cell.is_empty());
    ensure!(is_gapless || has_gaps, "one is missing: leave only the last tile columns empty");
    cells.retain(|cell| !cell.is_empty());
    let each = match cells[..] {
        [] => return Ok(None),
        [all] => match all.items() {
            Some(items) => items,
            None => return Ok(Some(all.numeral().parse()?)),
        },
        _ => cells,
    };
    let numbers: Vec<_> =
        each.iter().map(|tile| read_number(&tile.numeral())).collect::<Result<_, _>>()?;
    Ok(Some(Tiles::new(&numbers)?))
}

fn read_working(content: Content<'_>) -> Cow<'_, str> {
    match (content, content.items()) {
        (_, Some(steps)) => Vec::from_iter(steps.iter().map(|step| step.text())).join("; ").into(),
        // A spreadsheet's apostrophe says only that the cell is text.
        (Content::Text(text), _) => text.strip_prefix('\'').unwrap_or(text).into(),
        _ => content.text(),
    }
}
