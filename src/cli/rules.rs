//! The house rules, as arguments.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use countdown_explorer::game::{Op, Rules, Tiles, read_number};

use super::options::count;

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
    /// Do without this operation (may be repeated, or a list with commas)
    #[arg(long, value_name = "OPERATION", value_parser = operation(), value_delimiter = ',')]
    without: Vec<Op>,
    /// Use no more than N tiles
    #[arg(long, value_name = "N", value_parser = count::<1, { Tiles::MAX as u64 }>, allow_negative_numbers = true)]
    at_most: Option<u64>,
}

/// Lists the names, for the help and for completions.
fn operation() -> impl TypedValueParser<Value = Op> {
    PossibleValuesParser::new(Op::ALL.map(Op::name)).try_map(|name| name.parse::<Op>())
}

impl From<RulesArgs> for Rules {
    fn from(RulesArgs { use_all, require, fractions, without, at_most }: RulesArgs) -> Self {
        Self { use_all, require, fractions, without, at_most: at_most.map(|tiles| tiles as usize) }
    }
}
