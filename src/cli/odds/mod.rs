//! `countdown odds`.

mod report;
mod trials;
mod tune;

use clap::Args;
use countdown_explorer::search::Mix;
use countdown_explorer::game::Seed;
use serde::Serialize;

use super::Status;
use super::file::FileArgs;
use super::flags::Flags;
use super::options::{Format, FormatArg, RoundArgs, SeedArg, ThreadsArg, count};
use super::output::Output;
use super::report::Report;
use report::Weighed;
use trials::Trials;

pub const EXAMPLES: &str = "Examples:
  countdown odds 3 5 6 7 7 10 759
  countdown odds 100 2 5 9 8 4 710 --trials 10000
  countdown odds 100 2 5 9 8 4 710 --lengths 0,1,3 --symbols 1,1,1,3,2,3,0
  countdown odds --file rounds.csv --tune";

#[derive(Args)]
pub struct Odds {
    #[command(flatten)]
    round: RoundArgs,
    #[command(flatten)]
    mix: Flags<Mix>,
    /// Find the mix that hits most often, on the round or over the file
    #[arg(long, conflicts_with_all = ["lengths", "symbols", "trials"])]
    tune: bool,
    /// Also run N real searches, and set them beside the prediction
    #[arg(long, value_name = "N", value_parser = count::<0, 10_000_000>, allow_negative_numbers = true, conflicts_with = "file")]
    trials: Option<u64>,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    file: FileArgs,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    format: FormatArg,
}

#[derive(Serialize)]
struct WithTrials<'a, O> {
    #[serde(flatten)]
    odds: O,
    seed: Option<Seed>,
    trials: &'a [u64],
}

impl Odds {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let (format, mix) = (self.format.format, self.mix.0);
        self.threads.apply()?;
        match self.file.job(&self.round)? {
            Some(job) if self.tune => tune::file(job, format, out),
            Some(job) => job.answer(format, out, |round| Ok(Weighed::of(round, mix)?)),
            None if self.tune => tune::round(self.round.round()?, format, out),
            None => self.one_round(&Weighed::of(self.round.round()?, mix)?, out),
        }
    }

    fn one_round(&self, weighed: &Weighed, out: &mut Output) -> anyhow::Result<Status> {
        let run_trials = || {
            let run = |count| Trials::run(&weighed.survey, self.seed.or_random()?, count);
            self.trials.map(run).transpose()
        };
        match self.format.format {
            Format::Text => {
                weighed.print(Format::Text, out);
                // The odds can be read while the trials run.
                out.flush()?;
                if let Some(trials) = run_trials()? {
                    trials.text(weighed.survey.chance(), out);
                }
            }
            Format::Json => {
                let trials = run_trials()?.filter(|trials| !trials.attempts.is_empty());
                out.json_line(&WithTrials {
                    odds: weighed.with_round(),
                    seed: trials.as_ref().map(|trials| trials.seed),
                    trials: trials.as_ref().map_or(&[], |trials| &trials.attempts),
                });
            }
            Format::Csv => match run_trials()? {
                Some(trials) => trials.csv(out)?,
                None => weighed.solutions_csv(out),
            },
        }
        Ok(Status::Done)
    }
}
