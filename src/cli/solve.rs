//! `countdown solve`.

use clap::Args;
use countdown_explorer::difficulty::{Difficulty, Rating, Route};
use countdown_explorer::game::{Round, Rules, Tiles, Working};
use countdown_explorer::prose::answer::{listed, shortfall};
use countdown_explorer::prose::route::{how_hard, how_to_find};
use countdown_explorer::prose::{distance, equation};
use countdown_explorer::verifier::{Answer, MAX_LISTED_TILES, SolveError, solve, solve_all};
use serde::Serialize;

use super::Status;
use super::options::{FormatArg, QuestionArgs};
use super::output::{Output, Printout, cell};
use super::report::Report;

pub const EXAMPLES: &str = "Examples:
  countdown solve 100 2 5 9 8 4 710
  countdown solve 100 2 5 9 8 4 710 --explain
  countdown solve 3 5 6 7 7 10 759 --all
  countdown solve 3 3 8 8 -t 24 --use-all --fractions
  countdown solve --file rounds.csv --format csv
  countdown solve --file hands.csv --column tiles=Puzzles -t 24";

#[derive(Args)]
pub struct Solve {
    /// List every solution, or every closest working, simplest first
    #[arg(long)]
    all: bool,
    /// Say how hard it is, and how a person would find a solution
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    question: QuestionArgs,
}

impl Solve {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        if self.explain { self.report(Explained::of, out) } else { self.report(Solved::of, out) }
    }

    fn report<R: Report + Send>(
        self,
        report_on: fn(Round, &Rules, bool) -> Result<R, SolveError>,
        out: &mut Output,
    ) -> anyhow::Result<Status> {
        let QuestionArgs { round, file, format: FormatArg { format }, threads, rules } =
            self.question;
        let rules = rules.0;
        let answer = |round| anyhow::Ok(report_on(round, &rules, self.all)?);
        threads.apply()?;
        match file.job(&round)? {
            Some(job) if self.all || self.explain => {
                job.needing(megabytes_to_list).answer(format, out, answer)
            }
            Some(job) => job.needing(megabytes_to_solve).answer(format, out, answer),
            None => Ok(answer(round.round()?)?.print(format, out)),
        }
    }
}

/// About the most memory that solving a round takes, where that is worth counting.
pub fn megabytes_to_solve(round: &Round) -> usize {
    match round.tiles.len() {
        ..=7 => 0,
        8 => 10,
        _ => 32,
    }
}

/// The same, for finding and writing every solution.
fn megabytes_to_list(round: &Round) -> usize {
    if round.tiles.len() <= Tiles::USUAL { 12 } else { 64 }
}

struct Solved {
    round: Round,
    answer: Answer,
    is_all: bool,
}

impl Solved {
    fn of(round: Round, rules: &Rules, is_all: bool) -> Result<Self, SolveError> {
        let answer = if is_all { solve_all(&round, rules) } else { solve(&round, rules) }?;
        Ok(Self { round, answer, is_all })
    }

    /// `--explain` finds every working, even where only the simplest is asked for.
    fn shown(&self) -> &[Working] {
        if self.is_all { self.answer.workings() } else { &self.answer.workings()[..1] }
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

    fn text(&self, out: &mut Printout) {
        let (workings, ink) = (self.shown(), out.ink());
        if let Some(shortfall) = shortfall(&self.answer) {
            writeln!(out, "{shortfall}");
        }
        if self.is_all {
            writeln!(out, "{}", listed(&self.answer));
            let width = workings.len().to_string().len() + 2;
            for (number, working) in (1..).zip(workings) {
                writeln!(out, "{number:width$}. {}", equation(working));
            }
        } else {
            writeln!(out, "{}", ink.bold(equation(&workings[0])));
            for step in workings[0].steps() {
                writeln!(out, "  {step}");
            }
        }
    }

    fn brief(&self) -> String {
        let workings = Vec::from_iter(self.shown().iter().map(equation)).join("; ");
        if self.is_exact() {
            workings
        } else {
            format!("impossible, {}: {workings}", distance(self.answer.away()))
        }
    }

    fn fields(&self) -> impl Serialize {
        Fields { away: self.answer.away(), solutions: self.shown() }
    }

    fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        let (away, workings) = (self.answer.away(), self.shown().iter());
        workings.map(move |it| vec![away.to_string(), it.value().to_string(), equation(it)])
    }
}

#[derive(Serialize)]
struct Fields<'a> {
    away: u64,
    solutions: &'a [Working],
}

/// All that `solve` says, and then how hard the round is and how a person would solve it.
struct Explained {
    solved: Solved,
    rating: Option<Rating>,
    /// `None` if there is a solution, but there are too many tiles to rate.
    difficulty: Option<Difficulty>,
    route: Route,
}

impl Explained {
    fn of(round: Round, rules: &Rules, is_all: bool) -> Result<Self, SolveError> {
        let is_listed = round.tiles.len() <= MAX_LISTED_TILES;
        let solved = if is_listed {
            Solved { round, answer: solve_all(&round, rules)?, is_all }
        } else {
            Solved::of(round, rules, is_all)?
        };
        let rating = Rating::of(&solved.answer).filter(|_| is_listed);
        let difficulty = (is_listed || !solved.is_exact()).then(|| Difficulty::of(rating));
        Ok(Self { route: Route::of(&round, &solved.answer), solved, rating, difficulty })
    }

    fn reasons(&self) -> String {
        self.route.reasons().join(" ")
    }
}

impl Report for Explained {
    const COLUMNS: &[&str] =
        &["away", "value", "solution", "rating", "difficulty", "route", "reasons"];

    fn round(&self) -> &Round {
        self.solved.round()
    }

    fn is_exact(&self) -> bool {
        self.solved.is_exact()
    }

    fn kind(&self) -> &'static str {
        self.solved.kind()
    }

    fn text(&self, out: &mut Printout) {
        self.solved.text(out);
        writeln!(out);
        if self.rating.is_some() {
            let solutions = self.solved.answer.solutions().len();
            writeln!(out, "It is {}.", how_hard(self.rating, solutions));
        }
        let heading = out.ink().bold(how_to_find(&self.route));
        writeln!(out, "{heading}");
        for reason in self.route.reasons() {
            writeln!(out, "  {reason}");
        }
    }

    fn brief(&self) -> String {
        let rated = self.rating.map(|it| format!(" ({}, {it})", Difficulty::of(self.rating)));
        let (solved, rated) = (self.solved.brief(), rated.unwrap_or_default());
        format!("{solved}{rated}. {}. {}", how_to_find(&self.route), self.reasons())
    }

    fn fields(&self) -> impl Serialize {
        let Self { solved, rating, difficulty, route } = self;
        ExplainedFields { solved: solved.fields(), rating: *rating, difficulty: *difficulty, route }
    }

    fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        let route = equation(self.route.working());
        let cells = [cell(self.rating), cell(self.difficulty), route, self.reasons()];
        self.solved.rows().map(move |mut row| {
            row.extend_from_slice(&cells);
            row
        })
    }
}

#[derive(Serialize)]
struct ExplainedFields<'a, S> {
    #[serde(flatten)]
    solved: S,
    rating: Option<Rating>,
    difficulty: Option<Difficulty>,
    route: &'a Route,
}
