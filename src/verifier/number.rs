//! The verifier's own arithmetic: whole numbers, or fractions where the rules allow them.

use std::cmp::Ordering;

use crate::game::{Number, Op, Value};

/// Which end of a window a bound is, and so which way it may safely err.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edge {
    Lower,
    Upper,
}

/// A number that the verifier can gather into tables, and work backwards with.
pub(super) trait Arithmetic: Number {
    /// By the size of a hand: up to what size tables repay their cost, for a few questions about it.
    const TABLED: &[usize];

    /// `self op other` as one end of a window: it excludes no number that the exact result would
    /// include. `None` if the window holds nothing.
    fn bound(self, op: Op, other: Self, edge: Edge) -> Option<Self>;

    /// Whether this upper bound is certainly the exact result, with no rounding.
    fn is_exact_as_top(self) -> bool {
        false
    }

    /// A hash that equal numbers share and few others do, if it has one.
    fn fingerprint(self) -> Option<u32> {
        None
    }

    fn sort_distinct(values: &mut Vec<Self>) {
        values.sort_unstable();
        values.dedup();
    }
}

impl Arithmetic for u64 {
    const TABLED: &[usize] = &[1, 1, 1, 1, 2, 3, 4, 5, 5, 5];

    #[inline(always)]
    fn bound(self, op: Op, other: Self, edge: Edge) -> Option<Self> {
        match (op, edge) {
            (Op::Add, _) => Some(self.saturating_add(other)),
            (Op::Subtract, Edge::Lower) => Some(self.saturating_sub(other).max(1)),
            (Op::Subtract, Edge::Upper) => self.checked_sub(other),
            (Op::Multiply, _) => Some(self.saturating_mul(other)),
            (Op::Divide, Edge::Lower) => Some(if self <= other { 1 } else { self.div_ceil(other) }),
            (Op::Divide, Edge::Upper) => (self >= other).then(|| self / other),
        }
    }

    /// Most values are small and come many times, so a bitmap sorts those.
    fn sort_distinct(values: &mut Vec<Self>) {
        const WORDS: usize = 256;
        let words = (values.len() / 8).min(WORDS);
        if words < 2 {
            values.sort_unstable();
            return values.dedup();
        }
        // So that the loop has no branch, a large value sets a bit too, in one spare word.
        let mut small = [0_u64; WORDS + 1];
        let mut large = 0;
        for at in 0..values.len() {
            let value = values[at];
            let word = (value / 64).min(words as u64) as usize;
            small[word] |= 1 << (value % 64);
            values[large] = value;
            large += usize::from(word == words);
        }
        values.truncate(large);
        values.sort_unstable();
        values.dedup();
        let large = values.len();
        for (word, &(mut bits)) in small[..words].iter().enumerate() {
            while bits != 0 {
                values.push(word as u64 * 64 + u64::from(bits.trailing_zeros()));
                bits &= bits - 1;
            }
        }
        values.rotate_left(large);
    }
}

/// A fraction from 0 upwards that is quick to work with, because it is never cancelled down. As the
/// end of a window it may be infinite, with 0 below the line.
///
/// Even uncancelled, what is made from a set of tiles stays within their ceiling.
#[derive(Clone, Copy)]
pub(super) struct Fraction {
    over: u64,
    under: u64,
}

impl Fraction {
    const INFINITY: Self = Self { over: 1, under: 0 };

    /// `self op other` over a common denominator, in numbers too wide to overflow. `None` if it is
    /// negative.
    #[inline(always)]
    fn wide(self, op: Op, other: Self) -> Option<(u128, u128)> {
        let times = |a: u64, b: u64| u128::from(a) * u128::from(b);
        let (left, right) = (times(self.over, other.under), times(other.over, self.under));
        Some(match op {
            Op::Add => (left.saturating_add(right), times(self.under, other.under)),
            Op::Subtract => (left.checked_sub(right)?, times(self.under, other.under)),
            Op::Multiply => (times(self.over, other.over), times(self.under, other.under)),
            Op::Divide => (left, right),
        })
    }
}

impl Number for Fraction {
    const FRACTIONS: bool = true;

    #[inline]
    fn of(whole: u64) -> Self {
        Self { over: whole, under: 1 }
    }

    fn value(self) -> Value {
        Value::of(self.over).apply(Op::Divide, Value::of(self.under)).expect("it is finite")
    }

    #[inline]
    fn whole(self) -> Option<u64> {
        (self.over > 0 && self.over.is_multiple_of(self.under)).then(|| self.over / self.under)
    }

    #[inline(always)]
    fn step(self, op: Op, other: Self) -> Option<Self> {
        let (over, under) = self.wide(op, other)?;
        (under as u64 != 0).then_some(Self { over: over as u64, under: under as u64 })
    }
}

impl Arithmetic for Fraction {
    const TABLED: &[usize] = &[1, 1, 1, 1, 2, 3, 3];

    #[inline(always)]
    fn bound(self, op: Op, other: Self, edge: Edge) -> Option<Self> {
        let Some((over, under)) = self.wide(op, other) else {
            return (edge == Edge::Lower).then_some(Self::of(0));
        };
        Some(match (u64::try_from(over), u64::try_from(under)) {
            (Ok(over), Ok(under)) if (over, under) != (0, 0) => Self { over, under },
            // It is too long to hold, or could be anything.
            _ if edge == Edge::Lower => Self::of(0),
            _ => Self::INFINITY,
        })
    }

    #[inline(always)]
    fn is_exact_as_top(self) -> bool {
        self.under != 0
    }

    /// The quotient, rounded. Equal fractions round alike if their parts are exact as floats.
    #[inline(always)]
    fn fingerprint(self) -> Option<u32> {
        let quotient = self.over as i64 as f64 / self.under as i64 as f64;
        (self.over.max(self.under) <= 1 << f64::MANTISSA_DIGITS)
            .then(|| (quotient as f32).to_bits())
    }
}

impl Ord for Fraction {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        let scaled = |a: &Self, b: &Self| u128::from(a.over) * u128::from(b.under);
        scaled(self, other).cmp(&scaled(other, self))
    }
}

impl PartialOrd for Fraction {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}
