//! The seven symbols.

use crate::game::Op;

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
