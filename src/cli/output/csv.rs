//! CSV in which nothing runs as a formula, turns into a date, or acts on a terminal.

use countdown_explorer::prose::printable;

use super::Output;

/// A cell that starts with one of these is a formula, unless it is a number.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// By byte. A spreadsheet may split at any separator, not only at ours.
const NEEDS_QUOTES: [bool; 256] = {
    let (mut table, mut byte) = ([false; _], 0);
    while byte < table.len() {
        table[byte] = matches!(byte as u8, b',' | b';' | b'\t' | b'|' | b'"' | b'\r' | b'\n');
        byte += 1;
    }
    table
};

impl Output {
    /// A spreadsheet that saves with semicolons expects them, and decimal commas too.
    pub fn follow_separator(&mut self, separator: Option<u8>) {
        self.has_semicolons = self.is_for_excel && separator == Some(b';');
    }

    /// Adds a row of our own cells, or ends a row with them.
    pub fn csv(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        cells.into_iter().for_each(|cell| self.our_cell(cell.as_ref()));
        self.bytes.pop();
        self.bytes.push(b'\n');
    }

    pub fn our_cell(&mut self, text: &str) {
        let is_decimal = self.has_semicolons && text.parse::<f64>().is_ok();
        if is_decimal { self.cell(&text.replace('.', ","), false) } else { self.cell(text, false) }
    }

    /// Adds one of the user's cells to a row. A working is kept from being read as a date or a
    /// number in any CSV, and other cells only in CSV for Excel.
    pub fn users_cell(&mut self, text: &str, is_working: bool) {
        let is_misread = (is_working || self.is_for_excel) && self.is_misread(text, is_working);
        self.cell(text, is_misread);
    }

    /// Whether a spreadsheet would make a date or a time of `3/7`, `25-3-7` or `75:3`, a negative
    /// number of `(25)`, or 962 of `0.962`. Text with a year in it is meant as a date.
    fn is_misread(&self, text: &str, is_working: bool) -> bool {
        let text = text.trim();
        let inside = text.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
        let is_sign = |c| matches!(c, '-' | '/' | ':') || c == '.' && self.has_semicolons;
        let is_numeric = |c: char| c.is_ascii_digit() || is_sign(c) || matches!(c, ' ' | '.' | ',');
        let is_year = |digits: &str| matches!(digits.parse(), Ok(1900..2100));
        inside.unwrap_or(text).chars().all(is_numeric)
            && (inside.is_some() || text.trim_start_matches('-').contains(is_sign))
            && (is_working || !text.split([' ', '-', '/', '.']).any(is_year))
    }

    /// Adds a cell and a separator. An apostrophe in front makes a spreadsheet keep it as text.
    fn cell(&mut self, text: &str, is_misread: bool) {
        let text = if self.is_terminal { printable(text) } else { text.into() };
        let could_be_formula = text.bytes().next().is_some_and(|it| !it.is_ascii_alphanumeric());
        let guard = if is_misread || could_be_formula && is_formula(&text) { "'" } else { "" };
        if text.bytes().fold(false, |any, byte| any | NEEDS_QUOTES[usize::from(byte)]) {
            write!(self, "\"{guard}{}\"", text.replace('"', "\"\""));
        } else {
            self.bytes.extend(guard.bytes().next());
            self.push(&*text);
        }
        self.bytes.push(if self.has_semicolons { b';' } else { b',' });
    }
}

fn is_formula(text: &str) -> bool {
    let is_number = || text.replacen(',', ".", 1).parse::<f64>().is_ok_and(f64::is_finite);
    (text.trim_start().starts_with(FORMULA_SIGNS) || text.starts_with(['\t', '\r'])) && !is_number()
}

/// A cell that is empty if there is nothing to put in it.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
