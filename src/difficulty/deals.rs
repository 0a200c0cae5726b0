//! Dealing an order by rejection sampling: draw a round, and throw it back if it is a repeat or
//! misses the order.
//!
//! When judging the draws one by one would take longer than judging every round there is, the rounds
//! are enumerated, and the same draws are then looked up. That also shows when there are too few.
//! Once there have been as many draws as there are rounds, the rest are shuffled, not waited for.
//!
//! The library has no clock, so work is counted in rough microseconds. The count says when to
//! enumerate, return or give up, and has no effect on which rounds a seed deals.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::rating::rate_unless_easier;
use super::{Dealt, Difficulty, Order, OrderError, RatedSpectrum, Rating};
use crate::game::{Dealer, Round, Seed, Target, Tiles};
use crate::parallel;
use crate::verifier::{MAX_SPECTRUM_TARGETS, SharedTables, SolveError, solvable_targets};

/// The work in one call of [`Deals::advance`]. With threads, it must be worth sharing.
const TIME_SLICE: f64 = if cfg!(feature = "parallel") { 100_000.0 } else { 10_000.0 };
/// The work that somebody will wait through for one round, or for a refusal.
const PATIENCE: f64 = 5_000_000.0;
/// An enumeration that is more work than this is avoided or cut short, if it seems futile.
const LONG: f64 = 2_000_000.0;
/// The work of drawing a round.
const DRAW: f64 = 0.15;
/// More rounds than this in one call would only take up memory.
const MOST_AT_ONCE: usize = 16_384;

impl Order {
    /// Starts dealing. It returns at once, and the work is done as rounds are asked for.
    ///
    /// # Errors
    ///
    /// If the parts of the order clash, or it plainly cannot be met.
    pub fn deal(&self, seed: Seed) -> Result<Deals, OrderError> {
        self.check()?;
        let sets: f64 = self.tiles.range().map(|count| self.pool.count_sets(count)).sum();
        let rounds = sets * self.targets.count() as f64;
        if self.takes_any_round() && self.count > rounds as usize {
            return Err(OrderError::TooFewRounds(rounds as usize));
        }
        let fits_in_memory = sets <= 5e6 && rounds <= 25e6;
        // A seed's televised rounds are promised in the order of their draws, to the very last.
        let is_shuffled = fits_in_memory && !self.is_televised();
        Ok(Deals {
            order: self.clone(),
            dealer: Dealer::new(seed),
            draws: 0,
            last_draw: if is_shuffled { rounds as u64 } else { u64::MAX },
            judged: FxHashSet::default(),
            repeats: 0,
            work: 0.0,
            deadline: PATIENCE,
            work_to_enumerate: if fits_in_memory { sets * self.work_of_set() } else { f64::MAX },
            enumeration: None,
            wanted: self.count,
            held: VecDeque::new(),
            can_be_met: self.takes_any_round(),
        })
    }

    /// The work of finding all the solutions of a round that have up to this many tiles.
    fn work_of_rating(&self, tiles: usize) -> f64 {
        let whole = [0.0, 0.3, 0.6, 1.5, 4.0, 20.0, 100.0, 1_500.0][tiles];
        if self.rules.fractions { whole * tiles as f64 } else { whole }
    }

    /// `round` with its rating if it meets the order, and the work of finding that out.
    fn judge(&self, round: Round) -> Result<(Option<Dealt>, f64), SolveError> {
        if !self.admits(&round) {
            return Ok((None, 0.0));
        }
        let easiest = self.difficulty.unwrap_or(Difficulty::Easy);
        let (rating, tiles) = rate_unless_easier(&round, &self.rules, easiest)?;
        Ok((self.wants(rating).then_some(Dealt { round, rating }), self.work_of_rating(tiles)))
    }

    /// Judging all the targets of one set at once is as much work as rating this many rounds.
    /// `None` if it is better to judge them one by one.
    fn rounds_per_spectrum(&self) -> Option<f64> {
        let rounds = match self.wants_impossible() && !self.rules.fractions {
            // A census's tables are quick, and seven tiles soon make nearly every target.
            true if self.broadcast_sets().is_some() || self.tiles.most() > Tiles::USUAL => 0.4,
            true => 3.0,
            false => 18.0,
        };
        (rounds as usize..=MAX_SPECTRUM_TARGETS).contains(&self.targets.count()).then_some(rounds)
    }

