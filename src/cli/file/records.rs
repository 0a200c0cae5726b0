//! Decoding a file, and cutting it into records: lines, rows of cells, or JSON objects.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::json;
use super::shape::Shape;

/// The longest row, in bytes.
const MAX_ROW_BYTES: usize = 1 << 20;
/// The most that is read at once.
const READ_BYTES: usize = 1 << 17;
/// What parts the cells of a table's [`Record`], whatever did so in the file. No text has it.
const BETWEEN_CELLS: &str = "\0";

/// The text that has arrived and is still unread, up to one byte more than the longest row.
///
/// Whatever looks at a lookahead gives `None` if more text could change its answer. That is why
/// answers depend on the bytes alone, and not on how they arrive.
#[derive(Clone, Copy)]
pub struct Lookahead<'a> {
    pub bytes: &'a [u8],
    /// Whether it will never show more: the file has ended, or the lookahead is full.
    pub is_final: bool,
}

impl Lookahead<'_> {
    pub fn after(self, count: usize) -> Self {
        Self { bytes: &self.bytes[count..], ..self }
    }

    /// `found`, or the lookahead's end if what was looked for can no longer come.
    pub fn or_end(self, found: Option<usize>) -> Option<usize> {
        found.or(self.is_final.then_some(self.bytes.len()))
    }

    pub fn line_end(self) -> Option<usize> {
        self.or_end(memchr::memchr2(b'\n', b'\r', self.bytes))
    }
}

/// Whether `bytes` are only spaces and separators, or a rule such as Markdown's `|---|:-:|`.
pub fn is_blank(bytes: &[u8]) -> bool {
    let filler: &[u8] = if bytes.len() > 2 { b",;|\"-=:+`" } else { b",;|\"" };
    bytes.iter().all(|byte| byte.is_ascii_whitespace() || filler.contains(byte))
}

/// A file's text, with a lookahead that only moves forwards.
pub struct Text {
    decoder: Box<dyn Read>,
    buffer: Vec<u8>,
    unread: Range<usize>,
    has_ended: bool,
    last_passed: u8,
    /// The number of the line on which the lookahead starts.
    pub line: u64,
    /// Whether U+FFFD stands for bytes that the named encoding has no character for.
    marks_errors: bool,
}

impl Text {
    /// Opens a file, or else standard input. A byte-order mark overrules `encoding`.
    pub fn open(path: Option<&Path>, encoding: Option<&'static Encoding>) -> io::Result<Self> {
        let bytes: Box<dyn Read> = match path {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin()),
        };
        let encoding = encoding.filter(|&encoding| encoding != UTF_8);
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(encoding)
            .utf8_passthru(encoding.is_none())
            .bom_override(true)
            .strip_bom(true)
            .build_with_buffer(bytes, vec![0; READ_BYTES])?;
        Ok(Self {
            decoder: Box::new(decoder),
            buffer: vec![0; MAX_ROW_BYTES + READ_BYTES],
            unread: 0..0,
            has_ended: false,
            last_passed: 0,
            line: 1,
            marks_errors: encoding.is_some(),
        })
    }

    pub fn ahead(&self) -> Lookahead<'_> {
        let bytes = &self.buffer[self.unread.start..][..self.unread.len().min(MAX_ROW_BYTES + 1)];
        Lookahead { bytes, is_final: self.has_ended || bytes.len() > MAX_ROW_BYTES }
    }

    /// Waits for more text, for a lookahead that is not final.
    pub fn wait(&mut self) -> io::Result<()> {
        let kept = self.unread.len();
        self.buffer.copy_within(self.unread.clone(), 0);
        let added = self.decoder.read(&mut self.buffer[kept..][..READ_BYTES])?;
        (self.unread, self.has_ended) = (0..kept + added, added == 0);
        Ok(())
    }

    /// Moves the lookahead on. A line may end in LF, CRLF or CR.
    pub fn pass(&mut self, count: usize) {
        let passed = &self.buffer[self.unread.start..][..count];
        for at in memchr::memchr2_iter(b'\n', b'\r', passed) {
            let before = passed[..at].last().unwrap_or(&self.last_passed);
            self.line += u64::from(passed[at] == b'\r' || *before != b'\r');
        }
        self.last_passed = *passed.last().unwrap_or(&self.last_passed);
        self.unread.start += count;
    }
}

