//! What is the same for every round of a race, and making its runs.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Context;
use countdown_explorer::game::Round;
use countdown_explorer::prose::{counted, grouped};
use countdown_explorer::search::{Entrants, Finding, Mix, StrategySpec, Survey, Trials};

use crate::cli::output::{Output, Progress};
use crate::cli::status::{Status, remark};

/// So many blind attempts take minutes, so they are announced.
const LONG: f64 = 1e11;
/// How many traced runs of one strategy are made before their rows are written.
const TRACE_BATCH: usize = 256;

pub struct Terms {
    pub entrants: Entrants,
    pub mix: Mix,
    pub trials: usize,
}

impl Terms {
    pub fn runs_in_a_round(&self) -> u64 {
        (self.trials * self.entrants.strategies().len()) as u64
    }

    /// The attempts that `blind`'s runs are expected to take, if that is long.
    fn long_cost(&self, survey: &Survey) -> Option<f64> {
        let (chance, cut_off) = (survey.chance(), self.entrants.cut_off.unwrap_or(u64::MAX));
        let cost = chance.expected_attempts()? * chance.within(cut_off) * self.trials as f64;
        let has_blind = self.entrants.strategies().iter().any(StrategySpec::is_blind);
        (has_blind && cost > LONG).then_some(cost)
    }

    fn announce(&self, survey: &Survey) {
        if let Some(cost) = self.long_cost(survey) {
            remark(format_args!(
                "note: expect the trials to take {} attempts",
                grouped(cost as u128)
            ));
        }
    }

    /// Makes every run on a round. `progress` is told how many more runs and attempts are done.
    pub fn run(
        &self,
        survey: Survey,
        progress: impl Fn(usize, u64) + Sync,
    ) -> anyhow::Result<Trials> {
        self.announce(&survey);
        let (round, seed) = (survey.round(), self.entrants.seed);
        let mut trials = Trials::new(Arc::new(survey), &self.entrants, self.trials);
        trials
            .finish_counting(progress)
            .with_context(|| format!("on {round}, with seeds from {seed}"))?;
        Ok(trials)
    }

    /// Makes every run on a round, with a bar that moves even while one run goes on and on.
    pub fn run_in_view(&self, survey: Survey) -> anyhow::Result<Trials> {
        if let Some(cost) = self.long_cost(&survey) {
            let progress = Progress::new(Some(cost as u64), "expected attempts");
            return self.run(survey, |_, attempts| progress.add(attempts));
        }
        let (progress, made) =
            (Progress::new(Some(self.runs_in_a_round()), "runs"), AtomicU64::new(0));
        self.run(survey, |runs, attempts| {
            progress.add(runs as u64);
            let made = made.fetch_add(attempts, Ordering::Relaxed) + attempts;
            progress.remark(format!("({})", counted(made, "attempt")));
        })
    }

    /// Prints a row for each new closest of each run. Where no attempt can hit, nothing is run.
    pub fn trace(&self, rounds: &[Round], out: &mut Output) -> anyhow::Result<Status> {
        out.csv(["tiles", "target", "strategy", "seed", "attempt", "away"]);
        let progress = Progress::new(Some(rounds.len() as u64 * self.runs_in_a_round()), "runs");
        let seeds = Vec::from_iter((0..self.trials as u64).map(|it| self.entrants.seed.plus(it)));
        let mut status = Status::Done;
        for &round in rounds {
            let (survey, mut has_hit) = (Arc::new(Survey::with_mix(round, self.mix)?), false);
            self.announce(&survey);
            for strategy in self.entrants.strategies().iter().filter(|_| survey.in_reach() > 0) {
                let names =
                    [round.tiles.to_string(), round.target.to_string(), strategy.to_string()];
                for seeds in seeds.chunks(TRACE_BATCH) {
                    let context = || format!("on {round}, with seeds from {}", seeds[0]);
                    let runs =
                        self.entrants.trace(&survey, strategy, seeds).with_context(context)?;
                    progress.add(seeds.len() as u64);
                    for (seed, closests) in seeds.iter().zip(runs) {
                        for Finding { n, away, .. } in closests {
                            has_hit |= away == 0;
                            out.csv(
                                names.iter().chain(&[seed.0, n, away].map(|it| it.to_string())),
                            );
                        }
                    }
                    progress.flush(out)?;
                }
            }
            status = status.max(Status::exact_if(has_hit));
        }
        Ok(status)
    }
}
