//! An order being dealt and answered, a frame at a time.

use countdown_explorer::difficulty::{Deals, Dealt, Order, Stage};
use countdown_explorer::game::Seed;
use countdown_explorer::prose::sheet::{NO_WORKING, answer};
use countdown_explorer::verifier::{SolveError, solve};

use crate::address::{Address, Problem};
use crate::browser::frames::work_for_a_frame;

pub struct Dealing {
    pub order: Order,
    pub seed: Seed,
    pub rounds: Vec<Dealt>,
    /// One for each round, if they are wanted.
    pub answers: Vec<String>,
    wants_answers: bool,
    deals: Deals,
}

impl Dealing {
    pub fn start(address: &Address, spare_seed: Seed) -> Result<Self, Problem> {
        let (order, seed) = (address.order()?, address.seed()?.unwrap_or(spare_seed));
        Ok(Self {
            deals: order.deal(seed)?,
            wants_answers: address.is_on("answers")?,
            order,
            seed,
            rounds: Vec::new(),
            answers: Vec::new(),
        })
    }

    pub fn is_done(&self) -> bool {
        self.deals.is_done() && self.unanswered().is_none()
    }

    /// How far it has got with what it is now doing, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let Stage { done, total, .. } = self.deals.progress();
        done as f64 / total.max(1) as f64
    }

    pub fn go_on(&mut self) -> Result<(), Problem> {
        work_for_a_frame(|_| {
            if let Some(Dealt { round, .. }) = self.unanswered() {
                self.answers.push(match solve(round, &self.order.rules) {
                    Err(SolveError::NoWorking) => NO_WORKING.to_owned(),
                    solved => answer(&solved?),
                });
            } else {
                self.rounds.extend(self.deals.advance()?);
            }
            Ok(!self.is_done())
        })
    }

    fn unanswered(&self) -> Option<&Dealt> {
        self.rounds.get(self.answers.len()).filter(|_| self.wants_answers)
    }
}
