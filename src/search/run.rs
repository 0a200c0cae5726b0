//! One run of the search.

use std::sync::Arc;

use super::draw::{Draw, words_from};
use super::judge::Judge;
use super::scan::Scan;
use super::{Event, Finding, SearchError, Survey, Totals};
use crate::game::Seed;
use crate::notation::Attempt;
use crate::parallel;

/// The attempts that one thread scans at a time: about a third of a millisecond.
const BLOCK: u64 = 1 << 17;
/// Most rounds are solved sooner than this, and sooner than threads could be started.
const SHARED_AFTER: u64 = 1 << 21;
/// The most attempts between two sittings of the judge.
const MOST_AT_ONCE: u64 = 1 << 25;

/// A search in progress.
///
/// Attempt *n* depends on the seed, the tiles and *n* alone. So the events are the same however
/// the calls to [`advance`](Self::advance) are cut, and on any number of threads.
#[derive(Clone, Debug)]
pub struct Search {
    judge: Judge,
    seed: Seed,
    totals: Totals,
    landings: bool,
}

impl Search {
    /// A search that has made no attempts.
    pub fn new(survey: Arc<Survey>, seed: Seed) -> Self {
        Self { judge: Judge::new(survey), seed, totals: Totals::default(), landings: false }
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
        let (mut words, tiles) = (words_from(self.seed, n.max(1)), self.survey().round().tiles);
        std::iter::repeat_with(move || {
            let attempt = Draw::next(&mut words).attempt(&tiles);
            words.advance(stride.saturating_sub(1).into());
            attempt
        })
    }

    /// Makes `count` more attempts, but stops early at a new solution, or on becoming finished.
    ///
    /// A long call uses the threads of the current `rayon` pool.
    pub fn advance(&mut self, count: u64) -> Result<Vec<Event>, SearchError> {
        let end = self.totals.attempts.saturating_add(count);
        let mut events = Vec::new();
        // What is scanned beyond a stop is wasted, so batches start small and double.
        let mut batch = (self.totals.attempts / 16).clamp(64, MOST_AT_ONCE);
        while self.totals.attempts < end {
            for scan in self.scan(batch.min(end - self.totals.attempts)) {
                if self.take(scan, &mut events)? {
                    return Ok(events);
                }
            }
            batch = (batch * 2).min(MOST_AT_ONCE);
        }
        Ok(events)
    }

    fn scan(&self, count: u64) -> Vec<Scan> {
        let done = self.totals.attempts;
        let block = |nth: u64| self.scan_block(done + nth * BLOCK, BLOCK.min(count - nth * BLOCK));
        let blocks = count.div_ceil(BLOCK);
        if blocks > 1 && done >= SHARED_AFTER {
            parallel::map(0..blocks, block)
        } else {
            (0..blocks).map(block).collect()
        }
    }

    fn scan_block(&self, done: u64, count: u64) -> Scan {
        Scan::of(&self.judge, self.seed, done, count, self.landings)
    }

    /// Puts the next block before the judge, and says whether the search stops within it.
    fn take(&mut self, scan: Scan, events: &mut Vec<Event>) -> Result<bool, SearchError> {
        let done = self.totals.attempts;
        for near in scan.candidates {
            if self.judge.judge(done + near.offset + 1, Draw::of(near.word), near.value, events)? {
                self.totals += self.scan_block(done, near.offset + 1).totals;
                return Ok(true);
            }
        }
        self.totals += scan.totals;
        Ok(false)
    }
}
