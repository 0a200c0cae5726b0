//! Why a working is illegal, or cannot be read.

use std::ops::Range;

use super::{MAX_NESTING, MAX_NUMBERS, MAX_WORKING_BYTES};
use crate::game::{Op, Step, TilesError, Value, series};
use crate::notation::NotationError;

/// The first thing that is wrong with a working.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{breach}")]
pub struct Fault {
    /// Which rule is broken.
    pub breach: Breach,
    /// The bytes of the text that break it.
    pub span: Range<usize>,
}

/// A way of breaking the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "a variant tells of its fields")]
pub enum Breach {
    /// A number that is neither a tile nor an earlier result.
    #[error("there is no {0}")]
    NoSuchNumber(String),
    /// A `tile` is used more often than the round has `copies` of it.
    #[error("{}", match copies { 1 => format!("there is only one {tile}"), _ => format!("there are only {copies} {tile}s") })]
    TooFewTiles { tile: u64, copies: usize },
    /// An earlier result is used again.
    #[error("the {0} is used twice")]
    UsedTwice(Value),
    /// A step makes a fraction, and no other order avoids it.
    #[error("{} {} {} is not whole", .0.a, .0.op, .0.b)]
    NotWhole(Box<Step>),
    /// A step makes zero or less, and no other order avoids it.
    #[error("{} {} {} is not positive", .0.a, .0.op, .0.b)]
    NotPositive(Box<Step>),
    /// The result is not a positive whole number.
    #[error("it comes to {0}, which is not a positive whole number")]
    BadResult(Value),
    /// A division by zero.
    #[error("it divides by zero")]
    DividesByZero,
    /// The arithmetic is wrong: `side` comes to `value`, and not to what is `stated`.
    #[error("{side} is {value}, not {stated}")]
    Miscalculated { side: String, value: Value, stated: String },
    /// What stands `again` after `=` has the value of `side`, but is made from other numbers.
    #[error("{again} is not made from the tiles and results of {side}")]
    NotRestated { side: String, again: String },
    /// It is more than one ordinary expression, and is read [strictly](super::Reading::Strict).
    #[error("it is not one ordinary expression")]
    NotOneExpression,
    /// Tiles that the rules demand do not feed the result.
    #[error("{} unused", unused(.0))]
    Unused(Vec<UnusedTile>),
    /// More tiles are `used` in the result than the `most` that the rules allow.
    #[error("it uses {used} tiles, and the rules allow {most} at most")]
    TooManyTiles { used: usize, most: usize },
    /// It is written with an operation that the rules leave out.
    #[error("the rules do not allow {}", doing(*.0))]
    Banned(Op),
    /// Its steps are legal only in an order that has an operation which the rules leave out.
    #[error("no order of its steps is legal without {}", doing(*.0))]
    NeedsBanned(Op),
}

/// A tile that a working should have used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnusedTile {
    /// The tile.
    pub tile: u64,
    /// Whether the round has another like it.
    pub has_twin: bool,
}

impl Breach {
    /// A word for its kind, which stays the same from release to release.
    pub fn name(&self) -> &'static str {
        match self {
            Self::NoSuchNumber(_) => "no_such_number",
            Self::TooFewTiles { .. } => "too_few_tiles",
            Self::UsedTwice(_) => "used_twice",
            Self::NotWhole(_) => "not_whole",
            Self::NotPositive(_) => "not_positive",
            Self::BadResult(_) => "bad_result",
            Self::DividesByZero => "divides_by_zero",
            Self::Miscalculated { .. } => "miscalculated",
            Self::NotRestated { .. } => "not_restated",
            Self::NotOneExpression => "not_one_expression",
            Self::Unused(_) => "unused",
            Self::TooManyTiles { .. } => "too_many_tiles",
            Self::Banned(_) => "banned",
            Self::NeedsBanned(_) => "needs_banned",
        }
    }

    /// In a box, since a result that could hold a whole fault is slow to pass back.
    pub(super) fn at(self, span: Range<usize>) -> Box<Fault> {
        Box::new(Fault { breach: self, span })
    }

    /// Whether the working's own numbers speak against the reading that has this breach.
    pub(super) fn shows_misreading(&self) -> bool {
        use Breach::{Miscalculated, NoSuchNumber, NotRestated};
        matches!(self, NoSuchNumber(_) | Miscalculated { .. } | NotRestated { .. })
    }

    /// What is wrong with a step whose result is not positive and whole.
    pub(super) fn of(step: Step) -> Self {
        let breach = if step.result > Value::ZERO { Self::NotWhole } else { Self::NotPositive };
        breach(step.into())
    }
}

