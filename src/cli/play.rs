//! `countdown play`: the game.

use clap::Args;
use countdown_explorer::app::ViewName;

use super::flags::{Flags, OpensView};
use super::options::RoundArgs;
use super::output::Output;
use super::{Status, screen};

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
    #[command(flatten)]
    settings: Flags<Self>,
}

impl OpensView for Play {
    const VIEW: ViewName = ViewName::Play;
}

impl Play {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let (link, seed) = self.round.added_to(self.settings.0)?;
        screen::run(&link, seed, out)
    }
}
