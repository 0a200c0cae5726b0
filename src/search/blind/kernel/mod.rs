//! The tuned path: drawing and evaluating attempts in vectors, as wide as the machine has.
//!
//! [`Sampler::draw`] and [`Attempt::value`](crate::notation::Attempt::value) are the plain form of
//! this module, and a property test holds it to them at each instruction set.
//!
//! A vector of attempts passes through four stages: the [`generator`] makes their random words, those
//! make their [`choices`], a [`table`] gives their first three tiles' value and their other tiles,
//! and [`lanes`] evaluates the rest.
//!
//! Whatever touches a vector is an `#[inline(always)]` function, never a closure. It must be
//! compiled inside `dispatch!` to get that instruction set, and left outside it is ten times slower.

mod choices;
mod generator;
mod lanes;
mod table;
#[cfg(test)]
mod tests;

use std::ops::{Range, RangeInclusive};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use rand_pcg::Pcg64Mcg;

use super::draw::{Sampler, TILES, Words};
use crate::game::Tiles;
use crate::search::mix::Mix;
use choices::{Choices, Fraction, MixThresholds};
use generator::Generator;
use lanes::{LARGE, LARGE_ERROR, Lanes};
use table::Table;

/// The attempts that are evaluated before any is looked at. Looking costs a mispredicted branch for
/// each batch, so a batch is large.
const BATCH: usize = 512;
/// The iterations of the pipeline by which each stage runs ahead of the next.
const LEAD: usize = 2;
/// Enough for the iterations from choosing to evaluating.
const SLOTS: usize = (2 * LEAD + 1).next_power_of_two();
/// The attempts whose words are kept: a batch, and those that run ahead in the widest vectors.
const KEPT: usize = (BATCH + 3 * LEAD * 16).next_power_of_two();

/// How many attempts were negative and void, and those that were wanted, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Outcome {
    pub negative: u64,
    pub void: u64,
    pub candidates: Vec<Candidate>,
}

/// An attempt that came near enough to be looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Candidate {
    /// How many attempts of the same call came before it.
    pub offset: u64,
    pub words: Words,
    pub value: i64,
}

#[derive(Clone, Debug)]
pub(super) struct Kernel {
    pub tiles: Tiles,
    pub sampler: Sampler,
    mix: MixThresholds,
    table: Table,
    /// No working of up to this many of the tiles can make a number that is [large](lanes).
    small_tiles: usize,
    level: Level,
}

/// One call's work: `count` attempts, of which those with one of `magnitudes` are wanted.
struct Job {
    generator: Pcg64Mcg,
    count: u64,
    magnitudes: RangeInclusive<u64>,
    stops_at_first: bool,
}

impl Kernel {
    /// A kernel for the best instruction set that this machine has.
    pub fn new(tiles: Tiles, mix: Mix) -> Self {
        Self::at(Level::new(), tiles, mix)
    }

    fn at(level: Level, tiles: Tiles, mix: Mix) -> Self {
        let is_small = |count: &usize| {
            let largest = &tiles[TILES - count..];
            largest.iter().map(|tile| tile + 1).product::<u64>() <= LARGE as u64
        };
        Self {
            tiles,
            sampler: Sampler::new(mix),
            mix: MixThresholds::of(mix.in_lowest_terms()),
            table: Table::of(&tiles),
            small_tiles: (1..=TILES).take_while(is_small).count(),
            level,
        }
    }

    /// Makes `count` attempts from `generator`, and picks out each whose magnitude is within
    /// `radius` of `target` and is not 0.
    pub fn run(&self, generator: Pcg64Mcg, count: u64, target: u64, radius: u64) -> Outcome {
        let magnitudes = target.saturating_sub(radius).max(1)..=target.saturating_add(radius);
        self.dispatch(Job { generator, count, magnitudes, stops_at_first: false })
    }

    /// The first hit among `count` attempts from `generator`.
    pub fn first_hit(&self, generator: Pcg64Mcg, count: u64, target: u64) -> Option<Candidate> {
        let job = Job { generator, count, magnitudes: target..=target, stops_at_first: true };
        self.dispatch(job).candidates.first().copied()
    }

    fn dispatch(&self, job: Job) -> Outcome {
        // With the show's tiles, `small_tiles` is always 4 or more, and mostly 5 or more.
        dispatch!(self.level, simd => match (self.sampler.is_usual, self.small_tiles) {
            (true, 5..) => self.run_with::<_, true, 5>(simd, job),
            (true, 4) => self.run_with::<_, true, 4>(simd, job),
            (true, _) => self.run_with::<_, true, 0>(simd, job),
            (false, 5..) => self.run_with::<_, false, 5>(simd, job),
            (false, 4) => self.run_with::<_, false, 4>(simd, job),
            (false, _) => self.run_with::<_, false, 0>(simd, job),
        })
    }

