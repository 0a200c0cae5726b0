//! [`Sampler::draw`](crate::search::blind::draw::Sampler::draw), in every lane at once.

use fearless_simd::prelude::*;

use super::table::Table;
use crate::search::blind::draw::{LENGTHS, ORDERS, SPARE_BITS, SPLITS, SUFFIXES};
use crate::search::mix::Mix;

/// A mix, as the kernel chooses by it.
#[derive(Clone, Copy, Debug)]
pub(super) struct MixThresholds {
    pub lengths: Thresholds<3>,
    pub symbols: Thresholds<7>,
}

impl MixThresholds {
    pub const USUAL: Self = Self::of(Mix::USUAL);

    pub const fn of(mix: Mix) -> Self {
        Self {
            lengths: Thresholds::of(mix.lengths.get()),
            symbols: Thresholds::of(mix.symbols.get()),
        }
    }
}

/// What a vector of attempts have drawn.
#[derive(Clone, Copy)]
pub(super) struct Choices<S: Simd> {
    /// Where the [`Table`] has each one's prefix.
    pub prefix: S::i32s,
    /// And its suffix's tiles.
    pub suffix: S::i32s,
    /// The fractions that choose its suffix's symbols.
    pub symbols: [Fraction<S>; 3],
}

impl<S: Simd> Choices<S> {
    /// By the usual mix, from one word for each lane.
    #[inline(always)]
    pub fn usual(simd: S, words: &[u64]) -> Self {
        let total = MixThresholds::USUAL.symbols.total;
        let (high, low) = halves(simd, words);
        let (high, low) = (Fraction::<S>::of_half_word(high), Fraction::of_half_word(low));
        let split = high.choice(SPLITS.len());
        let suffix = high.rest(SPLITS.len()).choice(SUFFIXES);
        let order = high.rest(SPLITS.len() * SUFFIXES).choice(ORDERS.len());
        // Every symbol before `d` has a weight of 4, so there is no need to compare.
        let first = high.rest(SPLITS.len() * SUFFIXES * ORDERS.len()).choice(total) >> 2;
        let second = low.choice(total) >> 2;
        Self {
            prefix: Table::index_of_prefix::<S>(split, order, first, second),
            suffix: Table::index_of_suffix::<S>(split, suffix),
            symbols: [low.rest(total), low.rest(total * total), low.rest(total * total * total)],
        }
    }

    /// By any other mix, from two words for each lane.
    #[inline(always)]
    pub fn weighted(simd: S, words: &[u64], mix: &MixThresholds) -> Self {
        let (front, back) = words.split_at(words.len() / 2);
        let ((front_highs, front_lows), (back_highs, back_lows)) =
            (halves(simd, front), halves(simd, back));
        let (first_high, second_high) = front_highs.deinterleave(back_highs);
        let (first_low, second_low) = front_lows.deinterleave(back_lows);

        let tiles = Fraction::<S>::of_half_word(first_high);
        let split = tiles.choice(SPLITS.len());
        let suffix_order = tiles.rest(SPLITS.len()).choice(ORDERS.len());
        let order = tiles.rest(SPLITS.len() * SUFFIXES).choice(ORDERS.len());

        let mut early = Fraction::<S>::of_half_word(first_low);
        let mut middle = Fraction::<S>::of_half_word(second_high);
        let late = Fraction::<S>::of_half_word(second_low);
        // Places 0, 2 and 4 of `LENGTHS` hold the three lengths.
        let length = mix.lengths.choose(simd, &mut early) * 2;
        let (first, second) =
            (mix.symbols.choose(simd, &mut early), mix.symbols.choose(simd, &mut middle));
        Self {
            prefix: Table::index_of_prefix::<S>(split, order, first, second),
            suffix: Table::index_of_suffix::<S>(
                split,
                suffix_order * LENGTHS.len() as i32 + length,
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

/// A fraction is a whole number of 2^-27ths.
const BITS: u32 = u32::BITS - SPARE_BITS;

/// A random fraction of 1 in each lane. Multiplied by a number of options, its whole part is the
/// choice, and the rest is a fraction for the next choice.
#[derive(Clone, Copy)]
pub(super) struct Fraction<S: Simd>(pub S::i32s);

impl<S: Simd> Fraction<S> {
    #[inline(always)]
    pub fn of_half_word(half: S::u32s) -> Self {
        Self((half >> SPARE_BITS).cast_signed())
    }

    /// Chooses evenly among up to 32 options.
    #[inline(always)]
    pub fn choice(self, options: usize) -> S::i32s {
        ((self.0 * options as i32).cast_unsigned() >> BITS).cast_signed()
    }

    /// What is left by choices whose numbers of options have this product.
    #[inline(always)]
    pub fn rest(self, options: usize) -> Self {
        Self((self.0 * options as i32) & ((1 << BITS) - 1))
    }
}

/// A choice among `N` options by their weights. Comparing a fraction with the cumulative weights
/// says which option it chooses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Thresholds<const N: usize> {
    /// The sum of the weights.
    pub total: usize,
    /// For each option, the greatest fraction that chooses an earlier one, or -1 if none does.
    before: [i32; N],
}

impl<const N: usize> Thresholds<N> {
    pub const fn of(weights: [u8; N]) -> Self {
        let (mut earlier, mut total, mut nth) = ([0; N], 0, 0);
        while nth < N {
            earlier[nth] = total;
            total += weights[nth] as u64;
            nth += 1;
        }
        let mut before = [0; N];
        while nth > 0 {
            nth -= 1;
            before[nth] = (earlier[nth] << BITS).div_ceil(total) as i32 - 1;
        }
        Self { total: total as usize, before }
    }

    /// The lanes that choose option `nth` or a later one.
    #[inline(always)]
    pub fn at_least<S: Simd>(&self, nth: usize, fraction: Fraction<S>) -> S::mask32s {
        fraction.0.simd_gt(self.before[nth])
    }

    /// Chooses an option, and leaves the rest in `fraction`.
    #[inline(always)]
    pub fn choose<S: Simd>(&self, simd: S, fraction: &mut Fraction<S>) -> S::i32s {
        let mut choice = S::i32s::splat(simd, 0);
        for nth in 1..N {
            // A lane that is true holds -1.
            choice -= self.at_least(nth, *fraction).to_vector();
        }
        *fraction = fraction.rest(self.total);
        choice
    }
}
