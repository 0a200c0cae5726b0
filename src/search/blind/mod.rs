//! The 8BS program's way of searching: every attempt is drawn afresh.
//!
//! Attempt *n* depends only on the seed, the tiles, the mix and *n*. So any one can be drawn
//! without the others, and blocks of them can be made on many threads.

mod draw;
mod kernel;
mod seen;

use std::ops::Range;

use rand_pcg::Pcg64Mcg;

use super::judge::Judge;
use super::{Event, NEAR, SearchError, Survey, Totals};
use crate::game::Seed;
use crate::notation::Attempt;
use crate::parallel;
use kernel::{Candidate, Kernel, Outcome};
use seen::Seen;

/// The attempts that one thread makes at a time: a fraction of a millisecond.
const BLOCK: u64 = 1 << 17;
/// Most rounds are solved sooner than this, and sooner than threads could be started.
const SHARED_AFTER: u64 = 1 << 21;
/// The most blocks that each thread makes before the judge is shown the results.
const BLOCKS_EACH: u64 = 32;

#[derive(Clone, Debug)]
pub(super) struct Blind {
    kernel: Kernel,
    seed: Seed,
    seen: Seen,
}

impl Blind {
    pub fn new(survey: &Survey, seed: Seed) -> Self {
        let tiles = survey.round().tiles;
        Self { kernel: Kernel::new(tiles, survey.mix()), seed, seen: Seen::new(&tiles) }
    }

    /// Draws attempt `n` and every `stride`th after it. Attempts count from 1.
    pub fn sample(&self, n: u64, stride: u64) -> impl Iterator<Item = Attempt> + use<> {
        let (sampler, tiles) = (self.kernel.sampler.clone(), self.kernel.tiles);
        let mut generator = sampler.generator_after(self.seed, n.saturating_sub(1));
        std::iter::repeat_with(move || {
            let attempt = sampler.draw(sampler.next_words(&mut generator)).attempt(&tiles);
            sampler.skip(&mut generator, stride.saturating_sub(1));
            attempt
        })
    }

    /// Makes the `count` attempts that follow those in `totals`, or stops where the judge says.
    pub fn advance(
        &mut self,
        count: u64,
        judge: &mut Judge,
        totals: &mut Totals,
        landings: bool,
    ) -> Result<Vec<Event>, SearchError> {
        let end = totals.attempts.saturating_add(count);
        let mut events = Vec::new();
        // What is made beyond a stop is wasted, so batches start small and double.
        let mut batch = (totals.attempts / 16).max(64);
        while totals.attempts < end {
            let threads =
                if totals.attempts < SHARED_AFTER { 1 } else { parallel::threads() as u64 };
            let most = if threads == 1 { BLOCK } else { threads * BLOCKS_EACH * BLOCK };
            let count = batch.min(most).min(end - totals.attempts);
            for block in self.blocks(totals.attempts, count, self.wanted(judge, landings)) {
                let done = totals.attempts;
                if let Some(made) = self.show(&block, done, judge, &mut events)? {
                    // The block's own totals include attempts after the stop.
                    *totals += self.block(done, made, self.wanted(judge, landings)).totals;
                    return Ok(events);
                }
                *totals += block.totals;
            }
            batch = count * 2;
        }
        Ok(events)
    }

    fn wanted(&self, judge: &Judge, landings: bool) -> Wanted<'_> {
        let target = judge.survey().round().target.get();
        Wanted { target, radius: judge.radius(), seen: &self.seen, landings }
    }

    /// Makes the `count` attempts after the first `done`.
    fn blocks(&self, done: u64, count: u64, wanted: Wanted) -> Vec<Block> {
        let block = |nth| self.block(done + nth * BLOCK, BLOCK.min(count - nth * BLOCK), wanted);
        if count > BLOCK { parallel::map(0..count.div_ceil(BLOCK), block) } else { vec![block(0)] }
    }

    fn block(&self, done: u64, count: u64, wanted: Wanted) -> Block {
        Block::make(
            &self.kernel,
            self.kernel.sampler.generator_after(self.seed, done),
            count,
            wanted,
        )
    }

    /// Shows the judge a block's candidates. If the search stops at one, gives how many of the
    /// block's attempts it has then made.
    fn show(
        &mut self,
        block: &Block,
        done: u64,
        judge: &mut Judge,
        events: &mut Vec<Event>,
    ) -> Result<Option<u64>, SearchError> {
        for &Candidate { offset, words, value } in &block.candidates {
            let draw = self.kernel.sampler.draw(words);
            if self.seen.insert(draw)
                && judge.judge(
                    done + offset + 1,
                    draw.attempt(&self.kernel.tiles),
                    value,
                    events,
                )?
            {
                return Ok(Some(offset + 1));
            }
        }
        Ok(None)
    }
}

/// What one block of attempts held.
struct Block {
    pub totals: Totals,
    /// The attempts that may have to be reported, in order.
    pub candidates: Vec<Candidate>,
}

/// What is wanted of a block. The judge's radius only shrinks, so blocks can be made side by side
/// with the radius of the first, and none misses anything.
#[derive(Clone, Copy)]
struct Wanted<'a> {
    pub target: u64,
    /// No attempt further from the target than this can be reported.
    pub radius: u64,
    /// Nor can any of these.
    pub seen: &'a Seen,
    /// Whether to fill [`Totals::landings`].
    pub landings: bool,
}

impl Block {
    /// Makes `count` attempts from `generator`.
    pub fn make(kernel: &Kernel, generator: Pcg64Mcg, count: u64, wanted: Wanted) -> Self {
        let Wanted { target, radius, seen, landings } = wanted;
        let watched = if landings { radius.max(NEAR) } else { radius };
        let Outcome { negative, void, candidates: near } =
            kernel.run(generator, count, target, watched);
        let mut totals = Totals { attempts: count, negative, void, ..Totals::default() };
        let mut candidates = Vec::new();
        for candidate in near {
            let magnitude = candidate.value.unsigned_abs();
            totals.count_near(magnitude, target, landings);
            if magnitude.abs_diff(target) <= radius
                && !seen.contains(kernel.sampler.draw(candidate.words))
            {
                candidates.push(candidate);
            }
        }
        Self { totals, candidates }
    }
}

/// Many short searches on one round, which share a kernel and need no judge.
pub(crate) struct FirstHits<'a> {
    survey: &'a Survey,
    kernel: Kernel,
}

impl<'a> FirstHits<'a> {
    pub fn new(survey: &'a Survey) -> Self {
        Self { survey, kernel: Kernel::new(survey.round().tiles, survey.mix()) }
    }

    /// The number of the first attempt of `seed` that hits, among those after `made.start` and up
    /// to `made.end`.
    pub fn between(&self, seed: Seed, made: Range<u64>) -> Result<Option<u64>, SearchError> {
        if self.survey.in_reach() == 0 {
            return Ok(None);
        }
        let round = self.survey.round();
        let generator = self.kernel.sampler.generator_after(seed, made.start);
        let first = self.kernel.first_hit(generator, made.end - made.start, round.target.get());
        let Some(hit) = first else { return Ok(None) };
        self.survey.verify(&self.kernel.sampler.draw(hit.words).attempt(&round.tiles))?;
        Ok(Some(made.start + hit.offset + 1))
    }
}
