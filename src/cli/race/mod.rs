//! `countdown race`: strategies side by side, on the screen or as statistics.

mod figures;
mod league;
mod report;
mod terms;

use clap::Args;
use countdown_explorer::app::ViewName;
use countdown_explorer::explore::Setup;
use countdown_explorer::search::USUAL_TRIALS;

use super::file::FileArgs;
use super::flags::{Flags, OpensView, or_random, unusable};
use super::options::{Format, RoundArgs, ThreadsArg};
use super::output::{Output, Progress};
use super::report::Report;
use super::{Status, screen};
use crate::tui;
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
    #[command(flatten)]
    settings: Flags<Self>,
    #[command(flatten)]
    file: FileArgs,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Print statistics as text, JSON or CSV, even on a terminal
    #[arg(long, value_enum)]
    format: Option<Format>,
}

impl OpensView for Race {
    const VIEW: ViewName = ViewName::Race;
}

impl Race {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let link = self.settings.0;
        let (seed, trials) = (or_random(link.seed().map_err(unusable)?)?, link.number("trials", 1..=1_000_000).map_err(unusable)?);
        let terms = Terms {
            entrants: link.entrants(seed).map_err(unusable)?,
            mix: link.setup(&Setup::default()).map_err(unusable)?.mix,
            trials: trials.map_or(USUAL_TRIALS, |trials| trials as usize),
        };
        let format = self.format.unwrap_or_default();
        self.threads.apply()?;
        if let Some(job) = self.file.job(&self.round)? {
            return match format {
                Format::Text => league::print(job, &terms, out),
                _ => job.answer(format, out, |round| Raced::of(round, &terms, |_| {})),
            };
        }
        let (link, seed) = self.round.added_to(link.with("seed", seed))?;
        if trials.is_none() && self.format.is_none() && tui::is_possible() {
            return screen::run(&link, seed, out);
        }
        let round = link.round(seed).map_err(unusable)?;
        let progress = Progress::new(Some(terms.runs_in_a_round()), "runs");
        let raced = Raced::of(round, &terms, |done| progress.add(done as u64))?;
        drop(progress);
        Ok(raced.print(format, out))
    }
}
