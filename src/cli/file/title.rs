//! Telling a title from a row, however mistyped, and from a header with headings that we don't know.

use countdown_explorer::game::{Entry, List, Tiles};

use super::cells::{CellReader, NO_SEPARATOR};
use super::text::Window;

/// One of a file's first lines.
pub struct Line {
    pub start: usize,
    text: String,
    /// The separator that cuts the most cells from the record that starts here, and those cells.
    pub separator: u8,
    cells: Vec<String>,
}

impl Line {
    pub fn read(start: usize, window: Window<'_>, readers: &mut [CellReader]) -> Option<Self> {
        let text = String::from_utf8_lossy(&window.bytes[..window.line_end()?]).into_owned();
        let mut best = Self { start, text, separator: NO_SEPARATOR, cells: Vec::new() };
        for reader in readers {
            reader.read(window)?;
            let cells = reader.lossy_cells();
            if (filled(&cells), cells.len()) > (best.width(), best.cells.len()) {
                best.separator = if cells.len() > 1 { reader.separator } else { NO_SEPARATOR };
                best.cells = cells;
            }
        }
        Some(best)
    }

    pub fn names(&self) -> Vec<&str> {
        self.cells.iter().map(|name| name.trim()).collect()
    }

    pub fn width(&self) -> usize {
        filled(&self.cells)
    }

    /// Whether it is like `Series 5`, `25 March 2024` or `24 game`, and not like `6 4 taregt 24`.
    /// Where a row may be just a working, a title has no digits.
    pub fn is_title(&self, takes_bare_workings: bool) -> bool {
        let numbers = numbers_in(&self.text);
        let has_pair =
            self.words().zip(self.words().skip(1)).any(|(a, b)| is_plain(a) && is_plain(b));
        let is_wordy = match self.starts_with_letter() {
            true => self.cells.iter().all(|cell| numbers_in(cell) <= 3),
            false => numbers == 1 && self.text.contains(char::is_alphabetic),
        };
        let is_like_a_row =
            has_pair || self.text.contains(['=', '→']) || self.text.parse::<Entry>().is_ok();
        numbers == 0 || !takes_bare_workings && !is_like_a_row && (is_wordy || self.is_dated())
    }

    /// Whether a line that is like a row, such as `12 5 2024`, is a title if a header follows it.
    pub fn could_be_title(&self) -> bool {
        (self.is_dated() || self.starts_with_letter())
            && self.words().filter(|word| is_plain(word)).count() <= 3
            && !self.text.contains('=')
    }

    /// Whether a line of words has the look of a header for `row`. Over a round of six tiles, a
    /// title with a comma in it can do no harm, so it must then match the row cell for cell.
    pub fn heads(&self, row: Option<&Self>) -> bool {
        let Some(row) = row else { return self.width() > 1 };
        let round = List::starting(&row.text, None, None).round(&row.text);
        let has_six = round.is_ok_and(|round| round.tiles.len() == Tiles::USUAL);
        if self.width() > 1 && self.separator == row.separator {
            return self.cells.len() == row.cells.len() || self.width() == row.width() || !has_six;
        }
        let has_target = self.words().any(|word| word.eq_ignore_ascii_case("target"));
        let is_parted = self.width() > 1 && row.text.as_bytes().contains(&self.separator);
        !has_six && (is_parted || has_target && numbers_in(&self.text) != 1)
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text
            .split(|c: char| c.is_whitespace() || ",;|\"[]()".contains(c))
            .filter(|it| !it.is_empty())
    }

    fn starts_with_letter(&self) -> bool {
        self.text.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_alphabetic)
    }

    /// Whether it has a year, and no more numbers than a date and a time.
    fn is_dated(&self) -> bool {
        self.text.split(|c: char| !c.is_numeric()).any(is_year) && numbers_in(&self.text) <= 6
    }
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}

fn numbers_in(text: &str) -> usize {
    text.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty()).count()
}

fn is_year(word: &str) -> bool {
    matches!(word.parse(), Ok(1900..2100))
}

/// Whether `word` is a number that could be a tile or a target.
fn is_plain(word: &str) -> bool {
    word.chars().all(|c| c.is_numeric() || c == '.') && !is_year(word)
}
