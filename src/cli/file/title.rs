//! Telling a title from a row, however mistyped, and from a header whose headings we do not know.

use countdown_explorer::difficulty::Difficulty;
use countdown_explorer::game::{List, Round, Tiles};

use super::table::Table;
use super::text::Lookahead;

/// One of a file's first lines.
#[derive(Default)]
pub struct Line {
    pub start: usize,
    text: String,
    /// The separator that cuts the most cells from the record that starts here, and those cells.
    pub separator: Option<u8>,
    cells: Vec<String>,
    /// How many of them are not blank.
    pub width: usize,
}

impl Line {
    pub fn read(start: usize, ahead: Lookahead<'_>) -> Option<Self> {
        let text = String::from_utf8_lossy(&ahead.bytes[..ahead.line_end()?]).into_owned();
        let mut line = Self { start, text, ..Self::default() };
        for separator in [None, Some(b','), Some(b';'), Some(b'\t'), Some(b'|')] {
            let cells = Table::new(separator).record(ahead)?.1.unwrap_or_default();
            let width = cells.iter().filter(|cell| !cell.trim().is_empty()).count();
            if (width, cells.len()) > (line.width, line.cells.len()) {
                (line.separator, line.cells, line.width) = (separator, cells, width);
            }
        }
        Some(line)
    }

    pub fn names(&self) -> Vec<&str> {
        self.cells.iter().map(|name| name.trim()).collect()
    }

    /// Whether it is like `Series 5`, `25 March 2024` or `24 game`, and not like `6 4 taregt 24`.
    /// Where a row may be just a working, a title has no digits.
    pub fn is_title(&self, takes_bare_workings: bool) -> bool {
        let has_pair =
            self.words().map(is_plain).collect::<Vec<_>>().windows(2).any(|two| two[0] && two[1]);
        let is_like_a_row = has_pair || self.text.contains(['=', '→']) || self.round().is_some();
        let is_wordy = if self.starts_with_letter() {
            self.cells.iter().all(|cell| numbers(cell).count() <= 3)
        } else {
            numbers(&self.text).count() == 1 && self.text.contains(char::is_alphabetic)
        };
        !self.text.contains(char::is_numeric)
            || !takes_bare_workings && !is_like_a_row && (is_wordy || self.is_dated())
    }

    /// Whether a line that is like a row, such as `12 5 2024`, is a title if a header follows it.
    pub fn could_be_title(&self) -> bool {
        let is_short = self.words().filter(|word| is_plain(word)).count() <= 3;
        is_short && !self.text.contains('=') && (self.is_dated() || self.starts_with_letter())
    }

    /// Whether a line of words looks like a header for `row`. Over a round of six tiles, a title
    /// with a comma in it can do no harm, so it must then match the row cell for cell.
    pub fn heads(&self, row: Option<&Self>) -> bool {
        let Some(row) = row else { return self.width > 1 };
        let is_parted =
            self.width > 1 && self.separator.is_some_and(|it| row.text.contains(char::from(it)));
        let is_heading =
            |word: &str| ["target", "id", "rank", "index"].contains(&&*word.to_lowercase());
        let is_spaced = self.words().any(is_heading) && self.words().count() > 1;
        if row.round().is_some_and(|round| round.tiles.len() == Tiles::USUAL) {
            is_parted && self.cells.len() == row.cells.len()
        } else {
            is_parted || is_spaced && numbers(&self.text).count() != 1
        }
    }

    fn round(&self) -> Option<Round> {
        List::starting(&self.text, None, None).round(without_difficulty(&self.text)).ok()
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text
            .split([' ', '\t', ',', ';', '|', '"', '[', ']', '(', ')'])
            .filter(|it| !it.is_empty())
    }

    fn starts_with_letter(&self) -> bool {
        self.text.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_alphabetic)
    }

    /// Whether it has a year, and no more numbers than a date and a time.
    fn is_dated(&self) -> bool {
        numbers(&self.text).any(is_year) && numbers(&self.text).count() <= 6
    }
}

/// A line without the `(easy)` that ends it on a sheet from `deal`.
pub fn without_difficulty(line: &str) -> &str {
    match line.trim_end().strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((round, word)) if word.parse::<Difficulty>().is_ok() => round,
        _ => line,
    }
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty())
}

fn is_year(word: &str) -> bool {
    matches!(word.parse(), Ok(1900..2100))
}

/// Whether `word` is a number that could be a tile or a target.
fn is_plain(word: &str) -> bool {
    word.chars().all(|c| c.is_numeric() || c == '.') && !is_year(word)
}
