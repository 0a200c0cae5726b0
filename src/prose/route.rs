//! Sentences about how hard a round is, and how a person would find a solution.

use std::fmt::{self, Display};

use super::numbers::uncertain;
use super::{counted, pretty_equation};
use crate::difficulty::{Difficulty, Hint, Rating, Reason, Route};
use crate::game::{Op, Step, Term, Value};

/// `hard: 1 solution, and a contestant's chance is 3.8 %`, or `impossible`. It follows "965 is".
pub fn how_hard(rating: Option<Rating>, solutions: impl itoa::Integer) -> String {
    let difficulty = Difficulty::of(rating);
    let Some(rating) = rating else { return difficulty.to_string() };
    let chance = uncertain(rating.get());
    format!(
        "{difficulty}: {}, and a contestant's chance is {chance}",
        counted(solutions, "solution")
    )
}

/// `How to find it: 100 × 8 − 9 × 5 × 2 = 710`.
pub fn how_to_find(route: &Route) -> String {
    format!("How to find it: {}", pretty_equation(route.working()))
}

impl Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settle { target, closest } => {
                write!(f, "{target} cannot be made, so aim for {closest}.")
            }
            Self::Tile(tile) => write!(f, "{tile} is one of the tiles."),
            Self::AddUp(sum) => write!(f, "No multiplying is needed: {sum:#} = {}.", sum.value()),
            Self::StartFrom { tile, goal, is_part } => {
                write!(f, "{}{}.", start_from(*tile, *goal, *is_part), miss(*tile, *goal))
            }
            Self::GetNear { step, goal, is_part } if is_far(step.result, *goal) => {
                let start = start_from(format_args!("{step:#}"), *goal, *is_part);
                write!(f, "{start}{}.", miss(step.result, *goal))
            }
            Self::GetNear { step, goal, is_part } => {
                let get = get_near(step.result, *goal, *is_part);
                write!(f, "{get}: {step:#}{}.", miss(step.result, *goal))
            }
            Self::Split { adjustment, effect, result, goal } => {
                let change = if adjustment.op == Op::Add { "put on" } else { "take off" };
                write!(f, "Split the multiplication to {change} {effect:#}: ")?;
                write!(f, "({}) × {} = {result}", sum(*adjustment), effect.b.as_operand())?;
                write!(f, "{}.", miss(*result, *goal))
            }
            Self::MakeDifference(rest) => {
                write!(f, "Make {} from the rest: {rest:#}.", rest.value())
            }
            Self::Finish(terms) => finish(f, terms),
            Self::WorkBack(step) => write!(f, "{} is {}.", step.result, sum(*step)),
            Self::Make(part) => write!(f, "Make {}: {part:#}.", part.value()),
            Self::Needs(part) => write!(f, "So {part} is needed."),
            Self::BackTo(number) => write!(f, "Now go back to the {number}."),
            Self::UseUp { op, one } => {
                let verb = if *op == Op::Divide { "divide" } else { "multiply" };
                match one.size() {
                    1 => write!(f, "Use up the 1: {verb} by it."),
                    _ => write!(f, "Use up the rest: {one:#} = 1, and {verb} by that."),
                }
            }
        }
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self {
            Self::Idea(reason) => reason,
            Self::Step(step) => return write!(f, "{step:#}"),
        };
        match *reason {
            Reason::Tile(_) => f.write_str("One tile is enough"),
            Reason::AddUp(_) => f.write_str("No multiplying is needed"),
            Reason::StartFrom { tile, goal, is_part } => start_from(tile, goal, is_part).fmt(f),
            Reason::GetNear { step, goal, is_part } if is_far(step.result, goal) => {
                start_from(sum(step), goal, is_part).fmt(f)
            }
            Reason::GetNear { step, goal, is_part } => {
                write!(f, "{} with {}", get_near(step.result, goal, is_part), sum(step))
            }
            Reason::Split { adjustment, .. } => {
                write!(f, "Change the {} before you multiply", adjustment.a)
            }
            Reason::MakeDifference(ref rest) => write!(f, "Make {} from the rest", rest.value()),
            Reason::UseUp { .. } => f.write_str("Use up the rest as a 1"),
            _ => f.write_str(reason.to_string().trim_end_matches('.')),
        }
    }
}

/// Whether `value` misses `goal` by more than a third of it, which nobody would call near.
fn is_far(value: Value, goal: Value) -> bool {
    let thrice = value.distance(goal).and_then(|away| away.apply(Op::Multiply, Value::of(3)));
    thrice.is_none_or(|thrice| thrice > goal)
}

fn start_from(start: impl Display, goal: Value, is_part: bool) -> String {
    if is_part { format!("For {goal}, start from {start}") } else { format!("Start from {start}") }
}

fn get_near(value: Value, goal: Value, is_part: bool) -> String {
    match (value == goal, is_part) {
        (true, true) => format!("Get to {goal}"),
        (true, false) => "Get there".to_owned(),
        (false, true) => format!("Get near {goal}"),
        (false, false) => "Get near".to_owned(),
    }
}

/// `, which is 90 too many`, or nothing if `value` is the goal.
fn miss(value: Value, goal: Value) -> impl Display {
    fmt::from_fn(move |f| match value.distance(goal) {
        Some(away) if value > goal => write!(f, ", which is {away} too many"),
        Some(away) if value < goal => write!(f, ", which is {away} short"),
        _ => Ok(()),
    })
}

fn finish(f: &mut fmt::Formatter<'_>, terms: &[Term]) -> fmt::Result {
    f.write_str(if terms[0].inverted { "Take away" } else { "Add" })?;
    if terms.len() == 1 && terms[0].working.size() == 1 {
        f.write_str(" the")?;
    }
    write!(f, " {:#}", terms[0].working)?;
    for (before, term) in terms.iter().zip(&terms[1..]) {
        let verb = if term.inverted && !before.inverted { "take away " } else { "" };
        write!(f, ", then {verb}{:#}", term.working)?;
    }
    f.write_str(".")
}

/// A step without its result.
fn sum(step: Step) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, "{} {:#} {}", step.a.as_operand(), step.op, step.b.as_operand())
    })
}
