//! One strategy's part in a race.

use std::sync::Arc;

use crate::search::strategy::Record;
use crate::search::strategy::trials::Entrants;
use crate::search::{Event, Finding, Search, SearchError, StrategyKind, Survey};

/// How a lane stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneState {
    /// It has further to go.
    Racing,
    /// It has hit or, where no attempt can, is as near as any can get.
    Home,
    /// It has been cut off, or no attempt of the mix has a value.
    Out,
}

/// One strategy's search, up to its first hit.
#[derive(Clone, Debug)]
pub struct Lane {
    strategy: StrategyKind,
    search: Search,
    cut_off: u64,
    /// Each closest so far, in turn.
    pub(super) closests: Vec<Finding>,
    /// How many of the earlier races on this round it won.
    pub(super) earlier_wins: u64,
}

impl Lane {
    pub(super) fn new(survey: &Arc<Survey>, strategy: StrategyKind, entrants: &Entrants) -> Self {
        Self {
            strategy,
            search: Search::using(Arc::clone(survey), entrants.seed, strategy),
            cut_off: entrants.cut_off.unwrap_or(u64::MAX),
            closests: Vec::new(),
            earlier_wins: 0,
        }
    }

    /// Whose lane it is.
    pub fn strategy(&self) -> StrategyKind {
        self.strategy
    }

    /// Its search, with the closest so far.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// How many attempts it has made.
    pub fn attempts(&self) -> u64 {
        self.search.totals().attempts
    }

    /// How it stands.
    pub fn state(&self) -> LaneState {
        let survey = self.search.survey();
        if self.search.closest().is_some_and(|closest| closest.away == survey.search_away()) {
            LaneState::Home
        } else if self.attempts() >= self.cut_off || survey.is_all_void() {
            LaneState::Out
        } else {
            LaneState::Racing
        }
    }

    /// Its latest attempts with their numbers, the newest first.
    pub fn latest(&self) -> impl Iterator<Item = (u64, Record)> {
        (1..=self.attempts()).rev().map_while(|n| Some((n, self.search.recall(n)?)))
    }

    /// How far along the track its closest attempt stands, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.progress_of(self.search.closest().map(|closest| closest.value))
    }

    /// How far along the track an attempt of this value stands, from 0 to 1.
    pub fn progress_of(&self, value: Option<i64>) -> f64 {
        let survey = self.search.survey();
        match value {
            None | Some(0) => 0.0,
            Some(value) => progress(survey, survey.round().target.away(value.unsigned_abs())),
        }
    }

    /// Makes up to `count` attempts, unless it is home or out.
    pub(super) fn advance(&mut self, count: u64) -> Result<(), SearchError> {
        if self.state() == LaneState::Racing {
            for event in self.search.advance(count.min(self.cut_off - self.attempts()))? {
                if let Event::Closest(closest) = event {
                    self.closests.push(closest);
                }
            }
        }
        Ok(())
    }
}

/// The track starts as far off as the target is from 0, and ends as near as an attempt can get. Its
/// scale is logarithmic, so that the last few steps can be seen.
pub(super) fn progress(survey: &Survey, away: u64) -> f64 {
    let length = survey.round().target.get().saturating_sub(survey.search_away()).max(100);
    let to_go = away.saturating_sub(survey.search_away());
    (1.0 - (to_go as f64).ln_1p() / (length as f64).ln_1p()).max(0.0)
}
