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

/// A fitted constant, and the measure that it multiplies, in words.
pub type Weight = (f64, &'static str);

/// What a solution's effort is made of, in the order of [`effort_measures`].
pub const EFFORTS: [Weight; 5] = [
    (0.84, "any step"),
    (0.59, "ln of a step's smaller number"),
    (3.00, "times, beyond the tables, with no multiple of 25"),
    (1.21, "times, beyond the tables, with no multiple of 10"),
    (3.31, "a quotient beyond the tables, or a fraction"),
];

/// The log-odds of solving a round whose one solution takes no effort.
pub const INTERCEPT: f64 = 6.39;
/// What each unit of effort takes off those log-odds.
pub const SLOPE: f64 = 0.65;

const TIMES_TABLES: u64 = 12;

/// What makes a step hard: its smaller number, and whether it is each of the last three [`EFFORTS`].
#[inline]
fn features(Step { a, op, b, result }: Step) -> (u64, [bool; 3]) {
    // Rounded up, so that a fraction or 0 counts as 1 at least.
    let [a_size, b_size] = [a, b].map(|it| match it.integer() {
        Some(integer) => integer.unsigned_abs().max(1),
        None => it.numerator().unsigned_abs().div_ceil(it.denominator().unsigned_abs()),
    });
    let (larger, smaller) = (a_size.max(b_size), a_size.min(b_size));
    let has_fraction = [a, b, result].iter().any(|value| value.integer().is_none());
    let is_long_product = op == Op::Multiply && larger > TIMES_TABLES && !has_fraction;
    let lacks = |round| !larger.is_multiple_of(round) && !smaller.is_multiple_of(round);
    let is_long_division =
        has_fraction || op == Op::Divide && result.numerator().unsigned_abs() > TIMES_TABLES;
    (smaller, [is_long_product && lacks(25), is_long_product && lacks(10), is_long_division])
}

/// How much of each of [`EFFORTS`] the steps of `working` have between them.
pub fn effort_measures(working: &Working) -> [f64; EFFORTS.len()] {
    let mut totals = [0.0; EFFORTS.len()];
    working.each_chained_step(&mut |step| {
        let (smaller, kinds) = features(step);
        let measures = [1.0, libm::log(smaller as f64)].into_iter().chain(kinds.map(f64::from));
        totals.iter_mut().zip(measures).for_each(|(total, measure)| *total += measure);
    });
    totals
}

/// The effort of one step, in hundredths.
#[inline]
pub(super) fn effort_of_step(step: Step) -> u32 {
    let (smaller, [times_without_25, times_without_10, long_division]) = features(step);
    effort_of_size(smaller)
        + const { hundredths(0) }
        + const { hundredths(2) } * u32::from(times_without_25)
        + const { hundredths(3) } * u32::from(times_without_10)
        + const { hundredths(4) } * u32::from(long_division)
}

/// The effort of all the steps of `working`, in hundredths.
pub(super) fn effort_of_working(working: &Working) -> u32 {
    let mut effort = 0;
    working.each_chained_step(&mut |step| effort += effort_of_step(step));
    effort
}

/// One of [`EFFORTS`], in hundredths.
const fn hundredths(place: usize) -> u32 {
    (EFFORTS[place].0 * 100.0).round() as u32
}

/// The effort that a step's smaller number adds, in hundredths. A spectrum asks tens of thousands of
/// times, so the usual answers are cached.
#[inline]
fn effort_of_size(smaller: u64) -> u32 {
    fn work_out(smaller: u64) -> u32 {
        let ln = libm::log((smaller as f32).into()) as f32;
        (hundredths(1) as f32 * ln + 0.5) as u32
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
    (0.36, "the effort, as the rating has it"),
    (0.57, "any step"),
    (0.81, "any sum or product, however long"),
    (0.23, "taking away"),
    (0.36, "ln of the number multiplied by"),
    (-0.65, "adding up to a multiple of 25"),
    (-1.91, "dividing by a multiple of 25"),
    (0.50, "any tile in the opening"),
    (0.54, "any factor of the opening"),
    (-0.57, "the opening is a multiple of 10"),
    (-0.85, "the opening has 10 as a factor"),
    (-0.92, "the opening has the largest tile as a factor, and that is above 10"),
    (1.02, "the opening's largest factor is a multiple of 25"),
    (-1.42, "the opening, before any split, is under one such factor from the end"),
    (1.61, "the opening is split from a number that is itself a product"),
];

/// How much of each of [`HABITS`] `working` has, as an answer to `round`.
pub fn habit_measures(round: &Round, working: &Working) -> [f64; HABITS.len()] {
    let mut steps = Vec::new();
    working.each_chained_step(&mut |step| steps.push(step));
    let steps_of = |op| steps.iter().filter(move |step| step.op == op);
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
        f64::from(effort_of_working(working)) / 100.0,
        steps.len() as f64,
        runs(working).into(),
        steps_of(Op::Subtract).count() as f64,
        libm::log(steps_of(Op::Multiply).map(|step| size(step.b).max(1.0)).product()),
        steps_of(Op::Add).filter(|step| is_multiple(step.result, 25)).count() as f64,
        steps_of(Op::Divide).filter(|step| is_multiple(step.b, 25)).count() as f64,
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
    HABITS.iter().zip(habit_measures(round, working)).map(|(it, measure)| it.0 * measure).sum()
}

fn runs(working: &Working) -> u32 {
    working.run().map_or(0, |(_, terms)| 1 + terms.iter().map(|it| runs(&it.working)).sum::<u32>())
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
