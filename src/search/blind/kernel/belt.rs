//! The stages that eight attempts pass through, from random words to values.
//!
//! Each stage waits on something different: the multiplier, the cache, the divider. Run on the same
//! attempts, they would wait in turn. So each turn of the belt runs every stage once, each on a
//! different eight, and the processor overlaps them.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u32x8, u64x4};
use rand::Rng;
use rand_pcg::Pcg64Mcg;

use super::lanes::{LANES, Lanes, SYMBOLS, Symbols};
use super::rows::Rows;
use crate::search::blind::draw::SPARE_BITS;

/// The turns in one circuit.
const TURNS: usize = 16;
/// The turns by which each stage leads the next.
const LEAD: usize = 2;
/// An attempt's word stays on the belt for this many attempts, counting its own.
pub(super) const KEPT: usize = 64;
const _: () = assert!(KEPT / LANES + 3 * LEAD <= TURNS);

/// Eight attempts on their way.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Slot {
    words: [u64; LANES],
    offsets: [[u32; LANES]; 2],
    /// The bits that choose the ending's symbols.
    symbol_bits: [u32; LANES],
    opening: [[f32; LANES]; 4],
    ending: [[f32; LANES]; 3],
}

pub(super) struct Belt<'a, S: Simd> {
    simd: S,
    rows: &'a Rows,
    slots: [Slot; TURNS],
}

impl<'a, S: Simd> Belt<'a, S> {
    /// A belt that is ready for turn 0.
    #[inline(always)]
    pub fn new(simd: S, rows: &'a Rows, words: &mut Pcg64Mcg) -> Self {
        let mut belt = Self { simd, rows, slots: [Slot::default(); TURNS] };
        for turn in 0..3 * LEAD {
            belt.generate(turn, words);
        }
        for turn in 0..2 * LEAD {
            belt.choose(turn);
        }
        for turn in 0..LEAD {
            belt.look_up(turn);
        }
        belt
    }

    /// The word of a recent attempt, counting from 0.
    #[inline(always)]
    pub fn word(&self, attempt: usize) -> u64 {
        self.slots[attempt / LANES % TURNS].words[attempt % LANES]
    }

    /// Gives the next eight attempts. Lanes are known to be sure for `SURE_TILES` tiles.
    #[inline(always)]
    pub fn turn<const SURE_TILES: usize>(&mut self, turn: usize, words: &mut Pcg64Mcg) -> Lanes<S> {
        // The order is measured: the longest chain starts first, and the scalar work runs under it.
        let lanes = self.evaluate::<SURE_TILES>(turn);
        self.generate(turn + 3 * LEAD, words);
        self.choose(turn + 2 * LEAD);
        self.look_up(turn + LEAD);
        lanes
    }

    #[inline(always)]
    fn generate(&mut self, turn: usize, words: &mut Pcg64Mcg) {
        for word in &mut self.slots[turn % TURNS].words {
            *word = words.next_u64();
        }
    }

    #[inline(always)]
    fn choose(&mut self, turn: usize) {
        let slot = &mut self.slots[turn % TURNS];
        let first: u32x8<S> = u64x4::from_slice(self.simd, &slot.words[..4]).bitcast();
        let second: u32x8<S> = u64x4::from_slice(self.simd, &slot.words[4..]).bitcast();
        let (even, odd) = first.deinterleave(second);
        let (high, low) = if cfg!(target_endian = "little") { (odd, even) } else { (even, odd) };
        let [opening, ending] = Rows::offsets(high, low);
        slot.offsets = [opening.into(), ending.into()];
        slot.symbol_bits = ((low >> SPARE_BITS << SPARE_BITS) * SYMBOLS.len() as u32).into();
    }

    #[inline(always)]
    fn look_up(&mut self, turn: usize) {
        let slot = &mut self.slots[turn % TURNS];
        let [base, scale, group, value] = self.rows.columns(self.simd, &slot.offsets[0]);
        slot.opening = [base.into(), scale.into(), group.into(), value.into()];
        let [fourth, fifth, sixth, _] = self.rows.columns(self.simd, &slot.offsets[1]);
        slot.ending = [fourth.into(), fifth.into(), sixth.into()];
    }

    #[inline(always)]
    fn evaluate<const SURE_TILES: usize>(&self, turn: usize) -> Lanes<S> {
        let (simd, slot) = (self.simd, &self.slots[turn % TURNS]);
        let [base, scale, group, value] = slot.opening;
        let mut lanes = Lanes::new([
            base.simd_into(simd),
            scale.simd_into(simd),
            group.simd_into(simd),
            value.simd_into(simd),
        ]);
        if SURE_TILES < 3 {
            lanes.guard(lanes.value);
        }
        let mut symbols = Symbols::chosen_by(slot.symbol_bits.simd_into(simd));
        for (tiles, tile) in (4..).zip(slot.ending) {
            let tile: f32x8<S> = tile.simd_into(simd);
            lanes.step(if tiles > 4 { symbols.unless_ended(tile) } else { symbols }, tile);
            if SURE_TILES < tiles {
                // A tile too large to be exact makes its hand of one unsure.
                lanes.guard(if SURE_TILES == 0 { tile } else { lanes.value });
            }
            symbols = symbols.next();
        }
        lanes
    }
}
