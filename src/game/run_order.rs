//! The order of the terms in a run, which a [`Working`] holds and a spectrum's count follows.
//!
//! [`Working`]: super::Working

use std::cmp::Reverse;

use super::{Kind, Op};

/// Sorts terms into their order: the inverted ones last, and each sort from its highest rank down.
#[inline]
pub(super) fn place_in_run<Rank: Ord>(inverted: bool, rank: Rank) -> (bool, Reverse<Rank>) {
    (inverted, Reverse(rank))
}

/// A working whose last run has its terms in that order.
pub(crate) trait InRunOrder {
    /// Orders workings by value, and may then break ties in any fixed way.
    type Rank: Ord;

    fn rank(&self) -> Self::Rank;

    /// The last term of its last run, with the sign before it. `None` for a bare tile.
    fn last_term(&self) -> Option<(Op, Self::Rank)>;

    #[inline(always)]
    fn is_run_of(&self, kind: Kind) -> bool {
        self.last_term().is_some_and(|(op, _)| op.kind() == kind)
    }

    /// Whether `other` would be the last term of `self op other`. Every working is such a join.
    #[inline(always)]
    fn can_end_with(&self, op: Op, other: &Self) -> bool {
        if other.is_run_of(op.kind()) {
            return false;
        }
        let place = place_in_run(op.inverts(), other.rank());
        match self.last_term() {
            Some((last, rank)) if last.kind() == op.kind() => {
                place_in_run(last.inverts(), rank) <= place
            }
            _ => place_in_run(false, self.rank()) <= place,
        }
    }
}
