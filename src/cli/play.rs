//! `countdown play`: the game.

use anyhow::ensure;
use clap::Args;
use countdown_explorer::play::{Seconds, Settings, Versus};

use super::options::{LargeArg, RoundArgs, SeedArg};
use super::output::Output;
use super::{Status, screen};
use crate::tui::{self, Opening, Watching};

pub const EXAMPLES: &str = "Examples:
  countdown play                               pick tiles and a target
  countdown play 3 6 25 50 75 100 952          go straight to this round
  countdown play --seconds 0 --opponent none   no clock, and nobody to beat";

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    round: RoundArgs,
    /// The time allowed, or 0 for no clock
    #[arg(long, value_name = "N", default_value = "30", allow_negative_numbers = true)]
    seconds: Seconds,
    /// Nobody, or the search at the Beeb's pace or at N attempts a second
    #[arg(long, value_name = "none|beeb|N", default_value = "beeb", allow_negative_numbers = true)]
    opponent: Versus,
    #[command(flatten)]
    large: LargeArg,
    #[command(flatten)]
    seed: SeedArg,
}

impl Play {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let seed = self.seed.or_random()?;
        let round = self.round.to_search(seed)?;
        ensure!(
            tui::is_possible(),
            "the game needs a terminal: run it in one, or print rounds with deal"
        );
        let settings =
            Settings { clock: self.seconds.0, opponent: self.opponent.0, large: self.large.large };
        screen::run(Opening::Game(round), seed, Watching::default(), settings, out)
    }
}
