//! Sentences about the game that need no game in progress. The rest are methods of
//! [`play`](crate::play)'s types.

use super::{counted, percent};
use crate::difficulty::RatedSpectrum;
use crate::game::Target;

/// How hard `target` is: `965 is hard: 1 solution, and a contestant's chance is 3.8 %`.
pub fn description(spectrum: &RatedSpectrum, target: Target) -> String {
    match (spectrum.difficulty(target), spectrum.rating(target)) {
        (None, _) => format!("{target} is off the spectrum"),
        (Some(difficulty), None) => format!("{target} is {difficulty}"),
        (Some(difficulty), Some(rating)) => {
            let solutions = counted(spectrum.counts().solutions(target).unwrap_or(0), "solution");
            let chance = percent(rating.get().max(f64::MIN_POSITIVE));
            format!("{target} is {difficulty}: {solutions}, and a contestant's chance is {chance}")
        }
    }
}