/// Why a record cannot be read at all.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Damage {
    #[error("it is longer than 1 MiB")]
    LongRow,
    #[error("it is longer than 1 MiB: free any rows in it with jq -c '.[] | arrays[]'")]
    LongObject,
    #[error("it is not text: save it as CSV in UTF-8, or for UTF-16 give --encoding utf-16")]
    NotText,
    #[error("a quote is not closed")]
    OpenQuote,
    #[error("the file ends before its array does")]
    OpenArray,
    #[error("it is not UTF-8: save the file as UTF-8, or give --encoding, such as windows-1252")]
    NotUtf8,
    #[error("it is in another encoding: save the file as UTF-8, or change --encoding")]
    NotAsNamed,
}

/// One row, not yet read: a line, an object, or some [`cells`].
pub struct Record {
    pub line: u64,
    pub text: Result<String, Damage>,
}

/// The cells in the text of a table's record, parted by [`BETWEEN_CELLS`].
pub fn cells(text: &str) -> impl Iterator<Item = &str> {
    let ends = memchr::memchr_iter(0, text.as_bytes()).chain([text.len()]);
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end + 1)..end]))
}

pub struct Records {
    text: Text,
    shape: Shape,
    csv: CsvReader,
    is_in_array: bool,
    /// Whether the lookahead is in the rest of a record that was too long.
    is_overrun: bool,
}

impl Records {
    pub fn new(text: Text, shape: Shape) -> Self {
        let csv = CsvReader::new(shape.separator());
        Self { text, shape, csv, is_in_array: false, is_overrun: false }
    }

    /// Adds the records that have arrived, and says whether `batch` has any. It waits for one,
    /// but not for more, so a program that feeds in a row at a time gets an answer to each.
    /// If it `lingers`, it waits once more for a row that has begun, as an unended last line has.
    pub fn fill(&mut self, batch: &mut Vec<Record>, mut lingers: bool) -> io::Result<bool> {
        loop {
            while let Some(length) = self.cut(batch) {
                self.text.pass(length);
            }
            let Lookahead { bytes, is_final } = self.text.ahead();
            let waits = batch.is_empty() || std::mem::take(&mut lingers) && !bytes.is_empty();
            if is_final || !waits {
                return Ok(!batch.is_empty());
            }
            self.text.wait()?;
        }
    }

