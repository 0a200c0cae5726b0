//! The model behind ratings and routes, laid open so that its constants can be fitted.
//!
//! Each step costs some *effort*. A round's rating follows from the efforts of all its solutions.
//! Its route is the solution that costs least when players' *habits* are counted with the effort.
//! Both are weighted sums of measures of a working, and `examples/fit` finds the weights.
//!
//! Seeded deals depend on the efforts. So they are whole hundredths, whose sum does not depend on
//! the order of adding, and logarithms come from `libm`, which is the same on every target.

use std::sync::LazyLock;

use crate::game::{Op, Round, Shape, Step, Value, Working};

/// A fitted constant, and what it multiplies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weight {
    /// The measure, in words.
    pub name: &'static str,
    /// The cost of one unit of it.
    pub value: f64,
}

const fn weight(value: f64, name: &'static str) -> Weight {
    Weight { name, value }
}

/// What a solution's effort is made of, in the order of [`effort_measures`].
pub const EFFORTS: [Weight; 5] = [
    weight(0.84, "any step"),
    weight(0.59, "ln of a step's smaller number"),
    weight(3.00, "times, beyond the tables, with no multiple of 25"),
    weight(1.21, "times, beyond the tables, with no multiple of 10"),
    weight(3.31, "a quotient beyond the tables, or a fraction"),
];

/// The log-odds of solving a round whose one solution takes no effort.
pub const INTERCEPT: f64 = 6.39;
/// What each unit of effort takes off those log-odds.
pub const SLOPE: f64 = 0.65;

const TIMES_TABLES: u64 = 12;

/// What makes a step hard.
struct StepFeatures {
    smaller: u64,
    times_without_25: bool,
    times_without_10: bool,
    long_division: bool,
}

impl StepFeatures {
    #[inline]
    fn of(Step { a, op, b, result }: Step) -> Self {
        // Rounded up, so that a fraction or 0 counts as 1 at least.
        let [a_size, b_size] = [a, b].map(|it| match it.integer() {
            Some(integer) => integer.unsigned_abs().max(1),
            None => it.numerator().unsigned_abs().div_ceil(it.denominator().unsigned_abs()),
        });
        let (larger, smaller) = (a_size.max(b_size), a_size.min(b_size));
        let has_fraction = [a, b, result].iter().any(|value| value.integer().is_none());
        let is_long_product = op == Op::Multiply && larger > TIMES_TABLES && !has_fraction;
        let lacks = |round| !larger.is_multiple_of(round) && !smaller.is_multiple_of(round);
        Self {
            smaller,
            times_without_25: is_long_product && lacks(25),
            times_without_10: is_long_product && lacks(10),
            long_division: has_fraction
                || op == Op::Divide && result.numerator().unsigned_abs() > TIMES_TABLES,
        }
    }
}

/// How much of each of [`EFFORTS`] the steps of `working` have between them.
pub fn effort_measures(working: &Working) -> [f64; EFFORTS.len()] {
    let mut totals = [0.0; EFFORTS.len()];
    working.each_chained_step(&mut |step| {
        let features = StepFeatures::of(step);
        let measures = [
            1.0,
            libm::log(features.smaller as f64),
            features.times_without_25.into(),
            features.times_without_10.into(),
            features.long_division.into(),
        ];
        for (total, measure) in totals.iter_mut().zip(measures) {
            *total += measure;
        }
    });
    totals
}

/// The effort of one step, in hundredths.
#[inline]
pub(super) fn effort_of_step(step: Step) -> u32 {
    let [any_step, _, times_without_25, times_without_10, long_division] = HUNDREDTHS;
    let features = StepFeatures::of(step);
    any_step
        + effort_of_size(features.smaller)
        + times_without_25 * u32::from(features.times_without_25)
        + times_without_10 * u32::from(features.times_without_10)
        + long_division * u32::from(features.long_division)
}

/// The effort of all the steps of `working`, in hundredths.
pub(super) fn effort_of_working(working: &Working) -> u32 {
    let mut effort = 0;
    working.each_chained_step(&mut |step| effort += effort_of_step(step));
    effort
}

const HUNDREDTHS: [u32; EFFORTS.len()] = {
    let mut hundredths = [0; EFFORTS.len()];
    let mut at = 0;
    while at < EFFORTS.len() {
        hundredths[at] = (EFFORTS[at].value * 100.0).round() as u32;
        at += 1;
    }
    hundredths
};

/// The effort that a step's smaller number adds, in hundredths. A spectrum asks tens of thousands of
/// times, so the usual answers are cached.
#[inline]
fn effort_of_size(smaller: u64) -> u32 {
    fn work_out(smaller: u64) -> u32 {
        let ln = libm::log((smaller as f32).into()) as f32;
        (HUNDREDTHS[1] as f32 * ln + 0.5) as u32
    }
    static USUAL: LazyLock<[u32; 256]> =
        LazyLock::new(|| std::array::from_fn(|smaller| work_out(smaller as u64)));
    if smaller < USUAL.len() as u64 { USUAL[smaller as usize] } else { work_out(smaller) }
}

/// e^-effort, to the nearest `f32`, for an effort in hundredths. The usual answers are cached.
#[inline]
pub(super) fn ease(effort: u32) -> f64 {
    fn work_out(effort: u32) -> f32 {
        libm::exp((-0.01 * effort as f32).into()) as f32
    }
    static USUAL: LazyLock<[f32; 2_560]> =
        LazyLock::new(|| std::array::from_fn(|effort| work_out(effort as u32)));
    USUAL.get(effort as usize).copied().unwrap_or_else(|| work_out(effort)).into()
}

/// What a player's reluctance to try a working is made of, in the order of [`habit_measures`].
///
/// Players first multiply to get near the target, and then mend the difference. The *opening* of a
/// working is that first part: the largest term of a sum, or else the whole working.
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
    let steps = StepTotals::of(working);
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
        (Some(split), _) => (split.unsplit - end).abs() < size(split.base.value()),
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

/// The weighted sum of [`HABITS`]. The lower it is, the likelier a player is to find `working`.
pub(super) fn habit_cost(round: &Round, working: &Working) -> f64 {
    HABITS.iter().zip(habit_measures(round, working)).map(|(it, measure)| it.value * measure).sum()
}

/// Totals over the steps of a working.
#[derive(Default)]
struct StepTotals {
    effort: u32,
    subtractions: u32,
    /// The product of the numbers multiplied by.
    multipliers: f64,
    round_sums: u32,
    round_divisors: u32,
}

impl StepTotals {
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

/// A product whose largest factor is a multiple of 25 that has been adjusted: `(75 − 6) × 8`.
pub(crate) struct Split<'a> {
    /// The `75`.
    pub base: &'a Working,
    /// The `75 − 6`.
    pub adjusted: &'a Working,
    /// What the product would be if the base were left alone: 600.
    pub unsplit: f64,
}

impl<'a> Split<'a> {
    pub fn of(product: &'a Working) -> Option<Self> {
        let Shape::Product(factors) = product.shape() else { return None };
        let adjusted = &factors[0].working;
        let Shape::Sum(terms) = adjusted.shape() else { return None };
        let base = &terms[0].working;
        let (before, after) = (base.value().whole()?, adjusted.value().whole()?);
        let is_split = before.is_multiple_of(25)
            && !after.is_multiple_of(25)
            && before.abs_diff(after) < before.div_ceil(2);
        let unsplit = product.value().whole()? as f64 / after as f64 * before as f64;
        is_split.then_some(Self { base, adjusted, unsplit })
    }
}
