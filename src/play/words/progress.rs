//! What a game says of a target that is being chosen, or a working that is being typed.

use super::{Remark, Tone};
use crate::check::{Obstacle, Unreadable, check_unfinished_under};
use crate::difficulty::Difficulty;
use crate::play::{Chooser, Contest, Phase};
use crate::prose::route::how_hard;
use crate::prose::{capitalised, counted, distance};

impl Chooser {
    /// The difficulty of the chosen target, if it is among those on offer.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.spectrum().difficulty(self.round().target)
    }

    /// How hard the chosen target is: `965 is hard: 1 solution, and a contestant's chance is 3.8 %`.
    pub fn description(&self) -> String {
        let (spectrum, target) = (self.spectrum(), self.round().target);
        match spectrum.counts().solutions(target) {
            Some(count) => format!("{target} is {}", how_hard(spectrum.rating(target), count)),
            None => format!("{target} is off the spectrum"),
        }
    }
}

/// How far a half-typed working has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunningValue {
    /// Phrases for one line: its value and its tiles, or what is wrong. Blank text has none.
    pub remarks: Vec<Remark>,
    /// Whether it uses each of the round's tiles, in their order.
    pub used: Vec<bool>,
}

impl Contest {
    /// What `working` comes to so far.
    pub fn running_value(&self, working: &str) -> RunningValue {
        let round = self.round();
        let mut used = Vec::new();
        let remarks = match check_unfinished_under(working, &round, &self.settings().rules) {
            Err(Unreadable { obstacle: Obstacle::Empty, .. }) => Vec::new(),
            Err(unreadable) => vec![Tone::Faint.of(unreadable.to_string())],
            Ok(verdict) => match verdict.working() {
                Err(fault) => vec![Tone::Bad.of(capitalised(fault))],
                Ok(working) => {
                    used = working.tiles().to_vec();
                    let away = verdict.away().unwrap_or_default();
                    let tone = if away == 0 { Tone::Good } else { Tone::Strong };
                    vec![
                        tone.of(format!("= {}, {}", working.value(), distance(away))),
                        Tone::Aside.of(format!("using {}", working.tiles())),
                    ]
                }
            },
        };
        let mut strike_off = |tile| {
            let place = used.iter().position(|other| other == tile);
            place.map(|place| used.remove(place)).is_some()
        };
        RunningValue { remarks, used: round.tiles.iter().map(&mut strike_off).collect() }
    }

    /// The title of the field that is typed in, while the round is open.
    pub fn field_title(&self) -> &'static str {
        if *self.phase() == Phase::Declaring { "Declare your number" } else { "Your working" }
    }

    /// What the opponent is doing, while its answer is a secret. The count goes on after a hit, or
    /// it would give away that the round can be done.
    pub fn opponent_status(&self) -> Option<String> {
        let attempts = counted(self.opponent.as_ref()?.due(), "attempt");
        Some(format!("The search has had {attempts}. Its answer is secret."))
    }
}
