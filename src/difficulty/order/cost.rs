//! Rough prices for the work of dealing, in microseconds. The library has no clock to go by.
//!
//! They choose between ways of dealing the same rounds, size the stints, and say when to give up.

use super::Order;
use super::request::Test;
use crate::parallel;
use crate::verifier::MAX_SPECTRUM_TARGETS;

/// The work between two returns to the caller. With threads, it must be worth sharing.
pub(super) const STINT: f64 = if cfg!(feature = "parallel") { 100_000.0 } else { 10_000.0 };
/// How long somebody will wait for one round, or for a refusal.
pub(super) const PATIENCE: f64 = 1_000_000.0;
/// Drawing a round and looking it up.
pub(super) const DRAW: f64 = 0.15;
/// The same, in the sieve.
pub(super) const SIFT: f64 = 0.015;

/// A piece of the verifier's work.
#[derive(Clone, Copy)]
pub(super) enum Job {
    FindASolution,
    FindNone,
    RateARound,
    SolveASet,
    RateASet,
}

impl Job {
    /// By the number of tiles, from two to seven.
    fn prices(self) -> [f64; 6] {
        match self {
            Self::FindASolution => [0.3, 0.6, 1.5, 6.0, 20.0, 40.0],
            Self::FindNone => [0.3, 0.6, 1.5, 8.0, 60.0, 1_200.0],
            Self::RateARound => [0.6, 1.5, 4.0, 20.0, 100.0, 1_500.0],
            Self::SolveASet => [1.0, 2.0, 8.0, 50.0, 400.0, 1_500.0],
            Self::RateASet => [2.0, 4.0, 20.0, 150.0, 1_800.0, 25_000.0],
        }
    }
}

const FRACTIONS_MULTIPLY_BY: [f64; 6] = [1.0, 2.0, 3.0, 6.0, 10.0, 10.0];
const A_SET_IN_A_CENSUS: f64 = 35.0;
const A_TARGET_IN_A_SET: f64 = 0.01;

/// A way of finding which targets of one set of tiles meet an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// They all do.
    TakeAll,
    /// Solving each as a round, which suits a few targets.
    SolveEach,
    /// Finding at once which can be made.
    SolveAll,
    /// The same, with tables that all the sets share.
    Census,
    /// Rating each as a round.
    RateEach,
    /// Rating them all at once.
    Spectrum,
}

impl Method {
    const ALL: [Self; 6] = [
        Self::TakeAll,
        Self::SolveEach,
        Self::SolveAll,
        Self::Census,
        Self::RateEach,
        Self::Spectrum,
    ];
}

impl Order {
    pub(super) fn price(&self, job: Job, tiles: usize) -> f64 {
        let factor = if self.rules.fractions { FRACTIONS_MULTIPLY_BY[tiles - 2] } else { 1.0 };
        job.prices()[tiles - 2] * factor
    }

    /// About the most that judging a round costs.
    pub(super) fn cost_of_judging(&self) -> f64 {
        let total: f64 = self.tiles.range().map(|tiles| self.price(Job::RateARound, tiles)).sum();
        total / self.tiles.range().count() as f64
    }

    /// Of rating a round that is known to meet the order, if knowing that took no rating.
    pub(super) fn cost_of_rating(&self) -> f64 {
        match self.test() {
            Test::None | Test::Solvable(true) => self.cost_of_judging(),
            Test::Solvable(false) | Test::Rated(_) => 0.0,
        }
    }

    /// Of going through every set by `method`.
    pub(super) fn cost_of_stocktake(&self, method: Method) -> f64 {
        let targets = self.targets.count() as f64;
        // An order that needs a stocktake is one that most rounds miss.
        let miss = if self.wants_impossible() { Job::FindASolution } else { Job::FindNone };
        let of_a_set = |tiles| match method {
            Method::TakeAll => DRAW,
            Method::SolveEach => targets * self.price(miss, tiles),
            Method::SolveAll => self.price(Job::SolveASet, tiles),
            Method::Census => A_SET_IN_A_CENSUS,
            Method::RateEach => targets * self.price(Job::RateARound, tiles),
            Method::Spectrum => self.price(Job::RateASet, tiles),
        };
        let of_all = |tiles| {
            self.pool.count_sets(tiles) as f64 * (of_a_set(tiles) + targets * A_TARGET_IN_A_SET)
        };
        self.tiles.range().map(of_all).sum()
    }

    /// The cheapest way to take stock and then deal `wanted` rounds from it, and what that costs.
    pub(super) fn cheapest_stocktake(&self, wanted: usize) -> (Method, f64) {
        let with_cost = |method| {
            let unrated =
                if matches!(method, Method::RateEach | Method::Spectrum) { 0 } else { wanted };
            (method, self.cost_of_stocktake(method) + unrated as f64 * self.cost_of_rating())
        };
        let methods = Method::ALL.into_iter().filter(|&method| self.can_use(method));
        methods.map(with_cost).min_by(|a, b| a.1.total_cmp(&b.1)).expect("any round can be rated")
    }

    fn can_use(&self, method: Method) -> bool {
        let only_solving = matches!(self.test(), Test::Solvable(_));
        let fits_a_spectrum = self.targets.count() <= MAX_SPECTRUM_TARGETS;
        match method {
            Method::TakeAll => self.test() == Test::None,
            Method::SolveEach => only_solving,
            Method::SolveAll => only_solving && fits_a_spectrum,
            Method::Census => only_solving && fits_a_spectrum && self.has_usual_tiles_and_rules(),
            Method::RateEach => true,
            Method::Spectrum => fits_a_spectrum,
        }
    }
}

/// How many things of this cost fill a stint: one at least.
pub(super) fn in_a_stint(cost_of_each: f64) -> usize {
    ((STINT / cost_of_each) as usize).max(1)
}

/// Does `work` on each of `items`, on all threads if there is enough of it to repay waking them.
pub(super) fn share<T: Sync, U: Send>(
    items: &[T],
    cost_of_each: f64,
    work: impl Fn(&T) -> U + Sync,
) -> Vec<U> {
    const A_TASK: f64 = 500.0;
    let tasks = items.chunks(((A_TASK / cost_of_each) as usize).max(1));
    if tasks.len() <= 2 && cost_of_each < A_TASK || items.len() == 1 {
        return items.iter().map(work).collect();
    }
    let done = parallel::map(tasks, |task| Vec::from_iter(task.iter().map(&work)));
    done.into_iter().flatten().collect()
}
