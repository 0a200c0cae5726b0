//! Passing a game on to a friend.

use std::fmt;

use super::contest::Played;
use super::lineup::Fixture;
use super::{Lineup, Seconds, Settings, Versus};
use crate::game::{Seed, Targets};
use crate::prose::answer::rule_arguments;

/// What a friend needs in order to play the same rounds, against the same opponent. It prints as a
/// command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The seed for [`Game::new`](super::Game::new).
    pub seed: Seed,
    /// The terms of the last round that was played, with all the rounds set.
    pub settings: Settings,
}

impl Invitation {
    pub(super) fn to(played: &[Played]) -> Option<Self> {
        let (seed, terms) = (played.first()?.seed, &played.last()?.settings);
        let mut next = seed;
        let fixtures = played.iter().map(|played| {
            let is_next = std::mem::replace(&mut next, played.seed.plus(1)) == played.seed;
            // A round is spelt out only if its seed would deal another.
            let is_dealt = terms.deal(played.seed) == Ok(played.round);
            Fixture {
                seed: (!is_next).then_some(played.seed),
                round: (!is_dealt).then_some(played.round),
            }
        });
        Some(Self {
            seed,
            settings: Settings { rounds: Some(Lineup(fixtures.collect())), ..terms.clone() },
        })
    }

    /// The options of `countdown play` that differ from the usual, such as `--seed 7` and
    /// `--use-all`. No value needs quoting in a shell.
    pub fn arguments(&self) -> Vec<String> {
        let usual = arguments(&Settings::default());
        let unusual = arguments(&self.settings).into_iter().filter(|it| !usual.contains(it));
        [format!("--seed {}", self.seed)].into_iter().chain(unusual).collect()
    }
}

fn arguments(settings: &Settings) -> Vec<String> {
    let Settings {
        clock,
        opponent,
        strategy,
        mix,
        tiles,
        large,
        targets,
        difficulty,
        rules,
        rounds,
    } = settings;
    let mut arguments = Vec::from_iter(rounds.iter().map(|rounds| format!("--rounds {rounds}")));
    arguments.extend([
        format!("--seconds {}", Seconds(*clock)),
        format!("--opponent {}", Versus(*opponent)),
        format!("--strategy {strategy}"),
        format!("--lengths {}", mix.lengths),
        format!("--symbols {}", mix.symbols),
        format!("--tiles {tiles}"),
        format!("--large {large}"),
    ]);
    if let Some(range) = targets.map(Targets::range) {
        arguments.extend([format!("--from {}", range.start()), format!("--to {}", range.end())]);
    }
    arguments.extend(difficulty.map(|difficulty| format!("--difficulty {difficulty}")));
    arguments.extend(rule_arguments(rules));
    arguments
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "countdown play {}", self.arguments().join(" "))
    }
}
