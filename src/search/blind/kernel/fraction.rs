//! Making a random choice in every lane at once, as [`choose`](crate::game::choose) does in one.

use fearless_simd::prelude::*;

use crate::search::blind::draw::SPARE_BITS;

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

    /// Chooses evenly among up to 32 options, and keeps the rest.
    #[inline(always)]
    pub fn choose(&mut self, options: usize) -> S::i32s {
        let choice = (self.0 * options as i32).cast_unsigned() >> BITS;
        *self = self.rest(options);
        choice.cast_signed()
    }

    /// What a choice among any number of options leaves.
    #[inline(always)]
    pub fn rest(self, options: usize) -> Self {
        Self((self.0 * options as i32) & ((1 << BITS) - 1))
    }
}

/// A choice among `N` options by their weights. The options share out the fractions in order, so
/// comparing a fraction with where each one's share starts says which it chooses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shares<const N: usize> {
    /// The sum of the weights.
    pub total: usize,
    /// For each option, the greatest fraction that chooses an earlier one, or -1 if none does.
    before: [i32; N],
}

impl<const N: usize> Shares<N> {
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
