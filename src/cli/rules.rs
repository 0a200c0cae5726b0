//! The house rules, as arguments.

use clap::{Args, ValueEnum};
use countdown_explorer::game::{Op, Rules, read_number};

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
    /// Do without this operation (may be repeated)
    #[arg(long, value_enum, value_name = "OPERATION")]
    without: Vec<Operation>,
    /// Use no more than N tiles
    #[arg(long, value_name = "N", value_parser = count::<1, 12>, allow_negative_numbers = true)]
    at_most: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Operation {
    Plus,
    Minus,
    Times,
    Divide,
}

impl From<RulesArgs> for Rules {
    fn from(RulesArgs { use_all, require, fractions, without, at_most }: RulesArgs) -> Self {
        let without = without.into_iter().map(|operation| match operation {
            Operation::Plus => Op::Add,
            Operation::Minus => Op::Subtract,
            Operation::Times => Op::Multiply,
            Operation::Divide => Op::Divide,
        });
        let at_most = at_most.map(|tiles| tiles as usize);
        Self { use_all, require, fractions, without: without.collect(), at_most }
    }
}
