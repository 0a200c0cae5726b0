//! `countdown race`: strategies side by side, on the screen or as statistics.

mod figures;
mod league;
mod report;
mod terms;

use clap::Args;
use countdown_explorer::explore::Setup;
use countdown_explorer::game::Dealer;
use countdown_explorer::play::Settings;
use countdown_explorer::search::strategy::trials::{Entrants, USUAL_TRIALS};
use countdown_explorer::search::{Pace, StrategyKind};

use super::file::FileArgs;
use super::mix::MixArgs;
use super::options::{Format, LargeArg, RoundArgs, SeedArg, ThreadsArg, count};
use super::output::{Output, Progress};
use super::report::Report;
use super::strategy::strategy;
use super::{Status, screen};
use crate::tui::{self, Opening};
use report::Raced;
use terms::Terms;

pub const EXAMPLES: &str = "Examples:
  countdown race 100 2 5 9 8 4 710                  watch every strategy
  countdown race 3 5 6 7 7 10 759 --trials 1000     measure them
  countdown race --file rounds.csv --strategies blind,climb --format csv";

#[derive(Args)]
pub struct Race {
    #[command(flatten)]
    round: RoundArgs,
    /// The strategies to race, with commas between them [default: all]
    #[arg(long, alias = "strategy", value_name = "NAMES", value_delimiter = ',', value_parser = strategy())]
    strategies: Vec<StrategyKind>,
    /// Run each N times, and print statistics [default without a screen: 100]
    #[arg(long, value_name = "N", value_parser = count::<1, 1_000_000>, allow_negative_numbers = true)]
    trials: Option<u64>,
    /// Cut a run off after this many attempts, and count it as a failure
    #[arg(long, value_name = "N", value_parser = count::<1, { u64::MAX }>, allow_negative_numbers = true)]
    attempts: Option<u64>,
    #[command(flatten)]
    file: FileArgs,
    #[command(flatten)]
    mix: MixArgs,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    large: LargeArg,
    #[command(flatten)]
    threads: ThreadsArg,
    /// On the screen: ramp, beeb, max, or attempts a second
    #[arg(long, default_value_t = Pace::Ramp, allow_negative_numbers = true)]
    pace: Pace,
    /// Do not ring the bell
    #[arg(long)]
    mute: bool,
    /// Print statistics as text, JSON or CSV, even on a terminal
    #[arg(long, value_enum)]
    format: Option<Format>,
}

impl Race {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let seed = self.seed.or_random()?;
        let mut entrants = Entrants::of(&self.strategies, seed);
        entrants.cut_off = self.attempts;
        let trials = self.trials.map_or(USUAL_TRIALS, |trials| trials as usize);
        let terms = Terms { entrants, mix: self.mix.mix(), trials };
        let format = self.format.unwrap_or_default();
        self.threads.apply()?;
        if let Some(job) = self.file.job(&self.round)? {
            return match format {
                Format::Text => league::print(job, &terms, out),
                _ => job.answer(format, out, |round| Raced::of(round, &terms, |_| {})),
            };
        }
        let round = self.round.to_search(seed, self.large.large)?;
        let round = round.unwrap_or_else(|| Dealer::new(seed).round(self.large.large));
        if self.trials.is_none() && self.format.is_none() && tui::is_possible() {
            let Terms { entrants, mix, .. } = terms;
            let setup = Setup { pace: self.pace, is_muted: self.mute, mix, ..Setup::default() };
            let settings = Settings { large: self.large.large.into(), ..Settings::default() };
            return screen::run(Opening::Race(round, entrants), seed, setup, settings, out);
        }
        let progress = Progress::new(Some(terms.runs_in_a_round()), "runs");
        let raced = Raced::of(round, &terms, |done| progress.add(done as u64))?;
        drop(progress);
        Ok(raced.print(format, out))
    }
}
