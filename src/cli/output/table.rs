//! CSV.

use std::borrow::Cow;

use countdown_explorer::prose::printable;
use csv_core::{QuoteStyle, WriterBuilder};

use super::Printout;

/// For each byte, whether a cell that holds it is quoted. The writer would quote only its own
/// separator, but a spreadsheet may split at any.
const NEEDS_QUOTES: [bool; 256] = {
    let (mut table, mut bytes) = ([false; 256], b",;\t|\"\r\n".as_slice());
    while let [byte, rest @ ..] = bytes {
        (table[*byte as usize], bytes) = (true, rest);
    }
    table
};

impl Printout {
    /// Adds a row. Nothing in it can run as a formula in a spreadsheet, or act on a terminal.
    pub fn csv(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let separator = self.excel_separator.unwrap_or(b',');
        for cell in cells {
            self.cell(cell.as_ref());
            self.bytes.push(separator);
        }
        self.bytes.pop_if(|last| *last == separator);
        self.bytes.push(b'\n');
    }

    fn cell(&mut self, cell: &str) {
        // Most cells are a number, a word or nothing.
        if cell.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return self.push(cell);
        }
        let cell = if self.is_terminal() { printable(cell) } else { cell.into() };
        let cell = as_text(&cell);
        if !cell.bytes().any(|byte| NEEDS_QUOTES[usize::from(byte)]) {
            return self.push(&*cell);
        }
        let mut writer = WriterBuilder::new().quote_style(QuoteStyle::Always).build();
        // At worst each byte is a quote, to be doubled, and two more are added.
        let mut end = self.bytes.len();
        self.bytes.resize(end + 2 * cell.len() + 2, 0);
        let (_, _, opened) = writer.field(cell.as_bytes(), &mut self.bytes[end..]);
        end += opened;
        let (_, closed) = writer.finish(&mut self.bytes[end..]);
        self.bytes.truncate(end + closed);
    }
}

/// A spreadsheet keeps a cell as text if it starts with an apostrophe.
fn as_text(cell: &str) -> Cow<'_, str> {
    const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    if cell.bytes().next().is_none_or(|first| first.is_ascii_alphanumeric()) {
        return cell.into();
    }
    let is_formula = cell.trim_start().starts_with(SIGNS) || cell.starts_with(['\t', '\r']);
    let is_number = || cell.replacen(',', ".", 1).parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula && !is_number() { format!("'{cell}").into() } else { cell.into() }
}

/// The name for one of our columns or fields, with a prefix if the user has one of that name.
pub fn unclashed(name: &str, is_taken: impl Fn(&str) -> bool) -> Cow<'_, str> {
    let mut name = Cow::from(name);
    while is_taken(&name) {
        name = format!("countdown_{name}").into();
    }
    name
}

/// A cell that is empty if there is nothing to put in it.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
