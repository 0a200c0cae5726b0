//! The 8BS program's way of searching: every attempt is drawn afresh.
//!
//! Attempt *n* depends only on the seed, the tiles, the mix and *n*. So any one can be drawn
//! without the others, and blocks of them can be made on many threads.

mod block;
mod draw;
mod first_hits;
mod kernel;
mod seen;

use super::judge::Judge;
use super::{Event, SearchError, Survey, Totals};
use crate::game::Seed;
use crate::notation::Attempt;
use crate::parallel;
use block::{Block, Wanted};
pub(crate) use first_hits::FirstHits;
use kernel::Kernel;
use seen::Seen;

/// The attempts that one thread makes at a time: a fraction of a millisecond.
const BLOCK: u64 = 1 << 17;
/// Most rounds are solved sooner than this, and sooner than threads could be started.
const SHARED_AFTER: u64 = 1 << 21;
/// The most attempts that are made before the judge is shown the results.
const MOST_AT_ONCE: u64 = 1 << 25;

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
        let (dice, tiles) = (self.kernel.dice.clone(), self.kernel.tiles);
        let mut generator = dice.generator_after(self.seed, n.saturating_sub(1));
        std::iter::repeat_with(move || {
            let attempt = dice.draw(dice.roll(&mut generator)).attempt(&tiles);
            dice.skip(&mut generator, stride.saturating_sub(1));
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
        let mut batch = (totals.attempts / 16).clamp(64, MOST_AT_ONCE);
        while totals.attempts < end {
            let count = batch.min(end - totals.attempts);
            for block in self.blocks(totals.attempts, count, self.wanted(judge, landings)) {
                let done = totals.attempts;
                if let Some(made) = self.show(&block, done, judge, &mut events)? {
                    // The block's own totals include attempts after the stop.
                    *totals += self.block(done, made, self.wanted(judge, landings)).totals;
                    return Ok(events);
                }
                *totals += block.totals;
            }
            batch = (batch * 2).min(MOST_AT_ONCE);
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
        let blocks = count.div_ceil(BLOCK);
        if blocks > 1 && done >= SHARED_AFTER {
            parallel::map(0..blocks, block)
        } else {
            (0..blocks).map(block).collect()
        }
    }

    fn block(&self, done: u64, count: u64, wanted: Wanted) -> Block {
        Block::make(&self.kernel, self.kernel.dice.generator_after(self.seed, done), count, wanted)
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
        for near in &block.candidates {
            let (draw, made) = (self.kernel.dice.draw(near.words), near.offset + 1);
            if self.seen.insert(draw)
                && judge.judge(done + made, draw.attempt(&self.kernel.tiles), near.value, events)?
            {
                return Ok(Some(made));
            }
        }
        Ok(None)
    }
}
