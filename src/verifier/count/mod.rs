//! Meeting every solution of every target once, without building any of them.
//!
//! Of all the workings that are the same, just one is a *chain*: each run goes from left to right,
//! with its terms in run order. A chain's last step joins a side with more tiles to a side with
//! fewer (in a tie, the left counts as having more). So every chain grows in exactly one way from
//! a single tile, by steps that each bring in a *small* chain, of at most half the tiles.
//!
//! The small chains are made first, and stay at the bottom of a stack. Above them, one chain at a
//! time grows and shrinks. A padded one is not grown, since all that is built on it is padded.

mod chain;
mod repeats;

use std::ops::Range;

use self::chain::{Chain, ChainId};
use self::repeats::Repeats;
use super::scope::Scope;
use super::window::{Bounded, Window};
use crate::game::{Hand, InRunOrder, Op, Signs, Step, hands_within, size_of_hand};

/// Calls `visit` with the value of each solution in `window`, and the sum of `effort` over its
/// chained steps. There are seven tiles at most.
pub(super) fn count_solutions<N: Bounded>(
    scope: &Scope<'_>,
    window: Window<N>,
    effort: &impl Fn(Step) -> u32,
    visit: impl FnMut(u64, u32),
) {
    // Without plus, a chain may add so long as it goes on to take away: it stands for `a-(b-c)`.
    let mut signs = scope.signs;
    for inverse in [Op::Subtract, Op::Divide].into_iter().filter(|&op| scope.signs.allow(op)) {
        signs = signs.with(inverse.kind().op(false));
    }
    let mut count = Count {
        scope,
        signs,
        grouping_matters: scope.grouping_matters(),
        most_tiles: *scope.sizes().end(),
        window,
        chains: Vec::new(),
        efforts: Vec::new(),
        repeats: Repeats::new(scope.spare_tiles()),
        smalls: Vec::new(),
        effort,
        visit,
    };
    count.make_small_chains();
    for tile in count.hands_in_turn(scope.hands.all).filter(|&hand| size_of_hand(hand) == 1) {
        let tile = count.smalls[usize::from(tile)].start;
        count.visit_if_solution(tile);
        count.grow(tile);
    }
}

struct Count<'a, N, E, V> {
    scope: &'a Scope<'a>,
    /// The operations that a chain may have.
    signs: Signs,
    grouping_matters: bool,
    most_tiles: usize,
    window: Window<N>,
    /// The stack. `efforts` and `repeats` keep in step with it.
    chains: Vec<Chain<N>>,
    efforts: Vec<u32>,
    repeats: Repeats<N>,
    /// By hand: where its small chains are.
    smalls: Vec<Range<ChainId>>,
    effort: &'a E,
    visit: V,
}

