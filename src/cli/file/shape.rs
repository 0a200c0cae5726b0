//! Telling a file's shape from its first lines, and passing over its titles.

use anyhow::bail;
use countdown_explorer::game::{List, Round, Tiles};

use super::columns::{Columns, MAX_COLUMNS, Wanted};
use super::json;
use super::records::{CsvReader, Damage, Lookahead, Text, cells, is_blank};

/// How many lines may stand above a header.
const TITLE_LINES: usize = 20;

#[derive(Clone, Copy)]
pub enum Shape {
    /// A round to a line, as people type them.
    Lines,
    /// A header and rows, with this separator if there are several columns.
    Table(Option<u8>),
    /// A table with a bar at each end of its header.
    Markdown,
    JsonLines,
    /// In an array or not, and over any number of lines.
    JsonObjects,
}

impl Shape {
    pub fn separator(self) -> Option<u8> {
        if let Self::Table(separator) = self { separator } else { None }
    }

    pub fn is_json(self) -> bool {
        matches!(self, Self::JsonLines | Self::JsonObjects)
    }
}

/// The shape, and the numbers of the title lines. It leaves `text` at the header or first row.
pub fn read(text: &mut Text, wanted: &Wanted) -> anyhow::Result<(Shape, Vec<u64>)> {
    let (shape, starts) = loop {
        match find(text.ahead(), wanted) {
            Some(found) => break found,
            None => text.wait()?,
        }
    };
    let first = &text.ahead().bytes[..text.ahead().line_end().unwrap_or(0).min(64)];
    if matches!(first, [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..]) {
        bail!("it is a workbook or an archive: save the sheet as CSV");
    } else if first.contains(&0) && !matches!(shape, Shape::JsonObjects) {
        bail!(Damage::NotText);
    }
    let (mut titles, mut passed) = (Vec::new(), 0);
    for start in starts {
        text.pass(start - std::mem::replace(&mut passed, start));
        titles.push(text.line);
    }
    titles.pop();
    Ok((shape, titles))
}

/// The shape, and where each title starts, and then the header or first row.
fn find(ahead: Lookahead<'_>, wanted: &Wanted) -> Option<(Shape, Vec<usize>)> {
    let (mut lines, mut next, mut first_row) = (Vec::new(), 0, None);
    let found = |shape, start, lines: &[Line]| {
        let titles = lines.iter().map(|line| line.start).filter(|&it| it < start);
        Some((shape, titles.chain([start]).collect()))
    };
    while lines.len() <= TITLE_LINES && next <= ahead.bytes.len() {
        let (start, rest) = (next, ahead.after(next));
        if first_row.is_none() && json::starts(rest)? {
            let shape =
                if json::is_in_lines(rest)? { Shape::JsonLines } else { Shape::JsonObjects };
            return found(shape, start, &lines);
        }
        let bytes = &rest.bytes[..rest.line_end()?];
        next += bytes.len() + 1;
        if is_blank(bytes) {
            continue;
        }
        let line = Line::read(start, rest)?;
        let is_header = wanted.is_header(&line.names());
        if is_header && Columns::find(&line.names(), wanted).is_ok() {
            return found(line.table(), start, &lines);
        }
        let is_row = !is_header && !line.is_title(wanted.takes_bare_workings());
        let is_settled = is_row && !line.could_be_title();
        first_row = first_row.or(is_row.then_some(lines.len()));
        lines.push(line);
        if is_settled {
            break;
        }
    }
    // No header can be used. If there is one all the same, the next stages will say what it lacks.
    let (above, row) = (&lines[..first_row.unwrap_or(lines.len())], first_row.map(|at| &lines[at]));
    let headers = above.iter().filter(|line| wanted.is_header(&line.names()) || line.heads(row));
    match (headers.rev().max_by_key(|line| line.width()), row) {
        (Some(header), _) => found(header.table(), header.start, &lines),
        // Where a row may be just a working, `dunno` is a row.
        (_, Some(row)) if !wanted.takes_bare_workings() => found(Shape::Lines, row.start, &lines),
        _ => found(Shape::Lines, 0, &lines),
    }
}

/// One of a file's first lines.
struct Line {
    start: usize,
    text: String,
    /// The separator that cuts the most cells from the record that starts here, and that record.
    separator: Option<u8>,
    record: String,
}

