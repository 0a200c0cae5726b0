//! Meeting every solution of every target once, without building any of them.
//!
//! Of all the workings that are the same, just one is a *chain*: each run goes from left to right,
//! with its terms in run order. A chain's last step joins a side with more tiles to a side with
//! fewer (in a tie, the left counts as having more). So every chain grows in exactly one way from
//! a single tile, by steps that each bring in a *small* chain, of at most half the tiles.
//!
//! The small chains are made first, and kept. The rest are met depth first, and live on the call
//! stack. A padded chain is not grown, since all that is built on it is padded.

use super::chain::{Chain, PartStack};
use super::number::Arithmetic;
use super::scope::Scope;
use super::window::Window;
use crate::game::{Hand, InRunOrder, Number, Op, Signs, Step, hands_within, size_of_hand};

/// Calls `visit` with the value of each solution in `window`, and the sum of `effort` over its
/// chained steps. There are seven tiles at most.
pub(super) fn count_solutions<N: Arithmetic>(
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

    let mut search = DepthFirst { joiner, smalls: &smalls, window, visit };
    for tile in ones.iter().filter(|tile| scope.hands.is_canonical(tile.hand)) {
        search.visit_if_solution(tile);
        search.grow(tile);
    }
}

/// Grows chains depth first, and visits those that are solutions.
struct DepthFirst<'a, N, E, V> {
    joiner: Joiner<'a, N, E>,
    /// The small chains, indexed by hand.
    smalls: &'a [Vec<Chain<'a, N>>],
    window: Window<N>,
    visit: V,
}

impl<N: Arithmetic, E: Fn(Step) -> u32, V: FnMut(u64, u32)> DepthFirst<'_, N, E, V> {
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
            let checkpoint = self.joiner.stack.checkpoint();
            if let Some(mut chain) = self.joiner.join(left, op, right, value) {
                self.visit_if_solution(&chain);
                if !is_last {
                    self.joiner.stack.push_subsets(&mut chain);
                    self.grow(&chain);
                }
            }
            self.joiner.stack.roll_back(checkpoint);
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

/// Decides which steps make chains, and which chains are solutions, under the house rules.
struct Joiner<'a, N, E> {
    scope: &'a Scope<'a>,
    effort: &'a E,
    stack: PartStack<N>,
    /// The operations that a chain may have.
    signs: Signs,
    // These two are cached from the scope.
    grouping_matters: bool,
    most_tiles: usize,
}

impl<'a, N: Number, E: Fn(Step) -> u32> Joiner<'a, N, E> {
    fn new(scope: &'a Scope<'a>, effort: &'a E) -> Self {
        // Without plus, a chain may add so long as it goes on to take away: it stands for `a-(b-c)`.
        let mut signs = scope.signs;
        for inverse in [Op::Subtract, Op::Divide].into_iter().filter(|&op| scope.signs.allow(op)) {
            signs = signs.with(inverse.kind().op(false));
        }
        Self {
            scope,
            effort,
            signs,
            grouping_matters: scope.grouping_matters(),
            stack: PartStack::new(scope.spare_tiles()),
            most_tiles: *scope.sizes().end(),
        }
    }

    /// Whether `hand` takes the earliest of any equal tiles that are `free`. Taking others would
    /// only give the same chains again.
    #[inline(always)]
    fn takes_in_turn(&self, hand: Hand, free: Hand) -> bool {
        // A tile that is not free has had its turn.
        self.scope.hands.misplaced(hand | !free) & hand == 0
    }

    /// The small chains that have one of `lefts` on the left and one of `rights` on the right.
    fn small_chains<'c>(
        &mut self,
        lefts: &'c [Chain<'c, N>],
        rights: &'c [Chain<'c, N>],
    ) -> Vec<Chain<'c, N>> {
        let mut chains = Vec::new();
        for left in lefts {
            for right in rights.iter().filter(|right| right.hand & left.hand == 0) {
                let both = left.hand | right.hand;
                if 2 * size_of_hand(both) <= self.most_tiles && self.takes_in_turn(left.hand, both)
                {
                    for op in Op::ALL {
                        if self.is_chain(left, op, right)
                            && let Some(value) = left.value.step(op, right.value)
                            && let Some(mut chain) = self.join(left, op, right, value)
                        {
                            self.stack.push_subsets(&mut chain);
                            chains.push(chain);
                        }
                    }
                }
            }
        }
        chains
    }

    /// Whether `left op right` has its terms in order, and can keep to the signs allowed.
    #[inline(always)]
    fn is_chain(&self, left: &Chain<'_, N>, op: Op, right: &Chain<'_, N>) -> bool {
        self.signs.allow(op)
            && left.can_end_with(op, right)
            && (!self.grouping_matters
                || self.can_stop(right) && (left.is_run_of(op.kind()) || self.can_stop(left)))
    }

    /// Whether the outermost run of `chain` can end here. Without plus, a sum cannot end by adding.
    fn can_stop(&self, chain: &Chain<'_, N>) -> bool {
        chain.last_term().is_none_or(|(op, _)| self.scope.signs.allow(op))
    }

    /// The chain `left op right`, which comes to `value`, unless it is not to be counted.
    #[inline(always)]
    fn join<'c>(
        &mut self,
        left: &'c Chain<'c, N>,
        op: Op,
        right: &'c Chain<'c, N>,
        value: N,
    ) -> Option<Chain<'c, N>> {
        let parts = self.stack.push_step(left, op, right, value)?;
        if parts.has_quotient_of_one && !left.is_upright_over(right) {
            return None;
        }
        let (a, b, result) = (left.value.value(), right.value.value(), value.value());
        Some(left.join(op, right, value, parts, (self.effort)(Step { a, op, b, result })))
    }

    /// The effort of `chain`, if it is a solution of its value under the rules.
    #[inline(always)]
    fn effort_as_solution(&self, chain: &Chain<'_, N>) -> Option<u32> {
        // Where every tile must be used, nothing can be dropped as padding.
        let may_be_padded = chain.parts.may_be_padded && !self.scope.rules.use_all;
        if !self.scope.has_all_demanded(chain.hand) {
            None
        } else if may_be_padded || self.grouping_matters {
            self.effort_by_building(chain)
        } else {
            Some(chain.effort)
        }
    }

    /// Settles a doubtful chain by building its working, and asking what the solver would ask.
    #[inline(never)]
    fn effort_by_building(&self, chain: &Chain<'_, N>) -> Option<u32> {
        if !self.can_stop(chain) {
            return None;
        }
        let working = chain.working().keeping(self.scope.rules)?;
        if self.scope.is_padded(&working) {
            return None;
        }
        let mut effort = 0;
        working.each_chained_step(&mut |step| effort += (self.effort)(step));
        Some(effort)
    }
}
