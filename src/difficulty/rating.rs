//! The rating: how likely a contestant is to solve a round.
//!
//! A solution's *ease* is e^-effort, a round's ease is the sum over its solutions, and its rating
//! is a logistic curve of the logarithm of that. The fit and its accuracy are in
//! `docs/difficulty.md`.

use std::cmp::Reverse;
use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use super::model::{INTERCEPT, SLOPE, ease, effort_of_step, effort_of_working};
use crate::game::{Round, Rules, Target, Targets, Tiles, excerpt};
use crate::verifier::{
    Answer, MAX_SPECTRUM_TARGETS, SolveError, Spectrum, each_solution, spectrum_with_efforts,
};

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
    fn of_ease(ease: f64) -> Option<Self> {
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
    Ok(rate_unless_easier(round, &Rules::default(), Difficulty::Easy)?.0)
}

/// The rating of a round under `rules`, or the rating so far as soon as it has proved easier than
/// `band`. It also gives the most tiles that it had to combine.
pub(super) fn rate_unless_easier(
    round: &Round,
    rules: &Rules,
    band: Difficulty,
) -> Result<(Option<Rating>, usize), SolveError> {
    let (mut total, mut tiles) = (0.0, rules.most_tiles(&round.tiles));
    each_solution(round, rules, |solution| {
        total += ease(effort_of_working(solution));
        if band > Difficulty::Easy && Difficulty::of(Rating::of_ease(total)) < band {
            tiles = solution.size();
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    Ok((Rating::of_ease(total), tiles))
}

/// Every target's solutions and rating, for one set of tiles.
///
/// ```
/// use countdown_explorer::difficulty::{Difficulty, RatedSpectrum};
/// use countdown_explorer::game::Targets;
///
/// let rated = RatedSpectrum::of(&"3 6 25 50 75 100".parse()?, Targets::USUAL)?;
/// assert_eq!(rated.counts().solutions("952".parse()?), Some(2));
/// assert_eq!(rated.difficulty("952".parse()?), Some(Difficulty::Hard));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedSpectrum {
    counts: Spectrum,
    /// By target.
    ratings: Vec<Option<Rating>>,
}

impl RatedSpectrum {
    /// Counts and rates each of `targets`, by the usual rules.
    ///
    /// # Errors
    ///
    /// If there are too many tiles or targets for a [`Spectrum`].
    pub fn of(tiles: &Tiles, targets: Targets) -> Result<Self, SolveError> {
        Self::under(tiles, targets, &Rules::default())
    }

    /// Counts and rates each of `targets` under house rules, in one pass over the solutions.
    ///
    /// # Errors
    ///
    /// As [`Self::of`], or if the rules do not fit the tiles.
    pub fn under(tiles: &Tiles, targets: Targets, rules: &Rules) -> Result<Self, SolveError> {
        // More targets than that are refused before any is visited.
        let mut eases = vec![0.0; targets.count().min(MAX_SPECTRUM_TARGETS)];
        let visit = |place: usize, effort| eases[place] += ease(effort);
        let counts = spectrum_with_efforts(tiles, targets, rules, &effort_of_step, visit)?;
        Ok(Self { counts, ratings: eases.into_iter().map(Rating::of_ease).collect() })
    }

    /// Which targets can be made, and in how many ways.
    pub fn counts(&self) -> &Spectrum {
        &self.counts
    }

    /// `None` if `target` is impossible or not covered, or its solutions were not counted.
    pub fn rating(&self, target: Target) -> Option<Rating> {
        self.ratings[self.counts.targets().place(target)?]
    }

    /// `None` if `target` is not covered, or can be made but has no rating.
    pub fn difficulty(&self, target: Target) -> Option<Difficulty> {
        self.counts.targets().place(target)?;
        let rating = self.rating(target);
        (rating.is_some() || !self.counts.is_solvable(target)).then(|| Difficulty::of(rating))
    }

    /// Every target, from the easiest to the impossible.
    pub fn ranked(&self) -> Vec<Target> {
        let mut ranked = Vec::from_iter(self.counts.targets().iter());
        ranked.sort_by_key(|&target| Reverse(self.rating(target)));
        ranked
    }

    /// How many targets are of this difficulty.
    pub fn count(&self, difficulty: Difficulty) -> usize {
        let targets = self.counts.targets().iter();
        targets.filter(|&target| self.difficulty(target) == Some(difficulty)).count()
    }
}
