//! Reading a round as people type it. One reader serves every interface, and it never guesses.

mod error;
mod list;
mod numbers;

use std::str::FromStr;

use super::numeral::is_separator;
use super::{Round, Target, Tiles, read_number};
pub use error::EntryError;
pub use list::List;
use numbers::{LARGEST_TILE, Numbers};

/// What somebody typed for a round: tiles, and perhaps a target.
///
/// Spaces, commas and semicolons separate numbers. The target is marked by `-t`, `=`, `→`, `->`,
/// `:` or the word `target`. Unmarked, it is the only number above 100, or the last of seven when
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

impl Entry {
    /// Reads tiles for a spectrum: every number is a tile, except a marked target or the only
    /// number above 100 among seven.
    ///
    /// # Errors
    ///
    /// If the text is not a set of tiles, with or without a target.
    pub fn of_tiles(text: &str) -> Result<Self, EntryError> {
        let mut numbers = Numbers::read(text)?;
        if numbers.unmarked.len() == Tiles::USUAL + 1 {
            numbers.mark_the_only_large();
        }
        Self::of(&numbers)
    }

    /// The round, if there is a target.
    ///
    /// # Errors
    ///
    /// [`EntryError::NoTarget`] if there is none.
    pub fn round(self) -> Result<Round, EntryError> {
        let target = self.target.ok_or(EntryError::NoTarget)?;
        Ok(Round { tiles: self.tiles, target })
    }

    fn of(numbers: &Numbers) -> Result<Self, EntryError> {
        Ok(Self { tiles: numbers.tiles()?, target: numbers.marked.map(Target::new).transpose()? })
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
        Self::of(&numbers)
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
        match Entry::of(&Numbers::read(text)?)? {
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
