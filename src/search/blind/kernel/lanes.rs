//! Evaluating eight attempts at a time, without a branch.
//!
//! An attempt read so far is `base + scale × group`. A letter changes the group. A sign starts a
//! new one: `+` and `-` move the total into the base, and `*` moves it into the scale.
//!
//! The lanes are `f32`, because vectors cannot divide integers. That is exact below 2^24, division
//! included: a quotient that is not whole is at least 1/divisor from a whole number, which is more
//! than its rounding error. A lane that reaches 2^24 is *unsure*, and its value means nothing.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8, u32x8};

use crate::notation::Symbol;

/// The symbols, each as often as the usual mix draws it.
pub(super) const SYMBOLS: [Symbol; 25] = {
    let mut symbols = [Symbol::D; 25];
    let mut at = 0;
    while at < symbols.len() {
        symbols[at] = Symbol::ALL[at / 4];
        at += 1;
    }
    symbols
};
pub(super) const LANES: usize = 8;
/// Every whole number below this is exact in a lane.
pub(super) const EXACT: u64 = 1 << f32::MANTISSA_DIGITS;

/// The bits that choose a symbol, less a half, because vectors compare as signed. Rather than find
/// the symbol, a step asks how far along the list of symbols the bits reach.
#[derive(Clone, Copy)]
pub(super) struct Symbols<S: Simd>(i32x8<S>);

impl<S: Simd> Symbols<S> {
    #[inline(always)]
    pub fn chosen_by(bits: u32x8<S>) -> Self {
        Self(bits.bitcast::<i32x8<S>>() ^ i32::MIN)
    }

    /// The least bits that choose `symbol`.
    #[inline(always)]
    pub fn bits_for(symbol: Symbol) -> u32 {
        (((symbol as u64 * 4) << 32).div_ceil(SYMBOLS.len() as u64)) as u32
    }

    /// The next symbols, from what these left. The half survives, because 25 is odd.
    #[inline(always)]
    pub fn next(self) -> Self {
        Self(self.0 * SYMBOLS.len() as i32)
    }

    /// Makes it `p` where the tile is 0, so that an attempt that has ended stays as it is.
    #[inline(always)]
    pub fn unless_ended(self, tile: f32x8<S>) -> Self {
        const { assert!(matches!(SYMBOLS[SYMBOLS.len() / 2], Symbol::P)) };
        Self(self.0 & tile.simd_gt(0.0).to_vector())
    }

    /// Whether the symbol is `symbol` or a later one.
    #[inline(always)]
    fn reach(self, symbol: Symbol) -> mask32x8<S> {
        self.0.simd_gt((Self::bits_for(symbol) as i32 ^ i32::MIN) - 1)
    }
}

/// Eight attempts, read so far.
#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd> {
    pub base: f32x8<S>,
    pub scale: f32x8<S>,
    pub group: f32x8<S>,
    /// `base + scale × group`. NaN if the lane was void from the start.
    pub value: f32x8<S>,
    pub void: mask32x8<S>,
    pub unsure: mask32x8<S>,
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn new([base, scale, group, value]: [f32x8<S>; 4]) -> Self {
        let none = mask32x8::splat(base.simd, false);
        Self { base, scale, group, value, void: none, unsure: none }
    }

    #[inline(always)]
    pub fn step(&mut self, symbols: Symbols<S>, tile: f32x8<S>) {
        let splat = |number: f32| f32x8::splat(tile.simd, number);
        let mut group = self.group + negated_where(symbols.reach(Symbol::M), tile);
        group = symbols.reach(Symbol::T).select(self.group * tile, group);
        group = symbols.reach(Symbol::D).select(self.group / tile, group);

        let (letter, star) = (symbols.reach(Symbol::P), symbols.reach(Symbol::Star));
        let one = negated_where(symbols.reach(Symbol::Minus), splat(1.0));
        self.group = letter.select(group, tile);
        self.base = letter.select(self.base, star.select(splat(0.0), self.value));
        self.scale = letter.select(self.scale, star.select(self.value, one));
        self.value = self.scale.mul_add(self.group, self.base);
        self.void |= self.group.simd_ne(self.group.round_ties_even());
    }

    /// Marks the lanes in which the last step, with `tile`, may not have been exact.
    #[inline(always)]
    pub fn guard(&mut self, tile: f32x8<S>) {
        let too_large = |number: f32x8<S>| number.abs().simd_ge(EXACT as f32);
        self.unsure |= too_large(self.group) | too_large(self.value) | too_large(tile);
    }

    /// What the lanes come to, with NaN for the void ones.
    #[inline(always)]
    pub fn values(&self) -> f32x8<S> {
        (self.value.bitcast::<i32x8<S>>() | self.void.to_vector()).bitcast()
    }
}

#[inline(always)]
fn negated_where<S: Simd>(mask: mask32x8<S>, numbers: f32x8<S>) -> f32x8<S> {
    (numbers.bitcast::<i32x8<S>>() ^ (mask.to_vector() << 31)).bitcast()
}