    #[inline(always)]
    fn run_with<S: Simd, const IS_USUAL: bool, const SMALL_TILES: usize>(
        &self,
        simd: S,
        Job { generator, count, magnitudes, stops_at_first }: Job,
    ) -> Outcome {
        let mut buffers = Buffers::new(simd);
        let mut pipeline =
            Pipeline::<S, IS_USUAL, SMALL_TILES>::new(simd, self, &generator, &mut buffers);
        let roughly = *magnitudes.start() as f32 * (1.0 - LARGE_ERROR)
            ..=*magnitudes.end() as f32 * (1.0 + LARGE_ERROR);
        let (mut outcome, mut values) = (Outcome::default(), [0.0; BATCH]);
        for done in (0..count).step_by(BATCH) {
            pipeline.run_batch(done, &mut values);
            if count - done < BATCH as u64 {
                // A value of 0 is neither counted nor near.
                values[(count - done) as usize..].fill(0.0);
            }
            for nth in filter(simd, &values, &roughly, SMALL_TILES < TILES - 1, &mut outcome) {
                let offset = done + nth as u64;
                let words = pipeline.words(offset);
                if let Some(value) = self.exact_value(values[nth], words, &mut outcome)
                    && magnitudes.contains(&value.unsigned_abs())
                {
                    outcome.candidates.push(Candidate { offset, words, value });
                }
            }
            if stops_at_first && !outcome.candidates.is_empty() {
                break;
            }
        }
        outcome
    }

    /// The value of an attempt whose lane came to `rough`. An unsure one is counted here.
    #[inline(always)]
    fn exact_value(&self, rough: f32, words: Words, outcome: &mut Outcome) -> Option<i64> {
        if rough.abs() < LARGE {
            return Some(rough as i64);
        }
        let value = self.evaluate_plainly(words);
        if rough.is_infinite() {
            outcome.void += u64::from(value.is_none());
            outcome.negative += u64::from(value.is_some_and(i64::is_negative));
        }
        value
    }

    #[inline(never)]
    fn evaluate_plainly(&self, words: Words) -> Option<i64> {
        self.sampler.draw(words).attempt(&self.tiles).value()
    }
}

/// A vector of attempts on their way through the pipeline.
#[derive(Clone, Copy)]
struct Slot<S: Simd> {
    choices: Choices<S>,
    /// Base, scale, group and value.
    prefix: [S::f32s; 4],
    /// The fourth, fifth and sixth tiles.
    suffix: [S::f32s; 3],
}

/// What each stage leaves for the next, in two ring buffers.
#[repr(C, align(64))]
struct Buffers<S: Simd> {
    words: [u64; 2 * KEPT],
    slots: [Slot<S>; SLOTS],
}

impl<S: Simd> Buffers<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let (whole, float) = (S::i32s::splat(simd, 0), S::f32s::splat(simd, 0.0));
        let choices = Choices { prefix: whole, suffix: whole, symbols: [Fraction(whole); 3] };
        Self { words: [0; _], slots: [Slot { choices, prefix: [float; 4], suffix: [float; 3] }; _] }
    }
}

