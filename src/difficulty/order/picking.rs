//! Dealing from a known stock.

use std::collections::VecDeque;

use super::cost::{DRAW, PATIENCE, SIFT, in_a_stint, share};
use super::drawing::Drawing;
use super::sieve::Sieve;
use super::stock::{Slot, Stock};
use super::{Dealt, Order, OrderError, Stage, Task};
use crate::difficulty::rate_under;
use crate::game::{Dealer, Round};

/// Carries on where a [`Drawing`] left off, with the same draws, but looks each one up.
pub(super) struct Picking {
    stock: Stock,
    dealer: Dealer,
    draws: u64,
    sieve: Option<Sieve>,
    /// How many draws the order should take in all, if it waits for rare rounds.
    expected_draws: Option<u64>,
    /// Rounds that are taken from the stock, and not yet dealt.
    picked: VecDeque<Slot>,
}

/// After this many draws, an order stops drawing, and deals what is left by shuffling it.
///
/// It depends only on the kind of order, so that a longer one still starts with the same rounds.
pub(super) fn last_draw(order: &Order) -> u64 {
    if Sieve::suits(order).is_some() { u64::MAX } else { order.count_rounds() }
}

impl Picking {
    pub fn new(order: &Order, mut stock: Stock, drawing: &Drawing) -> Self {
        for &(set, target) in drawing.found.keys() {
            stock.take(stock.slot(set, target).expect("a round that was dealt meets the order"));
        }
        let sieve = Sieve::suits(order).map(|large| Sieve::new(large, &stock));
        let (dealer, draws) = (drawing.dealer.clone(), drawing.draws);
        let wanted = order.count - drawing.found.len();
        let expected_draws = (sieve.is_some() && wanted > stock.left() / 4)
            .then(|| draws + expected_draws(order, &stock, wanted))
            .filter(|&draws| draws as f64 * SIFT > PATIENCE / 4.0);
        Self { stock, dealer, draws, sieve, expected_draws, picked: VecDeque::new() }
    }

    /// How many draws are made, of how many, where that says more than a count of rounds.
    pub fn progress(&self) -> Option<Stage> {
        let total = self.expected_draws? as usize;
        Some(Stage { task: Task::Drawing, done: total.min(self.draws as usize), total })
    }

    /// Does a stint, and gives the next rounds, up to `wanted`.
    pub fn advance(&mut self, order: &Order, wanted: usize) -> Result<Vec<Dealt>, OrderError> {
        if self.picked.is_empty() {
            let drawn = self.draw(order, wanted);
            self.picked.extend(drawn.into_iter().filter(|&slot| self.stock.take(slot)));
        }
        let cost = DRAW + if self.stock.is_rated() { 0.0 } else { order.cost_of_rating() };
        let count = self.picked.len().min(wanted).min(in_a_stint(cost + 1.0));
        let slots = Vec::from_iter(self.picked.drain(..count));
        share(&slots, cost, |&slot| self.deal(order, slot)).into_iter().collect()
    }

    fn deal(&self, order: &Order, slot: Slot) -> Result<Dealt, OrderError> {
        let (set, target) = self.stock.round(slot);
        let round = Round { tiles: order.pool.tiles(set), target };
        let rating = if self.stock.is_rated() {
            self.stock.rating(slot)
        } else if order.wants_impossible() {
            None
        } else {
            rate_under(&round, &order.rules)?
        };
        Ok(Dealt { round, rating })
    }

    fn draw(&mut self, order: &Order, wanted: usize) -> Vec<Slot> {
        // The rounds that are left tend to be the rare ones, so this errs on the long side.
        let needed = 4.0 * wanted as f64 * self.stock.slots() as f64 / self.stock.left() as f64;
        if let Some(sieve) = &self.sieve {
            let draws = (needed as usize).min(in_a_stint(SIFT));
            self.draws += draws as u64;
            return sieve.sift(&mut self.dealer, draws, &self.stock);
        }
        let draws = (needed as u64).min(in_a_stint(DRAW) as u64).min(last_draw(order) - self.draws);
        if draws == 0 {
            return self.shuffle(order);
        }
        self.draws += draws;
        let rounds = (0..draws).map(|_| order.draw(&mut self.dealer));
        rounds.filter_map(|it| self.stock.slot(order.pool.key(&it.tiles), it.target)).collect()
    }

    /// All the stock, in an order that is just as likely as if it had been drawn.
    ///
    /// The wait for a round's first draw is exponential, with a mean of 1 over its chance. So each
    /// round is given such a wait, and they are dealt by whose is shortest.
    fn shuffle(&mut self, order: &Order) -> Vec<Slot> {
        let mut waits = Vec::with_capacity(self.stock.left());
        for slot in self.stock.iter() {
            let chance = order.pool.chance_of(&order.pool.tiles(self.stock.round(slot).0));
            waits.push((-libm::log(self.dealer.fraction()) / chance, slot));
        }
        waits.sort_by(|a, b| a.0.total_cmp(&b.0));
        waits.into_iter().map(|(_, slot)| slot).collect()
    }
}

/// About how many draws it takes for `wanted` different rounds of the stock to come up.
fn expected_draws(order: &Order, stock: &Stock, wanted: usize) -> u64 {
    let targets = order.targets.count();
    let chance = |&set| order.pool.chance_of(&order.pool.tiles(set)) / targets as f64;
    let chances = Vec::from_iter(stock.sets().iter().map(chance));
    let mut rounds = vec![0.0; chances.len()];
    for slot in stock.iter() {
        rounds[slot / targets] += 1.0;
    }
    let undrawn_after = |draws: f64| -> f64 {
        rounds
            .iter()
            .zip(&chances)
            .map(|(rounds, chance)| rounds * libm::exp(-chance * draws))
            .sum()
    };
    let mut draws = stock.slots() as f64;
    while undrawn_after(draws) > (stock.left() - wanted) as f64 + 0.5 {
        draws *= 1.125;
    }
    draws as u64
}
