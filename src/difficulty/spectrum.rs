//! A spectrum with ratings.

use std::cmp::Reverse;

use super::model::{ease, effort_of_step};
use super::{Difficulty, Rating};
use crate::game::{Rules, Target, Targets, Tiles};
use crate::verifier::{SolveError, Spectrum, weighed_spectrum};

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
        let mut eases = Vec::new();
        let counts = weighed_spectrum(tiles, targets, rules, &effort_of_step, |place, effort| {
            if eases.is_empty() {
                eases.resize(targets.count(), 0.0);
            }
            eases[place] += ease(effort);
        })?;
        Ok(Self { counts, ratings: eases.into_iter().map(Rating::of_ease).collect() })
    }

    /// Which targets can be made, and in how many ways.
    pub fn counts(&self) -> &Spectrum {
        &self.counts
    }

    /// `None` if `target` is impossible or not covered, or its solutions were not counted.
    pub fn rating(&self, target: Target) -> Option<Rating> {
        *self.ratings.get(self.counts.targets().place(target)?)?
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
