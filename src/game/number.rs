//! The two kinds of arithmetic that the rules allow.

use super::{Op, Value};

/// `u64` is the usual game's arithmetic. Other kinds add fractions and zero.
///
/// None makes negative numbers, and nothing is lost by that: turning a negative difference round
/// changes only the signs of the steps above it, and the result is positive.
pub(crate) trait Number: Copy + Ord {
    /// Whether a smaller number can be divided by a larger.
    const FRACTIONS: bool;

    fn of(whole: u64) -> Self;

    fn value(self) -> Value;

    /// The number, if it can end a working.
    fn whole(self) -> Option<u64>;

    /// The result of a step, if the rules allow it.
    fn step(self, op: Op, other: Self) -> Option<Self>;
}

impl Number for u64 {
    const FRACTIONS: bool = false;

    #[inline]
    fn of(whole: u64) -> Self {
        whole
    }

    #[inline]
    fn value(self) -> Value {
        Value::of(self)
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
}

impl Number for Value {
    const FRACTIONS: bool = true;

    fn of(whole: u64) -> Self {
        Self::of(whole)
    }

    fn value(self) -> Value {
        self
    }

    fn whole(self) -> Option<u64> {
        self.whole()
    }

    fn step(self, op: Op, other: Self) -> Option<Self> {
        if op == Op::Subtract && self < other { None } else { self.apply(op, other) }
    }
}
