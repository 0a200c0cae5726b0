//! Chains: workings written in the one order that stands for all that are the same.

use super::notes::Notes;
use crate::game::{
    Hand, InRunOrder, Number, Op, Part, Term, Tiles, Working, set_upright, size_of_hand,
};

/// A working whose runs each go from left to right, with their terms in run order. It borrows the
/// two sides of its last step, so making one allocates nothing.
#[derive(Clone)]
pub(super) struct Chain<'a, N> {
    pub value: N,
    /// The tiles that it uses.
    pub hand: Hand,
    /// Its tiles and signs in postfix order, as the digits of a number in base 16. Equal tiles have
    /// the same digit, so this breaks ties between terms without telling equal tiles apart.
    spelling: u64,
    /// `None` for a bare tile.
    pub last_step: Option<(&'a Self, Op, &'a Self)>,
    pub notes: Notes,
    /// The sum of the efforts of its steps.
    pub effort: u32,
}

impl<N: Number> InRunOrder for Chain<'_, N> {
    /// The value, and then the spelling.
    type Rank = (N, u64);

    #[inline(always)]
    fn rank(&self) -> Self::Rank {
        (self.value, self.spelling)
    }

    #[inline(always)]
    fn last_term(&self) -> Option<(Op, Self::Rank)> {
        self.last_step.map(|(_, op, right)| (op, right.rank()))
    }
}

impl<'a, N: Number> Chain<'a, N> {
    pub fn tile(tiles: &Tiles, place: usize) -> Self {
        Self {
            value: N::of(tiles[place]),
            hand: 1 << place,
            spelling: tiles.partition_point(|&tile| tile < tiles[place]) as u64,
            last_step: None,
            notes: Notes::of_tile(tiles[place]),
            effort: 0,
        }
    }

    /// `self op right`, which comes to `value`, for this much more `effort`. There are seven
    /// tiles at most, so that a spelling fits.
    #[inline(always)]
    pub fn join(&'a self, op: Op, right: &'a Self, value: N, notes: Notes, effort: u32) -> Self {
        // The digits below this stand for tiles.
        const FIRST_SIGN: u64 = Tiles::MAX as u64;
        let digits_of_right = 2 * size_of_hand(right.hand) - 1;
        let both_spellings = self.spelling << (4 * digits_of_right) | right.spelling;
        Self {
            value,
            hand: self.hand | right.hand,
            spelling: both_spellings << 4 | (FIRST_SIGN + op as u64),
            last_step: Some((self, op, right)),
            notes,
            effort: self.effort + right.effort + effort,
        }
    }

    #[inline(always)]
    pub fn part(&self) -> Part<N> {
        Part::upright(self.hand, self.value)
    }

    /// Whether `self / divisor` has its quotients of 1 the way up that a working holds them.
    #[inline(never)]
    pub fn is_upright_over(&self, divisor: &Self) -> bool {
        let mut factors = Vec::with_capacity(Tiles::USUAL);
        factors.push(Term { inverted: true, working: divisor.working() });
        let mut rest = self;
        while let Some((earlier, op @ (Op::Multiply | Op::Divide), last)) = rest.last_step {
            factors.push(Term { inverted: op.inverts(), working: last.working() });
            rest = earlier;
        }
        factors.push(Term { inverted: false, working: rest.working() });
        !set_upright(&mut factors)
    }

    pub fn working(&self) -> Working {
        let Some((left, op, right)) = self.last_step else {
            return Working::tile(self.value.whole().expect("a tile is whole"));
        };
        left.working().join(op, &right.working()).expect("a chain's steps are legal")
    }
}
