//! Scoring a round.

use crate::check::Verdict;
use crate::game::points;
use crate::search::Finding;

/// What the player handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// Nothing.
    None,
    /// A working, legal or not.
    Working(Verdict),
    /// A legal working, which does not come to the number declared.
    NotAsDeclared {
        /// The number declared.
        declared: u64,
        /// The working.
        verdict: Verdict,
    },
}

impl Response {
    /// How far from the target it is, if it counts.
    fn away(&self) -> Option<u64> {
        match self {
            Self::Working(verdict) => verdict.away(),
            Self::None | Self::NotAsDeclared { .. } => None,
        }
    }
}

/// How a contest ended. Only the nearer side scores, and both do in a tie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What the player handed in.
    pub response: Response,
    /// What the player scored.
    pub points: u32,
    /// The opponent's closest.
    pub opponent: Option<Finding>,
    /// What the opponent scored.
    pub opponent_points: u32,
}

impl Outcome {
    pub(super) fn of(response: Response, opponent: Option<Finding>) -> Self {
        let ours = response.away().unwrap_or(u64::MAX);
        let theirs = opponent.map_or(u64::MAX, |finding| finding.away);
        let scores = |away, other| if away <= other { points(away) } else { 0 };
        Self {
            response,
            points: scores(ours, theirs),
            opponent,
            opponent_points: scores(theirs, ours),
        }
    }
}
