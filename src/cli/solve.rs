//! `countdown solve`.

use clap::Args;
use countdown_explorer::difficulty::{Difficulty, Rating, Route};
use countdown_explorer::game::{Round, Rules, Working};
use countdown_explorer::prose::answer::{listed, shortfall};
use countdown_explorer::prose::route::{how_hard, how_to_find};
use countdown_explorer::prose::{distance, equation};
use countdown_explorer::verifier::{Answer, MAX_LISTED_TILES, solve, solve_all};
use serde::Serialize;

use super::Status;
use super::options::QuestionArgs;
use super::output::{Output, cell};
use super::report::{Cells, Report};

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
        if self.explain { self.report::<true>(out) } else { self.report::<false>(out) }
    }

    fn report<const EXPLAINS: bool>(self, out: &mut Output) -> anyhow::Result<Status> {
        let QuestionArgs { round, file, format, threads, rules } = self.question;
        let answer = |round| Solved::<EXPLAINS>::of(round, &rules.0, self.all);
        threads.apply()?;
        match file.job(&round)? {
            Some(job) => job.answer(format.format, out, answer),
            None => Ok(answer(round.round()?)?.print(format.format, out)),
        }
    }
}

/// `EXPLAINS` is part of the type since it decides the columns, which come before any row.
struct Solved<const EXPLAINS: bool> {
    round: Round,
    answer: Answer,
    is_all: bool,
    explanation: Option<Explanation>,
}

/// How hard the round is, and how a person would solve it.
#[derive(Serialize)]
struct Explanation {
    rating: Option<Rating>,
    /// `None` if there is a solution, but there are too many tiles to rate.
    difficulty: Option<Difficulty>,
    route: Route,
}

impl<const EXPLAINS: bool> Solved<EXPLAINS> {
    fn of(round: Round, rules: &Rules, is_all: bool) -> anyhow::Result<Self> {
        let is_rated = EXPLAINS && round.tiles.len() <= MAX_LISTED_TILES;
        let answer = if is_all || is_rated { solve_all } else { solve }(&round, rules)?;
        let explanation = EXPLAINS.then(|| {
            let rating = Rating::of(&answer).filter(|_| is_rated);
            let difficulty = (is_rated || answer.away() > 0).then(|| Difficulty::of(rating));
            Explanation { rating, difficulty, route: Route::of(&round, &answer) }
        });
        Ok(Self { round, answer, is_all, explanation })
    }

    /// `--explain` finds every working, even where only the simplest is asked for.
    fn shown(&self) -> &[Working] {
        if self.is_all { self.answer.workings() } else { &self.answer.workings()[..1] }
    }
}

impl<const EXPLAINS: bool> Report for Solved<EXPLAINS> {
    const COLUMNS: &[&str] = if EXPLAINS {
        &["away", "value", "solution", "rating", "difficulty", "route", "reasons"]
    } else {
        &["away", "value", "solution"]
    };

    fn round(&self) -> &Round {
        &self.round
    }

    fn is_exact(&self) -> bool {
        self.answer.away() == 0
    }

    fn kind(&self) -> &'static str {
        if self.is_exact() { "solved" } else { "impossible" }
    }

    fn text(&self, out: &mut Output) {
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
        let Some(Explanation { rating, route, .. }) = &self.explanation else { return };
        writeln!(out);
        if rating.is_some() {
            writeln!(out, "It is {}.", how_hard(*rating, self.answer.solutions().len()));
        }
        writeln!(out, "{}", ink.bold(how_to_find(route)));
        for reason in route.reasons() {
            writeln!(out, "  {reason}");
        }
    }

    fn brief(&self) -> String {
        let mut brief = Vec::from_iter(self.shown().iter().map(equation)).join("; ");
        if !self.is_exact() {
            brief = format!("impossible, {}: {brief}", distance(self.answer.away()));
        }
        let Some(Explanation { rating, route, .. }) = &self.explanation else { return brief };
        let rated = cell(rating.map(|it| format!(" ({}, {it})", Difficulty::of(*rating))));
        format!("{brief}{rated}. {}. {}", how_to_find(route), route.reasons().join(" "))
    }

    fn fields(&self) -> impl Serialize {
        Fields { away: self.answer.away(), solutions: self.shown(), explanation: &self.explanation }
    }

    fn rows(&self) -> impl Iterator<Item = impl Cells> {
        let explanation =
            self.explanation.as_ref().map(|Explanation { rating, difficulty, route }| {
                [
                    cell(*rating),
                    cell(*difficulty),
                    equation(route.working()),
                    route.reasons().join(" "),
                ]
            });
        self.shown().iter().map(move |it| {
            let solved = [self.answer.away().to_string(), it.value().to_string(), equation(it)];
            solved.into_iter().chain(explanation.clone().into_iter().flatten())
        })
    }
}

#[derive(Serialize)]
struct Fields<'a> {
    away: u64,
    solutions: &'a [Working],
    #[serde(flatten)]
    explanation: &'a Option<Explanation>,
}
