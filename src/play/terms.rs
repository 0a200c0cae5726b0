//! The clock, the opponent and the number of tiles, as they are written in a command or an address.

use std::fmt;
use std::num::NonZeroU64;
use std::str::FromStr;
use std::time::Duration;

use crate::game::{Tiles, read_number};
use crate::search::BEEB_RATE;

/// Why some text is not one of a game's terms.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TermsError {
    /// It is not a [`Seconds`].
    #[error("it must be a whole number from 0 to 3,600")]
    Seconds,
    /// It is not a [`Versus`].
    #[error("it must be none, beeb or a whole number from 1")]
    Versus,
    /// It is not a [`HandSize`].
    #[error("the game takes from 2 to 6 tiles")]
    HandSize,
}

/// A [`Settings::clock`](super::Settings::clock). It reads and prints as seconds, with 0 for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seconds(pub Option<Duration>);

impl Seconds {
    /// The longest clock that is read.
    pub const MAX: u64 = 3_600;
}

impl FromStr for Seconds {
    type Err = TermsError;

    fn from_str(text: &str) -> Result<Self, TermsError> {
        match read_number(text) {
            Ok(0) => Ok(Self(None)),
            Ok(seconds @ ..=Self::MAX) => Ok(Self(Some(Duration::from_secs(seconds)))),
            _ => Err(TermsError::Seconds),
        }
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.unwrap_or_default().as_secs().fmt(f)
    }
}

/// A [`Settings::opponent`](super::Settings::opponent). It reads and prints as `none`, `beeb` or a
/// number of attempts a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Versus(pub Option<NonZeroU64>);

impl FromStr for Versus {
    type Err = TermsError;

    fn from_str(text: &str) -> Result<Self, TermsError> {
        let rate = match text {
            "none" => return Ok(Self(None)),
            "beeb" => BEEB_RATE,
            _ => read_number(text).ok().and_then(NonZeroU64::new).ok_or(TermsError::Versus)?,
        };
        Ok(Self(Some(rate)))
    }
}

impl fmt::Display for Versus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            None => f.write_str("none"),
            Some(BEEB_RATE) => f.write_str("beeb"),
            Some(rate) => rate.fmt(f),
        }
    }
}

/// How many tiles a round has: from two to six, and six by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandSize(usize);

impl HandSize {
    /// `None` if the game does not take so many.
    pub fn new(tiles: usize) -> Option<Self> {
        (2..=Tiles::USUAL).contains(&tiles).then_some(Self(tiles))
    }

    /// The number itself.
    pub fn get(self) -> usize {
        self.0
    }
}

impl Default for HandSize {
    fn default() -> Self {
        Self(Tiles::USUAL)
    }
}

impl FromStr for HandSize {
    type Err = TermsError;

    fn from_str(text: &str) -> Result<Self, TermsError> {
        text.parse().ok().and_then(Self::new).ok_or(TermsError::HandSize)
    }
}

impl fmt::Display for HandSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