/// A software pipeline. Each stage waits on something different: the multiplier, the cache, the
/// divider. Run on the same attempts, they would wait in turn. So each iteration runs every stage
/// once, each on different attempts, and the processor overlaps them. A stage is called with the
/// number of the iteration in which its attempts will be evaluated.
///
/// It is compiled for what is known of its round: whether the mix is the usual one, and up to how
/// many tiles cannot make a [large](lanes) number.
struct Pipeline<'a, S: Simd, const IS_USUAL: bool, const SMALL_TILES: usize> {
    simd: S,
    generator: Generator<S>,
    table: &'a Table,
    mix: MixThresholds,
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
    fn new(simd: S, kernel: &'a Kernel, generator: &Pcg64Mcg, buffers: &'a mut Buffers<S>) -> Self {
        let mut generator = Generator::new(simd, generator);
        generator.fill(simd, &mut buffers.words, 0, Self::words_of(3 * LEAD).start);
        let mut pipeline = Self { simd, generator, table: &kernel.table, mix: kernel.mix, buffers };
        for at in 0..2 * LEAD {
            pipeline.choose(at);
        }
        for at in 0..LEAD {
            pipeline.look_up_prefix(at);
            pipeline.look_up_suffix(at);
        }
        pipeline
    }

    /// Gives the [values](Lanes::values) of the next batch, which follows `done` attempts.
    #[inline(always)]
    fn run_batch(&mut self, done: u64, values: &mut [f32; BATCH]) {
        let first = (done % KEPT as u64) as usize / Self::LANES;
        for (at, values) in (first..).zip(values.chunks_exact_mut(Self::LANES)) {
            // Any order gives the same values. The stages are cut up and interleaved because a
            // processor overlaps only the instructions that are near each other.
            let mut lanes = Lanes::new(self.simd, self.buffers.slots[at % SLOTS].prefix);
            self.generate::<0>(at + 3 * LEAD);
            self.evaluate(at, 0, &mut lanes);
            self.generate::<1>(at + 3 * LEAD);
            self.look_up_prefix(at + LEAD);
            self.evaluate(at, 1, &mut lanes);
            self.generate::<2>(at + 3 * LEAD);
            self.look_up_suffix(at + LEAD);
            self.evaluate(at, 2, &mut lanes);
            lanes.values().store_slice(values);
            self.generate::<3>(at + 3 * LEAD);
            self.choose(at + 2 * LEAD);
        }
    }

    /// The words of an attempt of the last batch. Attempts count from 0.
    #[inline(always)]
    fn words(&self, attempt: u64) -> Words {
        let words = &self.buffers.words[(attempt % KEPT as u64) as usize * Self::WORDS_EACH..];
        [words[0], if IS_USUAL { 0 } else { words[1] }]
    }

    #[inline(always)]
    fn words_of(at: usize) -> Range<usize> {
        let (nth, count) = (at % (KEPT / Self::LANES), Self::LANES * Self::WORDS_EACH);
        nth * count..(nth + 1) * count
    }

    /// Makes a quarter of an iteration's words, as nearly as the generator's vectors allow.
    #[inline(always)]
    fn generate<const QUARTER: usize>(&mut self, at: usize) {
        let (start, end) = const { (Self::quarters(QUARTER), Self::quarters(QUARTER + 1)) };
        let first = Self::words_of(at).start + start;
        self.generator.fill(self.simd, &mut self.buffers.words, first, end - start);
    }

    const fn quarters(count: usize) -> usize {
        (count * Self::LANES * Self::WORDS_EACH / 4).next_multiple_of(Generator::<S>::STREAMS)
    }

    #[inline(always)]
    fn choose(&mut self, at: usize) {
        let words = &self.buffers.words[Self::words_of(at)];
        self.buffers.slots[at % SLOTS].choices = if IS_USUAL {
            Choices::usual(self.simd, words)
        } else {
            Choices::weighted(self.simd, words, &self.mix)
        };
    }

    #[inline(always)]
    fn look_up_prefix(&mut self, at: usize) {
        let slot = &mut self.buffers.slots[at % SLOTS];
        slot.prefix = self.table.look_up(self.simd, slot.choices.prefix.as_slice());
    }

    #[inline(always)]
    fn look_up_suffix(&mut self, at: usize) {
        let slot = &mut self.buffers.slots[at % SLOTS];
        let [tiles @ .., _] = self.table.look_up(self.simd, slot.choices.suffix.as_slice());
        slot.suffix = tiles;
    }

    /// Reads symbol and tile `nth` of the suffix.
    #[inline(always)]
    fn evaluate(&self, at: usize, nth: usize, lanes: &mut Lanes<S>) {
        let slot = &self.buffers.slots[at % SLOTS];
        let symbols = if IS_USUAL { &MixThresholds::USUAL.symbols } else { &self.mix.symbols };
        let (mut fraction, tile) = (slot.choices.symbols[nth], slot.suffix[nth]);
        if nth > 0 {
            // An attempt that has ended reads `+ -0.0`. As an integer, -0.0 is below every
            // threshold, and any real tile is above every fraction.
            fraction.0 = fraction.0.min(tile.to_bits().cast_signed());
        }
        lanes.step(symbols, fraction, tile, 3 + nth > SMALL_TILES);
    }
}

/// Counts a batch's negative and void attempts, and picks out those that are unsure or have one of
/// `magnitudes`.
#[inline(always)]
fn filter<S: Simd>(
    simd: S,
    values: &[f32; BATCH],
    magnitudes: &RangeInclusive<f32>,
    may_be_unsure: bool,
    outcome: &mut Outcome,
) -> Picked {
    let [mut negative, mut void] = [S::i32s::splat(simd, 0); 2];
    let mut picked = Picked { rows: [0; _], occupied: 0 };
    for (row, values) in values.chunks_exact(64).enumerate() {
        let mut bits = 0;
        for (nth, values) in values.chunks_exact(S::f32s::LEN).enumerate() {
            let values = S::f32s::from_slice(simd, values);
            let mut is_wanted =
                values.abs().simd_ge(*magnitudes.start()) & values.abs().simd_le(*magnitudes.end());
            if may_be_unsure {
                is_wanted |= values.simd_eq(f32::INFINITY);
            }
            bits |= is_wanted.to_bitmask() << (nth * S::f32s::LEN);
            // A lane that is true holds -1.
            negative -= values.simd_lt(0.0).to_vector();
            void -= values.is_nan().to_vector();
        }
        picked.rows[row] = bits;
        picked.occupied |= u8::from(bits != 0) << row;
    }
    outcome.negative += negative.reduce_sum() as u64;
    outcome.void += void.reduce_sum() as u64;
    picked
}

/// Some attempts of a batch, as a bit set of two levels, which can be read with a single branch.
struct Picked {
    rows: [u64; BATCH / 64],
    /// A bit for each row that is not 0.
    occupied: u8,
}

impl Iterator for Picked {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let row = self.occupied.trailing_zeros() as usize;
        let bits = self.rows.get_mut(row)?;
        let nth = row * 64 + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        self.occupied ^= u8::from(*bits == 0) << row;
        Some(nth)
    }
}
