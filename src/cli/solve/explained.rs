//! `countdown solve --explain`.

use countdown_explorer::difficulty::{Difficulty, Rating, Reason, Route};
use countdown_explorer::game::{Round, Rules};
use countdown_explorer::prose::equation;
use countdown_explorer::prose::route::{how_hard, how_to_find};
use countdown_explorer::verifier::{MAX_LISTED_TILES, SolveError, solve_all};
use serde::Serialize;

use super::Solved;
use crate::cli::output::{Printout, cell};
use crate::cli::report::Report;

/// All that `solve` says, and then how hard the round is and how a person would solve it.
pub struct Explained {
    solved: Solved,
    rating: Option<Rating>,
    /// `None` if there is a solution, but there are too many tiles to rate.
    difficulty: Option<Difficulty>,
    route: Route,
}

impl Explained {
    pub fn of(round: Round, rules: &Rules, is_all: bool) -> Result<Self, SolveError> {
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
        Vec::from_iter(self.route.reasons().iter().map(Reason::to_string)).join(" ")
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
        Fields { solved: solved.fields(), rating: *rating, difficulty: *difficulty, route }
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
struct Fields<'a, S> {
    #[serde(flatten)]
    solved: S,
    rating: Option<Rating>,
    difficulty: Option<Difficulty>,
    route: &'a Route,
}
