//! The 8BS program's notation, which needs no brackets.
//!
//! Tiles joined by the letters `p m t d` form groups, each evaluated from left to right. Then the
//! groups, joined by the signs `+ - *`, are evaluated from left to right. Nothing has precedence.
//!
//! ```
//! use countdown_explorer::notation::Attempt;
//!
//! let attempt: Attempt = "8t4m5t2+25*9".parse()?;
//! assert_eq!(attempt.value(), Some(711));
//! assert_eq!(attempt.working().unwrap().to_string(), "((8 * 4 - 5) * 2 + 25) * 9");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod text;

use std::cmp::Ordering;

pub use text::NotationError;
pub(crate) use text::Spelling;

use crate::game::{Kind, Op, Step, Tiles, Value, Working};

/// What stands between two tiles of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// `+`, between groups.
    Plus,
    /// `-`, between groups.
    Minus,
    /// `*`, between groups.
    Star,
    /// `p`: plus, within a group.
    P,
    /// `m`: minus, within a group.
    M,
    /// `t`: times, within a group.
    T,
    /// `d`: divided by, within a group.
    D,
}

impl Symbol {
    /// All seven, signs first.
    pub const ALL: [Self; 7] =
        [Self::Plus, Self::Minus, Self::Star, Self::P, Self::M, Self::T, Self::D];

    /// Whether it binds within a group.
    pub fn is_letter(self) -> bool {
        matches!(self, Self::P | Self::M | Self::T | Self::D)
    }

    /// What it does.
    pub fn op(self) -> Op {
        match self {
            Self::P | Self::Plus => Op::Add,
            Self::M | Self::Minus => Op::Subtract,
            Self::T | Self::Star => Op::Multiply,
            Self::D => Op::Divide,
        }
    }

    /// How it is written.
    pub fn to_char(self) -> char {
        ['+', '-', '*', 'p', 'm', 't', 'd'][self as usize]
    }

    /// The symbol written so, in either letter case.
    pub fn from_char(c: char) -> Option<Self> {
        Self::ALL.into_iter().find(|symbol| symbol.to_char() == c.to_ascii_lowercase())
    }
}

/// Tiles in some order, with a symbol between each two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attempt {
    tiles: [u64; Tiles::MAX],
    /// Each stands before the tile of the next place.
    symbols: [Symbol; Tiles::MAX - 1],
    steps: u8,
}

/// Tiles joined by letters alone. A group is worked out before the signs around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// The sign before it, unless it is the first.
    pub sign: Option<Symbol>,
    /// Its tiles and letters.
    pub letters: Attempt,
}

/// One step of an attempt. `None` is a `d` that is not exact.
#[inline]
pub(crate) fn apply(a: i64, op: Op, b: i64) -> Option<i64> {
    match op {
        Op::Add => Some(a + b),
        Op::Subtract => Some(a - b),
        Op::Multiply => Some(a * b),
        Op::Divide => (a % b == 0).then(|| a / b),
    }
}

impl Attempt {
    /// An attempt whose tiles come from one set, so that they fit and nothing can overflow.
    #[inline]
    pub(crate) fn new(first: u64, rest: impl IntoIterator<Item = (Symbol, u64)>) -> Self {
        let (mut tiles, mut symbols, mut steps) = ([0; _], [Symbol::P; _], 0);
        tiles[0] = first;
        for (symbol, tile) in rest {
            (symbols[steps], tiles[steps + 1]) = (symbol, tile);
            steps += 1;
        }
        Self { tiles, symbols, steps: steps as u8 }
    }

    /// Its tiles, in the order written.
    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = u64> {
        self.tiles[..usize::from(self.steps) + 1].iter().copied()
    }

