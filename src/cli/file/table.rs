//! Finding the cells of a CSV record.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::text::{Lookahead, MAX_COLUMNS};

/// A record's cells, or why it has none.
pub type Cells = Result<Vec<String>, &'static str>;

pub struct Table {
    reader: Reader,
    cell: Vec<u8>,
}

impl Table {
    /// A table of one column has no separator, so it gets a byte that UTF-8 never has.
    pub fn new(separator: Option<u8>) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator.unwrap_or(0xff)).build();
        Self { reader, cell: vec![0; 1 << 10] }
    }

    /// The length and the cells of the record that starts `ahead`.
    pub fn record(&mut self, ahead: Lookahead<'_>) -> Option<(usize, Cells)> {
        self.reader.reset();
        let (bytes, mut at, mut cells) = (ahead.bytes, 0, Vec::with_capacity(8));
        loop {
            // People type a space between a separator and an opening quote.
            let spaces = bytes[at..].iter().take_while(|&&byte| byte == b' ').count();
            let is_quoted = bytes.get(at + spaces) == Some(&b'"');
            let start = if is_quoted { at + spaces } else { at };
            let (result, read, written) = self.reader.read_field(&bytes[start..], &mut self.cell);
            let (end, is_last) = match result {
                ReadFieldResult::Field { record_end } if read > 0 => (start + read - 1, record_end),
                ReadFieldResult::OutputFull => {
                    self.cell.resize(4 * written, 0);
                    return self.record(ahead);
                }
                _ => (ahead.or_end(None)?, true),
            };
            let cell = &self.cell[..written];
            let spoilt = |cause| Some((start + ahead.after(start).line_end()?, Err(cause)));
            if is_quoted && !is_closed(&bytes[start..end], cell) {
                return spoilt("a quote is not closed");
            } else if cells.len() == MAX_COLUMNS {
                return spoilt("it has over 16,384 columns");
            }
            // A row that is not UTF-8 is refused later, but a title need not be.
            let lossy = |_| String::from_utf8_lossy(cell).into_owned();
            cells.push(String::from_utf8(cell.to_vec()).unwrap_or_else(lossy));
            if is_last {
                return Some((end, Ok(cells)));
            }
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
