//! `countdown explore`: the search, on the screen or as lines.

mod lines;
mod printer;
mod sampler;
mod text;

use anyhow::Context;
use clap::Args;
use countdown_explorer::game::Dealer;
use countdown_explorer::play::Settings;
use countdown_explorer::search::{Goal, Pace};

use super::options::{Format, LargeArg, RoundArgs, SeedArg, ThreadsArg, count, rate};
use super::output::Output;
use super::{Status, screen};
use crate::tui::{self, Opening, Watching};
use lines::Lines;

pub const EXAMPLES: &str = "Examples:
  countdown 100 2 5 9 8 4 710 --pace beeb         watch at the original's pace
  countdown 3 5 6 7 7 10 759 --hits all --plain   find every solution in reach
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
    #[arg(long, value_parser = pace, allow_negative_numbers = true)]
    pace: Option<Pace>,
    /// Stop after this many different solutions [default: 1]
    #[arg(long, value_name = "N|all", value_parser = hits, allow_negative_numbers = true)]
    hits: Option<usize>,
    /// Stop after this many attempts; without --hits, make them all
    #[arg(long, value_name = "N", value_parser = count::<1, { u64::MAX }>, allow_negative_numbers = true)]
    attempts: Option<u64>,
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

fn pace(text: &str) -> anyhow::Result<Pace> {
    match text {
        "ramp" => Ok(Pace::Ramp),
        "max" => Ok(Pace::Max),
        _ => rate(text)
            .map(Pace::Steady)
            .context("it must be ramp, beeb, max or a whole number from 1"),
    }
}

fn hits(text: &str) -> anyhow::Result<usize> {
    let number = || count::<1, { u64::MAX }>(text).ok().map(|hits| hits as usize);
    if text == "all" {
        Ok(usize::MAX)
    } else {
        number().context("it must be all, or a whole number from 1")
    }
}

impl Explore {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let (seed, large) = (self.seed.or_random()?, self.large.large);
        let typed = self.round.to_search(seed)?;
        let goal = match (self.hits, self.attempts) {
            (None, None) => Goal::FIRST_HIT,
            (hits, attempts) => Goal { hits, attempts },
        };
        self.threads.apply()?;
        if self.plain || self.format.is_some() || !tui::is_possible() {
            let round = typed.unwrap_or_else(|| Dealer::new(seed).round(large));
            let lines = Lines {
                goal,
                pace: self.pace.unwrap_or(Pace::Max),
                sample: self.sample,
                format: self.format.unwrap_or_default(),
                mute: self.mute,
            };
            return lines.run(round, seed, out);
        }
        let watching = Watching::new(goal, self.pace, self.sample, self.mute);
        let opening = typed.map_or(Opening::Options, Opening::Explorer);
        screen::run(opening, seed, watching, Settings { large, ..Settings::default() }, out)
    }
}
