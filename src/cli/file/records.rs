//! Stage 3: cutting text into records.

use std::io;

use super::cells::{CellReader, Cells, NOT_UTF_8, is_blank};
use super::json;
use super::shape::Shape;
use super::text::{MAX_ROW_BYTES, Text};

/// The most records that are in hand at once.
const BATCH_RECORDS: usize = 1_024;
pub const LONG_OBJECT: &str =
    "it is longer than 1 MiB: free any rows in it with jq -c '.[] | arrays[]'";

/// One row, not yet read.
pub struct Record {
    pub line: u64,
    pub cells: Result<Cells, &'static str>,
}

pub struct Records {
    text: Text,
    shape: Shape,
    table: Option<CellReader>,
    is_in_array: bool,
    /// Whether the window is in the rest of a record that was too long.
    is_overrun: bool,
}

impl Records {
    pub fn new(text: Text, shape: Shape) -> Self {
        let table = if let Shape::Table(separator) = shape {
            Some(CellReader::new(separator))
        } else {
            None
        };
        Self { text, shape, table, is_in_array: false, is_overrun: false }
    }

    /// The records that have arrived: none only at the end. It waits for one, but not for more, so
    /// a program that feeds in a row at a time gets an answer to each.
    pub fn batch(&mut self) -> io::Result<Vec<Record>> {
        let mut batch = Vec::new();
        loop {
            while batch.len() < BATCH_RECORDS && self.cut(&mut batch).is_some() {}
            if !batch.is_empty() || self.text.window().is_final {
                return Ok(batch);
            }
            self.text.wait()?;
        }
    }

    /// Moves past a record, which joins `batch`, or past something between records.
    fn cut(&mut self, batch: &mut Vec<Record>) -> Option<()> {
        let (window, line) = (self.text.window(), self.text.line);
        let has_objects = matches!(self.shape, Shape::JsonObjects);
        let length = match window.bytes.first() {
            None if window.is_final && std::mem::take(&mut self.is_in_array) => {
                batch.push(Record { line, cells: Err("the file ends before its array does") });
                0
            }
            None => return None,
            Some(_) if self.is_overrun => {
                let length =
                    if has_objects { json::next_object(window)? } else { window.line_end()? };
                self.is_overrun = length > MAX_ROW_BYTES;
                length
            }
            Some(b'\n' | b'\r') => 1,
            Some(b' ' | b'\t' | b',') if has_objects => 1,
            Some(&bracket @ (b'[' | b']')) if has_objects => {
                self.is_in_array = bracket == b'[';
                1
            }
            Some(_) => {
                let length = match &mut self.table {
                    Some(table) => table.read(window)?,
                    None if has_objects => json::object_end(window)?,
                    None => window.line_end()?,
                };
                let bytes = &window.bytes[..length];
                self.is_overrun = length > MAX_ROW_BYTES;
                // A broken last object takes the array's end with it.
                self.is_in_array &=
                    !bytes.trim_ascii_end().ends_with(b"]") || length < window.bytes.len();
                if !is_blank(bytes) {
                    batch.push(Record { line, cells: self.cells(bytes) });
                }
                length
            }
        };
        self.text.pass(length);
        Some(())
    }

    fn cells(&self, bytes: &[u8]) -> Result<Cells, &'static str> {
        let cells = match &self.table {
            _ if self.is_overrun && self.shape.is_json() => Err(LONG_OBJECT),
            _ if self.is_overrun => Err("it is longer than 1 MiB"),
            Some(table) => table.cells(),
            None => str::from_utf8(bytes).map(Cells::whole).map_err(|_| NOT_UTF_8),
        }?;
        match self.text.marks_errors && cells.text.contains(char::REPLACEMENT_CHARACTER) {
            true => {
                Err("it is not in the encoding given: save the file as UTF-8, or change --encoding")
            }
            false => Ok(cells),
        }
    }
}
