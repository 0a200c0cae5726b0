//! CSV and TSV.

use std::io;

use anyhow::ensure;
use csv_core::{ReadRecordResult, ReaderBuilder};

use super::Job;
use super::columns::Columns;
use super::source::{Line, MAX_COLUMNS, MAX_ROW_BYTES, Source};

/// The most lines that a quoted cell can add to a row.
const MAX_FURTHER_LINES: usize = 1_000;

/// A table's header.
pub struct Header {
    /// None is blank, and no two are the same.
    pub names: Vec<String>,
    /// How many columns there are up to the last that came with a name.
    pub named: usize,
    pub columns: Columns,
}

impl Header {
    pub fn of(cells: &[String], job: &Job) -> anyhow::Result<Self> {
        let names = Vec::from_iter(cells.iter().map(|name| name.trim()));
        let columns = Columns::find(&names, job.has_workings)?;
        ensure!(
            columns.target.is_some() || job.target.is_some(),
            "no column is named target: name one, or give the target with -t"
        );
        let named = names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let mut taken = std::collections::HashSet::new();
        let names = (1..).zip(names).map(|(number, name)| {
            let mut name =
                if name.is_empty() { format!("column_{number}") } else { name.to_owned() };
            while !taken.insert(name.clone()) {
                name = format!("{name}_{number}");
            }
            name
        });
        Ok(Self { names: names.collect(), named, columns })
    }
}

/// Cuts lines into cells.
pub struct Cutter {
    separator: u8,
    reader: csv_core::Reader,
    /// The record's cells end to end, and where each ends.
    text: Vec<u8>,
    ends: Vec<usize>,
    /// How much of each is in use.
    filled: (usize, usize),
}

/// Why a line has no cells.
pub enum Uncut {
    OpenQuote,
    TooLarge,
}

impl Cutter {
    pub fn new(separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Self {
            separator,
            reader,
            text: vec![0; MAX_ROW_BYTES],
            ends: vec![0; MAX_COLUMNS],
            filled: (0, 0),
        }
    }

    /// The cells of the record that starts at `first`, and goes on while a quote is open.
    ///
    /// A stray quote would swallow the rows after it. So a record of several lines must be quoted
    /// properly; if it is not, only its first line is lost, and the others are put back.
    pub fn cut(
        &mut self,
        first: &Line,
        source: &mut Source,
    ) -> io::Result<Result<Vec<String>, Uncut>> {
        let mut cut = self.start(first);
        let mut further = Vec::new();
        while let Err(Uncut::OpenQuote) = cut
            && further.len() < MAX_FURTHER_LINES
            && let Some(line) = source.next_line()?
        {
            cut = self.feed(&line.bytes);
            further.push(line);
        }
        if !further.is_empty()
            && (cut.is_err() || !is_quoted_properly(first, &further, self.cells()))
        {
            source.put_back(further);
            return Ok(Err(Uncut::OpenQuote));
        }
        Ok(cut.map(|()| self.decode(first, source)))
    }

    /// The cells of one line alone.
    pub fn cut_line(&mut self, line: &Line, source: &mut Source) -> Result<Vec<String>, Uncut> {
        self.start(line).map(|()| self.decode(line, source))
    }

    fn start(&mut self, line: &Line) -> Result<(), Uncut> {
        self.reader.reset();
        self.filled = (0, 0);
        self.feed(&self.tidy(&line.bytes))
    }

    fn cells(&self) -> impl Iterator<Item = &[u8]> {
        let starts = std::iter::once(0).chain(self.ends.iter().copied());
        starts.zip(&self.ends[..self.filled.1]).map(|(start, &end)| &self.text[start..end])
    }

    fn decode(&self, line: &Line, source: &mut Source) -> Vec<String> {
        self.cells().map(|cell| source.decode(line.number, cell.to_vec())).collect()
    }

    /// Drops the space that people type between a separator and an opening quote.
    fn tidy<'a>(&self, line: &'a [u8]) -> std::borrow::Cow<'a, [u8]> {
        if memchr::memchr(b'"', line).is_none() {
            return line.into();
        }
        let mut pieces = Vec::from_iter(line.split(|&byte| byte == b'"'));
        let last = pieces.len() - 1;
        for unquoted in pieces[..last].iter_mut().step_by(2) {
            let bare =
                &unquoted[..unquoted.iter().rposition(|&byte| byte != b' ').map_or(0, |at| at + 1)];
            if bare.last() == Some(&self.separator) {
                *unquoted = bare;
            }
        }
        pieces.join(&b'"').into()
    }

    fn feed(&mut self, line: &[u8]) -> Result<(), Uncut> {
        // The last line of a file may lack its ending.
        let ending: &[u8] =
            if line.ends_with(b"\n") || line.ends_with(b"\r") { b"" } else { b"\n" };
        for input in [line, ending].into_iter().filter(|input| !input.is_empty()) {
            let (result, _, text, ends) = self.reader.read_record(
                input,
                &mut self.text[self.filled.0..],
                &mut self.ends[self.filled.1..],
            );
            self.filled = (self.filled.0 + text, self.filled.1 + ends);
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::Record | ReadRecordResult::End => return Ok(()),
                ReadRecordResult::OutputFull | ReadRecordResult::OutputEndsFull => {
                    return Err(Uncut::TooLarge);
                }
            }
        }
        Err(Uncut::OpenQuote)
    }
}

/// Whether each cell that holds a line break stands in the lines just as a writer would quote it.
fn is_quoted_properly<'a>(
    first: &Line,
    further: &[Line],
    cells: impl Iterator<Item = &'a [u8]>,
) -> bool {
    let raw = Vec::from_iter(
        std::iter::once(first).chain(further).flat_map(|line| line.bytes.iter().copied()),
    );
    cells.filter(|cell| memchr::memchr2(b'\n', b'\r', cell).is_some()).all(|cell| {
        let escaped = Vec::from_iter(cell.split(|&byte| byte == b'"')).join(&b"\"\""[..]);
        memchr::memmem::find(&raw, &[b"\"", &escaped[..], b"\""].concat()).is_some()
    })
}