fn doing(op: Op) -> &'static str {
    ["adding", "subtracting", "multiplying", "dividing"][op as usize]
}

fn unused(tiles: &[UnusedTile]) -> String {
    let name = |&UnusedTile { tile, has_twin }: &UnusedTile| match (has_twin, tile) {
        (false, _) => format!("the {tile}"),
        (true, 8 | 11 | 18 | 80..=89) => format!("an {tile}"),
        (true, _) => format!("a {tile}"),
    };
    let verb = if tiles.len() == 1 { "is" } else { "are" };
    format!("{} {verb}", series(tiles.iter().rev().map(name), "and"))
}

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
#[expect(missing_docs, reason = "a variant tells of its fields")]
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
    /// Its brackets nest more than 64 deep.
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
    /// Two readings part at a `doubt`, and give two `values`, of which the smaller is first.
    #[error("it could be {} or {}, because {doubt}", values[0], values[1])]
    Ambiguous { values: [Value; 2], doubt: Doubt },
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
    /// A number stands by itself, and is neither used nor a result.
    #[error("the {0} is neither in a step nor the result of one: use it, or leave it out")]
    Stray(Value),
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

/// Something that can be read in more than one way. It prints as its cause and its cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Doubt {
    /// `100+9`, and on the next line `x5`.
    #[error(
        "a line may go on with the expression or start a step: \
         join the lines, or end each step with a comma"
    )]
    LineBreak,
    /// `100x8, -9+2`.
    #[error(
        "a minus may take from the step before or start a new one: \
         write out the number that it takes from"
    )]
    LeadingMinus,
    /// `- 9+100`.
    #[error("a dash may be a bullet or a minus: drop it, or the space after it")]
    Bullet,
    /// `5x2 and 100x8`.
    #[error("\"and\" may add or start a step: write + or a comma")]
    And,
    /// `5+2=7 / 7x100=700`, and the same with a dash, a colon or an arrow; or `75x50=3 750`.
    #[error("a sign or a space may be part of a step or end it: end each step with a comma")]
    Separator,
    /// `(7+3).(100+4)`.
    #[error("a full stop may multiply or end a step: write * or a comma")]
    FullStop,
    /// `6. 50+2`, or `Donc 75 : 3+4`.
    #[error("a number may be part of a label or of the step: drop it, or write * or / after it")]
    Item,
    /// `100*2.5`.
    #[error("a point between digits may multiply or be part of a number: write * to multiply")]
    Point,
    /// `50x1,250+3`.
    #[error(
        "a comma or point between digits may be part of a number or end a step: \
         put a space after each step"
    )]
    BetweenDigits,
    /// `5+2=7 (100+8)`.
    #[error("a gap beside a bracket may multiply or start a step: write * or a comma")]
    GapBesideBracket,
    /// `100/5(2)`.
    #[error("a bracket after a division may multiply the divisor or the result: write *")]
    ImpliedTimes,
    /// `100x8=800, 2x4=8`, which may run backwards; or `100x7+8=708, 5+2=7`.
    #[error("an earlier step may be the answer: end with the answer, and leave out false starts")]
    Answer,
    /// `(5+2)x100+8=708, 710-708=2`.
    #[error("a step that uses the target may be only a check on the rest: leave it out")]
    Check,
    /// `(5+2)x100. Sitten lisään kahdeksan`, where one more step would score more.
    #[error("a closing remark may be one more step: write it in digits and signs, or leave it out")]
    Remark,
}

impl Doubt {
    pub(super) fn between(self, [a, b]: [Value; 2]) -> Obstacle {
        Obstacle::Ambiguous { values: [a.min(b), a.max(b)], doubt: self }
    }
}

/// Why some text is not a [`Working`](crate::game::Working).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorkingError {
    /// It cannot be read.
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    /// Its numbers could not all be tiles of one set.
    #[error(transparent)]
    Tiles(#[from] TilesError),
    /// It is not one expression that comes to a positive whole number.
    #[error(transparent)]
    Illegal(#[from] Fault),
}
