//! `countdown explore`: the search, on the screen or as lines.

mod lines;
mod printer;
pub mod summary;
mod text;

use std::io::IsTerminal;

use anyhow::Context;
use clap::Args;
use countdown_explorer::explore::{Exploration, Setup};
use countdown_explorer::game::Dealer;
use countdown_explorer::play::Settings;
use countdown_explorer::search::{Goal, Pace, USUAL_SAMPLE};

use super::mix::MixArgs;
use super::options::{Format, LargeArg, RoundArgs, SeedArg, ThreadsArg, count};
use super::output::Output;
use super::status::remark;
use super::strategy::StrategyArg;
use super::{Status, screen};
use crate::tui::{self, Opening};

pub const EXAMPLES: &str = "Examples:
  countdown 100 2 5 9 8 4 710 --pace beeb         watch at the original's pace
  countdown 3 5 6 7 7 10 759 --hits all --plain   find every solution in reach
  countdown --strategy climb --lengths 0,0,1      search in another way
  countdown --large 4 --seed 7 --format json      deal a round, and print events";

#[derive(Args)]
pub struct Explore {
    #[command(flatten)]
    pub round: RoundArgs,
    #[command(flatten)]
    seed: SeedArg,
    /// Show one attempt in N, or none for 0 [default: 5, thinning out in lines]
    #[arg(long, value_name = "N", value_parser = count::<0, { u64::MAX }>, allow_negative_numbers = true)]
    sample: Option<u64>,
    /// ramp, beeb, max, or attempts a second [default: ramp; max in lines]
    #[arg(long, allow_negative_numbers = true)]
    pace: Option<Pace>,
    /// Stop after this many different solutions [default: 1]
    #[arg(long, value_name = "N|all", value_parser = hits, allow_negative_numbers = true)]
    hits: Option<usize>,
    /// Stop after this many attempts; without --hits, make them all
    #[arg(long, value_name = "N", value_parser = count::<1, { u64::MAX }>, allow_negative_numbers = true)]
    attempts: Option<u64>,
    #[command(flatten)]
    strategy: StrategyArg,
    #[command(flatten)]
    mix: MixArgs,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    large: LargeArg,
    /// Do not ring the bell
    #[arg(long)]
    mute: bool,
    /// Print lines, even on a terminal
    #[arg(long)]
    plain: bool,
    /// Print lines of text, JSON or CSV
    #[arg(long, value_enum)]
    format: Option<Format>,
}

fn hits(text: &str) -> anyhow::Result<usize> {
    Goal::read_hits(text).context("it must be all, or a whole number from 1")
}

impl Explore {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let (seed, large) = (self.seed.or_random()?, self.large.large);
        let typed = self.round.to_search(seed, large)?;
        let has_screen = !self.plain && self.format.is_none() && tui::is_possible();
        let setup = Setup {
            goal: Goal::of(self.hits, self.attempts),
            pace: self.pace.unwrap_or(if has_screen { Pace::Ramp } else { Pace::Max }),
            sample: self.sample.unwrap_or(USUAL_SAMPLE),
            is_muted: self.mute,
            mix: self.mix.mix(),
            strategy: self.strategy.strategy,
        };
        self.threads.apply()?;
        if has_screen {
            let opening = typed.map_or(Opening::Options, Opening::Explorer);
            return screen::run(
                opening,
                seed,
                setup,
                Settings {
                    large: large.into(),
                    strategy: setup.strategy,
                    mix: setup.mix,
                    ..Settings::default()
                },
                out,
            );
        }
        let round = typed.unwrap_or_else(|| Dealer::new(seed).round(large));
        let exploration = Exploration::new(round, seed, setup)?;
        let status = lines::run(exploration, self.sample, self.format.unwrap_or_default(), out)?;
        if typed.is_none() && out.is_terminal() && !std::io::stdin().is_terminal() {
            out.flush()?;
            remark("note: that round was dealt, since the explorer does not read standard input");
        }
        Ok(status)
    }
}
