//! The tuned path: drawing and evaluating attempts in vectors.
//!
//! [`Dice::draw`] and [`Attempt::value`](crate::notation::Attempt::value) are the plain form of this
//! module, and a property test holds it to them at each instruction set.

mod belt;
mod lanes;
mod rows;
#[cfg(test)]
mod tests;
mod transpose;

use std::ops::ControlFlow;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use rand_pcg::Pcg64Mcg;

use super::draw::{Dice, TILES, Words};
use crate::game::Tiles;
use crate::search::mix::Mix;
use belt::{Belt, KEPT};
use lanes::{EXACT, LANES};
use rows::Rows;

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
    rows: Rows,
    /// No attempt of up to this many tiles can be unsure.
    sure_tiles: usize,
    level: Level,
}

/// One call's work: `count` attempts, of which those with a magnitude in `low..=high` are near.
struct Sweep<F> {
    words: Pcg64Mcg,
    count: u64,
    low: u64,
    high: u64,
    near: F,
}

impl Kernel {
    /// A kernel for the best instruction set that this machine has.
    pub fn new(tiles: Tiles, mix: Mix) -> Self {
        Self::at(Level::new(), tiles, mix)
    }

    fn at(level: Level, tiles: Tiles, mix: Mix) -> Self {
        let largest = |count: usize| tiles.subset((1 << TILES) - (1 << (TILES - count)));
        let sure_tiles = (1..=TILES).take_while(|&count| largest(count).ceiling() <= EXACT).count();
        Self {
            tiles,
            dice: Dice::new(mix),
            rows: dispatch!(level, simd => Rows::of(simd, &tiles)),
            sure_tiles,
            level,
        }
    }

    /// Makes `count` attempts from `words`, and hands `near` each whose magnitude is within
    /// `radius` of `target` and is not 0. The counts mean nothing if `near` breaks off.
    pub fn sweep(
        &self,
        words: Pcg64Mcg,
        count: u64,
        (target, radius): (u64, u64),
        near: impl FnMut(Near) -> ControlFlow<()>,
    ) -> Counts {
        let (low, high) = (target.saturating_sub(radius).max(1), target.saturating_add(radius));
        let sweep = Sweep { words, count, low, high, near };
        // Any four tiles of the pool are sure, and any six with one large tile.
        match self.sure_tiles {
            _ if !self.dice.is_usual => self.sweep_plainly(sweep),
            6 => dispatch!(self.level, simd => self.sweep_with::<_, 6>(simd, sweep)),
            4 | 5 => dispatch!(self.level, simd => self.sweep_with::<_, 4>(simd, sweep)),
            _ => dispatch!(self.level, simd => self.sweep_with::<_, 0>(simd, sweep)),
        }
    }

    #[inline(always)]
    fn sweep_with<S: Simd, const SURE_TILES: usize>(
        &self,
        simd: S,
        sweep: Sweep<impl FnMut(Near) -> ControlFlow<()>>,
    ) -> Counts {
        let Sweep { mut words, count, low, high, mut near } = sweep;
        let (from, to) = (low.min(EXACT) as f32, high.min(EXACT) as f32);
        let mut belt = Belt::new(simd, &self.rows, &mut words);
        let mut counts = Counts::default();
        let mut values = [[0.0; LANES]; KEPT / LANES];
        for first in (0..count).step_by(KEPT) {
            // A bit for each attempt. They are read together, so that a near one costs few branches.
            let mut bits = [[0_u8; KEPT / LANES]; 4];
            for turn in 0..KEPT / LANES {
                let lanes = belt.turn::<SURE_TILES>(first as usize / LANES + turn, &mut words);
                let value = lanes.values();
                values[turn] = value.into();
                bits[0][turn] = value.simd_lt(0.0).to_bitmask() as u8;
                bits[1][turn] = value.is_nan().to_bitmask() as u8;
                bits[2][turn] =
                    (value.abs().simd_ge(from) & value.abs().simd_le(to)).to_bitmask() as u8;
                if SURE_TILES < TILES {
                    bits[3][turn] = lanes.unsure.to_bitmask() as u8;
                }
            }
            let wanted = u64::MAX >> (KEPT as u64).saturating_sub(count - first);
            let [negative, void, close, unsure] =
                bits.map(|bits| u64::from_le_bytes(bits) & wanted);
            counts.negative += u64::from((negative & !unsure).count_ones());
            counts.void += u64::from((void & !unsure).count_ones());
            let mut to_see = close | unsure;
            while to_see != 0 {
                let at = to_see.trailing_zeros() as usize;
                to_see &= to_see - 1;
                let (offset, words) = (first + at as u64, [belt.word(first as usize + at), 0]);
                let value = match unsure >> at & 1 {
                    0 => Some(values.as_flattened()[at] as i64),
                    _ => self.evaluate_plainly(words, &mut counts),
                };
                if let Some(value) = value.filter(|it| (low..=high).contains(&it.unsigned_abs()))
                    && near(Near { offset, words, value }).is_break()
                {
                    return counts;
                }
            }
        }
        counts
    }

    fn sweep_plainly(&self, mut sweep: Sweep<impl FnMut(Near) -> ControlFlow<()>>) -> Counts {
        let mut counts = Counts::default();
        for offset in 0..sweep.count {
            let words = self.dice.roll(&mut sweep.words);
            if let Some(value) = self.evaluate_plainly(words, &mut counts)
                && (sweep.low..=sweep.high).contains(&value.unsigned_abs())
                && (sweep.near)(Near { offset, words, value }).is_break()
            {
                break;
            }
        }
        counts
    }

    #[inline(never)]
    fn evaluate_plainly(&self, words: Words, counts: &mut Counts) -> Option<i64> {
        let value = self.dice.draw(words).attempt(&self.tiles).value();
        counts.void += u64::from(value.is_none());
        counts.negative += u64::from(value.is_some_and(i64::is_negative));
        value
    }
}
