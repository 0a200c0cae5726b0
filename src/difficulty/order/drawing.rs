//! Dealing by drawing rounds and judging each.

use rustc_hash::FxHashMap;

use super::cost::{DRAW, PATIENCE, in_a_stint, share};
use super::pool::SetKey;
use super::{Dealt, Order, OrderError};
use crate::game::{Dealer, Round, Target};

/// A dry spell may last this many times [`PATIENCE`], once as many rounds have been found.
const LONGEST_DRY_SPELL: f64 = 10.0;

/// More rounds than this in hand would cost more in memory than they save.
const MOST_AT_ONCE: u64 = 16_384;

/// The rounds drawn so far.
pub(super) struct Drawing {
    pub dealer: Dealer,
    pub draws: u64,
    /// How often each round that meets the order has been drawn.
    pub found: FxHashMap<(SetKey, Target), u32>,
    /// How many draws met the order, and how many pairs of those were the same round.
    matches: u64,
    equal_pairs: u64,
    /// What it has cost.
    pub spent: f64,
    /// What may still be spent without finding a new round.
    patience: f64,
}

impl Drawing {
    pub fn new(dealer: Dealer) -> Self {
        let found = FxHashMap::default();
        Self { dealer, draws: 0, found, matches: 0, equal_pairs: 0, spent: 0.0, patience: PATIENCE }
    }

    /// Makes a stint of draws, but no more than `most`, and gives the new rounds that they find.
    pub fn draw(&mut self, order: &Order, most: u64) -> Result<Vec<Dealt>, OrderError> {
        let share_found = (self.found.len() + 1) as f64 / (self.draws + 1) as f64;
        let cost_of_a_draw = (self.spent + order.cost_of_judging()) / (self.draws + 1) as f64;
        let needed = (order.count - self.found.len()) as f64 / share_found;
        // Short stints at first, while the share that is found is little more than a guess.
        let draws = (needed.ceil() as u64)
            .min(in_a_stint(cost_of_a_draw) as u64)
            .min((self.draws + 32).min(MOST_AT_ONCE))
            .min(most);
        self.draws += draws;
        let rounds = (0..draws).map(|_| order.draw(&mut self.dealer));
        let rounds = Vec::from_iter(rounds.filter(|it| order.rules.admit(&it.tiles).is_ok()));
        let key = |round: &Round| (order.pool.key(&round.tiles), round.target);
        let judgements = share(&rounds, cost_of_a_draw, |round| {
            (!self.found.contains_key(&key(round))).then(|| order.judge(*round)).transpose()
        });

        let mut new = Vec::new();
        let mut cost = draws as f64 * DRAW;
        for (round, judgement) in rounds.iter().zip(judgements) {
            if let Some(times) = self.found.get_mut(&key(round)) {
                self.equal_pairs += u64::from(*times);
                self.matches += 1;
                *times += 1;
            } else if let Some(judgement) = judgement? {
                cost += judgement.cost;
                if let Some(dealt) = judgement.dealt.filter(|_| self.found.len() < order.count) {
                    self.found.insert(key(round), 1);
                    self.matches += 1;
                    new.push(dealt);
                }
            }
        }
        self.spent += cost;
        self.patience =
            (self.patience - cost + new.len() as f64 * PATIENCE).min(LONGEST_DRY_SPELL * PATIENCE);
        Ok(new)
    }

    /// Whether too long has passed without a new round.
    pub fn is_dry(&self) -> bool {
        self.patience < 0.0
    }

    /// What finding `wanted` more rounds should cost, at the rate so far.
    pub fn cost_of(&self, wanted: usize) -> f64 {
        self.spent / (self.found.len() + 1) as f64 * wanted as f64
    }

    /// Whether there are sure to be `count` different rounds, because repeats are so rare.
    ///
    /// If there were fewer, more than one pair of matches in `count` would be the same round. This
    /// asks for so many fewer such pairs that luck would give them under once in a million orders.
    pub fn promises(&self, count: usize) -> bool {
        let pairs = self.matches as f64 * (self.matches as f64 - 1.0) / 2.0;
        pairs / count as f64 >= 2.0 * (self.equal_pairs + 15) as f64
    }
}
