//! Why some text cannot be read as a working.

use std::ops::Range;

use super::Doubt;
use crate::game::Value;
use crate::notation::NotationError;

/// The longest working that is read, in bytes. The text around a marked answer does not count.
pub const MAX_WORKING_BYTES: usize = 4_096;
/// The most numbers in a working. Each makes the expression one step deeper.
pub const MAX_NUMBERS: usize = 128;
/// The deepest that brackets may nest.
pub const MAX_NESTING: usize = 64;

/// Text that is not a working at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{obstacle}")]
pub struct Unreadable {
    /// What stopped the reading.
    pub obstacle: Obstacle,
    /// The bytes of the text at which it stopped.
    pub span: Range<usize>,
}

/// What stopped a working from being read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    /// There is nothing in it.
    #[error("the working is empty")]
    Empty,
    /// It is longer than [`MAX_WORKING_BYTES`].
    #[error("the working is longer than {MAX_WORKING_BYTES} bytes")]
    TooLong,
    /// It has more than [`MAX_NUMBERS`].
    #[error("the working has more than {MAX_NUMBERS} numbers")]
    TooManyNumbers,
    /// Its brackets nest deeper than [`MAX_NESTING`].
    #[error("brackets are nested more than {MAX_NESTING} deep")]
    TooDeep,
    /// A word or character that is no part of arithmetic.
    #[error("{}", unknown(.0))]
    Unknown(String),
    /// A number beyond 63 bits.
    #[error("{0} has too many digits")]
    TooManyDigits(String),
    /// Digits, commas and points that make no number.
    #[error("{0} is not a number")]
    NotANumber(String),
    /// Two readings give two answers.
    #[error("it could be {} or {}, because {doubt}", values[0], values[1])]
    Ambiguous {
        /// What they come to, smaller first.
        values: [Value; 2],
        /// Where they part.
        doubt: Doubt,
    },
    /// There is no telling where its steps end.
    #[error("its steps are unclear, because {0}")]
    Unclear(Doubt),
    /// An opening bracket has no partner.
    #[error("a bracket is not closed")]
    NotClosed,
    /// A bracket is closed only in a later step.
    #[error("a step ends inside a bracket")]
    StepInBracket,
    /// A closing bracket has no partner.
    #[error("a bracket is closed that was not opened")]
    NotOpened,
    /// An operation lacks a number.
    #[error("a number is missing")]
    MissingNumber,
    /// Two numbers stand side by side.
    #[error("an operation is missing between two numbers")]
    MissingOperation,
    /// It is meant as the notation, but is not.
    #[error(transparent)]
    Notation(NotationError),
}

impl Obstacle {
    pub(super) fn at(self, span: Range<usize>) -> Unreadable {
        Unreadable { obstacle: self, span }
    }
}

fn unknown(text: &str) -> String {
    if text.starts_with(char::is_alphabetic) {
        format!("the word \"{text}\" cannot be read as arithmetic")
    } else {
        format!("{text} is not one of + - * /")
    }
}
