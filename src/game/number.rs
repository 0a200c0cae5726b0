//! The two kinds of arithmetic that the rules allow.

use std::hash::Hash;

use super::{Op, Value};

/// Which end of a range a bound is, and so which way it may safely err.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edge {
    Lower,
    Upper,
}

/// `u64` is the usual game's arithmetic. [`Value`] adds fractions and zero.
///
/// Neither makes negative numbers, and nothing is lost by that: turning a negative difference
/// round changes only the signs of the steps above it, and the result is positive.
pub(crate) trait Number: Copy + Ord + Hash {
    /// Whether a smaller number can be divided by a larger.
    const FRACTIONS: bool;

    fn of(whole: u64) -> Self;

    /// The number, if it can end a working.
    fn whole(self) -> Option<u64>;

    /// The result of a step, if the rules allow it.
    fn step(self, op: Op, other: Self) -> Option<Self>;

    /// `self op other` as one end of a range of numbers: it excludes none that the exact result
    /// would include.
    fn bound(self, op: Op, other: Self, edge: Edge) -> Self;
}

impl Number for u64 {
    const FRACTIONS: bool = false;

    #[inline]
    fn of(whole: u64) -> Self {
        whole
    }

    #[inline]
    fn whole(self) -> Option<u64> {
        Some(self)
    }

    #[inline]
    fn step(self, op: Op, other: Self) -> Option<Self> {
        match op {
            Op::Add => Some(self + other),
            Op::Subtract => (self > other).then(|| self - other),
            Op::Multiply => Some(self * other),
            Op::Divide => (self >= other && self.is_multiple_of(other)).then(|| self / other),
        }
    }

    #[inline]
    fn bound(self, op: Op, other: Self, edge: Edge) -> Self {
        match (op, edge) {
            (Op::Add, _) => self.saturating_add(other),
            (Op::Subtract, Edge::Lower) => self.saturating_sub(other).max(1),
            (Op::Subtract, Edge::Upper) => self.saturating_sub(other),
            (Op::Multiply, _) => self.saturating_mul(other),
            (Op::Divide, Edge::Lower) if self <= other => 1,
            (Op::Divide, Edge::Upper) if self < other => 0,
            (Op::Divide, Edge::Lower) => self.div_ceil(other),
            (Op::Divide, Edge::Upper) => self / other,
        }
    }
}

impl Number for Value {
    const FRACTIONS: bool = true;

    fn of(whole: u64) -> Self {
        Self::of(whole)
    }

    fn whole(self) -> Option<u64> {
        self.whole()
    }

    fn step(self, op: Op, other: Self) -> Option<Self> {
        if op == Op::Subtract && self < other { None } else { self.apply(op, other) }
    }

    fn bound(self, op: Op, other: Self, edge: Edge) -> Self {
        let infinite = op == Op::Divide && other == Self::ZERO && self != Self::ZERO;
        match (self.apply(op, other), edge) {
            (Some(exact), Edge::Lower) => exact.max(Self::ZERO),
            (Some(exact), Edge::Upper) => exact,
            (None, Edge::Lower) if !infinite => Self::ZERO,
            (None, _) => Self::MAX,
        }
    }
}
