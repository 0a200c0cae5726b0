//! The total over many rounds.

use std::fmt;

use super::Contest;
use crate::prose::counted;

/// The total over the rounds that have been scored. It prints as a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// How many there were.
    pub rounds: u32,
    /// The player's points.
    pub player: u32,
    /// The opponent's points, if any round had one.
    pub opponent: Option<u32>,
}

impl Score {
    /// The total with `contest` added, if it has been scored.
    pub(super) fn with(mut self, contest: &Contest) -> Self {
        if let Some(outcome) = contest.outcome() {
            self.rounds += 1;
            self.player += outcome.points;
            if contest.opponent_attempts().is_some() {
                *self.opponent.get_or_insert(0) += outcome.opponent_points;
            }
        }
        self
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "After {}: you {}", counted(self.rounds, "round"), self.player)?;
        if let Some(points) = self.opponent {
            write!(f, ", the search {points}")?;
        }
        f.write_str(".")
    }
}
