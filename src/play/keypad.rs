//! Building an answer without a keyboard.

use std::fmt;

use super::{Contest, Phase};
use crate::game::Op;

/// A key of the keypad. It prints as its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// One of the round's tiles.
    Tile(u64),
    /// An operation or a bracket.
    Sign(char),
    /// Takes back the last tile or sign.
    Erase,
    /// A digit of the number to be declared.
    Digit(char),
    /// Takes back the last digit.
    EraseDigit,
}

impl Tap {
    /// Adds to the end of `text`, or takes from it.
    ///
    /// ```
    /// use countdown_explorer::play::Tap;
    ///
    /// let mut working = String::new();
    /// for tap in [Tap::Tile(75), Tap::Sign('×'), Tap::Tile(100), Tap::Erase, Tap::Tile(6)] {
    ///     tap.edit(&mut working);
    /// }
    /// assert_eq!(working, "75×6");
    /// ```
    pub fn edit(self, text: &mut String) {
        let is_digit = |c: char| c.is_ascii_digit();
        match self {
            // Two tiles side by side must not run together into one number.
            Self::Tile(tile) if text.ends_with(is_digit) => *text += &format!(" {tile}"),
            Self::Tile(tile) => *text += &tile.to_string(),
            Self::Sign(c) | Self::Digit(c) => text.push(c),
            Self::Erase if text.ends_with(is_digit) => {
                text.truncate(text.trim_end_matches(is_digit).trim_end_matches(' ').len());
            }
            Self::Erase | Self::EraseDigit => _ = text.pop(),
        }
    }

    /// A line that says what it does.
    pub fn help(self) -> &'static str {
        match self {
            Self::Tile(_) => "Type this tile.",
            Self::Sign(_) => "Type this sign.",
            Self::Erase => "Erase the last tile or sign.",
            Self::Digit(_) => "Type this digit.",
            Self::EraseDigit => "Erase the last digit.",
        }
    }
}

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile(tile) => tile.fmt(f),
            Self::Sign(c) | Self::Digit(c) => c.fmt(f),
            Self::Erase | Self::EraseDigit => f.write_str("Erase"),
        }
    }
}

impl Contest {
    /// The keys for what is to be typed now: digits for a declaration, or the tiles, in their
    /// order, and then the signs that the rules allow. A closed round has none.
    pub fn keypad(&self) -> Vec<Tap> {
        match self.phase() {
            Phase::Declaring => {
                "1234567890".chars().map(Tap::Digit).chain([Tap::EraseDigit]).collect()
            }
            Phase::Thinking | Phase::Explaining(_) => {
                let mut keys = Vec::from_iter(self.round().tiles.iter().copied().map(Tap::Tile));
                let signs = Op::ALL.into_iter().zip("+−×÷".chars());
                let allowed = signs.filter(|&(op, _)| self.settings().rules.allows(op));
                keys.extend(allowed.map(|(_, sign)| sign).chain(['(', ')']).map(Tap::Sign));
                keys.push(Tap::Erase);
                keys
            }
            Phase::Waiting(_) | Phase::Over(_) => Vec::new(),
        }
    }
}
