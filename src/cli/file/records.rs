//! Stage 3: cutting text into records.

use std::io;

use super::json;
use super::shape::Shape;
use super::table::{Cells, Table};
use super::text::{MAX_ROW_BYTES, Text, is_blank};

/// The most cells that are in hand at once, counting at least 32 to a record.
const BATCH_CELLS: usize = 1 << 14;
pub const LONG_OBJECT: &str =
    "it is longer than 1 MiB: free any rows in it with jq -c '.[] | arrays[]'";
const NOT_UTF_8: &str =
    "it is not UTF-8: save the file as UTF-8, or name its encoding, as in --encoding windows-1252";
const NOT_AS_NAMED: &str =
    "it is in another encoding: save the file as UTF-8, or change --encoding";

/// One row, not yet read. A line of text, or an object, is one cell.
pub struct Record {
    pub line: u64,
    pub cells: Cells,
}

pub struct Records {
    text: Text,
    shape: Shape,
    table: Table,
    /// The most cells in any record so far. A short row is filled out to its header.
    widest: usize,
    is_in_array: bool,
    /// Whether the lookahead is in the rest of a record that was too long.
    is_overrun: bool,
}

impl Records {
    pub fn new(text: Text, shape: Shape) -> Self {
        let table = Table::new(shape.separator());
        Self { text, shape, table, widest: 32, is_in_array: false, is_overrun: false }
    }

    /// The records that have arrived: none only at the end. It waits for one, but not for more, so
    /// a program that feeds in a row at a time gets an answer to each.
    pub fn batch(&mut self) -> io::Result<Vec<Record>> {
        let mut batch = Vec::new();
        loop {
            while batch.len() * self.widest < BATCH_CELLS
                && let Some((length, cells)) = self.cut()
            {
                self.widest = cells.iter().flatten().map(Vec::len).fold(self.widest, usize::max);
                batch.extend(cells.map(|cells| Record { line: self.text.line, cells }));
                self.text.pass(length);
            }
            if !batch.is_empty() || self.text.ahead().is_final {
                return Ok(batch);
            }
            self.text.wait()?;
        }
    }

    /// The length of what comes next, and its cells if it is a record.
    fn cut(&mut self) -> Option<(usize, Option<Cells>)> {
        let ahead = self.text.ahead();
        let (length, cells) = match (ahead.bytes.first(), self.shape) {
            (None, _) => {
                let is_cut_short = ahead.is_final && std::mem::take(&mut self.is_in_array);
                return is_cut_short
                    .then_some((0, Some(Err("the file ends before its array does"))));
            }
            (_, Shape::JsonObjects) if self.is_overrun => (json::next_object(ahead)?, None),
            _ if self.is_overrun => (ahead.line_end()?, None),
            (Some(b'\n' | b'\r'), _) | (Some(b' ' | b'\t' | b','), Shape::JsonObjects) => (1, None),
            (Some(&bracket @ (b'[' | b']')), Shape::JsonObjects) => {
                self.is_in_array = bracket == b'[';
                return Some((1, None));
            }
            (_, Shape::JsonObjects) => (json::object_end(ahead)?, None),
            (_, Shape::Table(_)) => {
                self.table.record(ahead).map(|(end, cells)| (end, Some(cells)))?
            }
            _ => (ahead.line_end()?, None),
        };
        let bytes = &ahead.bytes[..length];
        let was_overrun = std::mem::replace(&mut self.is_overrun, length > MAX_ROW_BYTES);
        // A broken last object takes the array's end with it.
        self.is_in_array &= !bytes.trim_ascii_end().ends_with(b"]");
        if was_overrun || is_blank(bytes) {
            return Some((length, None));
        }
        let cells = match str::from_utf8(bytes) {
            _ if self.is_overrun && self.shape.is_json() => Err(LONG_OBJECT),
            _ if self.is_overrun => Err("it is longer than 1 MiB"),
            Err(_) => Err(NOT_UTF_8),
            Ok(text) if self.text.marks_errors && text.contains('\u{fffd}') => Err(NOT_AS_NAMED),
            Ok(text) => cells.unwrap_or_else(|| Ok(vec![text.to_owned()])),
        };
        Some((length, Some(cells)))
    }
}
