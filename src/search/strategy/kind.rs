//! The strategies that come with the library.

use std::fmt;
use std::str::FromStr;

use super::StrategySpec;

/// One of the strategies that come with the library. It reads and prints as its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum StrategyKind {
    /// Draws each attempt afresh, as the 8BS program did.
    #[default]
    Blind,
    /// Takes every attempt once, shortest first.
    Methodical,
    /// Changes one thing, and keeps it unless it is worse.
    Climb,
    /// Climbs, but sometimes keeps a worse attempt.
    Anneal,
    /// Crosses and mutates a population.
    Breed,
}

/// A word that names no strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategies are {}", StrategyKind::ALL.map(StrategyKind::name).join(", "))]
pub struct UnknownStrategy;

impl StrategyKind {
    /// Every one, starting with the original.
    pub const ALL: [Self; 5] =
        [Self::Blind, Self::Methodical, Self::Climb, Self::Anneal, Self::Breed];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["blind", "methodical", "climb", "anneal", "breed"][self as usize]
    }

    /// What it does, in a few words.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Blind => "draws each attempt afresh, as the 8BS program did",
            Self::Methodical => "takes every attempt once, shortest first",
            Self::Climb => "changes one thing, and keeps it unless it is worse",
            Self::Anneal => "climbs, but sometimes keeps a worse attempt",
            Self::Breed => "crosses and mutates a population",
        }
    }

    /// Whether its attempts depend on the seed.
    pub fn is_random(self) -> bool {
        self != Self::Methodical
    }
}

impl From<StrategyKind> for StrategySpec {
    fn from(kind: StrategyKind) -> Self {
        Self::built_in().swap_remove(kind as usize)
    }
}

impl FromStr for StrategyKind {
    type Err = UnknownStrategy;

    fn from_str(name: &str) -> Result<Self, UnknownStrategy> {
        Self::ALL.into_iter().find(|kind| kind.name() == name).ok_or(UnknownStrategy)
    }
}

impl fmt::Display for StrategyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