    /// The length of what comes next, which joins `batch` if it is a record.
    fn cut(&mut self, batch: &mut Vec<Record>) -> Option<usize> {
        let (ahead, line) = (self.text.ahead(), self.text.line);
        let (length, quoted) = match (ahead.bytes.first(), self.shape) {
            (None, _) if ahead.is_final && std::mem::take(&mut self.is_in_array) => {
                batch.push(Record { line, text: Err(Damage::OpenArray) });
                return None;
            }
            (None, _) => return None,
            (_, Shape::JsonObjects) if self.is_overrun => (json::next_object(ahead)?, None),
            _ if self.is_overrun => (ahead.line_end()?, None),
            (Some(b'\n' | b'\r'), _) | (Some(b' ' | b'\t' | b','), Shape::JsonObjects) => {
                return Some(1);
            }
            // Files that were joined have a byte-order mark each.
            _ if ahead.bytes.starts_with("\u{feff}".as_bytes()) => return Some(3),
            (Some(&bracket @ (b'[' | b']')), Shape::JsonObjects) => {
                self.is_in_array = bracket == b'[';
                return Some(1);
            }
            (_, Shape::JsonObjects) => (json::object_end(ahead)?, None),
            (_, Shape::Table(_)) if ahead.bytes[..ahead.line_end()?].contains(&b'"') => {
                self.csv.record(ahead).map(|(end, cells)| (end, Some(cells)))?
            }
            _ => (ahead.line_end()?, None),
        };
        let bytes = &ahead.bytes[..length];
        let was_overrun = std::mem::replace(&mut self.is_overrun, length > MAX_ROW_BYTES);
        // A broken last object takes the array's end with it.
        self.is_in_array &= !bytes.trim_ascii_end().ends_with(b"]");
        if was_overrun || is_blank(bytes) {
            return Some(length);
        }
        let text = match (str::from_utf8(bytes), self.shape) {
            _ if self.is_overrun && self.shape.is_json() => Err(Damage::LongObject),
            _ if self.is_overrun => Err(Damage::LongRow),
            (Err(_), _) => Err(Damage::NotUtf8),
            _ if memchr::memchr(0, bytes).is_some() => Err(Damage::NotText),
            (Ok(text), _) if self.text.marks_errors && text.contains('\u{fffd}') => {
                Err(Damage::NotAsNamed)
            }
            _ if let Some(cells) = quoted => cells,
            (Ok(row), Shape::Table(Some(sign))) => Ok(row.replace(char::from(sign), BETWEEN_CELLS)),
            (Ok(text), Shape::Markdown) => {
                let cells = text.trim().strip_prefix('|').unwrap_or(text).split_terminator('|');
                Ok(Vec::from_iter(cells.map(str::trim)).join(BETWEEN_CELLS))
            }
            (Ok(text), _) => Ok(text.to_owned()),
        };
        batch.push(Record { line, text });
        Some(length)
    }
}

/// Finds the cells of a row that may have quotes in it.
pub struct CsvReader {
    reader: csv_core::Reader,
    cell: Vec<u8>,
}

impl CsvReader {
    /// A table of one column has no separator, so it gets a byte that UTF-8 never has.
    pub fn new(separator: Option<u8>) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator.unwrap_or(0xff)).build();
        Self { reader, cell: Vec::new() }
    }

    /// The length and the text of the record that starts `ahead`.
    pub fn record(&mut self, ahead: Lookahead<'_>) -> Option<(usize, Result<String, Damage>)> {
        self.reader.reset();
        self.cell.resize(self.cell.len().max(ahead.bytes.len() + 1), 0);
        let (bytes, mut at, mut cells) = (ahead.bytes, 0, String::new());
        loop {
            // People type a space between a separator and an opening quote.
            let spaces = bytes[at..].iter().take_while(|&&byte| byte == b' ').count();
            let is_quoted = bytes.get(at + spaces) == Some(&b'"');
            let start = if is_quoted { at + spaces } else { at };
            let (result, read, written) = self.reader.read_field(&bytes[start..], &mut self.cell);
            let (end, is_last) = match result {
                ReadFieldResult::Field { record_end } if read > 0 => (start + read - 1, record_end),
                _ => (ahead.or_end(None)?, true),
            };
            let cell = &self.cell[..written];
            if is_quoted && !is_closed(&bytes[start..end], cell) {
                return Some((start + ahead.after(start).line_end()?, Err(Damage::OpenQuote)));
            }
            // A row that is not UTF-8 is refused later, but a title need not be.
            cells += &String::from_utf8_lossy(cell);
            if is_last {
                return Some((end, Ok(cells)));
            }
            cells += BETWEEN_CELLS;
            at = end + 1;
        }
    }
}

/// Whether the quote that opens `written`, which reads as `cell`, is closed. A stray one would
/// swallow the rows after it, so a cell of several lines must be quoted just as a program does it.
fn is_closed(written: &[u8], cell: &[u8]) -> bool {
    let quotes = |bytes| memchr::memchr_iter(b'"', bytes).count();
    let is_exact =
        written.trim_ascii_end().ends_with(b"\"") && quotes(written) == 2 * quotes(cell) + 2;
    is_exact || quotes(written) > 1 && memchr::memchr2(b'\n', b'\r', cell).is_none()
}
