//! A spectrum with ratings.

use super::rating::{ease, effort};
use super::{Difficulty, Rating};
use crate::game::{Target, Targets, Tiles};
use crate::verifier::{Spectrum, TooManyTargets, spectrum_with_effort};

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
    /// Counts and rates each of `targets`, in one pass over the solutions.
    pub fn of(tiles: &Tiles, targets: Targets) -> Result<Self, TooManyTargets> {
        let mut eases = Vec::new();
        let counts = spectrum_with_effort(tiles, targets, &effort, |place, effort| {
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
}
