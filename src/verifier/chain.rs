//! Chains, and noticing padding as one grows.
//!
//! A *chain* is a working written in the one order that stands for all that are the same. It is
//! padded when one of its parts has the value of another within it (see `game/padding.rs`), so each
//! step need only look at the parts that it adds.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use crate::game::{
    Hand, InRunOrder, Number, Op, Part, Term, TermSubset, Tiles, Working, set_upright, size_of_hand,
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
    postfix: u64,
    /// `None` for a bare tile.
    pub last_step: Option<(&'a Self, Op, &'a Self)>,
    pub parts: ChainParts,
    /// The sum of the efforts of its steps.
    pub effort: u32,
}

impl<N: Number> InRunOrder for Chain<'_, N> {
    /// The value, and then the postfix.
    type Rank = (N, u64);

    #[inline(always)]
    fn rank(&self) -> Self::Rank {
        (self.value, self.postfix)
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
            postfix: tiles.partition_point(|&tile| tile < tiles[place]) as u64,
            last_step: None,
            parts: ChainParts { values: BloomFilter::of(tiles[place]), ..ChainParts::default() },
            effort: 0,
        }
    }

    /// `self op right`, which comes to `value`, for this much more `effort`. There are seven
    /// tiles at most, so that its postfix fits.
    #[inline(always)]
    pub fn join(
        &'a self,
        op: Op,
        right: &'a Self,
        value: N,
        parts: ChainParts,
        effort: u32,
    ) -> Self {
        // The digits below this stand for tiles.
        const FIRST_SIGN: u64 = Tiles::MAX as u64;
        let digits_of_right = 2 * size_of_hand(right.hand) - 1;
        let both = self.postfix << (4 * digits_of_right) | right.postfix;
        Self {
            value,
            hand: self.hand | right.hand,
            postfix: both << 4 | (FIRST_SIGN + op as u64),
            last_step: Some((self, op, right)),
            parts,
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

/// What is known of a chain's parts, and where a [`PartStack`] keeps them.
#[derive(Clone, Default)]
pub(super) struct ChainParts {
    /// Where the parts that its last step added are. The rest are those of that step's two sides.
    added: Range<usize>,
    /// The values of all its parts.
    values: BloomFilter,
    /// Where the subsets of the terms of its outermost run are.
    subsets: Range<usize>,
    /// The tiles of the terms of that run that are not inverted.
    leading: Hand,
    /// Whether it has a repeat that a house rule may keep it from dropping.
    pub may_be_padded: bool,
    /// Whether some factors of its outermost run come to 1.
    pub has_quotient_of_one: bool,
}

/// The parts of the chains now in use, and the subsets of the terms of their outermost runs.
pub(super) struct PartStack<N> {
    /// A repeat that drops only these tiles is certainly padding.
    spare_tiles: Hand,
    parts: Vec<Part<N>>,
    subsets: Vec<TermSubset<N>>,
}

impl<N: Number> PartStack<N> {
    pub fn new(spare_tiles: Hand) -> Self {
        Self { spare_tiles, parts: Vec::new(), subsets: Vec::new() }
    }

    /// How many parts and subsets it holds.
    #[inline(always)]
    pub fn checkpoint(&self) -> (usize, usize) {
        (self.parts.len(), self.subsets.len())
    }

    /// Pops all that was pushed after a checkpoint.
    #[inline(always)]
    pub fn roll_back(&mut self, (parts, subsets): (usize, usize)) {
        self.parts.truncate(parts);
        self.subsets.truncate(subsets);
    }

    /// Pushes the parts of `left op right`, which comes to `value`, unless it is certainly padded.
    #[inline(always)]
    pub fn push_step(
        &mut self,
        left: &Chain<'_, N>,
        op: Op,
        right: &Chain<'_, N>,
        value: N,
    ) -> Option<ChainParts> {
        let (kind, continues_run) = (op.kind(), left.is_run_of(op.kind()));
        let leading = if continues_run { left.parts.leading } else { left.hand };
        let mut parts = ChainParts {
            added: self.parts.len()..self.parts.len(),
            values: left.parts.values.union(right.parts.values),
            subsets: 0..0,
            leading: if op.inverts() { leading } else { leading | right.hand },
            may_be_padded: left.parts.may_be_padded || right.parts.may_be_padded,
            has_quotient_of_one: continues_run && left.parts.has_quotient_of_one,
        };
        if !continues_run {
            let whole = Part::upright(left.hand | right.hand, value);
            self.push_part(whole, op, [left, right], &mut parts)?;
            return Some(parts);
        }
        // A subset comes after every subset within it, so that its part can meet theirs.
        for earlier in left.parts.subsets.clone() {
            let subset = self.subsets[earlier].with(kind, op.inverts(), right.part());
            if let Some(part) = subset.part(kind, false, leading) {
                self.push_part(part, op, [left, right], &mut parts)?;
            }
            if op.inverts()
                && let Some(part) = subset.part(kind, true, leading)
            {
                self.push_part(part, op, [left, right], &mut parts)?;
            }
        }
        Some(parts)
    }

    /// Pushes the subsets of the terms of a chain's outermost run, which it needs only to grow.
    #[inline(always)]
    pub fn push_subsets(&mut self, chain: &mut Chain<'_, N>) {
        let Some((left, op, right)) = chain.last_step else { return };
        let (kind, first) = (op.kind(), self.subsets.len());
        if left.is_run_of(kind) {
            self.subsets.extend_from_within(left.parts.subsets.clone());
        } else {
            self.subsets.push(TermSubset::empty(kind).with(kind, false, left.part()));
        }
        // They are the subsets that the run had, the new term alone, and each old subset with it.
        let earlier = first..self.subsets.len();
        self.subsets.push(TermSubset::empty(kind).with(kind, op.inverts(), right.part()));
        for subset in earlier {
            self.subsets.push(self.subsets[subset].with(kind, op.inverts(), right.part()));
        }
        chain.parts.subsets = first..self.subsets.len();
    }

    /// Adds a part that the step `op` between `sides` makes. `None` if it is certainly padding.
    #[inline(always)]
    fn push_part(
        &mut self,
        part: Part<N>,
        op: Op,
        sides: [&Chain<'_, N>; 2],
        parts: &mut ChainParts,
    ) -> Option<()> {
        if !parts.values.insert(part.value)
            && let Some(inner) = self.repeated(part, parts.added.clone(), sides)
        {
            if (part.hand ^ inner.hand) & !self.spare_tiles == 0 {
                return None;
            }
            parts.may_be_padded = true;
        }
        parts.has_quotient_of_one |= op == Op::Divide && part.value == N::of(1);
        self.parts.push(part);
        parts.added.end += 1;
        Some(())
    }

    /// The part that `outer` repeats, among `parts` or within `sides`.
    fn repeated(
        &self,
        outer: Part<N>,
        parts: Range<usize>,
        sides: [&Chain<'_, N>; 2],
    ) -> Option<Part<N>> {
        if let Some(&inner) = self.parts[parts].iter().find(|&&inner| outer.repeats(inner)) {
            return Some(inner);
        }
        sides.into_iter().filter(|side| side.parts.values.may_contain(outer.value)).find_map(
            |side| match side.last_step {
                Some((left, _, right)) => {
                    self.repeated(outer, side.parts.added.clone(), [left, right])
                }
                None => Some(side.part()).filter(|&tile| outer.repeats(tile)),
            },
        )
    }
}

/// A set of numbers as a bit for the hash of each. It may have false members, but misses none.
#[derive(Clone, Copy, Default)]
struct BloomFilter(u128);

impl BloomFilter {
    #[inline(always)]
    fn of(number: impl Number) -> Self {
        Self(1 << (FxBuildHasher.hash_one(number.value().numerator()) % 128))
    }

    #[inline(always)]
    #[must_use]
    fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    fn may_contain(self, number: impl Number) -> bool {
        self.0 & Self::of(number).0 != 0
    }

    /// Adds `number`, and says whether it is certainly new.
    #[inline(always)]
    fn insert(&mut self, number: impl Number) -> bool {
        let is_new = !self.may_contain(number);
        *self = self.union(Self::of(number));
        is_new
    }
}
