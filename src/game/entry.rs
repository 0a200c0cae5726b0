//! Reading a round as people type it. One reader serves every interface, and it never guesses.

use std::str::FromStr;

use super::numeral::{is_separator, number};
use super::{LARGE_TILES, Round, Target, Tiles, TilesError, read_number};

/// What somebody typed for a round: tiles, and perhaps a target.
///
/// Spaces, commas and semicolons separate numbers. The target is marked by `-t`, `=`, `→`, `->`
/// or the word `target`. Unmarked, it is the only number above 100, or the last of seven when
/// that is 100. Six unmarked numbers, none above 100, are tiles without a target.
///
/// ```
/// use countdown_explorer::game::Entry;
///
/// assert_eq!("3 3 8 8 = 24".parse::<Entry>()?.target.map(|target| target.get()), Some(24));
/// assert_eq!("3 6 25 50 75 100".parse::<Entry>()?.target, None);
/// assert!("3 3 8 8 24".parse::<Entry>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The tiles.
    pub tiles: Tiles,
    /// The target, if one was given.
    pub target: Option<Target>,
}

/// Why some text is not a round.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    /// A word that is neither a number nor a mark.
    #[error("\"{0}\" is not a number: type a round like 100 2 5 9 8 4 710")]
    NotANumber(String),
    /// A comma stands where it cannot mark thousands.
    #[error("{0} is not one number: a comma in it must mark thousands")]
    NotOneNumber(String),
    /// A number with a minus sign.
    #[error("{0} is negative: tiles and targets are whole numbers from 1")]
    Negative(String),
    /// A decimal or a fraction.
    #[error("{0} is not a whole number: tiles and targets are whole numbers from 1")]
    NotWhole(String),
    /// A number such as `1.000`.
    #[error("the point in {0} could be a decimal point or mark thousands: write digits only")]
    AmbiguousPoint(String),
    /// A number such as `1.23E+05`.
    #[error("{0} may have been rounded: write all its digits")]
    Rounded(String),
    /// A number beyond 64 bits.
    #[error(
        "{0} is too large: the product of (tile + 1) must be below 2^63, and a target at most 10^9"
    )]
    TooLarge(String),
    /// The target is 0 or above [`Target::MAX`].
    #[error("the target cannot be {0}: it must be from 1 to 1,000,000,000")]
    TargetOutOfRange(u64),
    /// Nothing shows which number is the target.
    #[error("cannot tell which number is the target: mark the target with -t")]
    Unmarked,
    /// There are only tiles.
    #[error("there is no target: add one, or mark the target with -t")]
    NoTarget,
    /// A mark is not followed by exactly one number.
    #[error("the target is one number, straight after its mark: mark the target with -t, once")]
    NotOneTarget,
    /// The text ends in `-` or `=`.
    #[error(
        "the round ends in a lone \"{0}\": a shell takes the > of -> or => as a redirect, \
         so mark the target with -t"
    )]
    Redirected(char),
    /// A target is marked where only tiles are wanted.
    #[error("only tiles are wanted here, but a target is marked")]
    UnwantedTarget,
    /// The numbers are not a set of tiles.
    #[error(transparent)]
    Tiles(#[from] TilesError),
}

/// The largest tile of the pool. Anything above it can only be meant as the target.
const LARGEST_TILE: u64 = LARGE_TILES[LARGE_TILES.len() - 1];

impl Entry {
    /// Reads tiles for a spectrum: every number is a tile, except a marked target or the only
    /// number above 100 among seven.
    pub fn of_tiles(text: &str) -> Result<Self, EntryError> {
        let mut numbers = Numbers::read(text)?;
        if numbers.unmarked.len() == Tiles::USUAL + 1 {
            numbers.mark_the_only_large();
        }
        numbers.entry()
    }

    /// The round, if there is a target.
    pub fn round(self) -> Result<Round, EntryError> {
        let target = self.target.ok_or(EntryError::NoTarget)?;
        Ok(Round { tiles: self.tiles, target })
    }
}

impl FromStr for Entry {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        let mut numbers = Numbers::read(text)?;
        numbers.mark_the_only_large();
        if numbers.marked.is_none() && !numbers.unmarked.is_empty() {
            match numbers.unmarked[..] {
                ref all if all.iter().any(|&number| number > LARGEST_TILE) => {
                    return Err(EntryError::Unmarked);
                }
                [_, _, _, _, _, _] => {}
                [_, _, _, _, _, _, LARGEST_TILE] => numbers.marked = numbers.unmarked.pop(),
                _ => return Err(EntryError::Unmarked),
            }
        }
        numbers.entry()
    }
}

