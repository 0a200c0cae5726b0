//! The house rules, as arguments.

use clap::Args;
use countdown_explorer::game::{Rules, read_number};

#[derive(Args)]
#[command(next_help_heading = "House rules")]
pub struct RulesArgs {
    /// Every tile must be used
    #[arg(long)]
    use_all: bool,
    /// This tile must be used (may be repeated)
    #[arg(long, value_name = "TILE", value_parser = read_number, allow_negative_numbers = true)]
    require: Vec<u64>,
    /// Allow fractions, zero and negative numbers on the way, as in the 24 game
    #[arg(long)]
    fractions: bool,
}

impl From<RulesArgs> for Rules {
    fn from(RulesArgs { use_all, require, fractions }: RulesArgs) -> Self {
        Self { use_all, require, fractions }
    }
}
