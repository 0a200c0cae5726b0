//! `countdown solve`.

use std::path::PathBuf;

use clap::Args;
use countdown_explorer::game::{Round, Rules, points};
use countdown_explorer::prose::{counted, distance, equation};
use countdown_explorer::verifier::{Answer, SolveError, solve, solve_all};

use super::Status;
use super::file::Job;
use super::options::{FormatArg, RoundArgs, ThreadsArg};
use super::output::{Object, Output, Page};
use super::report::Report;
use super::rules::RulesArgs;

pub const EXAMPLES: &str = "Examples:
  countdown solve 100 2 5 9 8 4 710
  countdown solve 3 5 6 7 7 10 759 --all
  countdown solve 3 3 8 8 -t 24 --use-all --fractions
  countdown solve --file rounds.csv --format csv";

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    round: RoundArgs,
    /// List every solution, or every closest working, simplest first
    #[arg(long)]
    all: bool,
    /// Solve each round in a file of lines, CSV, TSV or JSON (- for standard input)
    #[arg(long, value_name = "PATH", conflicts_with = "words")]
    file: Option<PathBuf>,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Solve {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let (rules, format) = (Rules::from(self.rules), self.format.format);
        let Some(path) = self.file else {
            return Ok(Solved::of(self.round.round()?, &rules, self.all)?.print(format, out));
        };
        self.threads.apply()?;
        let job = Job { path, format, target: self.round.target, has_workings: false };
        job.run(out, |round, _| Ok(Solved::of(round, &rules, self.all)?))
    }
}

pub struct Solved {
    round: Round,
    answer: Answer,
    is_all: bool,
}

impl Solved {
    pub fn of(round: Round, rules: &Rules, is_all: bool) -> Result<Self, SolveError> {
        let answer = if is_all { solve_all(&round, rules) } else { solve(&round, rules) }?;
        Ok(Self { round, answer, is_all })
    }
}

impl Report for Solved {
    const COLUMNS: &[&str] = &["away", "value", "solution"];

    fn round(&self) -> &Round {
        &self.round
    }

    fn is_exact(&self) -> bool {
        self.answer.away() == 0
    }

    fn kind(&self) -> &'static str {
        if self.is_exact() { "solved" } else { "impossible" }
    }

    fn text(&self, page: &mut Page) {
        let (away, workings, ink) = (self.answer.away(), self.answer.workings(), page.ink());
        if away > 0 {
            let points = counted(points(away), "point");
            writeln!(page, "No exact solution. The closest is {}, for {points}.", distance(away));
        }
        if self.is_all {
            writeln!(
                page,
                "{}, simplest first:",
                counted(workings.len(), if away == 0 { "solution" } else { "working" })
            );
            let width = workings.len().to_string().len() + 2;
            for (number, working) in (1..).zip(workings) {
                writeln!(page, "{number:width$}. {}", equation(working));
            }
        } else {
            writeln!(page, "{}", ink.bold(equation(&workings[0])));
            workings[0].steps().iter().for_each(|step| writeln!(page, "  {step}"));
        }
    }

    fn brief(&self) -> String {
        let workings = Vec::from_iter(self.answer.workings().iter().map(equation)).join("; ");
        if self.is_exact() {
            workings
        } else {
            format!("impossible, {}: {workings}", distance(self.answer.away()))
        }
    }

    fn json(&self, json: &mut Object<'_>) {
        json.field("away", self.answer.away()).field("solutions", self.answer.workings());
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let workings = self.answer.workings().iter();
        workings
            .map(|it| vec![self.answer.away().to_string(), it.value().to_string(), equation(it)])
            .collect()
    }
}
