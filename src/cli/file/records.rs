//! Cutting a file into records.

use std::collections::VecDeque;
use std::io;

use super::json::Items;
use super::source::{Line, MAX_ROW_BYTES, Source, is_filler};
use super::table::{Cutter, Uncut};

/// The most text that is in hand at once.
const BATCH_BYTES: usize = 4 << 20;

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
pub enum Cut {
    Lines,
    Cells(Box<Cutter>),
    Items(Items),
}

pub struct Records {
    pub source: Source,
    pub cut: Cut,
    /// Those that have been cut but not yet answered.
    pub waiting: VecDeque<Record>,
    /// The lines that were passed over as titles.
    pub titles: Vec<u64>,
}

impl Records {
    /// The next line that has anything but spaces and separators in it.
    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        loop {
            match self.source.next_line()? {
                Some(line)
                    if line.bytes.iter().all(is_filler) && line.bytes.len() <= MAX_ROW_BYTES => {}
                line => return Ok(line),
            }
        }
    }

    pub fn read(&mut self) -> io::Result<Option<Record>> {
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
