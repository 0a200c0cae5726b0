//! The rating: a model of mental effort, with seven constants fitted to broadcast rounds.
//!
//! Each step costs some effort. A solution's *ease* is e^-effort, a round's ease is the sum over
//! its solutions, and its rating is a logistic curve of the logarithm of that. The fit and its
//! accuracy are in `docs/difficulty.md`.

use std::fmt;

use crate::game::{Op, Round, Rules};
use crate::verifier::{SolveError, solve_all};

// Efforts are whole hundredths, so that their sum does not depend on the order of adding.
const EVERY_STEP: u32 = 84;
/// Times the natural logarithm of the step's smaller number.
const SMALLER_NUMBER: f32 = 59.0;
/// Beyond the times tables, with no multiple of 25 to lean on.
const TIMES_WITHOUT_25: u32 = 300;
/// Beyond the times tables, with no multiple of 10 to lean on.
const TIMES_WITHOUT_10: u32 = 121;
/// A quotient beyond the times tables.
const LONG_DIVISION: u32 = 331;
const TIMES_TABLES: u64 = 12;

const INTERCEPT: f64 = 6.39;
const SLOPE: f64 = 0.65;

/// The effort of the step `a op b`, in which `a` is the larger.
#[inline]
pub(super) fn effort(a: u64, op: Op, b: u64, result: u64) -> u32 {
    let without = |round: u64| u32::from(!a.is_multiple_of(round) && !b.is_multiple_of(round));
    let arithmetic = match op {
        Op::Multiply if a > TIMES_TABLES => {
            without(25) * TIMES_WITHOUT_25 + without(10) * TIMES_WITHOUT_10
        }
        Op::Divide if result > TIMES_TABLES => LONG_DIVISION,
        _ => 0,
    };
    EVERY_STEP + (SMALLER_NUMBER * (b as f32).ln() + 0.5) as u32 + arithmetic
}

/// The ease of a solution that takes this much effort.
#[inline]
pub(super) fn ease(effort: u32) -> f64 {
    (-0.01 * effort as f32).exp().into()
}

/// The estimated chance that a contestant solves a round like this one in the 30 seconds.
///
/// It prints as a number from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    thousandths: u16,
}

impl Rating {
    /// `None` for no ease at all, which is no solution.
    pub(super) fn of_ease(ease: f64) -> Option<Self> {
        let chance = 1.0 / (1.0 + (-INTERCEPT - SLOPE * ease.ln()).exp());
        (ease > 0.0).then(|| Self { thousandths: (chance * 1000.0).round() as u16 })
    }

    /// The chance, from 0 to 1, to three places.
    pub fn get(self) -> f64 {
        f64::from(self.thousandths) / 1000.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// A band of ratings. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// Rated 0.75 or above.
    Easy,
    /// Between the two.
    Medium,
    /// Rated below 0.4.
    Hard,
    /// There is no solution.
    Impossible,
}

impl Difficulty {
    /// All four, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Impossible];

    /// The band of a rating. An impossible round has no rating.
    pub fn of(rating: Option<Rating>) -> Self {
        match rating.map(|rating| rating.thousandths) {
            Some(750..) => Self::Easy,
            Some(400..) => Self::Medium,
            Some(_) => Self::Hard,
            None => Self::Impossible,
        }
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "impossible"][self as usize]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The rating of one round of up to seven tiles, or `None` if it is impossible.
pub fn rate(round: &Round) -> Result<Option<Rating>, SolveError> {
    let answer = solve_all(round, &Rules::default())?;
    let eases = answer.solutions().iter().map(|solution| {
        let steps = solution.chained_steps().into_iter();
        ease(
            steps
                .filter_map(|it| {
                    Some(effort(it.a.whole()?, it.op, it.b.whole()?, it.result.whole()?))
                })
                .sum(),
        )
    });
    Ok(Rating::of_ease(eases.sum()))
}
