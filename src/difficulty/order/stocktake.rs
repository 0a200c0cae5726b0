//! Going through every round that an order could draw, to find those that meet it.

use super::cost::{Method, PATIENCE, in_a_stint, share};
use super::pool::SetKey;
use super::stock::Stock;
use super::{Order, OrderError, Pool, Stage, Task};
use crate::difficulty::{RatedSpectrum, Rating};
use crate::game::{Dealer, Round, Seed};
use crate::verifier::{SharedTables, SolveError, is_solvable, solvable_targets};

/// A stocktake that is under way.
pub(super) struct Stocktake {
    method: Method,
    /// For [`Method::Census`].
    tables: Option<SharedTables>,
    cost_of_a_set: f64,
    /// The places of the sets that are still to do, the next one last.
    to_do: Vec<usize>,
    /// Whether they come in random order, so that those done are a fair sample.
    is_sampled: bool,
    /// The sum over the sets done of the square of how many rounds each gave.
    squares: f64,
    stock: Stock,
}

/// Of one set, by target.
struct Findings {
    meets_order: Vec<bool>,
    /// Empty if the method does not rate.
    ratings: Vec<Option<Rating>>,
}

impl Stocktake {
    /// Whether there are few enough rounds to hold in memory.
    pub fn is_possible(order: &Order) -> bool {
        order.count_sets() <= 5_000_000 && order.count_rounds() <= 25_000_000
    }

    pub fn new(order: &Order, method: Method) -> Self {
        let sets = Vec::from_iter(order.tiles.range().flat_map(|count| order.pool.sets(count)));
        let cost = order.cost_of_stocktake(method);
        let mut to_do = Vec::from_iter((0..sets.len()).rev());
        // Sets in order are quicker, so a stocktake that will soon be over keeps them so.
        let is_sampled = cost > 2.0 * PATIENCE;
        if is_sampled {
            to_do = Dealer::new(Seed(0)).shuffled(to_do);
        }
        let cost_of_a_set = cost / sets.len() as f64;
        let stock = Stock::empty(sets, order.targets);
        let tables = match (method, order.pool) {
            (Method::Census, Pool::Show(large)) => Some(SharedTables::of_pool(large)),
            _ => None,
        };
        Self { method, tables, cost_of_a_set, to_do, is_sampled, squares: 0.0, stock }
    }

    pub fn progress(&self) -> Stage {
        let total = self.stock.sets().len();
        Stage { task: Task::TakingStock, done: total - self.to_do.len(), total }
    }

    /// Does a stint, and gives the stock if that was the last.
    pub fn advance(&mut self, order: &Order) -> Result<Option<Stock>, OrderError> {
        let stint =
            self.to_do.split_off(self.to_do.len().saturating_sub(in_a_stint(self.cost_of_a_set)));
        let findings = share(&stint, self.cost_of_a_set, |&place| {
            self.examine(order, self.stock.sets()[place])
        });
        for (place, findings) in stint.into_iter().zip(findings) {
            let Some(Findings { meets_order, ratings }) = findings? else { continue };
            let rounds = self.stock.add(place, &meets_order, &ratings) as f64;
            self.squares += rounds * rounds;
        }
        if !self.to_do.is_empty() {
            self.check_prospects(order).map(|()| None)
        } else if self.stock.left() < order.count {
            Err(OrderError::TooFewRounds(self.stock.left()))
        } else {
            Ok(Some(std::mem::replace(&mut self.stock, Stock::empty(Vec::new(), order.targets))))
        }
    }

    /// Cuts a long stocktake short when the sets done show that the order is out of the question.
    fn check_prospects(&self, order: &Order) -> Result<(), OrderError> {
        let Stage { done, total, .. } = self.progress();
        let (done, sets) = (done as f64, total as f64);
        let mean = self.stock.left() as f64 / done;
        let standard_error = ((self.squares / done - mean * mean).max(0.0) / done).sqrt();
        // The last term allows for rich sets so rare that none has come up yet.
        let highest_mean = mean + 6.0 * standard_error + 15.0 * order.targets.count() as f64 / done;
        let is_long = self.is_sampled && (sets - done) * self.cost_of_a_set > PATIENCE;
        if is_long && self.stock.left() >= 100 && highest_mean * sets < order.count as f64 {
            return Err(OrderError::FarTooFewRounds(to_two_figures((mean * sets) as usize)));
        }
        Ok(())
    }

    /// `None` if the rules do not admit the tiles.
    fn examine(&self, order: &Order, set: SetKey) -> Result<Option<Findings>, SolveError> {
        let (tiles, targets, rules) = (order.pool.tiles(set), order.targets, &order.rules);
        if rules.admit(&tiles).is_err() {
            return Ok(None);
        }
        let rounds = targets.iter().map(|target| Round { tiles, target });
        let solvable = match (self.method, &self.tables) {
            (Method::TakeAll, _) => vec![true; targets.count()],
            (Method::Spectrum, _) => {
                let spectrum = RatedSpectrum::under(&tiles, targets, rules)?;
                let ratings = Vec::from_iter(targets.iter().map(|it| spectrum.rating(it)));
                let meets_order = ratings.iter().map(|&rating| order.wants(rating)).collect();
                return Ok(Some(Findings { meets_order, ratings }));
            }
            (Method::RateEach, _) => {
                let mut findings = Findings { meets_order: Vec::new(), ratings: Vec::new() };
                for round in rounds {
                    let dealt = order.judge(round)?.dealt;
                    findings.meets_order.push(dealt.is_some());
                    findings.ratings.push(dealt.and_then(|dealt| dealt.rating));
                }
                return Ok(Some(findings));
            }
            (Method::SolveEach, _) => {
                rounds.map(|round| is_solvable(&round, rules)).collect::<Result<_, _>>()?
            }
            (_, Some(tables)) => tables.made(&tiles, targets),
            (_, None) => solvable_targets(&tiles, targets, rules)?,
        };
        let meets_order = solvable.into_iter().map(|it| it != order.wants_impossible()).collect();
        Ok(Some(Findings { meets_order, ratings: Vec::new() }))
    }
}

fn to_two_figures(number: usize) -> usize {
    let unit = 10_usize.pow(number.max(10).ilog10() - 1);
    (number + unit / 2) / unit * unit
}
