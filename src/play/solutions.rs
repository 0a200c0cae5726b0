//! A round's answers, and how much of them has been given away.

use crate::difficulty::Route;
use crate::game::{Round, Rules, Working};
use crate::verifier::{Answer, SolveError, solve_all};

#[derive(Clone, Debug)]
pub(super) struct Solutions {
    answer: Answer,
    route: Route,
    /// All that there are, of which the first `hints_given` have been given.
    hints: Vec<String>,
    hints_given: usize,
    /// How many times a working has been asked for.
    reveals: usize,
}

impl Solutions {
    pub fn of(round: &Round, rules: &Rules) -> Result<Self, SolveError> {
        let answer = solve_all(round, rules)?;
        let route = Route::of(round, &answer);
        let hints = route.hints().iter().map(ToString::to_string).collect();
        Ok(Self { answer, route, hints, hints_given: 0, reveals: 0 })
    }

    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn hints(&self) -> &[String] {
        &self.hints[..self.hints_given]
    }

    pub fn has_hint(&self) -> bool {
        self.hints_given < self.hints.len()
    }

    pub fn hint(&mut self) {
        self.hints_given += 1;
    }

    /// Whether there is a working that is not on show.
    pub fn has_another(&self) -> bool {
        self.reveals == 0 || self.answer.workings().len() > 1
    }

    pub fn reveal(&mut self) {
        self.reveals += 1;
    }

    /// The working on show, and its turn. The route's is first, and then the rest, simplest first.
    pub fn revealed(&self) -> Option<(usize, &Working)> {
        let turn = self.reveals.checked_sub(1)? % self.answer.workings().len();
        let index = match turn {
            0 => self.route.index(),
            _ if turn <= self.route.index() => turn - 1,
            _ => turn,
        };
        Some((turn, &self.answer.workings()[index]))
    }
}
