//! An attempt, and the plain way to evaluate one.

use super::{Signed, Symbol};
use crate::game::{Op, Tiles, Working};

/// Tiles in some order, with a symbol between each two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attempt {
    tiles: [u64; Tiles::MAX],
    /// Each stands before the tile of the next place.
    symbols: [Symbol; Tiles::MAX - 1],
    steps: u8,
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

#[cfg(feature = "serde")]
impl serde::Serialize for Attempt {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Attempt {
    /// The tiles come from one set, so they fit and nothing can overflow.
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
    pub(super) fn rest(&self) -> impl Iterator<Item = (Symbol, u64)> {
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
}
