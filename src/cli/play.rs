//! `countdown play`: the game.

use anyhow::{anyhow, ensure};
use clap::Args;
use countdown_explorer::difficulty::Difficulty;
use countdown_explorer::explore::Setup;
use countdown_explorer::game::{Entry, LargeCounts, Target};
use countdown_explorer::play::{HandSize, Lineup, PlayError, Seconds, Settings, Versus};

use super::mix::MixArgs;
use super::options::{RoundArgs, SeedArg};
use super::output::Output;
use super::rules::RulesArgs;
use super::strategy::StrategyArg;
use super::{Status, screen};
use crate::tui::{self, Opening};

pub const EXAMPLES: &str = "Examples:
  countdown play                               deal, or pick tiles and a target
  countdown play 3 6 25 50 75 100 952          go straight to this round
  countdown play --seconds 0 --opponent none   no clock, and nobody to beat
  countdown play --rounds 5 --difficulty hard  a match of five hard rounds
  countdown play --tiles 4 --large 0 --without divide --to 50";

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    round: RoundArgs,
    /// Set the rounds: a number to be dealt, or a list such as 2,3,4=24/1,5,6=30
    #[arg(long, value_name = "N|LIST", conflicts_with = "words", allow_negative_numbers = true)]
    rounds: Option<Lineup>,
    /// How many tiles are picked or dealt, from 2 to 6 [default: 6, or as many as ROUND has]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    tiles: Option<HandSize>,
    /// How many of the tiles dealt are large, from 0 to 4, or a range such as 0-4 to mix them
    #[arg(long, value_name = "N|A-B", default_value = "1", allow_hyphen_values = true)]
    large: LargeCounts,
    /// The least target [default: 100, or 10 with four tiles or fewer]
    #[arg(long, value_name = "TARGET", conflicts_with = "target", allow_negative_numbers = true)]
    from: Option<Target>,
    /// The greatest target [default: 999, or 99 with four tiles or fewer]
    #[arg(long, value_name = "TARGET", conflicts_with = "target", allow_negative_numbers = true)]
    to: Option<Target>,
    /// Deal only rounds that are easy, medium, hard or impossible
    #[arg(long, value_name = "NAME")]
    difficulty: Option<Difficulty>,
    /// The time allowed, or 0 for no clock
    #[arg(long, value_name = "N", default_value = "30", allow_negative_numbers = true)]
    seconds: Seconds,
    /// Nobody, or the search at the Beeb's pace or at N attempts a second
    #[arg(long, value_name = "none|beeb|N", default_value = "beeb", allow_negative_numbers = true)]
    opponent: Versus,
    #[command(flatten)]
    strategy: StrategyArg,
    #[command(flatten)]
    mix: MixArgs,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Play {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let seed = self.seed.or_random()?;
        let entry = if self.round.words.is_empty() { None } else { self.round.entry()? };
        let settings = self.settings(entry)?;
        let round = match entry {
            Some(entry) => settings.complete(entry, seed).map(Some),
            None => settings.admit_game(seed).map(|()| None),
        };
        let round = round.map_err(with_cure)?;
        ensure!(
            tui::is_possible(),
            "the game needs a terminal: run it in one, or print rounds with deal"
        );
        screen::run(Opening::Game(round), seed, Setup::default(), settings, out)
    }

    fn settings(self, entry: Option<Entry>) -> anyhow::Result<Settings> {
        let typed = entry.and_then(|entry| HandSize::new(entry.tiles.len()));
        let mut settings = Settings {
            clock: self.seconds.0,
            opponent: self.opponent.0,
            strategy: self.strategy.strategy,
            mix: self.mix.mix(),
            tiles: self.tiles.or(typed).unwrap_or_default(),
            large: self.large,
            targets: None,
            difficulty: self.difficulty,
            rules: self.rules.into(),
            rounds: self.rounds,
        };
        // With no tiles beside it, -t is the target of every round.
        let only = self.round.target.filter(|_| entry.is_none());
        settings.limit_targets(self.from.or(only), self.to.or(only))?;
        Ok(settings)
    }
}

fn with_cure(refusal: PlayError) -> anyhow::Error {
    match refusal {
        PlayError::NoRound(_) | PlayError::NoRoundOfDifficulty(_) => {
            anyhow!("{refusal}: change the targets, the tiles or the house rules")
        }
        PlayError::TooManyTargets => anyhow!("{refusal}: bring --from and --to closer"),
        _ => refusal.into(),
    }
}
