//! The tuned path: drawing and evaluating attempts in vectors, as wide as the machine has.
//!
//! [`Dice::draw`] and [`Attempt::value`](crate::notation::Attempt::value) are the plain form of this
//! module, and a property test holds it to them at each instruction set. Read [`pipeline`] next: it
//! calls the other files in order.
//!
//! Whatever touches a vector is an `#[inline(always)]` function, never a closure. It must be
//! compiled inside `dispatch!` to get that instruction set, and left outside it is ten times slower.

mod choices;
mod fraction;
mod generator;
mod lanes;
mod pipeline;
mod table;
#[cfg(test)]
mod tests;
mod transpose;

use std::ops::{ControlFlow, RangeInclusive};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use rand_pcg::Pcg64Mcg;

use super::draw::{Dice, TILES, Words};
use crate::game::Tiles;
use crate::search::mix::Mix;
use choices::MixShares;
use lanes::{LARGE, LARGE_ERROR};
use pipeline::{BATCH, Buffers, Pipeline};
use table::Table;

/// How many attempts were negative, and how many void.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Counts {
    pub negative: u64,
    pub void: u64,
}

/// An attempt that came near enough to be looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Near {
    /// How many attempts of the sweep came before it.
    pub offset: u64,
    pub words: Words,
    pub value: i64,
}

#[derive(Clone, Debug)]
pub(super) struct Kernel {
    pub tiles: Tiles,
    pub dice: Dice,
    mix: MixShares,
    table: Table,
    /// No working of up to this many of the tiles can make a number that is [large](lanes).
    small_tiles: usize,
    level: Level,
}

/// One call's work: `count` attempts, of which those with one of `magnitudes` go to `near`.
struct Sweep<'a> {
    generator: Pcg64Mcg,
    count: u64,
    magnitudes: RangeInclusive<u64>,
    near: &'a mut dyn FnMut(Near) -> ControlFlow<()>,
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
            dice: Dice::new(mix),
            mix: MixShares::of(mix.in_lowest_terms()),
            table: Table::of(&tiles),
            small_tiles: (1..=TILES).take_while(is_small).count(),
            level,
        }
    }

    /// Makes `count` attempts from `generator`, and hands `near` each whose magnitude is within
    /// `radius` of `target` and is not 0. The counts mean nothing if `near` breaks off.
    pub fn sweep(
        &self,
        generator: Pcg64Mcg,
        count: u64,
        target: u64,
        radius: u64,
        mut near: impl FnMut(Near) -> ControlFlow<()>,
    ) -> Counts {
        let magnitudes = target.saturating_sub(radius).max(1)..=target.saturating_add(radius);
        self.dispatch(Sweep { generator, count, magnitudes, near: &mut near })
    }

    fn dispatch(&self, sweep: Sweep) -> Counts {
        // With the show's tiles, `small_tiles` is always 4 or more, and mostly 5 or more.
        dispatch!(self.level, simd => match (self.dice.is_usual, self.small_tiles) {
            (true, 5..) => self.run::<_, true, 5>(simd, sweep),
            (true, 4) => self.run::<_, true, 4>(simd, sweep),
            (true, _) => self.run::<_, true, 0>(simd, sweep),
            (false, 5..) => self.run::<_, false, 5>(simd, sweep),
            (false, 4) => self.run::<_, false, 4>(simd, sweep),
            (false, _) => self.run::<_, false, 0>(simd, sweep),
        })
    }

    #[inline(always)]
    fn run<S: Simd, const IS_USUAL: bool, const SMALL_TILES: usize>(
        &self,
        simd: S,
        Sweep { generator, count, magnitudes, near }: Sweep,
    ) -> Counts {
        let mut buffers = Buffers::new(simd);
        let mut pipeline = Pipeline::<S, IS_USUAL, SMALL_TILES>::new(
            simd,
            &generator,
            &self.table,
            self.mix,
            &mut buffers,
        );
        let roughly = *magnitudes.start() as f32 * (1.0 - LARGE_ERROR)
            ..=*magnitudes.end() as f32 * (1.0 + LARGE_ERROR);
        let (mut counts, mut values) = (Counts::default(), [0.0; BATCH]);
        for done in (0..count).step_by(BATCH) {
            pipeline.run_batch(done, &mut values);
            if count - done < BATCH as u64 {
                // A value of 0 is neither counted nor near.
                values[(count - done) as usize..].fill(0.0);
            }
            let mut to_see = sift(simd, &values, &roughly, SMALL_TILES < TILES - 1, &mut counts);
            while to_see != 0 {
                let nth = to_see.trailing_zeros();
                to_see ^= 1 << nth;
                let offset = done + u64::from(nth);
                let words = pipeline.words(offset);
                if let Some(value) = self.exact_value(values[nth as usize], words, &mut counts)
                    && magnitudes.contains(&value.unsigned_abs())
                    && near(Near { offset, words, value }).is_break()
                {
                    return counts;
                }
            }
        }
        counts
    }

    /// The value of an attempt whose lane came to `rough`. An unsure one is counted here.
    #[inline(always)]
    fn exact_value(&self, rough: f32, words: Words, counts: &mut Counts) -> Option<i64> {
        if rough.abs() < LARGE {
            return Some(rough as i64);
        }
        let value = self.evaluate_plainly(words);
        if rough.is_infinite() {
            counts.void += u64::from(value.is_none());
            counts.negative += u64::from(value.is_some_and(i64::is_negative));
        }
        value
    }

    #[inline(never)]
    fn evaluate_plainly(&self, words: Words) -> Option<i64> {
        self.dice.draw(words).attempt(&self.tiles).value()
    }
}

/// Counts a batch's negative and void attempts, and gives a bit for each that is unsure or has one
/// of `magnitudes`. Bits are read a batch at a time, so that a near attempt costs few branches.
#[inline(always)]
fn sift<S: Simd>(
    simd: S,
    values: &[f32; BATCH],
    magnitudes: &RangeInclusive<f32>,
    may_be_unsure: bool,
    counts: &mut Counts,
) -> u64 {
    let [mut negative, mut void] = [S::i32s::splat(simd, 0); 2];
    let mut to_see = 0;
    for (nth, values) in values.chunks_exact(S::f32s::LEN).enumerate() {
        let (values, first) = (S::f32s::from_slice(simd, values), nth * S::f32s::LEN);
        let mut is_wanted =
            values.abs().simd_ge(*magnitudes.start()) & values.abs().simd_le(*magnitudes.end());
        if may_be_unsure {
            is_wanted |= values.simd_eq(f32::INFINITY);
        }
        to_see |= is_wanted.to_bitmask() << first;
        // A lane that is true holds -1.
        negative -= values.simd_lt(0.0).to_vector();
        void -= values.is_nan().to_vector();
    }
    counts.negative += negative.reduce_sum() as u64;
    counts.void += void.reduce_sum() as u64;
    to_see
}
