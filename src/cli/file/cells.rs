//! Finding the cells of a CSV record.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::text::{MAX_ROW_BYTES, Window};

/// What may stand between the cells of a table.
pub const SEPARATORS: [u8; 4] = *b",;\t|";
/// The separator of a table with one column: a byte that UTF-8 never has.
pub const NO_SEPARATOR: u8 = 0xff;
/// The most columns or fields in a row, as in a spreadsheet.
pub const MAX_COLUMNS: usize = 16_384;

/// Whether a record is only spaces and separators, or a rule such as Markdown's `|---|:-:|`.
pub fn is_blank(record: &[u8]) -> bool {
    let is_filler = |byte: &u8| byte.is_ascii_whitespace() || b",;|\"".contains(byte);
    record.iter().all(|byte| is_filler(byte) || record.len() > 2 && b"-=:+".contains(byte))
}

/// A record's cells end to end, and where each ends.
#[derive(PartialEq)]
pub struct Cells {
    pub text: String,
    ends: Vec<usize>,
}

impl Cells {
    /// One line or object, uncut.
    pub fn whole(text: &str) -> Self {
        Self { text: text.to_owned(), ends: Vec::new() }
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        spans(&self.ends).map(|span| &self.text[span])
    }
}

fn spans(ends: &[usize]) -> impl Iterator<Item = Range<usize>> {
    std::iter::once(&0).chain(ends).zip(ends).map(|(&start, &end)| start..end)
}

pub struct CellReader {
    pub separator: u8,
    reader: Reader,
    text: Vec<u8>,
    ends: Vec<usize>,
    /// Why the last record has no cells.
    fault: Option<&'static str>,
}

impl CellReader {
    pub fn new(separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Self { separator, reader, text: vec![0; MAX_ROW_BYTES + 2], ends: Vec::new(), fault: None }
    }

    /// Reads the record that starts `window`, and gives its length.
    ///
    /// A stray quote would swallow the rows after it. So a cell of several lines must be quoted
    /// properly, or else its record ends with the cell's first line.
    pub fn read(&mut self, window: Window<'_>) -> Option<usize> {
        self.reader.reset();
        self.ends.clear();
        let (bytes, mut at, mut filled) = (window.bytes, 0, 0);
        loop {
            // People type a space between a separator and an opening quote.
            let spaces = bytes[at..].iter().take_while(|&&byte| byte == b' ').count();
            let is_quoted = bytes.get(at + spaces) == Some(&b'"');
            let start = if is_quoted { at + spaces } else { at };
            let (result, read, written) =
                self.reader.read_field(&bytes[start..], &mut self.text[filled..]);
            let (end, is_last) = match result {
                ReadFieldResult::Field { record_end } if read > 0 => (start + read - 1, record_end),
                _ => (window.or_end(None)?, true),
            };
            let is_stray =
                is_quoted && !is_closed(&bytes[start..end], &self.text[filled..][..written]);
            (at, filled) = (end + 1, filled + written);
            self.ends.push(filled);
            self.fault = match self.ends.len() {
                _ if is_stray => Some("a quote is not closed"),
                0..=MAX_COLUMNS => None,
                _ => Some("it has over 16,384 columns"),
            };
            if self.fault.is_some() {
                return Some(start + window.after(start).line_end()?);
            } else if is_last {
                return Some(end);
            }
        }
    }

    /// The cells of the record that was last read.
    pub fn cells(&self) -> Result<Cells, &'static str> {
        let text = &self.text[..self.ends.last().copied().unwrap_or(0)];
        match (self.fault, str::from_utf8(text)) {
            (Some(fault), _) => Err(fault),
            (_, Ok(text)) if self.ends.iter().all(|&end| text.is_char_boundary(end)) => {
                Ok(Cells { text: text.to_owned(), ends: self.ends.clone() })
            }
            _ => Err(NOT_UTF_8),
        }
    }

    /// The same, as far as they go and whatever their encoding.
    pub fn lossy_cells(&self) -> Vec<String> {
        spans(&self.ends)
            .map(|span| String::from_utf8_lossy(&self.text[span]).into_owned())
            .collect()
    }
}

pub const NOT_UTF_8: &str = "it is not UTF-8: save the file as UTF-8, or name its encoding, \
                             such as --encoding windows-1252";

/// Whether the quote that opens `written`, which reads as `cell`, is closed.
fn is_closed(written: &[u8], cell: &[u8]) -> bool {
    let quotes = |bytes| memchr::memchr_iter(b'"', bytes).count();
    match memchr::memchr2(b'\n', b'\r', cell) {
        Some(_) => {
            written.trim_ascii_end().ends_with(b"\"") && quotes(written) == 2 * quotes(cell) + 2
        }
        None => quotes(written) > 1,
    }
}
