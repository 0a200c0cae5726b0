//! CSV.

use std::borrow::Cow;
use std::sync::LazyLock;

use countdown_explorer::prose::printable;

use super::Page;

/// Knows which cells need quotes. Making one for each row would cost more than writing the row.
static QUOTING: LazyLock<csv_core::Writer> = LazyLock::new(csv_core::Writer::new);

impl Page {
    /// Adds a row. Nothing in it can run as a formula in a spreadsheet, or act on a terminal.
    pub fn csv(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let is_terminal = self.is_terminal();
        for cell in cells {
            let cell = if is_terminal { printable(cell.as_ref()) } else { cell.as_ref().into() };
            let cell = as_text(&cell);
            if QUOTING.should_quote(cell.as_bytes()) {
                write!(self, "\"{}\"", cell.replace('"', "\"\""));
            } else {
                self.push(&*cell);
            }
            self.bytes.push(b',');
        }
        self.bytes.pop_if(|last| *last == b',');
        self.bytes.push(b'\n');
    }
}

/// A spreadsheet keeps a cell as text if it starts with an apostrophe.
fn as_text(cell: &str) -> Cow<'_, str> {
    let bytes = cell.as_bytes();
    let is_formula = matches!(bytes.trim_ascii_start(), [b'=' | b'+' | b'-' | b'@', ..])
        || matches!(bytes, [b'\t' | b'\r', ..]);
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
