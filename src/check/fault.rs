//! Why a working is illegal.

use std::ops::Range;

use crate::game::{Op, Step, Value, series};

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
pub enum Breach {
    /// A number that is neither a tile nor an earlier result.
    #[error("there is no {0}")]
    NoSuchNumber(String),
    /// A tile is used more often than it was dealt.
    #[error("{}", match copies { 1 => format!("there is only one {tile}"), _ => format!("there are only {copies} {tile}s") })]
    TooFewTiles {
        /// The tile.
        tile: u64,
        /// How many there are.
        copies: usize,
    },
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
    /// The arithmetic is wrong.
    #[error("{side} is {value}, not {stated}")]
    Miscalculated {
        /// What was worked out.
        side: String,
        /// What that really comes to.
        value: Value,
        /// What it was said to come to.
        stated: String,
    },
    /// After `=` stands the same value, made from other numbers.
    #[error("{again} is not made from the tiles and results of {side}")]
    NotRestated {
        /// What stands before the `=`.
        side: String,
        /// What stands after it.
        again: String,
    },
    /// It is steps or the notation, and is read [strictly](super::Reading::Strict).
    #[error("it is not one ordinary expression")]
    NotOneExpression,
    /// Tiles that the rules demand do not feed the result.
    #[error("{} unused", unused(.0))]
    Unused(Vec<UnusedTile>),
    /// More tiles feed the result than the rules allow.
    #[error("it uses {used} tiles, and the rules allow {most} at most")]
    TooManyTiles {
        /// How many feed it.
        used: usize,
        /// How many may.
        most: usize,
    },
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

    pub(super) fn at(self, span: Range<usize>) -> Fault {
        Fault { breach: self, span }
    }

    /// Whether the working's own numbers speak against the reading that has this breach.
    pub(super) fn shows_misreading(&self) -> bool {
        matches!(
            self,
            Self::NoSuchNumber(_) | Self::Miscalculated { .. } | Self::NotRestated { .. }
        )
    }

    /// What is wrong with a step whose result is not positive and whole.
    pub(super) fn of(step: Step) -> Self {
        if step.result > Value::ZERO {
            Self::NotWhole(step.into())
        } else {
            Self::NotPositive(step.into())
        }
    }
}

fn doing(op: Op) -> &'static str {
    match op {
        Op::Add => "adding",
        Op::Subtract => "subtracting",
        Op::Multiply => "multiplying",
        Op::Divide => "dividing",
    }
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
