//! Rounds written one to a line, perhaps numbered, and perhaps each with a working.

use super::numbers::Numbers;
use super::{Entry, EntryError};
use crate::game::numeral::is_digits;
use crate::game::{LARGE_TILES, Round, Target, Tiles, excerpt, read_number};

/// How many colons, bars and tabs a round can have in it and after it.
const MOST_MARKS: usize = 20;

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
    /// Whether the first line is labelled 0 or 1, so that a `25.` further down is a label too.
    is_numbered: bool,
    /// Whether its first cell is 0 or 1, as in a sheet that was saved with its row numbers.
    may_count_rows: bool,
}

impl List {
    /// The list whose first round is on `first_line`, with tiles and a target for the lines that
    /// have none.
    pub fn starting(first_line: &str, tiles: Option<Tiles>, target: Option<Target>) -> Self {
        let first = Lead::of(first_line).filter(Lead::is_styled_as_label);
        let is_numbered = first.is_some_and(|lead| matches!(read_number(lead.digits), Ok(0 | 1)));
        let may_count_rows = matches!(first_cell(first_line), Some("0" | "1"));
        Self { tiles, target, is_numbered, may_count_rows }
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
            && (self.is_numbered || lead.rest.parse().is_ok_and(|rest| has_six(&rest)))
        {
            return self.unlabelled(lead.rest);
        }
        let whole = self.unlabelled(line);
        // People set a large tile, or the target, apart from the small tiles.
        let is_set_apart = read_number(lead.digits).is_ok_and(|number| number >= LARGE_TILES[0])
            && whole.as_ref().is_ok_and(has_six);
        match self.unlabelled(lead.rest) {
            Ok(rest) if rest.tiles.len() > 1 && !is_set_apart => {
                Err(EntryError::TileOrLabel(excerpt(lead.digits)))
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
        let is_own = |round: &Round| self.tiles.is_none() || round.tiles.len() > 1;
        let marks = memchr::memchr3_iter(b':', b'|', b'\t', line.as_bytes());
        let marks = Vec::from_iter(marks.take(MOST_MARKS));
        // The last mark first, since a round may have tabs and colons of its own.
        let splits = marks.iter().rev().map(|&at| (&line[..at], &line[at + 1..]));
        let mut readings = splits
            .chain([(line, "")])
            .filter_map(|(text, working)| Some((self.round(text).ok().filter(is_own)?, working)));
        let Some((round, working)) = readings.next() else {
            return match self.tiles {
                Some(tiles) => Ok((Entry { tiles, target: self.target }.round()?, line)),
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
    let (cell, _) = line.split_once([',', ';', '\t'])?;
    Some(cell.trim_matches([' ', '"'])).filter(|cell| is_digits(cell))
}

/// The 24 of `3 3 8 8,24`.
fn set_apart_at_the_end(text: &str) -> Option<u64> {
    let (tiles, last) = text.trim().rsplit_once([',', ';', '\t'])?;
    let are_spaced =
        !tiles.contains([',', ';', '\t']) && Numbers::read(tiles).ok()?.unmarked.len() > 1;
    read_number(last).ok().filter(|_| are_spaced)
}

/// A line's first number, if its sign sets it apart from the next two, as a label's would.
struct Lead<'a> {
    digits: &'a str,
    sign: char,
    rest: &'a str,
}

impl<'a> Lead<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let is_digit = |c: char| c.is_ascii_digit();
        let line = line.trim_start().trim_start_matches(['(', '[', '"']);
        let (digits, tail) = line.split_at(line.find(|c| !is_digit(c))?);
        let tail = tail.trim_start_matches([' ', '"']);
        let rest = tail.strip_prefix(['.', ':', ')', ']', ',', ';', '\t'])?;
        let sign = tail.chars().next()?;
        let after_second = rest.trim_start_matches(|c| !is_digit(c)).trim_start_matches(is_digit);
        let is_repeated = after_second.trim_start_matches([' ', '"']).starts_with(sign);
        // In `2.0` the point is a decimal point, and in `3:46` the colon marks a target.
        let is_in_number = matches!(sign, '.' | ':') && rest.starts_with(is_digit);
        (is_digits(digits) && !is_repeated && !is_in_number).then_some(Self { digits, sign, rest })
    }

    /// Whether it is written `1.`, `1:`, `(1)` or `[1]`, and not as a cell of a table.
    fn is_styled_as_label(&self) -> bool {
        matches!(self.sign, '.' | ':' | ')' | ']')
    }
}
