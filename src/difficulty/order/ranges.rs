//! The ranges in an order, as they are typed: `3-4`, `1-99`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::OrderError;
use crate::game::{BackwardTargets, Target, Targets, Tiles, read_number};
use crate::verifier::MAX_LISTED_TILES;

/// How many tiles a dealt round may have: from 2 to 7, and six by default. It reads and prints as
/// `4` or `3-4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileCounts {
    fewest: usize,
    most: usize,
}

impl TileCounts {
    /// From `fewest` to `most`.
    ///
    /// # Errors
    ///
    /// If they run backwards, or outside 2 to 7.
    pub fn new(fewest: usize, most: usize) -> Result<Self, OrderError> {
        if [fewest, most].iter().any(|count| !(2..=MAX_LISTED_TILES).contains(count)) {
            Err(OrderError::TileCount)
        } else if fewest > most {
            Err(OrderError::Backwards(fewest as u64, most as u64))
        } else {
            Ok(Self { fewest, most })
        }
    }

    /// The lowest of them.
    pub fn fewest(self) -> usize {
        self.fewest
    }

    /// The highest of them.
    pub fn most(self) -> usize {
        self.most
    }

    /// Each of them, in order.
    pub fn range(self) -> RangeInclusive<usize> {
        self.fewest..=self.most
    }

    /// The [usual targets](Targets::usual_for) for so many tiles, with
    /// [either end moved](Targets::with_ends).
    ///
    /// # Errors
    ///
    /// If they would run backwards.
    pub fn targets(
        self,
        from: Option<Target>,
        to: Option<Target>,
    ) -> Result<Targets, BackwardTargets> {
        Targets::usual_for(self.most).with_ends(from, to)
    }
}

impl Default for TileCounts {
    fn default() -> Self {
        Self { fewest: Tiles::USUAL, most: Tiles::USUAL }
    }
}

impl FromStr for TileCounts {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        let (fewest, most) = read_ends(text)?;
        let count = |count| usize::try_from(count).map_err(|_| OrderError::TileCount);
        Self::new(count(fewest)?, count(most.unwrap_or(fewest))?)
    }
}

impl fmt::Display for TileCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { fewest, most } = self;
        if fewest == most { write!(f, "{most}") } else { write!(f, "{fewest}-{most}") }
    }
}

/// Every whole number from one tile to another. It reads and prints as `1-99`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileRange {
    lowest: u64,
    highest: u64,
}

impl TileRange {
    /// From `lowest` to `highest`.
    ///
    /// # Errors
    ///
    /// If they run backwards, or either cannot be a tile.
    pub fn new(lowest: u64, highest: u64) -> Result<Self, OrderError> {
        if lowest > highest {
            return Err(OrderError::Backwards(lowest, highest));
        }
        Tiles::new(&[lowest, highest])?;
        Ok(Self { lowest, highest })
    }

    /// The numbers in it.
    pub fn range(self) -> RangeInclusive<u64> {
        self.lowest..=self.highest
    }
}

impl FromStr for TileRange {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        match read_ends(text)? {
            (lowest, Some(highest)) => Self::new(lowest, highest),
            (only, None) => Err(OrderError::PoolOfOne(only)),
        }
    }
}

impl fmt::Display for TileRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.lowest, self.highest)
    }
}

/// One number, or two with any dash, `..` or `to` between them.
fn read_ends(text: &str) -> Result<(u64, Option<u64>), OrderError> {
    match ["-", "–", "−", "..", "to"].iter().find_map(|between| text.split_once(between)) {
        None if text.trim().contains([',', ' ']) && read_number(text).is_err() => {
            Err(OrderError::List)
        }
        None => Ok((read_number(text)?, None)),
        Some((low, high)) if low.trim().is_empty() || high.trim().is_empty() => {
            Err(OrderError::OpenRange)
        }
        Some((low, high)) => Ok((read_number(low)?, Some(read_number(high)?))),
    }
}
