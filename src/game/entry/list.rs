//! Rounds written one to a line, perhaps numbered, and perhaps each with a working.

use super::{DASHES, Entry, EntryError, Numbers, line_number, split_digits, split_words};
use crate::game::numeral::is_digits;
use crate::game::{LARGE_TILES, Round, Target, Tiles, excerpt, read_number};

/// How many colons, bars and tabs a round can have in it and after it.
const MOST_MARKS: usize = 20;
/// What parts the cells of a sheet that was saved without its header.
const BETWEEN_CELLS: [char; 4] = [',', ';', '\t', '|'];

/// Reads the lines of a list of rounds.
///
/// ```
/// use countdown_explorer::game::{List, Target};
///
/// let list = List::starting("1. 3 3 8 8", None, Some(Target::new(24)?));
/// assert_eq!(list.round("2. 4 7 8 8")?.to_string(), "4 7 8 8 → 24");
/// assert_eq!(list.round_and_working("3. 6 4 = 10: 6+4")?.1, " 6+4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct List {
    tiles: Option<Tiles>,
    target: Option<Target>,
    /// The sign after the first line's label, if that is 0 or 1. A `25.` below is then a label too.
    numbering: Option<char>,
    /// Whether its first cell is 0 or 1, as in a sheet that was saved with its row numbers.
    may_count_rows: bool,
}

impl List {
    /// The list whose first round is on `first_line`, with tiles and a target for the lines that
    /// have none.
    pub fn starting(first_line: &str, tiles: Option<Tiles>, target: Option<Target>) -> Self {
        let first = match tiles {
            Some(_) => Lead::of_working(split_words(first_line.trim_start()).1),
            None => Lead::of(first_line),
        };
        let first = first.filter(|lead| lead.is_styled_as_label() && lead.number <= 1);
        let may_count_rows = matches!(first_cell(first_line), Some("0" | "1"));
        Self { tiles, target, numbering: first.map(|lead| lead.sign), may_count_rows }
    }

    /// Whether its first line starts with 0 or 1, so that every line may start with its number.
    pub fn may_be_numbered(&self) -> bool {
        self.numbering.is_some() || self.may_count_rows
    }

    /// The round on a line.
    ///
    /// # Errors
    ///
    /// If the line is not a round, or could be either of two.
    pub fn round(&self, line: &str) -> Result<Round, EntryError> {
        let line = line.trim_start();
        let line = ["- ", "* ", "• "].iter().find_map(|it| line.strip_prefix(it)).unwrap_or(line);
        if self.may_count_rows
            && let Some(number) = first_cell(line)
            && self.unlabelled(line).is_ok_and(|round| round.tiles.len() == Tiles::USUAL + 1)
        {
            return Err(EntryError::TileOrLabel(excerpt(number)));
        }
        let Some(lead) = Lead::of(line) else { return self.unlabelled(line) };
        let has_six = |round: &Round| round.tiles.len() == Tiles::USUAL;
        if lead.is_styled_as_label()
            && (self.numbering.is_some() || lead.rest.parse().is_ok_and(|rest| has_six(&rest)))
        {
            return self.unlabelled(lead.rest);
        }
        let whole = self.unlabelled(line);
        // People set a large tile, or the target, apart from the small tiles.
        let is_set_apart = lead.number >= LARGE_TILES[0] && whole.as_ref().is_ok_and(has_six);
        match self.unlabelled(lead.rest) {
            Ok(rest) if rest.tiles.len() > 1 && !is_set_apart => {
                Err(EntryError::TileOrLabel(lead.number.to_string()))
            }
            _ => whole,
        }
    }

    /// The round on a line, and the working that follows a colon, bar or tab. The working is empty
    /// if there is none. If the list has its own tiles, a line may be just a working.
    ///
    /// # Errors
    ///
    /// If the line has no round, or could have either of two.
    pub fn round_and_working<'a>(&self, line: &'a str) -> Result<(Round, &'a str), EntryError> {
        // Where a line may be just a working, `100` and `100 - 4 = 96` are no rounds.
        let own_round = |text: &str| {
            let is_sum = || text.contains(|c| c != '|' && DASHES.contains(&c));
            let round = self.round(text).ok()?;
            (self.tiles.is_none() || round.tiles.len() > 1 && !is_sum()).then_some(round)
        };
        let marks = memchr::memchr3_iter(b':', b'|', b'\t', line.as_bytes());
        let mut marks = Vec::from_iter(marks.take(MOST_MARKS));
        // The last mark first, since a round may have its own; but colons last, since they divide.
        marks.sort_by_key(|&at| line.as_bytes()[at] != b':');
        let splits = marks.iter().rev().map(|&at| (&line[..at], &line[at + 1..]));
        let mut readings = splits
            .chain([(line, "")])
            .filter_map(|(text, working)| Some((own_round(text)?, working)));
        let Some((round, working)) = readings.next() else {
            return match self.tiles {
                Some(tiles) => {
                    Ok((Entry { tiles, target: self.target }.round()?, self.working(line, &tiles)?))
                }
                None => Ok((self.round(&line[..marks.last().map_or(line.len(), |&at| at)])?, "")),
            };
        };
        let is_rival = |(other, longer): (Round, &str)| {
            longer.len() > working.len()
                && other.tiles == round.tiles
                && other != round
                && line[..line.len() - longer.len()].ends_with(':')
                && longer.trim_start().starts_with(|c: char| c.is_ascii_digit())
        };
        if self.target.is_some() && readings.any(is_rival) {
            Err(EntryError::TargetOrWorking(round.target.get()))
        } else {
            Ok((round, working))
        }
    }

    /// A line that is just a working, less its label.
    fn working<'a>(&self, line: &'a str, tiles: &Tiles) -> Result<&'a str, EntryError> {
        let text = line.trim_start();
        let (words, tail) = split_words(text);
        let lead = Lead::of_working(text);
        // In `1) 5+2=7 2) 7x100=700` it is the steps that are numbered.
        if lead.as_ref().is_some_and(Lead::is_first_of_several) {
            return Ok(line);
        }
        if let Some((number, rest)) = line_number(text) {
            // `Take 100: 4` is left for the checker, which tries it both ways.
            let is_doubtful = tiles.contains(&number) && text[words.len()..].starts_with(' ');
            return Ok(if is_doubtful && self.numbering.is_none() { line } else { rest });
        }
        match lead {
            Some(lead) if self.numbering == Some(lead.sign) => Ok(lead.rest),
            Some(lead) if lead.rest.trim().is_empty() => Ok(line),
            Some(lead) if tiles.contains(&lead.number) => {
                Err(EntryError::LabelOrWorking(lead.number))
            }
            Some(lead) => Ok(lead.rest),
            None => Ok(tail.strip_prefix(':').filter(|_| !words.is_empty()).unwrap_or(line)),
        }
    }

    fn unlabelled(&self, text: &str) -> Result<Round, EntryError> {
        let Some(target) = self.target else { return text.parse() };
        let entry = Entry::of_tiles(text)?;
        if let Some(target) = entry.target {
            return Ok(Round { tiles: entry.tiles, target });
        }
        let own = text.parse().ok().map(|round: Round| round.target.get());
        match own.or_else(|| set_apart_at_the_end(text)) {
            Some(number) => Err(EntryError::TileOrTarget(number)),
            None => Ok(Round { tiles: entry.tiles, target }),
        }
    }
}