    /// The work of judging every target of one set of tiles.
    fn work_of_set(&self) -> f64 {
        let targets = self.targets.count() as f64;
        let rounds = self.rounds_per_spectrum().unwrap_or(targets);
        rounds * self.work_of_rating(self.tiles.most()) + targets / 100.0
    }
}

/// The rounds of an order, as they are dealt.
///
/// As an iterator it gives a round at a time, however long that takes. A caller that must stay
/// responsive can call [`advance`](Self::advance) instead. Either way, rounds are held back until it
/// is clear that the order can be met, so a refusal comes before any of them.
#[derive(Debug)]
pub struct Deals {
    order: Order,
    dealer: Dealer,
    draws: u64,
    /// After this draw the rest are shuffled. It does not depend on how many rounds are ordered,
    /// so that a longer order starts with the same rounds.
    last_draw: u64,
    /// The set's key and the target of each draw that was judged to meet the order.
    judged: FxHashSet<(u64, Target)>,
    /// How many draws were one of those again.
    repeats: usize,
    /// The work of those draws, and the amount at which to give up unless another round is found.
    work: f64,
    deadline: f64,
    work_to_enumerate: f64,
    enumeration: Option<Enumeration>,
    /// How many rounds are still to be found: none, after a refusal.
    wanted: usize,
    /// Rounds that the caller has not had yet.
    held: VecDeque<Dealt>,
    can_be_met: bool,
}

/// How far the dealing of an order has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealProgress {
    /// Whether the numbers count sets of tiles that are being enumerated, and not rounds.
    pub is_enumerating: bool,
    /// How many are done.
    pub done: usize,
    /// How many there are to do.
    pub total: usize,
}

impl Deals {
    /// Works for a fraction of a second, and gives the next rounds, of which there may be none.
    ///
    /// # Errors
    ///
    /// If the order has proved too large, or its rounds too rare. It is then done.
    pub fn advance(&mut self) -> Result<Vec<Dealt>, OrderError> {
        if self.wanted > 0 {
            let new = self.find_more().inspect_err(|_| {
                self.wanted = 0;
                self.held.clear();
            })?;
            self.wanted -= new.len();
            self.held.extend(new);
            self.can_be_met |= self.wanted == 0;
        }
        Ok(if self.can_be_met { self.held.drain(..).collect() } else { Vec::new() })
    }

    /// Whether there is nothing more to give.
    pub fn is_done(&self) -> bool {
        self.wanted == 0 && self.held.is_empty()
    }

    /// How far it has got.
    pub fn progress(&self) -> DealProgress {
        let (is_enumerating, left, total) = match &self.enumeration {
            Some(all) if !all.to_do.is_empty() => (true, all.to_do.len(), all.sets.len()),
            _ => (false, self.wanted, self.order.count),
        };
        DealProgress { is_enumerating, done: total - left, total }
    }

    fn find_more(&mut self) -> Result<Vec<Dealt>, OrderError> {
        if self.enumeration.is_none() && self.should_enumerate() {
            self.enumeration = Some(Enumeration::new(&self.order));
        }
        let Self { order, dealer, enumeration: Some(all), .. } = self else {
            return self.draw_and_judge();
        };
        if !all.to_do.is_empty() {
            all.judge_more_sets(order, &self.judged)?;
            return Ok(Vec::new());
        }
        self.can_be_met = true;
        let most = self.wanted.min(MOST_AT_ONCE);
        let draws = (self.last_draw - self.draws).min((TIME_SLICE / DRAW) as u64);
        if draws == 0 {
            return Ok(all.take_shuffled(order, dealer, most));
        }
        let rounds = (0..draws).map(|_| order.draw(dealer)).inspect(|_| self.draws += 1);
        Ok(rounds.filter_map(|round| all.take(order, &round)).take(most).collect())
    }

    fn should_enumerate(&self) -> bool {
        let (found, outlay) = (self.judged.len(), self.work_to_enumerate);
        // A short trial says what the whole order would take at this rate.
        let projected = self.work * self.order.count as f64 / (found + 1) as f64;
        let is_quicker = self.work > (outlay / 64.0).min(LONG / 2.0) && projected > outlay;
        // With nothing found, a long enumeration would most likely only be a slow refusal.
        self.draws == self.last_draw || is_quicker && (found > 0 || outlay <= LONG)
    }