impl FromStr for Round {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        text.parse::<Entry>()?.round()
    }
}

impl FromStr for Tiles {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        match Numbers::read(text)?.entry()? {
            Entry { tiles, target: None } => Ok(tiles),
            _ => Err(EntryError::UnwantedTarget),
        }
    }
}

impl FromStr for Target {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        match text.trim_matches(is_separator) {
            "" => Err(EntryError::NoTarget),
            number => Self::new(read_number(number)?),
        }
    }
}

/// The numbers in some text, before the unmarked ones are told apart.
struct Numbers {
    unmarked: Vec<u64>,
    marked: Option<u64>,
}

impl Numbers {
    /// Marks that may stand anywhere, as an option does on a command line.
    const FLAGS: [&str; 2] = ["--target", "-t"];
    /// Marks that stand before or after all the tiles.
    const MARKS: [&str; 5] = ["target", "->", "=>", "→", "="];
    /// Words that only say that tiles follow.
    const LABELS: [&str; 3] = ["numbers", "tiles", "selection"];

    fn read(text: &str) -> Result<Self, EntryError> {
        let mut numbers = Self { unmarked: Vec::with_capacity(Tiles::MAX + 1), marked: None };
        let mut ended = false;
        let mut rest = text.trim_matches(is_separator);
        if let Some(last @ ('-' | '=')) = rest.chars().next_back() {
            return Err(EntryError::Redirected(last));
        }
        while !rest.is_empty() {
            let flagged = after(rest, &Self::FLAGS);
            if let Some(tail) = flagged.or_else(|| after(rest, &Self::MARKS)) {
                let tail = tail.trim_start_matches(|c| is_separator(c) || c == ':' || c == '=');
                let (word, tail) = split_word(tail, |c| c != ',' && is_separator(c));
                if word.is_empty() || numbers.marked.is_some() {
                    return Err(EntryError::NotOneTarget);
                }
                numbers.marked = Some(word.parse::<Target>()?.get());
                ended = flagged.is_none() && !numbers.unmarked.is_empty();
                rest = tail;
            } else if let Some(tail) = after(rest, &Self::LABELS).or_else(|| after_dash(rest)) {
                rest = tail.trim_start().trim_start_matches(':');
            } else {
                let (word, tail) = split_word(rest, is_separator);
                let number = number(word)?;
                if ended {
                    return Err(EntryError::NotOneTarget);
                } else if numbers.unmarked.len() > Tiles::MAX {
                    return Err(TilesError::TooMany.into());
                }
                numbers.unmarked.push(number);
                rest = tail;
            }
            rest = rest.trim_start_matches(is_separator);
        }
        Ok(numbers)
    }

    fn mark_the_only_large(&mut self) {
        let mut large = (0..self.unmarked.len()).filter(|&at| self.unmarked[at] > LARGEST_TILE);
        if let (None, Some(at), None) = (self.marked, large.next(), large.next()) {
            self.marked = Some(self.unmarked.remove(at));
        }
    }

    fn entry(self) -> Result<Entry, EntryError> {
        let tiles = Tiles::new(&self.unmarked)?;
        Ok(Entry { tiles, target: self.marked.map(Target::new).transpose()? })
    }
}

/// What follows, if `text` starts with one of `words` in any letter case.
fn after<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    words.iter().find_map(|word| {
        let (head, tail) = text.split_at_checked(word.len())?;
        head.eq_ignore_ascii_case(word).then_some(tail)
    })
}

/// What follows the dash of `5 3 10 - target: 821`.
fn after_dash(text: &str) -> Option<&str> {
    let tail = text.strip_prefix(['-', '–', '—'])?.trim_start();
    after(tail, &["target"]).map(|_| tail)
}

/// Splits at the first separator, or at a mark that touches a number, as in `4=710`.
fn split_word(text: &str, ends: impl Fn(char) -> bool) -> (&str, &str) {
    let end = (text.char_indices().skip(1)).find(|&(at, c)| {
        ends(c) || c == '=' || c == '→' || c == '-' && text[at..].starts_with("->")
    });
    text.split_at(end.map_or(text.len(), |(at, _)| at))
}
