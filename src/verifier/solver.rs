//! Searching one round: its hands from the smallest up, in a window that widens about the target.

use std::ops::ControlFlow;

use super::listing::{Keep, Listing};
use super::reach::{Ending, Made};
use super::scope::{MAX_LISTED_TILES, Scope};
use super::table::Tabled;
use super::window::Window;
use crate::game::{Op, Target, Working, size_of_hand};

/// With this many tiles to be used, a solution is first looked for under a cap on its numbers.
const MANY_TILES: usize = 7;
/// Each cap is twice the last. Higher ones would leave out too little to save time.
const CAPS_TRIED: usize = 3;
const HIGHEST_CAP: u64 = 20_000;

/// Which of the nearest workings are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Simplest,
    All,
}

/// The nearest that the tiles come to the target.
struct Nearest<N> {
    away: u64,
    endings: Vec<Ending<N>>,
}

pub(super) struct Solver<'a, N> {
    scope: &'a Scope<'a>,
    target: Target,
    wanted: Wanted,
    keep: Keep,
    listing: Listing<'a, N>,
}

impl<'a, N: Tabled> Solver<'a, N> {
    pub fn new(scope: &'a Scope<'a>, target: Target, wanted: Wanted) -> Self {
        // Nothing of the fewest tiles is padded, so the simplest needs no test for it.
        let keep = match wanted {
            Wanted::Simplest if scope.tiles.len() > MAX_LISTED_TILES => Keep::Simplest,
            Wanted::All if scope.spare_tiles() == scope.hands.all => Keep::Unpadded,
            _ => Keep::All,
        };
        Self { scope, target, wanted, keep, listing: Listing::new(scope, keep) }
    }

    /// How far the nearest workings are from the target, and those workings, simplest first. `None`
    /// if there is no working at all.
    pub fn answer(mut self) -> Option<(u64, Vec<Working>)> {
        if let Some(solution) = self.simplest_in_small_numbers() {
            return Some((0, vec![solution]));
        }
        let Nearest { away, endings } = self.nearest()?;
        let mut workings = self.listing.workings_with(&endings);
        self.drop_padded(&mut workings);
        // Sorting needs room, so the listing gives its own back first.
        drop((endings, self.listing));
        Working::sort_simplest_first(&mut workings);
        if self.wanted == Wanted::Simplest {
            workings.truncate(1);
        }
        workings.shrink_to_fit();
        Some((away, workings))
    }

    /// Where the rules demand many tiles, a low target has millions of solutions. The simplest has
    /// the lowest peak, so it is among any that keep their numbers small, and those are far fewer.
    fn simplest_in_small_numbers(&self) -> Option<Working> {
        let (tiles, size) = (self.scope.tiles, *self.scope.sizes().start());
        // Without times, the numbers are small already.
        if self.keep != Keep::Simplest
            || size < MANY_TILES
            || !self.scope.rules.allows(Op::Multiply)
        {
            return None;
        }
        let lowest_cap = self.target.get().max(tiles[tiles.len() - 1]);
        let caps = std::iter::successors(Some(lowest_cap), |cap| cap.checked_mul(2));
        caps.take(CAPS_TRIED).filter(|&cap| cap <= HIGHEST_CAP).find_map(|cap| {
            let mut listing = Listing::<N>::new(self.scope, self.keep);
            listing.reach.cap_at(cap);
            listing.reach.prepare_for(size);
            let solutions =
                |hand| listing.workings_of(Made { hand, value: N::of(self.target.get()) });
            let mut solutions = Vec::from_iter(self.scope.hands_of_size(size).flat_map(solutions));
            Working::sort_simplest_first(&mut solutions);
            solutions.into_iter().next()
        })
    }

    /// Tells `visit` each solution, fewest tiles first, until it says to stop.
    pub fn each_solution(mut self, mut visit: impl FnMut(&Working) -> ControlFlow<()>) {
        for size in self.scope.sizes() {
            self.listing.reach.prepare_for(size);
            for hand in self.scope.hands_of_size(size) {
                let mut workings =
                    self.listing.workings_of(Made { hand, value: N::of(self.target.get()) });
                self.drop_padded(&mut workings);
                if workings.iter().try_for_each(&mut visit).is_break() {
                    return;
                }
            }
        }
    }

    pub fn is_solvable(&mut self) -> bool {
        self.nearest_within(0, 0).is_some()
    }

    fn drop_padded(&self, workings: &mut Vec<Working>) {
        if self.wanted == Wanted::All && self.keep == Keep::All {
            workings.retain(|working| !self.scope.is_padded(working));
        }
    }

    fn nearest(&mut self) -> Option<Nearest<N>> {
        // Most impossible rounds are 1 away. In whole numbers, asking for that too costs little more
        // than asking for the target alone; but a great many fractions lie between.
        let (mut least, mut radius) = (0, u64::from(!N::FRACTIONS));
        let farthest = self.scope.tiles.ceiling().max(self.target.get());
        while least <= farthest {
            if let Some(nearest) = self.nearest_within(least, radius) {
                return Some(nearest);
            }
            (least, radius) = (radius + 1, self.widen(radius).min(farthest));
        }
        None
    }

    /// The nearest within `radius` of the target. Nothing is nearer than `least`.
    fn nearest_within(&mut self, least: u64, radius: u64) -> Option<Nearest<N>> {
        let mut nearest = Nearest { away: radius, endings: Vec::new() };
        let mut found = Vec::new();
        for size in self.scope.sizes() {
            self.listing.reach.prepare_for(size);
            for hand in self.scope.hands_of_size(size) {
                let target = self.target.get();
                let window = Window::between(
                    target.saturating_sub(nearest.away).max(1),
                    target + nearest.away,
                );
                self.listing.reach.endings(hand, window, |ending| {
                    if let Some(value) = ending.result.value.whole() {
                        found.push((self.target.away(value), ending));
                    }
                });
                for (away, ending) in found.drain(..) {
                    self.consider(away, ending, &mut nearest);
                }
            }
            if self.wanted == Wanted::Simplest
                && nearest.away == least
                && !nearest.endings.is_empty()
            {
                break;
            }
        }
        (!nearest.endings.is_empty()).then_some(nearest)
    }

    /// Adds `ending` to `nearest` if it belongs there.
    fn consider(&mut self, away: u64, ending: Ending<N>, nearest: &mut Nearest<N>) {
        if away > nearest.away
            || self.scope.finds_too_much() && self.listing.workings_with(&[ending]).is_empty()
        {
            return;
        }
        if away < nearest.away {
            nearest.away = away;
            nearest.endings.clear();
        }
        let size = |ending: &Ending<N>| size_of_hand(ending.result.hand);
        let is_longer = nearest.endings.first().is_some_and(|first| size(first) < size(&ending));
        if self.wanted == Wanted::All || !is_longer {
            nearest.endings.push(ending);
        }
    }

    /// The next radius to try. Values crowd together towards 0, so while the window's foot is
    /// above 0 it comes down by a third at most; otherwise it could take in every value at once.
    fn widen(&self, radius: u64) -> u64 {
        let eightfold = radius.saturating_mul(8).max(1);
        match self.target.get().checked_sub(radius) {
            Some(foot @ 64..) => eightfold.min(radius + foot / 3),
            _ => eightfold,
        }
    }
}