impl<N: Bounded, E: Fn(Step) -> u32, V: FnMut(u64, u32)> Count<'_, N, E, V> {
    /// The hands within `free` that take equal tiles in turn, so that no two have the same tiles.
    fn hands_in_turn(&self, free: Hand) -> impl Iterator<Item = Hand> + use<N, E, V> {
        let hands = self.scope.hands;
        hands_within(free).filter(move |&hand| hands.out_of_turn(hand | !free) & hand == 0)
    }

    fn make_small_chains(&mut self) {
        for hand in 0..=self.scope.hands.all {
            let first = self.chains.len();
            if size_of_hand(hand) == 1 {
                let tile = Chain::tile(self.scope.tiles, hand.ilog2() as usize);
                self.repeats.push_tile(&tile);
                self.chains.push(tile);
                self.efforts.push(0);
            } else if 2 * size_of_hand(hand) <= self.most_tiles {
                for left in self.hands_in_turn(hand).filter(|&left| left != hand) {
                    self.push_every_join(left, hand ^ left);
                }
            }
            self.smalls.push(first..self.chains.len());
        }
    }

    fn push_every_join(&mut self, left_hand: Hand, right_hand: Hand) {
        for left in self.smalls[usize::from(left_hand)].clone() {
            for right in self.smalls[usize::from(right_hand)].clone() {
                for op in Op::ALL {
                    if let Some(value) = self.value_if_chain(left, op, right) {
                        self.push(left, op, right, value);
                    }
                }
            }
        }
    }

    /// Meets every chain that grows from `large`.
    fn grow(&mut self, large: ChainId) {
        let used = self.chains[large].leaves;
        let (size, room) = (size_of_hand(used), self.most_tiles - size_of_hand(used));
        for hand in self.hands_in_turn(self.scope.hands.all ^ used) {
            let added = size_of_hand(hand);
            if added <= size.min(room) {
                for small in self.smalls[usize::from(hand)].clone() {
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
    fn try_each_step(&mut self, left: ChainId, right: ChainId, is_last: bool) {
        // In whole numbers, a chain's right side is never above its left.
        if N::FRACTIONS || self.chains[left].value >= self.chains[right].value {
            // Written out, so that each call is compiled for its own operation.
            self.try_step(left, Op::Add, right, is_last);
            self.try_step(left, Op::Subtract, right, is_last);
            self.try_step(left, Op::Multiply, right, is_last);
            self.try_step(left, Op::Divide, right, is_last);
        }
    }

    #[inline(always)]
    fn try_step(&mut self, left: ChainId, op: Op, right: ChainId, is_last: bool) {
        if let Some(value) = self.value_if_chain(left, op, right)
            && (!is_last || self.target(value).is_some())
            && let Some(chain) = self.push(left, op, right, value)
        {
            self.visit_if_solution(chain);
            if !is_last {
                self.grow(chain);
            }
            self.pop();
        }
    }

    /// What `left op right` comes to, if it is a legal step and a chain.
    #[inline(always)]
    fn value_if_chain(&self, left: ChainId, op: Op, right: ChainId) -> Option<N> {
        let (left, right) = (&self.chains[left], &self.chains[right]);
        let is_chain = self.signs.allow(op)
            && left.can_end_with(op, right)
            && (!self.grouping_matters
                || self.can_stop(right) && (left.is_run_of(op.kind()) || self.can_stop(left)));
        if is_chain { left.value.step(op, right.value) } else { None }
    }

    /// Whether the last run of `chain` can end here. Without plus, a sum cannot end by adding.
    fn can_stop(&self, chain: &Chain<N>) -> bool {
        chain.last_step.is_none_or(|step| self.scope.signs.allow(step.op))
    }

    /// Stacks `left op right`, unless it is padded or is counted another way up.
    #[inline(always)]
    fn push(&mut self, left: ChainId, op: Op, right: ChainId, value: N) -> Option<ChainId> {
        let chain = Chain::joined(&self.chains, left, op, right, value);
        let found = self.repeats.push(&self.chains, chain.last_step?)?;
        if found.quotient_of_one && !chain.is_upright(&self.chains) {
            self.repeats.pop();
            return None;
        }
        let (a, b) = (self.chains[left].value.value(), self.chains[right].value.value());
        let effort = (self.effort)(Step { a, op, b, result: value.value() });
        self.efforts.push(self.efforts[left] + self.efforts[right] + effort);
        self.chains.push(chain);
        Some(self.chains.len() - 1)
    }

    #[inline(always)]
    fn pop(&mut self) {
        self.chains.pop();
        self.efforts.pop();
        self.repeats.pop();
    }

    /// `value`, if it is one of the targets.
    #[inline(always)]
    fn target(&self, value: N) -> Option<u64> {
        if self.window.contains(value) { value.whole() } else { None }
    }

    #[inline(always)]
    fn visit_if_solution(&mut self, id: ChainId) {
        let chain = &self.chains[id];
        if let Some(target) = self.target(chain.value)
            && self.scope.has_all_demanded(chain.leaves)
        {
            // Where every tile must be used, nothing can be dropped as padding.
            let may_be_padded = self.repeats.found(id).doubtful_repeat && !self.scope.rules.use_all;
            if !may_be_padded && !self.grouping_matters {
                (self.visit)(target, self.efforts[id]);
            } else if let Some(effort) = self.effort_if_rules_allow(chain) {
                (self.visit)(target, effort);
            }
        }
    }

    /// Settles a doubtful chain by building its working, as the solver would.
    #[inline(never)]
    fn effort_if_rules_allow(&self, chain: &Chain<N>) -> Option<u32> {
        if !self.can_stop(chain) {
            return None;
        }
        let working = chain.working(&self.chains).keeping(self.scope.rules)?;
        if self.scope.is_padded(&working) {
            return None;
        }
        let mut effort = 0;
        working.each_chained_step(&mut |step| effort += (self.effort)(step));
        Some(effort)
    }
}
