//! What a search reports.

use super::NEAR;
use crate::notation::Attempt;

/// An attempt worth reporting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Its number in the search, from 1.
    pub n: u64,
    /// The attempt.
    pub attempt: Attempt,
    /// What it comes to.
    pub value: i64,
    /// How far its magnitude is from the target.
    pub away: u64,
}

/// News from a search. Events come in the order of their attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nearer than any before it. The first hit is one of these, and then a [`Event::Hit`].
    Closest(Finding),
    /// As near as the closest, by a working not yet shown.
    Alternative(Finding),
    /// A solution not found before, which the verifier has confirmed.
    Hit {
        /// The attempt that hit.
        finding: Finding,
        /// Its index in [`Survey::solutions`](super::Survey::solutions).
        solution: usize,
    },
}

impl Event {
    /// The attempt that it is about.
    pub fn finding(&self) -> &Finding {
        match self {
            Self::Closest(finding) | Self::Alternative(finding) | Self::Hit { finding, .. } => {
                finding
            }
        }
    }

    /// Whether it rings the bell: a new closest within [`NEAR`], or a new solution.
    pub fn rings(&self) -> bool {
        !matches!(self, Self::Alternative(_)) && self.finding().away <= NEAR
    }
}
