//! One run of the search.

use std::sync::Arc;

use super::blind::Blind;
use super::judge::Judge;
use super::{Event, Finding, SearchError, Survey, Totals};
use crate::game::Seed;
use crate::notation::Attempt;

/// A search in progress.
///
/// Attempt *n* depends on the seed, the tiles, the mix and *n* alone. So the events are the same however
/// the calls to [`advance`](Self::advance) are cut, and on any number of threads.
#[derive(Clone, Debug)]
pub struct Search {
    judge: Judge,
    blind: Blind,
    seed: Seed,
    totals: Totals,
    landings: bool,
}

impl Search {
    /// A search that has made no attempts.
    pub fn new(survey: Arc<Survey>, seed: Seed) -> Self {
        let blind = Blind::new(&survey, seed);
        Self { judge: Judge::new(survey), blind, seed, totals: Totals::default(), landings: false }
    }

    /// Also fills [`Totals::landings`], which slows the search on low targets.
    #[must_use]
    pub fn recording_landings(self) -> Self {
        Self { landings: true, ..self }
    }

    /// What is known of the round.
    pub fn survey(&self) -> &Survey {
        self.judge.survey()
    }

    /// The seed that replays it.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Counts over the attempts so far.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// The closest so far.
    pub fn closest(&self) -> Option<Finding> {
        self.judge.closest()
    }

    /// How many different solutions have been found.
    pub fn found(&self) -> usize {
        self.judge.found()
    }

    /// Whether it has found every solution in reach or, with none, is as near as it can get.
    pub fn is_finished(&self) -> bool {
        self.judge.is_finished()
    }

    /// Draws attempt `n` and every `stride`th after it, whether or not the search has made them.
    /// Attempts count from 1.
    pub fn sample(&self, n: u64, stride: u64) -> impl Iterator<Item = Attempt> + use<> {
        self.blind.sample(n, stride)
    }

    /// Makes `count` more attempts, but stops early at a new solution, or on becoming finished.
    ///
    /// A long call uses the threads of the current `rayon` pool.
    ///
    /// # Errors
    ///
    /// If the verifier does not know a hit, which is a bug.
    pub fn advance(&mut self, count: u64) -> Result<Vec<Event>, SearchError> {
        self.blind.advance(count, &mut self.judge, &mut self.totals, self.landings)
    }
}
