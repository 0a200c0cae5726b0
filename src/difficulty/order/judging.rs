//! Finding whether one round meets an order.

use super::cost::Job;
use super::request::Test;
use super::{Dealt, Order};
use crate::difficulty::Difficulty;
use crate::difficulty::rating::{Rated, rate_unless_easier};
use crate::game::Round;
use crate::verifier::{SolveError, is_solvable};

pub(super) struct Judgement {
    /// The round with its rating, if it meets the order.
    pub dealt: Option<Dealt>,
    /// What it cost to find that out.
    pub cost: f64,
}

impl Order {
    /// The rules admit the tiles of `round`.
    pub(super) fn judge(&self, round: Round) -> Result<Judgement, SolveError> {
        let (tiles, mut cost) = (round.tiles.len(), 0.0);
        if let Test::Solvable(wanted) = self.test() {
            let solvable = is_solvable(&round, &self.rules)?;
            cost += self.price(if solvable { Job::FindASolution } else { Job::FindNone }, tiles);
            if !solvable || !wanted {
                let dealt = (solvable == wanted).then_some(Dealt { round, rating: None });
                return Ok(Judgement { dealt, cost });
            }
        }
        let band = self.difficulty.unwrap_or(Difficulty::Easy);
        Ok(match rate_unless_easier(&round, &self.rules, band)? {
            Rated::Exactly(rating) => Judgement {
                dealt: self.wants(rating).then_some(Dealt { round, rating }),
                cost: cost + self.price(Job::RateARound, tiles),
            },
            Rated::TooEasy { tiles } => {
                Judgement { dealt: None, cost: self.price(Job::RateARound, tiles.max(3)) }
            }
        })
    }
}