    fn draw_and_judge(&mut self) -> Result<Vec<Dealt>, OrderError> {
        let order = &self.order;
        if self.work > self.deadline {
            return Err(OrderError::TooRare { drawn: self.draws, found: self.judged.len() });
        }
        let so_far = (self.draws + 1) as f64;
        let work_of_each = (self.work + order.work_of_rating(order.tiles.most())) / so_far;
        let needed = self.wanted as f64 * so_far / (self.judged.len() + 1) as f64;
        // Few at first, while the share that meets the order is little more than a guess.
        let draws = needed.min(TIME_SLICE / work_of_each).min(so_far + 32.0).ceil() as usize;
        let draws = (draws.min(MOST_AT_ONCE) as u64).min(self.last_draw - self.draws);
        let rounds = Vec::from_iter((0..draws).map(|_| order.draw(&mut self.dealer)));
        self.draws += draws;

        let mut new = Vec::new();
        for judgement in parallel::map(rounds, |round| order.judge(round)) {
            let (dealt, work) = judgement?;
            self.work += DRAW + work;
            let Some(dealt) = dealt.filter(|_| new.len() < self.wanted) else { continue };
            if self.judged.insert((order.pool.key(&dealt.round.tiles), dealt.round.target)) {
                self.deadline = (self.deadline + PATIENCE).min(self.work + 5.0 * PATIENCE);
                new.push(dealt);
            } else {
                self.repeats += 1;
            }
        }
        // The birthday bound: with fewer rounds than were ordered, this many repeats would be
        // expected. Luck gives so many fewer than that under once in a million orders.
        let expected = (self.judged.len() as f64).powi(2) / 2.0 / order.count as f64;
        self.can_be_met |= expected >= 2.0 * (self.repeats + 15) as f64;
        Ok(new)
    }
}

impl Iterator for Deals {
    type Item = Result<Dealt, OrderError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.wanted > 0 && (self.held.is_empty() || !self.can_be_met) {
            match self.advance() {
                Ok(rounds) => self.held.extend(rounds),
                Err(error) => return Some(Err(error)),
            }
        }
        self.held.pop_front().map(Ok)
    }
}

/// Every round that an order can draw, judged a set of tiles at a time.
///
/// A round's *index* is its set's place times the number of targets, plus its target's place.
#[derive(Debug)]
struct Enumeration {
    /// The key of each set, and the place of each key that has a round that meets the order.
    sets: Vec<u64>,
    places: FxHashMap<u64, usize>,
    /// The places of the sets that are still to be judged, the next one last.
    to_do: Vec<usize>,
    /// A census's tables, which find impossible rounds quickly.
    tables: Option<SharedTables>,
    /// By index: whether the round meets the order and has not been dealt, and its rating.
    is_left: Vec<bool>,
    ratings: Vec<Option<Rating>>,
    /// The sum over the sets judged of how many of their rounds meet the order, and of its square.
    matches: usize,
    squares: f64,
    /// The indices of the rounds that are left, once they are shuffled, the next one last.
    shuffled: Vec<usize>,
}

impl Enumeration {
    fn new(order: &Order) -> Self {
        let sets = Vec::from_iter(order.tiles.range().flat_map(|count| order.pool.sets(count)));
        let mut to_do = Vec::from_iter(0..sets.len());
        // In random order, the sets done are a fair sample. In their own they are a little quicker.
        if sets.len() as f64 * order.work_of_set() > LONG {
            to_do = Dealer::new(Seed(0)).shuffled(to_do);
        }
        let rounds = sets.len() * order.targets.count();
        let census_sets = order.broadcast_sets().filter(|_| order.wants_impossible());
        Self {
            sets,
            places: FxHashMap::default(),
            to_do,
            tables: census_sets.map(SharedTables::of_pool),
            is_left: vec![false; rounds],
            ratings: vec![None; rounds],
            matches: 0,
            squares: 0.0,
            shuffled: Vec::new(),
        }
    }

