//! Chains: workings written in the one order that stands for all that are the same.

use crate::game::{Hand, InRunOrder, Kind, Number, Op, Tiles, Working, is_upright, size_of_hand};

/// Where a chain is on the stack of them.
pub(super) type ChainId = usize;

/// Orders chains by value, and then by spelling.
type Rank<N> = (N, u64);

/// A working whose runs each go from left to right, with their terms in run order.
#[derive(Clone, Copy)]
pub(super) struct Chain<N> {
    pub value: N,
    /// The tiles that it uses.
    pub leaves: Hand,
    /// Its tiles and signs in postfix order, as the digits of a number in base 16. Equal tiles have
    /// the same digit, so chains are the same working exactly when their spellings are equal.
    spelling: u64,
    /// `None` for a bare tile.
    pub last_step: Option<LastStep<N>>,
}

#[derive(Clone, Copy)]
pub(super) struct LastStep<N> {
    pub left: ChainId,
    pub op: Op,
    pub right: ChainId,
    right_rank: Rank<N>,
}

impl<N: Number> InRunOrder for Chain<N> {
    type Rank = Rank<N>;

    #[inline(always)]
    fn rank(&self) -> Rank<N> {
        (self.value, self.spelling)
    }

    #[inline(always)]
    fn last_term(&self) -> Option<(Op, Rank<N>)> {
        self.last_step.map(|step| (step.op, step.right_rank))
    }
}

impl<N: Number> Chain<N> {
    pub fn tile(tiles: &Tiles, place: usize) -> Self {
        let spelling = tiles.partition_point(|&tile| tile < tiles[place]) as u64;
        Self { value: N::of(tiles[place]), leaves: 1 << place, spelling, last_step: None }
    }

    /// `left op right`, which comes to `value`. It has seven tiles at most, so its spelling fits.
    #[inline(always)]
    pub fn joined(chains: &[Self], left: ChainId, op: Op, right: ChainId, value: N) -> Self {
        const FIRST_SIGN: u64 = 12;
        let (a, b) = (&chains[left], &chains[right]);
        let digits_of_b = 2 * size_of_hand(b.leaves) - 1;
        Self {
            value,
            leaves: a.leaves | b.leaves,
            spelling: (a.spelling << (4 * digits_of_b) | b.spelling) << 4
                | (FIRST_SIGN + op as u64),
            last_step: Some(LastStep { left, op, right, right_rank: b.rank() }),
        }
    }

    /// Whether this product has its quotients of 1 the way up that stands for the others.
    pub fn is_upright(&self, chains: &[Self]) -> bool {
        let mut factors = Vec::with_capacity(Tiles::USUAL);
        let mut rest = self;
        while let Some(step) = rest.last_step.filter(|step| step.op.kind() == Kind::Product) {
            factors.push((step.right_rank, step.op.inverts()));
            rest = &chains[step.left];
        }
        factors.push((rest.rank(), false));
        is_upright(&mut factors, |(value, _)| value.value())
    }

    pub fn working(&self, chains: &[Self]) -> Working {
        let Some(LastStep { left, op, right, .. }) = self.last_step else {
            return Working::tile(self.value.whole().expect("a tile is whole"));
        };
        let (left, right) = (chains[left].working(chains), chains[right].working(chains));
        left.join(op, &right).expect("a chain's steps are legal")
    }
}
