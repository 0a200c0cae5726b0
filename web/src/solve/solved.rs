//! All that the library can say about some tiles and a target.

use countdown_explorer::difficulty::{RatedSpectrum, Route};
use countdown_explorer::game::{Entry, Round, Rules};
use countdown_explorer::play::Settings;
use countdown_explorer::verifier::{Answer, MAX_LISTED_TILES, solve, solve_all};

use crate::address::Problem;

pub struct Solved {
    pub rules: Rules,
    /// `None` for too many tiles to rate.
    pub spectrum: Option<RatedSpectrum>,
    /// `None` until there is a target.
    pub answered: Option<Answered>,
}

pub struct Answered {
    pub round: Round,
    pub answer: Answer,
    /// Whether the answer has every working, and not only the simplest.
    pub is_complete: bool,
    pub route: Route,
}

impl Solved {
    /// What was `earlier` solved has the same tiles and rules, so its spectrum still serves.
    pub fn of(entry: Entry, rules: Rules, earlier: Option<Self>) -> Result<Self, Problem> {
        let is_complete = entry.tiles.len() <= MAX_LISTED_TILES || entry.target.is_none();
        let mut answered = None;
        if let Ok(round) = entry.round() {
            let answer =
                if is_complete { solve_all(&round, &rules) } else { solve(&round, &rules) }?;
            answered =
                Some(Answered { round, route: Route::of(&round, &answer), answer, is_complete });
        }
        let targets = Settings::default().targets_for(entry.tiles.len());
        let spectrum = match earlier {
            Some(earlier) => earlier.spectrum,
            None if is_complete => Some(RatedSpectrum::under(&entry.tiles, targets, &rules)?),
            None => None,
        };
        Ok(Self { rules, spectrum, answered })
    }
}