/// The 1 of `1,25,50`.
fn first_cell(line: &str) -> Option<&str> {
    let (cell, _) = line.trim_start_matches('|').split_once(BETWEEN_CELLS)?;
    Some(cell.trim_matches([' ', '"'])).filter(|cell| is_digits(cell))
}

/// The 24 of `3 3 8 8,24`.
fn set_apart_at_the_end(text: &str) -> Option<u64> {
    let parts = |c| BETWEEN_CELLS.contains(&c) || DASHES.contains(&c);
    let (tiles, last) = text.trim_matches([' ', '\t', '|']).rsplit_once(parts)?;
    let are_spaced = !tiles.contains(parts) && Numbers::read(tiles).ok()?.unmarked.len() > 1;
    read_number(last).ok().filter(|_| are_spaced)
}

/// A line's first number, with a sign that sets it apart as a label's would.
pub(super) struct Lead<'a> {
    number: u64,
    sign: char,
    rest: &'a str,
}

impl<'a> Lead<'a> {
    /// Before a round, the sign must not be the one that parts the next two numbers as well.
    pub(super) fn of(line: &'a str) -> Option<Self> {
        let (digits, tail) = split_digits(line.trim_start_matches([' ', '\t', '(', '[', '"', '|']));
        let lead = Self::before(digits, tail.trim_start_matches([' ', '"']))?;
        let is_repeated = lead.after_next().trim_start_matches([' ', '"']).starts_with(lead.sign);
        // In `2.0` the point is a decimal point, and in `3:46` the colon marks a target.
        let is_in_number = matches!(lead.sign, '.' | ':') && !split_digits(lead.rest).0.is_empty();
        let is_dash = DASHES.contains(&lead.sign) && lead.rest.starts_with(' ');
        let parts = is_dash || lead.is_styled_as_label() || BETWEEN_CELLS.contains(&lead.sign);
        (parts && !is_repeated && !is_in_number).then_some(lead)
    }

    /// Before a working it is written `2. `, `2: ` or `(2) `, and no operator follows.
    fn of_working(line: &'a str) -> Option<Self> {
        let line = line.trim_start();
        let (digits, tail) = split_digits(line.strip_prefix(['(', '[']).unwrap_or(line));
        Self::before(digits, tail).filter(|lead| {
            let is_spaced = lead.rest.chars().next().is_none_or(char::is_whitespace);
            let goes_on = lead.rest.trim_start().starts_with(['+', '*', '/', 'x', '×', '÷']);
            lead.is_styled_as_label() && is_spaced && !goes_on
        })
    }

    fn before(digits: &str, tail: &'a str) -> Option<Self> {
        let mut rest = tail.chars();
        Some(Self { number: digits.parse().ok()?, sign: rest.next()?, rest: rest.as_str() })
    }

    /// Whether it is written `1.`, `1:`, `(1)` or `[1]`, and not as a cell of a table.
    fn is_styled_as_label(&self) -> bool {
        matches!(self.sign, '.' | ':' | ')' | ']')
    }

    /// Whether it is 1, and a 2 follows in the same style after a step's result.
    fn is_first_of_several(&self) -> bool {
        let second = format!("2{} ", self.sign);
        let mut after_results =
            self.rest.split('=').skip(1).map(|it| split_digits(it.trim_start()).1);
        self.number == 1
            && after_results
                .any(|it| it.trim_start_matches([' ', ',', ';', '.', '(']).starts_with(&second))
    }

    /// Whether two or more numbers come straight after it.
    pub(super) fn heads_a_list(&self) -> bool {
        let is_number = |text: &str| {
            text.trim_start_matches([' ', ',', '"', '[']).starts_with(|c: char| c.is_ascii_digit())
        };
        is_number(self.rest) && is_number(self.after_next())
    }

    /// What follows the line's second number.
    fn after_next(&self) -> &'a str {
        split_digits(self.rest.trim_start_matches(|c: char| !c.is_ascii_digit())).1
    }
}
