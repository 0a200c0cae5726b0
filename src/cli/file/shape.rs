//! Telling a file's shape from its first lines, and cutting it into records.

use std::collections::VecDeque;
use std::io;

use super::Job;
use super::columns::Columns;
use super::json::{Fields, Items};
use super::row::typed;
use super::source::{Line, MAX_ROW_BYTES, Source, is_filler};
use super::table::{Cutter, Header, SEPARATORS, Uncut};

/// How many lines may stand above a header.
const TITLE_LINES: usize = 20;
/// The most text that is in hand at once.
const BATCH_BYTES: usize = 4 << 20;

pub enum Shape {
    /// A round to a line, as people type them.
    Lines,
    Table(Header),
    /// Objects. The names are those of the first.
    Json(Vec<String>),
}

/// One row, not yet read.
pub struct Record {
    pub line: u64,
    pub body: Body,
}

pub enum Body {
    Text(String),
    Cells(Vec<String>),
    Unusable(&'static str),
}

/// How the file is cut.
enum Cut {
    Lines,
    Cells(Box<Cutter>),
    Items(Items),
}

pub struct Records {
    source: Source,
    cut: Cut,
    /// Those that have been cut but not yet answered.
    waiting: VecDeque<Record>,
    titles: Vec<u64>,
}

impl Records {
    pub fn of(source: Source, job: &Job) -> anyhow::Result<(Shape, Self)> {
        let mut records =
            Self { source, cut: Cut::Lines, waiting: VecDeque::new(), titles: Vec::new() };
        let start = records.source.bytes()?.trim_ascii_start();
        let second = start.get(1..).unwrap_or_default();
        let shape = match (start.first(), second.trim_ascii_start().first()) {
            (Some(b'['), None | Some(b'{' | b']')) => records.json(Cut::Items(Items::default()))?,
            (Some(b'{'), _) if second.starts_with(b"\n") || second.starts_with(b"\r") => {
                records.json(Cut::Items(Items::default()))?
            }
            _ => records.lines_or_table(job)?,
        };
        Ok((shape, records))
    }

    fn json(&mut self, cut: Cut) -> io::Result<Shape> {
        self.cut = cut;
        let mut names = Vec::new();
        while names.is_empty()
            && self.waiting.len() < TITLE_LINES
            && let Some(record) = self.read()?
        {
            if let Body::Text(text) = &record.body {
                names.extend(
                    Fields::read(text).into_iter().flat_map(|it| it.0).map(|it| it.0.into_owned()),
                );
            }
            self.waiting.push_back(record);
        }
        Ok(Shape::Json(names))
    }

    /// An object, a usable header or two rounds settle it. One round might be a date above a header.
    fn lines_or_table(&mut self, job: &Job) -> anyhow::Result<Shape> {
        let (mut above, mut rounds) = (Vec::<Line>::new(), Vec::new());
        let mut cutters = None;
        // A title such as "Numbers" looks like a poor header, until a good one follows.
        let mut refusal = None;
        while above.len() <= TITLE_LINES
            && (rounds.is_empty() || rounds.len() < 2 && self.source.has_row(b"\r\n"))
            && let Some(line) = self.next_line()?
        {
            let text = self.source.decode(line.number, line.bytes.clone());
            if refusal.is_none() && rounds.is_empty() && text.trim_start().starts_with('{') {
                above.push(line);
                self.source.put_back(above);
                return Ok(self.json(Cut::Lines)?);
            } else if typed(&text, job).is_ok() {
                rounds.push(line.number);
                above.push(line);
                continue;
            }
            let cutters = cutters.get_or_insert_with(|| Vec::from(SEPARATORS.map(Cutter::new)));
            match self
                .header_in(&line, cutters)
                .map(|(at, cells)| (at, cells.len(), Header::of(&cells, job)))
            {
                Some((at, width, Ok(header))) => {
                    self.titles.extend(above.iter().map(|line| line.number));
                    // A header of one name shows no separator, and its cells may hold any of them.
                    let cutter = if width == 1 { Cutter::new(0) } else { cutters.swap_remove(at) };
                    self.cut = Cut::Cells(Box::new(cutter));
                    return Ok(Shape::Table(header));
                }
                Some((.., Err(cause))) if rounds.is_empty() => {
                    refusal = Some(cause.context(format!("in the header, line {}", line.number)));
                }
                _ => {}
            }
            above.push(line);
        }
        let is_title = |line: &mut Line| {
            rounds.first().is_some_and(|&first| line.number < first) && is_wordy(&line.bytes)
        };
        self.titles.extend(above.extract_if(.., is_title).map(|line| line.number));
        self.source.put_back(above);
        refusal.map_or(Ok(Shape::Lines), Err)
    }

