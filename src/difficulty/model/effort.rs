//! The mental effort of a step.
//!
//! Seeded deals depend on these numbers. So efforts are whole hundredths, whose sum does not depend
//! on the order of adding, and logarithms come from `libm`, which is the same on every target.

use std::sync::LazyLock;

use super::{Weight, weight};
use crate::game::{Op, Step, Working};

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
struct Demands {
    smaller: u64,
    times_without_25: bool,
    times_without_10: bool,
    long_division: bool,
}

impl Demands {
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
        let demands = Demands::of(step);
        let measures = [
            1.0,
            libm::log(demands.smaller as f64),
            demands.times_without_25.into(),
            demands.times_without_10.into(),
            demands.long_division.into(),
        ];
        for (total, measure) in totals.iter_mut().zip(measures) {
            *total += measure;
        }
    });
    totals
}

/// The effort of one step, in hundredths.
#[inline]
pub(in crate::difficulty) fn effort_of_step(step: Step) -> u32 {
    let [any_step, _, times_without_25, times_without_10, long_division] = HUNDREDTHS;
    let demands = Demands::of(step);
    any_step
        + effort_of_size(demands.smaller)
        + times_without_25 * u32::from(demands.times_without_25)
        + times_without_10 * u32::from(demands.times_without_10)
        + long_division * u32::from(demands.long_division)
}

/// The effort of all the steps of `working`, in hundredths.
pub(in crate::difficulty) fn effort_of_working(working: &Working) -> u32 {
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

// The next two work out in double precision and round to single, which gives the nearest `f32`.
// A spectrum asks them tens of thousands of times, so the usual answers are kept.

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

/// e^-effort, for an effort in hundredths.
#[inline]
pub(in crate::difficulty) fn ease(effort: u32) -> f64 {
    fn work_out(effort: u32) -> f32 {
        libm::exp((-0.01 * effort as f32).into()) as f32
    }
    static USUAL: LazyLock<[f32; 2_560]> =
        LazyLock::new(|| std::array::from_fn(|effort| work_out(effort as u32)));
    USUAL.get(effort as usize).copied().unwrap_or_else(|| work_out(effort)).into()
}
