//! Which steps make chains, and which chains are solutions, under the house rules.

use super::chain::Chain;
use super::ledger::Ledger;
use crate::game::{Hand, InRunOrder, Number, Op, Signs, Step, size_of_hand};
use crate::verifier::scope::Scope;

/// Makes chains out of chains.
pub(super) struct Joiner<'a, N, E> {
    pub scope: &'a Scope<'a>,
    effort: &'a E,
    pub ledger: Ledger<N>,
    /// The operations that a chain may have.
    signs: Signs,
    // These two are the scope's, asked once.
    grouping_matters: bool,
    pub most_tiles: usize,
}

impl<'a, N: Number, E: Fn(Step) -> u32> Joiner<'a, N, E> {
    pub fn new(scope: &'a Scope<'a>, effort: &'a E) -> Self {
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
            ledger: Ledger::new(scope.spare_tiles()),
            most_tiles: *scope.sizes().end(),
        }
    }

    /// Whether `hand` takes the earliest of any equal tiles that are `free`. Taking others would
    /// only give the same chains again.
    #[inline(always)]
    pub fn takes_in_turn(&self, hand: Hand, free: Hand) -> bool {
        // A tile that is not free has had its turn.
        self.scope.hands.misplaced(hand | !free) & hand == 0
    }

    /// The small chains that have one of `lefts` on the left and one of `rights` on the right.
    pub fn small_chains<'c>(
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
                            self.ledger.enter_bundles(&mut chain);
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
    pub fn is_chain(&self, left: &Chain<'_, N>, op: Op, right: &Chain<'_, N>) -> bool {
        self.signs.allow(op)
            && left.can_end_with(op, right)
            && (!self.grouping_matters
                || self.can_stop(right) && (left.is_run_of(op.kind()) || self.can_stop(left)))
    }

    /// Whether the last run of `chain` can end here. Without plus, a sum cannot end by adding.
    fn can_stop(&self, chain: &Chain<'_, N>) -> bool {
        chain.last_term().is_none_or(|(op, _)| self.scope.signs.allow(op))
    }

    /// The chain `left op right`, which comes to `value`, unless it is not to be counted.
    #[inline(always)]
    pub fn join<'c>(
        &mut self,
        left: &'c Chain<'c, N>,
        op: Op,
        right: &'c Chain<'c, N>,
        value: N,
    ) -> Option<Chain<'c, N>> {
        let notes = self.ledger.enter_step(left, op, right, value)?;
        if notes.has_quotient_of_one && !left.is_upright_over(right) {
            return None;
        }
        let (a, b, result) = (left.value.value(), right.value.value(), value.value());
        Some(left.join(op, right, value, notes, (self.effort)(Step { a, op, b, result })))
    }

    /// The effort of `chain`, if it is a solution of its value under the rules.
    #[inline(always)]
    pub fn effort_as_solution(&self, chain: &Chain<'_, N>) -> Option<u32> {
        // Where every tile must be used, nothing can be dropped as padding.
        let may_be_padded = chain.notes.may_be_padded && !self.scope.rules.use_all;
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
