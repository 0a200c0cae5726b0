//! [`Dice::draw`](crate::search::blind::draw::Dice::draw), in every lane at once.

use fearless_simd::prelude::*;

use super::fraction::{Fraction, Shares};
use super::table::Table;
use crate::search::blind::draw::{ENDINGS, LENGTHS, ORDERS, PARTINGS};
use crate::search::mix::Mix;

/// A mix, as the kernel chooses by it.
#[derive(Clone, Copy, Debug)]
pub(super) struct MixShares {
    pub lengths: Shares<3>,
    pub symbols: Shares<7>,
}

impl MixShares {
    pub const USUAL: Self = Self::of(Mix::USUAL);

    pub const fn of(mix: Mix) -> Self {
        Self { lengths: Shares::of(mix.lengths.get()), symbols: Shares::of(mix.symbols.get()) }
    }
}

/// What a vector of attempts have drawn.
#[derive(Clone, Copy)]
pub(super) struct Choices<S: Simd> {
    /// Where the [`Table`] has each one's opening.
    pub opening: S::i32s,
    /// And its ending's tiles.
    pub ending: S::i32s,
    /// The fractions that choose its ending's symbols.
    pub symbols: [Fraction<S>; 3],
}

impl<S: Simd> Choices<S> {
    /// By the usual mix, from one word for each lane.
    #[inline(always)]
    pub fn usual(simd: S, words: &[u64]) -> Self {
        let faces = MixShares::USUAL.symbols.total;
        let (high, low) = halves(simd, words);
        let (mut high, mut low) = (Fraction::<S>::of_half_word(high), Fraction::of_half_word(low));
        let parting = high.choose(PARTINGS.len());
        let ending = high.choose(ENDINGS);
        let order = high.choose(ORDERS.len());
        // Every symbol before `d` has four faces, so there is no need to compare.
        let (first, second) = (high.choose(faces) >> 2, low.choose(faces) >> 2);
        Self {
            opening: Table::place_of_opening::<S>(parting, order, first, second),
            ending: Table::place_of_ending::<S>(parting, ending),
            symbols: [low, low.rest(faces), low.rest(faces * faces)],
        }
    }

    /// By any other mix, from two words for each lane.
    #[inline(always)]
    pub fn weighted(simd: S, words: &[u64], mix: &MixShares) -> Self {
        let (front, back) = words.split_at(words.len() / 2);
        let ((front_highs, front_lows), (back_highs, back_lows)) =
            (halves(simd, front), halves(simd, back));
        let (first_high, second_high) = front_highs.deinterleave(back_highs);
        let (first_low, second_low) = front_lows.deinterleave(back_lows);

        let mut tiles = Fraction::<S>::of_half_word(first_high);
        let parting = tiles.choose(PARTINGS.len());
        let ending_order = tiles.choose(ORDERS.len());
        // The usual mix would now choose the length.
        let order = tiles.rest(LENGTHS.len()).choose(ORDERS.len());

        let mut early = Fraction::<S>::of_half_word(first_low);
        let mut middle = Fraction::<S>::of_half_word(second_high);
        let late = Fraction::<S>::of_half_word(second_low);
        // Places 0, 2 and 4 of `LENGTHS` hold the three lengths.
        let length = mix.lengths.choose(simd, &mut early) * 2;
        let (first, second) =
            (mix.symbols.choose(simd, &mut early), mix.symbols.choose(simd, &mut middle));
        Self {
            opening: Table::place_of_opening::<S>(parting, order, first, second),
            ending: Table::place_of_ending::<S>(
                parting,
                ending_order * LENGTHS.len() as i32 + length,
            ),
            symbols: [middle, late, late.rest(mix.symbols.total)],
        }
    }
}

/// The high and the low halves of two vectors' worth of words.
#[inline(always)]
fn halves<S: Simd>(simd: S, words: &[u64]) -> (S::u32s, S::u32s) {
    let (front, back) = words.split_at(S::u64s::LEN);
    let front: S::u32s = S::u64s::from_slice(simd, front).bitcast();
    let back: S::u32s = S::u64s::from_slice(simd, back).bitcast();
    let (even, odd) = front.deinterleave(back);
    if cfg!(target_endian = "little") { (odd, even) } else { (even, odd) }
}
