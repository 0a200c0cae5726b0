//! `countdown solve`.

use clap::Args;
use countdown_explorer::game::{Round, Rules, Working, points};
use countdown_explorer::prose::{counted, distance, equation};
use countdown_explorer::verifier::{Answer, SolveError, solve, solve_all};
use serde::Serialize;

use super::Status;
use super::file::QuestionArgs;
use super::options::FormatArg;
use super::output::{Object, Output, Page};
use super::report::Report;

pub const EXAMPLES: &str = "Examples:
  countdown solve 100 2 5 9 8 4 710
  countdown solve 3 5 6 7 7 10 759 --all
  countdown solve 3 3 8 8 -t 24 --use-all --fractions
  countdown solve --file rounds.csv --format csv";

#[derive(Args)]
pub struct Solve {
    /// List every solution, or every closest working, simplest first
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    question: QuestionArgs,
}

impl Solve {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let QuestionArgs { round, file, format: FormatArg { format }, threads, rules } =
            self.question;
        let rules = Rules::from(rules);
        let answer = |round| anyhow::Ok(Solved::of(round, &rules, self.all)?);
        threads.apply()?;
        match file.job(&round)? {
            Some(job) => job.answer(format, out, answer),
            None => Ok(answer(round.round()?)?.print(format, out)),
        }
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

    pub fn json(&self, json: &mut Object<'_>) {
        json.field("away", self.answer.away()).field("solutions", self.answer.workings());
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

    fn fields(&self) -> impl Serialize {
        Fields { away: self.answer.away(), solutions: self.answer.workings() }
    }

    fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        let (away, workings) = (self.answer.away(), self.answer.workings().iter());
        workings.map(move |it| vec![away.to_string(), it.value().to_string(), equation(it)])
    }
}

#[derive(Serialize)]
struct Fields<'a> {
    away: u64,
    solutions: &'a [Working],
}
