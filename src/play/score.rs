//! The total over many rounds.

use std::fmt;

use super::Settings;
use crate::game::{Round, Seed};
use crate::prose::counted;

/// A round that has been scored.
#[derive(Clone, Debug)]
pub(super) struct Played {
    pub round: Round,
    pub seed: Seed,
    pub settings: Settings,
    /// Of this round alone.
    pub score: Score,
}

/// The total over the rounds that have been scored. It prints as a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// How many there were.
    pub rounds: u32,
    /// The player's points.
    pub player: u32,
    /// The points that the best answers would have scored.
    pub most: u32,
    /// The opponent's points, if any round had one.
    pub opponent: Option<u32>,
    /// How many of the rounds took hints.
    pub hinted: u32,
}

impl Score {
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            rounds: self.rounds + other.rounds,
            player: self.player + other.player,
            most: self.most + other.most,
            opponent: [self.opponent, other.opponent].into_iter().flatten().reduce(|a, b| a + b),
            hinted: self.hinted + other.hinted,
        }
    }

    /// `you 17 out of 20, the search 7`.
    pub(super) fn points(self) -> String {
        let against = self.opponent.map(|points| format!(", the search {points}"));
        format!("you {} out of {}{}", self.player, self.most, against.unwrap_or_default())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "After {}: {}.", counted(self.rounds, "round"), self.points())?;
        if self.hinted > 0 {
            write!(f, " You took hints in {}.", counted(self.hinted, "round"))?;
        }
        Ok(())
    }
}
