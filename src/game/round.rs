//! Targets, rounds and their scores.

use std::fmt;
use std::ops::RangeInclusive;

use super::{EntryError, Tiles};

/// The number to make: from 1 to 10^9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Target(u32);

impl Target {
    /// The largest target.
    pub const MAX: u64 = 1_000_000_000;

    /// Checks that `target` is in range.
    ///
    /// # Errors
    ///
    /// If it is 0, or above [`Self::MAX`].
    pub fn new(target: u64) -> Result<Self, EntryError> {
        match target {
            1..=Self::MAX => Ok(Self(target as u32)),
            _ => Err(EntryError::TargetOutOfRange(target)),
        }
    }

    /// The number itself.
    pub fn get(self) -> u64 {
        self.0.into()
    }

    /// How far `value` is from the target.
    pub fn away(self, value: u64) -> u64 {
        self.get().abs_diff(value)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A range of targets, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Targets {
    from: Target,
    to: Target,
}

/// The first of some targets is above the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the targets would run from {from} down to {to}: raise the last, or lower the first")]
pub struct BackwardTargets {
    from: Target,
    to: Target,
}

impl Targets {
    /// 100 to 999, as on television.
    pub const USUAL: Self = Self { from: Target(100), to: Target(999) };

    /// The targets from `from` to `to`, unless they run backwards.
    pub fn new(from: Target, to: Target) -> Option<Self> {
        (from <= to).then_some(Self { from, to })
    }

    /// One target.
    pub fn only(target: Target) -> Self {
        Self { from: target, to: target }
    }

    /// The show's targets, or 10 to 99 for four tiles or fewer, which can make few of the show's.
    pub fn usual_for(tiles: usize) -> Self {
        if tiles <= 4 { Self { from: Target(10), to: Target(99) } } else { Self::USUAL }
    }

    /// The show's targets if `target` is one of them, and otherwise its neighbours: those from 1
    /// to 99, or those of its own thousand.
    pub fn around(target: Target) -> Self {
        let (from, to) = match target.0 {
            ..100 => (1, 99),
            100..1_000 => return Self::USUAL,
            number => (number / 1_000 * 1_000, number / 1_000 * 1_000 + 999),
        };
        Self { from: Target(from), to: Target(to.min(Target::MAX as u32)) }
    }

    /// These targets, with either end replaced. If only one is given and it lies beyond the other,
    /// that other moves out to 1 or to 999.
    ///
    /// # Errors
    ///
    /// If they would still run backwards.
    pub fn with_ends(
        self,
        from: Option<Target>,
        to: Option<Target>,
    ) -> Result<Self, BackwardTargets> {
        let (from, to) = match (from, to) {
            (None, Some(to)) if to < self.from => (Target(1), to),
            (Some(from), None) if from > self.to => (from, Self::USUAL.to),
            _ => (from.unwrap_or(self.from), to.unwrap_or(self.to)),
        };
        Self::new(from, to).ok_or(BackwardTargets { from, to })
    }

    /// How many there are.
    pub const fn count(self) -> usize {
        (self.to.0 - self.from.0) as usize + 1
    }

    /// Each of them, in order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Target> + Clone {
        (self.from.0..=self.to.0).map(Target)
    }

    /// Where `target` stands among them, counting from 0.
    pub fn place(self, target: Target) -> Option<usize> {
        (self.from..=self.to).contains(&target).then(|| (target.0 - self.from.0) as usize)
    }

    /// Their numbers.
    pub fn range(self) -> RangeInclusive<u64> {
        self.from.get()..=self.to.get()
    }
}

/// Tiles and a target.
///
/// ```
/// use countdown_explorer::game::Round;
///
/// let round: Round = "100, 2, 5, 9, 8, 4. Target: 710.".parse()?;
/// assert_eq!(round.to_string(), "2 4 5 8 9 100 → 710");
/// assert_eq!(round, "710 2 4 5 8 9 100".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Round {
    /// What there is to work with.
    pub tiles: Tiles,
    /// What to make.
    pub target: Target,
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} → {}", self.tiles, self.target)
    }
}

/// What an answer this far from the target scores.
///
/// ```
/// use countdown_explorer::game::points;
///
/// assert_eq!([0, 1, 5, 6, 10, 11].map(points), [10, 7, 7, 5, 5, 0]);
/// ```
pub fn points(away: u64) -> u32 {
    match away {
        0 => 10,
        1..=5 => 7,
        6..=10 => 5,
        _ => 0,
    }
}
