//! Sentences about the game that need no game in progress. The rest are methods of
//! [`play`](crate::play)'s types.

use super::route::how_hard;
use crate::difficulty::RatedSpectrum;
use crate::game::Target;

/// How hard `target` is: `965 is hard: 1 solution, and a contestant's chance is 3.8 %`.
pub fn description(spectrum: &RatedSpectrum, target: Target) -> String {
    match spectrum.counts().solutions(target) {
        Some(solutions) => format!("{target} is {}", how_hard(spectrum.rating(target), solutions)),
        None => format!("{target} is off the spectrum"),
    }
}
