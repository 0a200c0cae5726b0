//! The verdict on a working.

use super::Fault;
use crate::game::{Target, Working, points};

/// How to read a working.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    /// As the notation if it has a lone p, m, t or d, and otherwise in the ordinary way.
    #[default]
    Either,
    /// As the notation, in which `100+5*9` is 945.
    Notation,
    /// As one ordinary expression, with or without its result. Steps and the notation are illegal.
    Strict,
}

/// Whether a working is legal, and what it scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub(super) working: Result<Working, Fault>,
    target: Target,
    pub(super) exact_as_notation: bool,
    pub(super) is_marked: bool,
}

impl Verdict {
    pub(super) fn new(working: Result<Working, Fault>, target: Target) -> Self {
        Self { working, target, exact_as_notation: false, is_marked: false }
    }

    /// The working, whose steps come in a legal order.
    ///
    /// # Errors
    ///
    /// The first thing wrong with it, if it is illegal.
    pub fn working(&self) -> Result<&Working, &Fault> {
        self.working.as_ref()
    }

    /// The target that it was judged against.
    pub fn target(&self) -> Target {
        self.target
    }

    /// What it comes to, if it is legal.
    pub fn value(&self) -> Option<u64> {
        self.working().ok()?.value().whole()
    }

    /// How far it is from the target, if it is legal.
    pub fn away(&self) -> Option<u64> {
        self.value().map(|value| self.target.away(value))
    }

    /// What it scores.
    pub fn points(&self) -> u32 {
        self.away().map_or(0, points)
    }

    /// Whether the working stood in a closed `<answer>` or `\boxed{}`.
    pub fn is_marked(&self) -> bool {
        self.is_marked
    }

    /// Whether it misses when read in the ordinary way, but would be exact as the notation.
    pub fn is_exact_only_as_notation(&self) -> bool {
        self.exact_as_notation
    }
}
