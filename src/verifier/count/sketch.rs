//! A set of numbers in 128 bits, which may have false members but misses none.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::game::Number;

/// A bit for the hash of each number.
#[derive(Clone, Copy)]
pub(super) struct Sketch(u128);

impl Sketch {
    #[inline(always)]
    pub fn of(number: impl Number) -> Self {
        Self(1 << (FxBuildHasher.hash_one(number.value().numerator()) % 128))
    }

    #[inline(always)]
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub fn may_hold(self, number: impl Number) -> bool {
        self.0 & Self::of(number).0 != 0
    }

    /// Adds `number`, and says whether it is certainly new.
    #[inline(always)]
    pub fn insert(&mut self, number: impl Number) -> bool {
        let is_new = !self.may_hold(number);
        *self = self.and(Self::of(number));
        is_new
    }
}