    /// The cutter that finds the most names in `line`, if it is a header, and those names.
    fn header_in(&mut self, line: &Line, cutters: &mut [Cutter]) -> Option<(usize, Vec<String>)> {
        let mut best: Option<(usize, Vec<String>)> = None;
        for (at, cutter) in cutters.iter_mut().enumerate() {
            if let Ok(cells) = cutter.cut_line(line, &mut self.source)
                && Columns::is_header(&Vec::from_iter(cells.iter().map(String::as_str)))
                && best.as_ref().is_none_or(|(_, best)| cells.len() > best.len())
            {
                best = Some((at, cells));
            }
        }
        best
    }

    /// The next line that has anything but spaces and separators in it.
    fn next_line(&mut self) -> io::Result<Option<Line>> {
        loop {
            match self.source.next_line()? {
                Some(line)
                    if line.bytes.iter().all(is_filler) && line.bytes.len() <= MAX_ROW_BYTES => {}
                line => return Ok(line),
            }
        }
    }

    fn read(&mut self) -> io::Result<Option<Record>> {
        const TOO_LONG: Body =
            Body::Unusable("it is longer than 1 MiB, or has over 16,384 columns");
        let line = match &mut self.cut {
            Cut::Items(items) => items.next(&mut self.source)?,
            _ => self.next_line()?,
        };
        let Some(line) = line else { return Ok(None) };
        let number = line.number;
        let body = match &mut self.cut {
            _ if line.bytes.len() > MAX_ROW_BYTES => TOO_LONG,
            _ if line.bytes.is_empty() => Body::Unusable("the file ends before its array does"),
            Cut::Cells(cutter) => match cutter.cut(&line, &mut self.source)? {
                Ok(cells) => Body::Cells(cells),
                Err(Uncut::OpenQuote) => Body::Unusable("a quote is not closed"),
                Err(Uncut::TooLarge) => TOO_LONG,
            },
            _ => Body::Text(self.source.decode(number, line.bytes)),
        };
        Ok(Some(Record { line: number, body }))
    }

    /// Up to `most` records: none only at the end. It waits for one, but not for more, so a
    /// program that feeds in a row at a time gets an answer to each.
    pub fn batch(&mut self, most: usize) -> io::Result<Vec<Record>> {
        let mut batch = Vec::from_iter(self.waiting.drain(..most.min(self.waiting.len())));
        let ends: &[u8] = if matches!(self.cut, Cut::Items(_)) { b"}" } else { b"\r\n" };
        let mut bytes = 0;
        while (batch.is_empty()
            || batch.len() < most && bytes < BATCH_BYTES && self.source.has_row(ends))
            && let Some(record) = self.read()?
        {
            bytes += match &record.body {
                Body::Text(text) => text.len(),
                Body::Cells(cells) => {
                    cells.iter().map(|cell| cell.len() + size_of::<String>()).sum()
                }
                Body::Unusable(_) => 0,
            };
            batch.push(record);
        }
        Ok(batch)
    }

    /// Returns the end of a batch, which was not got to.
    pub fn put_back(&mut self, records: Vec<Record>) {
        records.into_iter().rev().for_each(|record| self.waiting.push_front(record));
    }

    /// What was done to the file that its owner might not expect.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let titles = self.titles.iter().map(|line| format!("line {line} was taken for a title"));
        let encoding = self
            .source
            .windows_text
            .map(|line| format!("line {line} is not UTF-8, so such text was read as Windows-1252"));
        titles.chain(encoding)
    }
}

/// Whether a line above plain rounds is a title, such as `25 March 2024`, and not a mistyped round.
fn is_wordy(line: &[u8]) -> bool {
    let numbers =
        line.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    numbers == 0
        || numbers <= 3 && line.windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic))
}
