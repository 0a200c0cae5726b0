//! The line that says what the search is doing.

use super::{Exploration, State};
use crate::prose::grouped;
use crate::search::Pace;

/// What kind of thing a search is doing, for a front end to colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// Making attempts.
    Busy,
    /// Paused.
    Waiting,
    /// Stopped at a hit.
    Triumphant,
    /// Stopped for another reason.
    Done,
}

/// What a search is doing, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// A word or two, such as `Speeding up`.
    pub label: &'static str,
    /// What kind of thing that is.
    pub mood: Mood,
    /// The attempts, the rate and a Beeb's time for them, with what matters most first.
    pub figures: Vec<String>,
}

impl Exploration {
    /// What the search is doing.
    pub fn status(&self) -> Status {
        let attempts = self.search.totals().attempts;
        let (label, mood) = match (self.state(), self.setup.pace) {
            (State::Stopped, _) if self.is_at_hit() => ("Hit!", Mood::Triumphant),
            (State::Stopped, _) => ("Stopped", Mood::Done),
            (State::Paused, _) => ("Paused", Mood::Waiting),
            (State::Running, Pace::Ramp) => ("Speeding up", Mood::Busy),
            (State::Running, Pace::BEEB) => ("Beeb's pace", Mood::Busy),
            (State::Running, Pace::Steady(_)) => ("Steady", Mood::Busy),
            (State::Running, Pace::Max) => ("Flat out", Mood::Busy),
        };
        Status { label, mood, figures: self.pacing.figures(attempts, self.state()) }
    }

    /// The sample's title.
    pub fn sample_title(&self) -> String {
        match self.setup.sample {
            0 => "Sample: none".to_owned(),
            rate => format!("Sample: 1 in {}", grouped(rate)),
        }
    }

    fn is_at_hit(&self) -> bool {
        self.hits().last().is_some_and(|hit| hit.finding.n == self.search.totals().attempts)
    }
}
