//! The stages that attempts pass through, a vector at a time: generate their words, make their
//! choices, look those up, and evaluate.
//!
//! Each stage waits on something different: the multiplier, the cache, the divider. Run on the same
//! attempts, they would wait in turn. So each *turn* runs every stage once, each on different
//! attempts, and the processor overlaps them. A stage is called with the number of the turn on which
//! its attempts will be evaluated.

use std::ops::Range;

use fearless_simd::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::choices::{Choices, MixShares};
use super::fraction::Fraction;
use super::generator::Generator;
use super::lanes::Lanes;
use super::table::Table;
use crate::search::blind::draw::Words;

/// The attempts whose values are handed over together.
pub(super) const BATCH: usize = 64;
/// The turns by which each stage runs ahead of the next.
const LEAD: usize = 2;
/// Enough for the turns from choosing to evaluating.
const SLOTS: usize = (2 * LEAD + 1).next_power_of_two();
/// The attempts whose words are kept: a batch, and those that run ahead in the widest vectors.
const KEPT: usize = (BATCH + 3 * LEAD * 16).next_power_of_two();

/// A vector of attempts on their way.
#[derive(Clone, Copy)]
struct Slot<S: Simd> {
    choices: Choices<S>,
    /// Base, scale, group and value.
    opening: [S::f32s; 4],
    /// The fourth, fifth and sixth.
    tiles: [S::f32s; 3],
}

/// What each stage leaves for the next. Both arrays are used round and round.
#[repr(C, align(64))]
pub(super) struct Buffers<S: Simd> {
    words: [u64; 2 * KEPT],
    slots: [Slot<S>; SLOTS],
}

impl<S: Simd> Buffers<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let (whole, float) = (S::i32s::splat(simd, 0), S::f32s::splat(simd, 0.0));
        let choices = Choices { opening: whole, ending: whole, symbols: [Fraction(whole); 3] };
        Self { words: [0; _], slots: [Slot { choices, opening: [float; 4], tiles: [float; 3] }; _] }
    }
}

/// A pipeline is compiled for what is known of its round: whether the mix is the usual one, and up
/// to how many tiles cannot make a [large](super::lanes) number.
pub(super) struct Pipeline<'a, S: Simd, const IS_USUAL: bool, const SMALL_TILES: usize> {
    simd: S,
    generator: Generator<S>,
    table: &'a Table,
    mix: MixShares,
    /// Borrowed, so that the rest can stay in registers.
    buffers: &'a mut Buffers<S>,
}

impl<'a, S: Simd, const IS_USUAL: bool, const SMALL_TILES: usize>
    Pipeline<'a, S, IS_USUAL, SMALL_TILES>
{
    const LANES: usize = S::f32s::LEN;
    const WORDS_EACH: usize = if IS_USUAL { 1 } else { 2 };

    /// A pipeline that is ready to evaluate its first attempts.
    #[inline(always)]
    pub fn new(
        simd: S,
        generator: &Pcg64Mcg,
        table: &'a Table,
        mix: MixShares,
        buffers: &'a mut Buffers<S>,
    ) -> Self {
        let mut pipeline =
            Self { simd, generator: Generator::new(simd, generator), table, mix, buffers };
        for turn in 0..3 * LEAD {
            pipeline.generate(turn);
        }
        for turn in 0..2 * LEAD {
            pipeline.choose(turn);
        }
        for turn in 0..LEAD {
            pipeline.look_up(turn);
        }
        pipeline
    }

    /// Gives the [values](Lanes::values) of the next batch, which follows `done` attempts.
    #[inline(always)]
    pub fn run_batch(&mut self, done: u64, values: &mut [f32; BATCH]) {
        let first_turn = (done % KEPT as u64) as usize / Self::LANES;
        for (turn, values) in (first_turn..).zip(values.chunks_exact_mut(Self::LANES)) {
            // Any order gives the same values. This one was timed as the quickest.
            self.choose(turn + 2 * LEAD);
            self.evaluate(turn).store_slice(values);
            self.look_up(turn + LEAD);
            self.generate(turn + 3 * LEAD);
        }
    }

    /// The words of an attempt of the last batch. Attempts count from 0.
    #[inline(always)]
    pub fn words(&self, attempt: u64) -> Words {
        let words = &self.buffers.words[(attempt % KEPT as u64) as usize * Self::WORDS_EACH..];
        [words[0], if IS_USUAL { 0 } else { words[1] }]
    }

    #[inline(always)]
    fn words_of(turn: usize) -> Range<usize> {
        let (nth, count) = (turn % (KEPT / Self::LANES), Self::LANES * Self::WORDS_EACH);
        nth * count..(nth + 1) * count
    }

    #[inline(always)]
    fn generate(&mut self, turn: usize) {
        self.generator.fill(self.simd, &mut self.buffers.words[Self::words_of(turn)]);
    }

    #[inline(always)]
    fn choose(&mut self, turn: usize) {
        let words = &self.buffers.words[Self::words_of(turn)];
        self.buffers.slots[turn % SLOTS].choices = if IS_USUAL {
            Choices::usual(self.simd, words)
        } else {
            Choices::weighted(self.simd, words, &self.mix)
        };
    }

    #[inline(always)]
    fn look_up(&mut self, turn: usize) {
        let slot = &mut self.buffers.slots[turn % SLOTS];
        slot.opening = self.table.look_up(self.simd, slot.choices.opening.as_slice());
        let [fourth, fifth, sixth, _] =
            self.table.look_up(self.simd, slot.choices.ending.as_slice());
        slot.tiles = [fourth, fifth, sixth];
    }

    #[inline(always)]
    fn evaluate(&self, turn: usize) -> S::f32s {
        let slot = &self.buffers.slots[turn % SLOTS];
        let symbols = if IS_USUAL { &MixShares::USUAL.symbols } else { &self.mix.symbols };
        let mut lanes = Lanes::new(self.simd, slot.opening);
        for nth in 0..3 {
            let (mut fraction, tile) = (slot.choices.symbols[nth], slot.tiles[nth]);
            if nth > 0 {
                // An attempt that has ended reads `+ 0`: a fraction of -1 is before every share.
                fraction.0 |= tile.simd_eq(0.0).to_vector();
            }
            let tiles_read = 3 + nth;
            lanes.step(symbols, fraction, tile, tiles_read > SMALL_TILES);
        }
        lanes.values()
    }
}