    /// Judges a time slice of sets, and refuses the order if they show that it is too large.
    fn judge_more_sets(
        &mut self,
        order: &Order,
        dealt: &FxHashSet<(u64, Target)>,
    ) -> Result<(), OrderError> {
        let (work, targets) = (order.work_of_set(), order.targets.count());
        let count = ((TIME_SLICE / work).ceil() as usize).min(self.to_do.len());
        let places = self.to_do.split_off(self.to_do.len() - count);
        let found = parallel::map(&places, |&place| self.judge_set(order, self.sets[place]));
        for (place, matches) in places.into_iter().zip(found) {
            let (key, matches) = (self.sets[place], matches?);
            self.matches += matches.len();
            self.squares += (matches.len() as f64).powi(2);
            self.places.extend(matches.first().map(|_| (key, place)));
            for (target, rating) in matches {
                let index = place * targets + order.targets.place(target).expect("it is a target");
                self.is_left[index] = !dealt.contains(&(key, target));
                self.ratings[index] = rating;
            }
        }
        if self.to_do.is_empty() && self.matches < order.count {
            return Err(OrderError::TooFewRounds(self.matches));
        }
        // A long enumeration is cut short if the order is above a generous confidence bound. The
        // last term allows for rich sets so rare that none has come up yet.
        let (sets, left) = (self.sets.len() as f64, self.to_do.len() as f64);
        let (done, mean) = (sets - left, self.matches as f64 / (sets - left));
        let standard_error = ((self.squares / done - mean * mean).max(0.0) / done).sqrt();
        let most = sets * (mean + 6.0 * standard_error + 15.0 * targets as f64 / done);
        if left * work > LONG && self.matches >= 100 && most < order.count as f64 {
            let estimate = (mean * sets) as usize;
            let unit = 10_usize.pow(estimate.ilog10() - 1);
            return Err(OrderError::FarTooFewRounds((estimate + unit / 2) / unit * unit));
        }
        Ok(())
    }

    /// The targets with which the set that has this `key` meets the order, and their ratings.
    fn judge_set(
        &self,
        order: &Order,
        key: u64,
    ) -> Result<Vec<(Target, Option<Rating>)>, SolveError> {
        let (tiles, targets, rules) = (order.pool.tiles(key), order.targets, &order.rules);
        let round = |target| Round { tiles, target };
        let mut matches = Vec::new();
        if rules.admit(&tiles).is_err() {
            // No target would make up for a required tile that is missing.
        } else if order.rounds_per_spectrum().is_none() {
            for target in targets.iter() {
                matches.extend(order.judge(round(target))?.0.map(|it| (target, it.rating)));
            }
        } else if order.wants_impossible() {
            let solvable = match &self.tables {
                Some(tables) => tables.solvable_targets(&tiles, targets),
                None => solvable_targets(&tiles, targets, rules)?,
            };
            matches.extend(targets.iter().zip(solvable).filter(|it| !it.1).map(|it| (it.0, None)));
        } else {
            let spectrum = RatedSpectrum::under(&tiles, targets, rules)?;
            matches.extend(targets.iter().map(|target| (target, spectrum.rating(target))));
            matches.retain(|&(target, rating)| order.wants(rating) && order.admits(&round(target)));
        }
        Ok(matches)
    }

    /// Deals `round`, if it is left.
    fn take(&mut self, order: &Order, round: &Round) -> Option<Dealt> {
        let place = self.places.get(&order.pool.key(&round.tiles))?;
        let index = place * order.targets.count() + order.targets.place(round.target)?;
        let is_new = std::mem::take(&mut self.is_left[index]);
        is_new.then(|| Dealt { round: *round, rating: self.ratings[index] })
    }

    /// Deals `count` of the rounds that are left, in an order just as likely as if they were drawn.
    ///
    /// The wait for a round's first draw is exponential, with a mean of 1 over its chance. So each
    /// round is given such a wait, and the shortest go first.
    fn take_shuffled(&mut self, order: &Order, dealer: &mut Dealer, count: usize) -> Vec<Dealt> {
        let targets = order.targets.count();
        let tiles = |index: usize| order.pool.tiles(self.sets[index / targets]);
        if self.shuffled.is_empty() {
            let mut wait =
                |index| -libm::log(dealer.fraction()) / order.pool.chance_of(&tiles(index));
            let left = (0..self.is_left.len()).filter(|&index| self.is_left[index]);
            let mut waits = Vec::from_iter(left.map(|index| (wait(index), index)));
            waits.sort_by(|a, b| a.0.total_cmp(&b.0));
            self.shuffled = waits.into_iter().rev().map(|(_, index)| index).collect();
        }
        let deal = |index: usize| {
            let target = Target::new(order.targets.range().start() + (index % targets) as u64);
            let target = target.expect("it is one of the targets");
            Dealt { round: Round { tiles: tiles(index), target }, rating: self.ratings[index] }
        };
        self.shuffled.drain(self.shuffled.len() - count..).rev().map(deal).collect()
    }
}
