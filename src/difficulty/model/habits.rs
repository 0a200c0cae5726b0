//! What leads a player to one solution before another.
//!
//! Players first multiply to get near the target, and then mend the difference. The *opening* of a
//! working is that first part: the largest term of a sum, or else the whole working.

use super::{Split, Weight, effort_of_step, weight};
use crate::game::{Op, Round, Shape, Value, Working};

/// What a player's reluctance to try a working is made of, in the order of [`habit_measures`].
pub const HABITS: [Weight; 15] = [
    weight(0.36, "the effort, as the rating has it"),
    weight(0.57, "any step"),
    weight(0.81, "any sum or product, however long"),
    weight(0.23, "taking away"),
    weight(0.36, "ln of the number multiplied by"),
    weight(-0.65, "adding up to a multiple of 25"),
    weight(-1.91, "dividing by a multiple of 25"),
    weight(0.50, "any tile in the opening"),
    weight(0.54, "any factor of the opening"),
    weight(-0.57, "the opening is a multiple of 10"),
    weight(-0.85, "the opening has 10 as a factor"),
    weight(-0.92, "the opening has the largest tile as a factor, and that is above 10"),
    weight(1.02, "the opening's largest factor is a multiple of 25"),
    weight(-1.42, "the opening, before any split, is under one such factor from the end"),
    weight(1.61, "the opening is split from a number that is itself a product"),
];

/// How much of each of [`HABITS`] `working` has, as an answer to `round`.
pub fn habit_measures(round: &Round, working: &Working) -> [f64; HABITS.len()] {
    let steps = Steps::of(working);
    let opening = match working.shape() {
        Shape::Sum(terms) => &terms[0].working,
        _ => working,
    };
    let factors = match opening.shape() {
        Shape::Product(factors) => factors,
        _ => &[],
    };
    let end = size(working.value());
    let largest_tile = Value::of(round.tiles[round.tiles.len() - 1]);
    let has_largest_tile = factors.iter().any(|factor| {
        !factor.inverted && factor.working.size() == 1 && factor.working.value() == largest_tile
    });
    let lead = factors.first().map(|factor| factor.working.value());
    let round_lead = lead.filter(|&lead| is_multiple(lead, 25));
    let split = Split::of(opening);
    let is_nearest_multiple = match (&split, round_lead) {
        (Some(split), _) => (split.pitch - end).abs() < size(split.base.value()),
        (None, Some(lead)) => (size(opening.value()) - end).abs() < size(lead),
        (None, None) => false,
    };
    [
        f64::from(steps.effort) / 100.0,
        (working.size() - 1) as f64,
        runs(working).into(),
        steps.subtractions.into(),
        libm::log(steps.multipliers),
        steps.round_sums.into(),
        steps.round_divisors.into(),
        opening.size() as f64,
        factors.len() as f64,
        is_multiple(opening.value(), 10).into(),
        factors.iter().any(|factor| factor.working.value() == Value::of(10)).into(),
        (has_largest_tile && largest_tile > Value::of(10)).into(),
        round_lead.is_some().into(),
        is_nearest_multiple.into(),
        split.is_some_and(|split| split.base.size() > 1).into(),
    ]
}

/// The lower this is, the likelier a player is to find `working` and not another.
pub(in crate::difficulty) fn reluctance(round: &Round, working: &Working) -> f64 {
    HABITS.iter().zip(habit_measures(round, working)).map(|(it, measure)| it.value * measure).sum()
}

/// Totals over the steps of a working.
#[derive(Default)]
struct Steps {
    effort: u32,
    subtractions: u32,
    /// The product of the numbers multiplied by.
    multipliers: f64,
    round_sums: u32,
    round_divisors: u32,
}

impl Steps {
    fn of(working: &Working) -> Self {
        let mut totals = Self { multipliers: 1.0, ..Self::default() };
        working.each_chained_step(&mut |step| {
            totals.effort += effort_of_step(step);
            match step.op {
                Op::Add => totals.round_sums += u32::from(is_multiple(step.result, 25)),
                Op::Subtract => totals.subtractions += 1,
                Op::Multiply => totals.multipliers *= size(step.b).max(1.0),
                Op::Divide => totals.round_divisors += u32::from(is_multiple(step.b, 25)),
            }
        });
        totals
    }
}

fn runs(working: &Working) -> u32 {
    match working.shape() {
        Shape::Tile(_) => 0,
        Shape::Sum(terms) | Shape::Product(terms) => {
            1 + terms.iter().map(|term| runs(&term.working)).sum::<u32>()
        }
    }
}

fn is_multiple(value: Value, of: u64) -> bool {
    value.whole().is_some_and(|whole| whole.is_multiple_of(of))
}

fn size(value: Value) -> f64 {
    (value.numerator() as f64 / value.denominator() as f64).abs()
}