impl Line {
    fn read(start: usize, ahead: Lookahead<'_>) -> Option<Self> {
        let text = String::from_utf8_lossy(&ahead.bytes[..ahead.line_end()?]);
        let lines = [Some(b'|'), Some(b'\t'), Some(b';'), Some(b','), None].map(|separator| {
            let record = CsvReader::new(separator).record(ahead)?.1.unwrap_or_default();
            Some(Self { start, text: text.to_string(), separator, record })
        });
        let lines: Vec<_> = lines.into_iter().collect::<Option<_>>()?;
        lines.into_iter().max_by_key(|line| (line.width(), line.names().len()))
    }

    fn names(&self) -> Vec<&str> {
        cells(&self.record).take(MAX_COLUMNS).map(str::trim).collect()
    }

    fn width(&self) -> usize {
        cells(&self.record).filter(|cell| !cell.trim().is_empty()).count()
    }

    /// The shape of a file with this header.
    fn table(&self) -> Shape {
        let has_bars = self.separator == Some(b'|') && matches!(self.names()[..], ["", .., ""]);
        if has_bars { Shape::Markdown } else { Shape::Table(self.separator) }
    }

    /// Whether it is like `Series 5`, `25 March 2024` or `24 game`, and not like `6 4 taregt 24`.
    /// Where a row may be just a working, a title has no digits.
    fn is_title(&self, takes_bare_workings: bool) -> bool {
        let has_pair =
            self.words().zip(self.words().skip(1)).any(|(a, b)| is_plain(a) && is_plain(b));
        let is_like_a_row = has_pair || self.text.contains(['=', '→']) || self.round().is_some();
        let is_wordy = if self.starts_with_letter() {
            cells(&self.record).all(|cell| numbers(cell).count() <= 3)
        } else {
            numbers(&self.text).count() == 1 && self.text.contains(char::is_alphabetic)
        };
        !self.text.contains(char::is_numeric)
            || !takes_bare_workings && !is_like_a_row && (is_wordy || self.is_dated())
    }

    /// Whether a line that is like a row, such as `12 5 2024`, is a title if a header follows it.
    fn could_be_title(&self) -> bool {
        let is_short = self.words().filter(|word| is_plain(word)).count() <= 3;
        is_short && !self.text.contains('=') && (self.is_dated() || self.starts_with_letter())
    }

    /// Whether a line of words looks like a header for `row`. Over a round of six tiles, a title
    /// with a comma in it can do no harm, so it must then match the row cell for cell.
    fn heads(&self, row: Option<&Self>) -> bool {
        let Some(row) = row else { return self.width() > 1 };
        let is_parted =
            self.width() > 1 && self.separator.is_some_and(|it| row.text.contains(char::from(it)));
        let is_heading =
            |word: &str| ["target", "id", "rank", "index"].contains(&&*word.to_lowercase());
        // Spaces part the cells of bare numbers only, and not of `1. 3 7 25 → 46`.
        let is_spaced = self.words().any(is_heading)
            && self.words().count() > 1
            && !row.text.contains(['=', '→']);
        if row.round().is_some_and(|round| round.tiles.len() == Tiles::USUAL) {
            is_parted && self.names().len() == row.names().len()
        } else {
            is_parted || is_spaced && numbers(&self.text).count() != 1
        }
    }

    fn round(&self) -> Option<Round> {
        List::starting(&self.text, None, None).round(&self.text).ok()
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(|c| " \t,;|\"[]()".contains(c)).filter(|word| !word.is_empty())
    }

    fn starts_with_letter(&self) -> bool {
        self.text.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_alphabetic)
    }

    /// Whether it has a year, and no more numbers than a date and a time.
    fn is_dated(&self) -> bool {
        numbers(&self.text).any(is_year) && numbers(&self.text).count() <= 6
    }
}

/// The runs of digits in `text`.
pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty())
}

fn is_year(word: &str) -> bool {
    matches!(word.parse(), Ok(1900..2100))
}

/// Whether `word` is a number that could be a tile or a target.
fn is_plain(word: &str) -> bool {
    word.chars().all(|c| c.is_numeric() || c == '.') && !is_year(word)
}
