//! Evaluating a vector of attempts, one to a lane, without a branch.
//!
//! An attempt read so far is `base + scale × group`. A letter changes the group. A sign starts a
//! new one: `+` and `-` move the value into the base, and `*` moves it into the scale.
//!
//! The lanes are `f32`, because vectors cannot divide integers. That is exact below 2^24, division
//! included: a quotient that is not whole is at least 1/divisor from a whole number, which is more
//! than its rounding error.
//!
//! From 2^24 up, a number is *large*, and may have been rounded. That does no harm while it stays
//! large, since it still shows the attempt's sign and rough size. But a step that divides a large
//! number, or makes a small one from it, needs the digits that were lost. That lane is *unsure*.

use fearless_simd::prelude::*;

use super::choices::{Fraction, Thresholds};
use crate::notation::Symbol;

pub(super) const LARGE: f32 = (1 << f32::MANTISSA_DIGITS) as f32;
/// A large value is within this share of the truth. It is worst as the difference of two numbers,
/// which the limit on tiles keeps near 2^32 at most: a few roundings there come to under 2^11.
pub(super) const LARGE_ERROR: f32 = 1.0 / 4096.0;

/// Attempts, as far as they have been read.
#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd> {
    simd: S,
    base: S::f32s,
    scale: S::f32s,
    group: S::f32s,
    value: S::f32s,
    void: S::mask32s,
    unsure: S::mask32s,
}

impl<S: Simd> Lanes<S> {
    /// A prefix that is void is all NaN, and then so is every later value.
    #[inline(always)]
    pub fn new(simd: S, [base, scale, group, value]: [S::f32s; 4]) -> Self {
        let none = S::mask32s::splat(simd, false);
        Self { simd, base, scale, group, value, void: none, unsure: none }
    }

    /// Reads the symbol that `fraction` chooses, and then `tile`. Every lane works out every
    /// symbol's result and selects its own, going through them in the order `+ - * p m t d`.
    #[inline(always)]
    pub fn step(
        &mut self,
        symbols: &Thresholds<7>,
        fraction: Fraction<S>,
        tile: S::f32s,
        may_be_large: bool,
    ) {
        let from_minus = symbols.at_least(Symbol::Minus as usize, fraction);
        let from_star = symbols.at_least(Symbol::Star as usize, fraction);
        let is_letter = symbols.at_least(Symbol::P as usize, fraction);
        let from_m = symbols.at_least(Symbol::M as usize, fraction);
        let from_t = symbols.at_least(Symbol::T as usize, fraction);
        let is_d = symbols.at_least(Symbol::D as usize, fraction);

        let old_group = self.group;
        let sum = from_m.select(old_group - tile, is_letter.select(old_group + tile, tile));
        self.group = from_t.select(is_d.select(old_group / tile, old_group * tile), sum);

        let (zero, one) = (S::f32s::splat(self.simd, 0.0), S::f32s::splat(self.simd, 1.0));
        let base_after_sign = from_star.select(zero, self.value);
        let scale_after_sign = from_star.select(self.value, from_minus.select(-one, one));

        self.base = is_letter.select(self.base, base_after_sign);
        self.scale = is_letter.select(self.scale, scale_after_sign);
        self.value = self.scale.mul_add(self.group, self.base);
        self.void |= self.group.simd_ne(self.group.round_ties_even());

        if may_be_large {
            let group_needs_digits = is_d | (is_letter & !is_large::<S>(self.group));
            self.unsure |= (is_large::<S>(old_group) | is_large::<S>(tile)) & group_needs_digits;
            let has_large_term = is_large::<S>(self.base) | is_large::<S>(self.group);
            self.unsure |= has_large_term & !is_large::<S>(self.value);
        }
    }

    /// What the attempts come to: NaN if void, and infinity if unsure.
    #[inline(always)]
    pub fn values(&self) -> S::f32s {
        // A float with every bit set is a NaN.
        let values =
            S::f32s::from_bits(self.value.to_bits() | self.void.to_vector().cast_unsigned());
        self.unsure.select(S::f32s::splat(self.simd, f32::INFINITY), values)
    }
}

#[inline(always)]
fn is_large<S: Simd>(numbers: S::f32s) -> S::mask32s {
    numbers.abs().simd_ge(LARGE)
}
