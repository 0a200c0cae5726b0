//! Meeting every solution of every target once, without building any of them.
//!
//! Of all the workings that are the same, just one is a *chain*: each run goes from left to right,
//! with its terms in run order. A chain's last step joins a side with more tiles to a side with
//! fewer (in a tie, the left counts as having more). So every chain grows in exactly one way from
//! a single tile, by steps that each bring in a *small* chain, of at most half the tiles.
//!
//! The small chains are made first, and kept. The rest live on the call stack while they grow.
//!
//! Read `chain.rs` for what a chain is, this file for how they grow, `joiner.rs` for which steps the
//! rules allow, and `ledger.rs` for how padding is noticed. A padded chain is not grown, since all
//! that is built on it is padded.

mod chain;
mod joiner;
mod ledger;
mod notes;
mod sketch;

use self::chain::Chain;
use self::joiner::Joiner;
use super::scope::Scope;
use super::window::{Bounded, Window};
use crate::game::{InRunOrder, Op, Step, hands_within, size_of_hand};

/// Calls `visit` with the value of each solution in `window`, and the sum of `effort` over its
/// chained steps. There are seven tiles at most.
pub(super) fn count_solutions<N: Bounded>(
    scope: &Scope<'_>,
    window: Window<N>,
    effort: &impl Fn(Step) -> u32,
    visit: impl FnMut(u64, u32),
) {
    let mut joiner = Joiner::new(scope, effort);
    let ones = Vec::from_iter((0..scope.tiles.len()).map(|place| Chain::tile(scope.tiles, place)));
    let twos = joiner.small_chains(&ones, &ones);
    let threes = [joiner.small_chains(&twos, &ones), joiner.small_chains(&ones, &twos)].concat();
    let mut smalls = vec![Vec::new(); usize::from(scope.hands.all) + 1];
    for small in ones.iter().chain(&twos).chain(&threes) {
        smalls[usize::from(small.hand)].push(small.clone());
    }

    let mut growth = Growth { joiner, smalls: &smalls, window, visit };
    for tile in ones.iter().filter(|tile| scope.hands.is_canonical(tile.hand)) {
        growth.visit_if_solution(tile);
        growth.grow(tile);
    }
}

/// Grows chains, and visits those that are solutions.
struct Growth<'a, N, E, V> {
    joiner: Joiner<'a, N, E>,
    /// By hand.
    smalls: &'a [Vec<Chain<'a, N>>],
    window: Window<N>,
    visit: V,
}

impl<N: Bounded, E: Fn(Step) -> u32, V: FnMut(u64, u32)> Growth<'_, N, E, V> {
    /// Meets every chain that grows from `large`.
    fn grow(&mut self, large: &Chain<'_, N>) {
        let (smalls, free) = (self.smalls, self.joiner.scope.hands.all ^ large.hand);
        let size = size_of_hand(large.hand);
        let room = self.joiner.most_tiles - size;
        for hand in hands_within(free) {
            let added = size_of_hand(hand);
            if added <= size.min(room) && self.joiner.takes_in_turn(hand, free) {
                for small in &smalls[usize::from(hand)] {
                    self.try_each_step(large, small, added == room);
                    if added < size {
                        self.try_each_step(small, large, added == room);
                    }
                }
            }
        }
    }

    /// `is_last` says that the step leaves no room for more tiles.
    #[inline(always)]
    fn try_each_step(&mut self, left: &Chain<'_, N>, right: &Chain<'_, N>, is_last: bool) {
        // In whole numbers, a chain's right side is never above its left.
        if N::FRACTIONS || left.value >= right.value {
            // Written out, so that each call is compiled for its own operation.
            self.try_step(left, Op::Add, right, is_last);
            self.try_step(left, Op::Subtract, right, is_last);
            self.try_step(left, Op::Multiply, right, is_last);
            self.try_step(left, Op::Divide, right, is_last);
        }
    }

    #[inline(always)]
    fn try_step(&mut self, left: &Chain<'_, N>, op: Op, right: &Chain<'_, N>, is_last: bool) {
        // The first test is part of the last, and cheap enough to come before the arithmetic.
        if !right.is_run_of(op.kind())
            && let Some(value) = left.value.step(op, right.value)
            && (!is_last || self.as_target(value).is_some())
            && self.joiner.is_chain(left, op, right)
        {
            let bookmark = self.joiner.ledger.bookmark();
            if let Some(mut chain) = self.joiner.join(left, op, right, value) {
                self.visit_if_solution(&chain);
                if !is_last {
                    self.joiner.ledger.enter_bundles(&mut chain);
                    self.grow(&chain);
                }
            }
            self.joiner.ledger.go_back_to(bookmark);
        }
    }

    #[inline(always)]
    fn as_target(&self, value: N) -> Option<u64> {
        if self.window.contains(value) { value.whole() } else { None }
    }

    #[inline(always)]
    fn visit_if_solution(&mut self, chain: &Chain<'_, N>) {
        if let Some(target) = self.as_target(chain.value)
            && let Some(effort) = self.joiner.effort_as_solution(chain)
        {
            (self.visit)(target, effort);
        }
    }
}