    /// Its symbols, in the order written.
    #[inline]
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.symbols[..self.steps.into()].iter().copied()
    }

    /// Each tile after the first, with the symbol before it.
    #[inline]
    fn rest(&self) -> impl Iterator<Item = (Symbol, u64)> {
        self.symbols().zip(self.tiles[1..].iter().copied())
    }

    /// Reads the notation: letters within each group, then signs between groups, left to right.
    #[inline]
    pub(crate) fn evaluate<T, E>(
        &self,
        tile: impl Fn(u64) -> T,
        step: impl Fn(T, Op, T) -> Result<T, E>,
    ) -> Result<T, E> {
        let close = |earlier: Option<(T, Op)>, group| match earlier {
            Some((total, op)) => step(total, op, group),
            None => Ok(group),
        };
        let (mut earlier, mut group) = (None, tile(self.tiles[0]));
        for (symbol, next) in self.rest() {
            if symbol.is_letter() {
                group = step(group, symbol.op(), tile(next))?;
            } else {
                earlier = Some((close(earlier, group)?, symbol.op()));
                group = tile(next);
            }
        }
        close(earlier, group)
    }

    /// What it comes to, or `None` if it is void because a `d` is not exact.
    #[inline]
    pub fn value(&self) -> Option<i64> {
        self.evaluate(|tile| tile as i64, |a, op, b| apply(a, op, b).ok_or(())).ok()
    }

    /// The legal working that it stands for, with zeros dropped and signs turned, so that it comes
    /// to the attempt's magnitude. `None` if the attempt is void or 0.
    pub fn working(&self) -> Option<Working> {
        self.evaluate(Signed::tile, |a, op, b| a.join(op, &b).ok_or(())).ok()?.magnitude()
    }

    /// Its [`working`](Self::working), with all padding dropped.
    ///
    /// ```
    /// use countdown_explorer::notation::Attempt;
    ///
    /// let attempt: Attempt = "5m5-2-100t6t1".parse()?;
    /// assert_eq!(attempt.value(), Some(-602));
    /// assert_eq!(attempt.working().unwrap().to_string(), "100 * 6 * 1 + 2");
    /// assert_eq!(attempt.shortened().unwrap().to_string(), "100 * 6 + 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shortened(&self) -> Option<Working> {
        self.working().map(|working| working.unpadded())
    }

    /// Its groups, in the order written.
    pub fn groups(&self) -> Vec<Group> {
        let mut rest = self.rest().peekable();
        let mut start = self.tiles().next().map(|tile| (None, tile));
        let mut groups = Vec::new();
        while let Some((sign, tile)) = start {
            let letters = std::iter::from_fn(|| rest.next_if(|(symbol, _)| symbol.is_letter()));
            groups.push(Group { sign, letters: Self::new(tile, letters) });
            start = rest.next().map(|(sign, tile)| (Some(sign), tile));
        }
        groups
    }

    /// The steps of the signs that join its groups or, if it is one group, of its letters. They
    /// stop at a division that is not exact, and there are none for the signs if a group has one.
    pub fn steps(&self) -> Vec<Step> {
        let groups = self.groups();
        let operands: Option<Vec<Value>> = match groups.len() {
            1 => Some(self.tiles().map(Value::of).collect()),
            _ => groups.iter().map(|group| group.letters.value().map(Value::signed)).collect(),
        };
        let Some([first, rest @ ..]) = operands.as_deref() else { return Vec::new() };
        let symbols = self.symbols().filter(|symbol| groups.len() == 1 || !symbol.is_letter());
        let (mut steps, mut a) = (Vec::new(), *first);
        for (op, &b) in symbols.map(Symbol::op).zip(rest) {
            let step = Step::of(a, op, b);
            steps.push(step);
            a = step.result;
            if a.integer().is_none() {
                break;
            }
        }
        steps
    }
}

/// Part of an attempt, as a sign and a legal working for its magnitude. It turns steps that may be
/// negative or zero into legal ones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Signed {
    negative: bool,
    /// `None` for 0, since whatever made that can be left out.
    magnitude: Option<Working>,
}

impl Signed {
    const ZERO: Self = Self { negative: false, magnitude: None };

    pub fn tile(tile: u64) -> Self {
        Self { negative: false, magnitude: Some(Working::tile(tile)) }
    }

    pub fn magnitude(self) -> Option<Working> {
        self.magnitude
    }

    /// `self op other`, or `None` if that is a division that is not exact.
    pub fn join(&self, op: Op, other: &Self) -> Option<Self> {
        let is_sum = op.kind() == Kind::Sum;
        let (negative, b_negative) = (self.negative, other.negative != (op == Op::Subtract));
        let (a, b) = match (&self.magnitude, &other.magnitude) {
            (Some(a), Some(b)) => (a, b),
            _ if !is_sum => return Some(Self::ZERO),
            (_, None) => return Some(self.clone()),
            (None, _) => return Some(Self { negative: b_negative, ..other.clone() }),
        };
        let (negative, working) = match a.value().cmp(&b.value()) {
            _ if !is_sum => (negative != b_negative, a.join(op, b)?),
            _ if negative == b_negative => (negative, a.join(Op::Add, b)?),
            Ordering::Greater => (negative, a.join(Op::Subtract, b)?),
            Ordering::Less => (b_negative, b.join(Op::Subtract, a)?),
            Ordering::Equal => return Some(Self::ZERO),
        };
        working.value().whole().map(|_| Self { negative, magnitude: Some(working) })
    }
}
