//! The rating: how likely a contestant is to solve a round.
//!
//! A solution's *ease* is e^-effort, a round's ease is the sum over its solutions, and its rating
//! is a logistic curve of the logarithm of that. The fit and its accuracy are in
//! `docs/difficulty.md`.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use super::model::{INTERCEPT, SLOPE, ease, effort_of_working};
use crate::game::{Round, Rules, excerpt};
use crate::verifier::{Answer, SolveError, each_solution};

/// The estimated chance that a contestant solves a round like this one in the 30 seconds.
///
/// It prints as a number from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    thousandths: u16,
}

impl Rating {
    /// The rating of a round whose every solution is in `answer`, as [`solve_all`] gives them.
    /// `None` if it is impossible.
    ///
    /// [`solve_all`]: crate::verifier::solve_all
    pub fn of(answer: &Answer) -> Option<Self> {
        Self::of_ease(answer.solutions().iter().map(|it| ease(effort_of_working(it))).sum())
    }

    /// `None` for no ease at all, which is no solution.
    pub(super) fn of_ease(ease: f64) -> Option<Self> {
        (ease > 0.0).then(|| {
            let chance = 1.0 / (1.0 + libm::exp(-INTERCEPT - SLOPE * libm::log(ease)));
            Self { thousandths: (chance * 1000.0).round() as u16 }
        })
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

#[cfg(feature = "serde")]
impl serde::Serialize for Rating {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.get())
    }
}

/// A band of ratings, easiest first. It prints, and is read, in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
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

/// Some text is not the name of a difficulty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a difficulty: there are easy, medium, hard and impossible")]
pub struct UnknownDifficulty(String);

impl FromStr for Difficulty {
    type Err = UnknownDifficulty;

    fn from_str(text: &str) -> Result<Self, UnknownDifficulty> {
        match &*text.trim().to_ascii_lowercase() {
            "difficult" => Ok(Self::Hard),
            name => Self::ALL
                .into_iter()
                .find(|it| it.name() == name)
                .ok_or_else(|| UnknownDifficulty(excerpt(text))),
        }
    }
}

/// The rating of a round under the usual rules, or `None` if it is impossible.
///
/// # Errors
///
/// If it has more than seven tiles.
pub fn rate(round: &Round) -> Result<Option<Rating>, SolveError> {
    rate_under(round, &Rules::default())
}

/// The rating of a round from the solutions that keep `rules`, or `None` if there are none.
///
/// # Errors
///
/// If the rules do not fit the tiles, or there are too many tiles to list every solution.
pub fn rate_under(round: &Round, rules: &Rules) -> Result<Option<Rating>, SolveError> {
    let mut total = 0.0;
    each_solution(round, rules, |solution| {
        total += ease(effort_of_working(solution));
        ControlFlow::Continue(())
    })?;
    Ok(Rating::of_ease(total))
}

/// What is known of a round's rating when the search for its solutions stops.
pub(super) enum Rated {
    Exactly(Option<Rating>),
    /// Solutions of up to this many tiles were enough to show that.
    TooEasy {
        tiles: usize,
    },
}

/// As [`rate_under`], but it stops as soon as the round has proved easier than `band`.
pub(super) fn rate_unless_easier(
    round: &Round,
    rules: &Rules,
    band: Difficulty,
) -> Result<Rated, SolveError> {
    let (mut total, mut too_easy) = (0.0, None);
    each_solution(round, rules, |solution| {
        total += ease(effort_of_working(solution));
        if band > Difficulty::Easy && Difficulty::of(Rating::of_ease(total)) < band {
            too_easy = Some(Rated::TooEasy { tiles: solution.size() });
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    Ok(too_easy.unwrap_or_else(|| Rated::Exactly(Rating::of_ease(total))))
}
