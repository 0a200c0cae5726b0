//! CSV.

use std::borrow::Cow;

use countdown_explorer::prose::printable;
use csv_core::{QuoteStyle, WriterBuilder};

use super::Page;

impl Page {
    /// Adds a row. Nothing in it can run as a formula in a spreadsheet, or act on a terminal.
    pub fn csv(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let separator = self.excel_separator.unwrap_or(b',');
        let writer = |style| WriterBuilder::new().delimiter(separator).quote_style(style).build();
        let (mut usual, mut quoting) = (writer(QuoteStyle::Necessary), writer(QuoteStyle::Always));
        for cell in cells {
            let cell = cell.as_ref();
            let cell = if self.is_terminal() { printable(cell) } else { cell.into() };
            let cell = as_text(&cell);
            // A spreadsheet may split at any of these, whichever of them the file uses.
            let could_split = cell.bytes().any(|byte| matches!(byte, b',' | b';' | b'\t'));
            let writer = if could_split { &mut quoting } else { &mut usual };
            // At worst each byte is a quote, to be doubled, and two more and a separator are added.
            let mut end = self.bytes.len();
            self.bytes.resize(end + 2 * cell.len() + 3, 0);
            end += writer.field(cell.as_bytes(), &mut self.bytes[end..]).2;
            end += writer.delimiter(&mut self.bytes[end..]).1;
            self.bytes.truncate(end);
        }
        self.bytes.pop_if(|last| *last == separator);
        self.bytes.push(b'\n');
    }
}

/// A spreadsheet keeps a cell as text if it starts with an apostrophe.
fn as_text(cell: &str) -> Cow<'_, str> {
    const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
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
