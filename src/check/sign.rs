//! A working with every doubt settled, so that each piece of it has one meaning.

use std::ops::Range;

use crate::game::{Op, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Number(Value),
    /// The result so far, on which a step that starts with an operator acts.
    SoFar,
    Op(Op),
    /// An implied times that binds before a division does: `100/5(2)` read as 10.
    TightTimes,
    /// The next two brackets are the top and the bottom of a fraction.
    Fraction,
    Open,
    Close,
    Equals,
    /// Between one step and the next.
    Break,
}

impl Meaning {
    pub fn ends_operand(self) -> bool {
        matches!(self, Self::Number(_) | Self::SoFar | Self::Close)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Sign {
    pub meaning: Meaning,
    pub span: Range<usize>,
}
