//! Exact numbers, the four operations, and the steps that the rules allow.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use num_rational::Ratio;

use super::excerpt;

/// One of `+ - * /`. It prints in ASCII, or with `{:#}` as `+ − × ÷`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`
    Multiply,
    /// `/`
    Divide,
}

/// The two kinds of run: steps among which order and grouping do not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    Sum,
    Product,
}

/// A word that is not the name of an [`Op`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not an operation: they are plus, minus, times and divide")]
pub struct UnknownOp(String);

impl Op {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// `plus`, `minus`, `times` or `divide`, which is what `parse` reads.
    pub const fn name(self) -> &'static str {
        ["plus", "minus", "times", "divide"][self as usize]
    }

    /// Its sign, with a space on each side.
    pub(super) fn spaced(self, is_pretty: bool) -> &'static str {
        let signs =
            if is_pretty { [" + ", " − ", " × ", " ÷ "] } else { [" + ", " - ", " * ", " / "] };
        signs[self as usize]
    }

    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::Add | Self::Subtract => Kind::Sum,
            Self::Multiply | Self::Divide => Kind::Product,
        }
    }

    /// Whether it takes away or divides.
    pub(crate) fn inverts(self) -> bool {
        matches!(self, Self::Subtract | Self::Divide)
    }
}

impl Kind {
    pub(crate) fn op(self, inverts: bool) -> Op {
        match (self, inverts) {
            (Self::Sum, false) => Op::Add,
            (Self::Sum, true) => Op::Subtract,
            (Self::Product, false) => Op::Multiply,
            (Self::Product, true) => Op::Divide,
        }
    }

    /// The value of no terms at all.
    pub(crate) fn identity(self) -> u64 {
        u64::from(self == Self::Product)
    }
}

impl FromStr for Op {
    type Err = UnknownOp;

    fn from_str(name: &str) -> Result<Self, UnknownOp> {
        Self::ALL.into_iter().find(|op| op.name() == name).ok_or_else(|| UnknownOp(excerpt(name)))
    }
}

impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spaced(f.alternate()).trim_ascii())
    }
}

/// An exact number. It is whole and positive unless the rules allow fractions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    over: i64,
    under: i64,
}

impl Value {
    pub(crate) const ZERO: Self = Self::of(0);
    pub(crate) const MAX: Self = Self::of(i64::MAX as u64);

    /// `whole` must be below 2^63, as everything made from [`Tiles`](super::Tiles) is.
    pub(crate) const fn of(whole: u64) -> Self {
        Self::signed(whole as i64)
    }

    pub(crate) const fn signed(integer: i64) -> Self {
        Self { over: integer, under: 1 }
    }

    /// The top of the fraction in its lowest terms, which carries the sign.
    pub fn numerator(self) -> i64 {
        self.over
    }

    /// The bottom of the fraction in its lowest terms: 1 for a whole number, and never below 1.
    pub fn denominator(self) -> i64 {
        self.under
    }

    /// The number, if it is whole.
    pub fn integer(self) -> Option<i64> {
        (self.under == 1).then_some(self.over)
    }

    /// The number, if it is whole and positive, as every step of the usual game must be.
    pub fn whole(self) -> Option<u64> {
        self.integer().filter(|&number| number > 0).map(i64::unsigned_abs)
    }

    /// As it is written beside a sign: in brackets if it is negative or a fraction, since `8 / 1/3`
    /// would read as `(8 / 1) / 3`.
    pub(crate) fn as_operand(self) -> impl fmt::Display {
        fmt::from_fn(move |f| match self.integer() {
            Some(0..) => fmt::Display::fmt(&self, f),
            _ => write!(f, "({self})"),
        })
    }

    /// How far apart two numbers are, unless that would overflow.
    pub(crate) fn distance(self, other: Self) -> Option<Self> {
        self.max(other).apply(Op::Subtract, self.min(other))
    }

    pub(crate) fn negated(self) -> Self {
        Self { over: -self.over, ..self }
    }

    /// `None` on division by zero, or if the result does not fit.
    #[inline]
    pub(crate) fn apply(self, op: Op, other: Self) -> Option<Self> {
        // Nearly every step is whole, and needs no common factor found.
        let whole = self.integer().zip(other.integer()).and_then(|(a, b)| match op {
            Op::Add => a.checked_add(b),
            Op::Subtract => a.checked_sub(b),
            Op::Multiply => a.checked_mul(b),
            Op::Divide => (a.checked_rem(b)? == 0).then(|| a / b),
        });
        whole.map(Self::signed).or_else(|| self.apply_to_fractions(op, other))
    }

    fn apply_to_fractions(self, op: Op, other: Self) -> Option<Self> {
        let (a, b, c, d) = (self.over, self.under, other.over, other.under);
        let (over, under) = match op {
            Op::Add => (a.checked_mul(d)?.checked_add(c.checked_mul(b)?)?, b.checked_mul(d)?),
            Op::Subtract => (a.checked_mul(d)?.checked_sub(c.checked_mul(b)?)?, b.checked_mul(d)?),
            Op::Multiply => (a.checked_mul(c)?, b.checked_mul(d)?),
            Op::Divide => (a.checked_mul(d)?, b.checked_mul(c)?),
        };
        // Reducing negates both parts, which the least integer does not survive.
        let reduced = (under != 0 && over.min(under) != i64::MIN).then(|| Ratio::new(over, under));
        reduced.map(Ratio::into_raw).map(|(over, under)| Self { over, under })
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.under == other.under {
            return self.over.cmp(&other.over);
        }
        let scaled = |a: &Self, b: &Self| i128::from(a.over) * i128::from(b.under);
        scaled(self, other).cmp(&scaled(other, self))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.integer() {
            Some(integer) => f.write_str(itoa::Buffer::new().format(integer)),
            None => write!(f, "{}/{}", self.over, self.under),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Op {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A number, or a string such as `"8/3"`.
#[cfg(feature = "serde")]
impl serde::Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.integer() {
            Some(integer) => serializer.serialize_i64(integer),
            None => serializer.collect_str(self),
        }
    }
}

/// The arithmetic of some rules. `u64` is the usual game's; other kinds add fractions and zero.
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
