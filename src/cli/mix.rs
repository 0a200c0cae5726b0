//! The mix, as arguments.

use clap::Args;
use countdown_explorer::search::{Mix, Weights};

#[derive(Args)]
pub struct MixArgs {
    /// How often to draw four, five and six tiles
    #[arg(long, value_name = "WEIGHTS", default_value_t = Mix::USUAL.lengths, allow_hyphen_values = true)]
    lengths: Weights<3>,
    /// How often to draw each of + - * p m t d
    #[arg(long, value_name = "WEIGHTS", default_value_t = Mix::USUAL.symbols, allow_hyphen_values = true)]
    symbols: Weights<7>,
}

impl MixArgs {
    pub fn mix(&self) -> Mix {
        Mix { lengths: self.lengths, symbols: self.symbols }
    }
}
