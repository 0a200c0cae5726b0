//! Turning steps that may be negative or zero into legal ones.

use std::cmp::Ordering;

use crate::game::{Op, Working};

/// Part of an attempt, as a sign and a legal working for its magnitude.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Signed {
    /// Whatever made it can be left out.
    Zero,
    Nonzero {
        negative: bool,
        working: Working,
    },
}

impl Signed {
    pub fn tile(tile: u64) -> Self {
        Self::Nonzero { negative: false, working: Working::tile(tile) }
    }

    pub fn magnitude(self) -> Option<Working> {
        match self {
            Self::Zero => None,
            Self::Nonzero { working, .. } => Some(working),
        }
    }

    /// `None` if it is a division that is not exact.
    pub fn join(&self, op: Op, other: &Self) -> Option<Self> {
        use Signed::{Nonzero, Zero};
        let is_sum = matches!(op, Op::Add | Op::Subtract);
        let Nonzero { negative: b_negative, working: b } = other else {
            return Some(if is_sum { self.clone() } else { Zero });
        };
        let b_negative = *b_negative != (op == Op::Subtract);
        let &Nonzero { negative, working: ref a } = self else {
            return Some(if is_sum {
                Nonzero { negative: b_negative, working: b.clone() }
            } else {
                Zero
            });
        };
        let (negative, working) = match a.value().cmp(&b.value()) {
            _ if !is_sum => (negative != b_negative, a.join(op, b)?),
            _ if negative == b_negative => (negative, a.join(Op::Add, b)?),
            Ordering::Greater => (negative, a.join(Op::Subtract, b)?),
            Ordering::Less => (b_negative, b.join(Op::Subtract, a)?),
            Ordering::Equal => return Some(Zero),
        };
        working.value().whole().map(|_| Nonzero { negative, working })
    }
}
