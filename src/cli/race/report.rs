//! One round's trials, in each format.

use countdown_explorer::game::{Round, Seed};
use countdown_explorer::prose::race::{self, NOTHING_TO_RACE_FOR, TRIAL_HEADINGS, TRIAL_KEY};
use countdown_explorer::search::{Interval, Mix, Runs, StrategySpec, Trials};
use serde::Serialize;

use super::terms::Terms;
use crate::cli::output::Output;
use crate::cli::plot;
use crate::cli::report::{Cells, Report};

pub struct Raced<'a> {
    round: Round,
    terms: &'a Terms,
    trials: Trials,
}

#[derive(Serialize)]
struct Fields<'a> {
    seed: Seed,
    #[serde(flatten)]
    mix: Mix,
    cut_off: Option<u64>,
    strategies: Vec<StrategyFields<'a>>,
}

#[derive(Serialize)]
struct StrategyFields<'a> {
    strategy: &'a StrategySpec,
    trials: &'a [Option<u64>],
    expected_attempts: Option<f64>,
    interval: Option<Interval>,
    median_attempts: Option<u64>,
    gain: Option<f64>,
    recalled: u64,
    cut_off: Option<u64>,
}

impl<'a> Raced<'a> {
    pub fn of(terms: &'a Terms, trials: Trials) -> Self {
        Self { round: trials.survey().round(), terms, trials }
    }

    fn csv_row(&self, runs: &Runs, trial: usize) -> Vec<String> {
        let hit = runs.trials[trial];
        vec![
            runs.strategy.to_string(),
            self.trials.seed().plus(trial as u64).to_string(),
            hit.unwrap_or(runs.cut_off).to_string(),
            hit.is_some().to_string(),
        ]
    }
}

impl Report for Raced<'_> {
    const COLUMNS: &'static [&'static str] = &["strategy", "seed", "attempts", "hit"];

    fn round(&self) -> &Round {
        &self.round
    }

    fn is_exact(&self) -> bool {
        self.trials.has_hit()
    }

    fn kind(&self) -> &'static str {
        match self.trials.survey().in_reach() {
            0 => "out of reach",
            _ if self.is_exact() => "solved",
            _ => "cut off",
        }
    }

    fn text(&self, out: &mut Output) {
        let survey = self.trials.survey();
        writeln!(out, "{}\n", race::outlook(survey));
        if survey.in_reach() == 0 {
            return writeln!(out, "{NOTHING_TO_RACE_FOR}");
        }
        writeln!(out, "{}\n", race::terms(self.terms.trials, &self.terms.entrants));
        plot::solved(out, &self.trials.statistics());
        table(out, TRIAL_HEADINGS, &race::trial_rows(&self.trials), TRIAL_KEY);
    }

    fn brief(&self) -> String {
        let runs = self.trials.runs().iter();
        let each =
            runs.map(|runs| format!("{} {}", runs.strategy, race::expected(&runs.statistics())));
        Vec::from_iter(each).join(", ")
    }

    fn fields(&self) -> impl Serialize {
        let mut strategies = Vec::new();
        for runs in self.trials.runs() {
            let statistics = runs.statistics();
            strategies.push(StrategyFields {
                strategy: &runs.strategy,
                trials: &runs.trials,
                expected_attempts: statistics.expected_attempts(),
                interval: statistics.interval(),
                median_attempts: statistics.median_attempts(),
                gain: self.trials.gain(&statistics),
                recalled: runs.recalled,
                cut_off: self.terms.entrants.cut_off_for(&runs.strategy),
            });
        }
        let Terms { entrants, mix, .. } = self.terms;
        Fields { seed: entrants.seed, mix: *mix, cut_off: entrants.cut_off, strategies }
    }

    fn rows(&self) -> impl Iterator<Item = impl Cells> {
        let runs = self.trials.runs().iter();
        runs.flat_map(|runs| (0..runs.trials.len()).map(|trial| self.csv_row(runs, trial)))
    }
}

pub fn table(out: &mut Output, headings: [&str; 7], rows: &[[String; 7]], key: [&str; 3]) {
    let (lines, ink) = (race::table(headings, rows, usize::MAX), out.ink());
    writeln!(out, "{}\n{}\n\n{}", ink.bold(&lines[0]), lines[1..].join("\n"), key.join("\n"));
}
