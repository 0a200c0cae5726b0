//! The search, as a contestant.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use super::Settings;
use crate::game::{Round, Seed};
use crate::search::{Finding, Goal, Pace, Search, SearchError, Survey};

/// The most attempts that an opponent makes in one call, unless the game is given another budget.
pub const USUAL_BUDGET: u64 = 1 << 17;

/// A search that is owed so many attempts for each second of the clock, and makes them a budget at
/// a time. What it finds depends on what it is owed, never on the budget.
#[derive(Clone, Debug)]
pub(super) struct Opponent {
    search: Search,
    rate: NonZeroU64,
    /// The attempts that it is owed, counted from the start of the round.
    due: u64,
}

impl Opponent {
    pub fn new(
        round: Round,
        seed: Seed,
        settings: &Settings,
        rate: NonZeroU64,
    ) -> Result<Self, SearchError> {
        let survey = Arc::new(Survey::with_mix(round, settings.mix)?);
        let search = Search::using(survey, seed, settings.strategy);
        Ok(Self { search, rate, due: 0 })
    }

    /// Catches up with `time` on the clock, as far as `budget` attempts allow.
    pub fn think_until(&mut self, time: Duration, budget: u64) -> Result<(), SearchError> {
        self.due = Pace::Steady(self.rate).attempts_in(time);
        self.search.advance(self.attempts_left().min(budget))?;
        Ok(())
    }

    /// Whether it has attempts to make that could still better its answer.
    pub fn is_behind(&self) -> bool {
        self.attempts_left() > 0
    }

    fn attempts_left(&self) -> u64 {
        Goal { attempts: Some(self.due), ..Goal::FIRST_HIT }.attempts_left(&self.search)
    }

    /// The attempts that it has had time for, whether or not it needed them all.
    pub fn due(&self) -> u64 {
        self.due
    }

    pub fn attempts(&self) -> u64 {
        self.search.totals().attempts
    }

    pub fn closest(&self) -> Option<Finding> {
        self.search.closest()
    }
}
