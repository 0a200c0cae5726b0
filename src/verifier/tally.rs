//! Meeting every solution of every target once, without building any of them.
//!
//! Of all the workings that are the same, just one is *chained*: each run goes from left to right,
//! with the inverted terms last and each sort largest first. Its last step has a larger side and a
//! smaller one (the left counts as larger in a tie). So every chained working grows in exactly one
//! way from a single tile, by steps that each bring in a small working of at most half the tiles.
//! The small workings are kept; the rest live on a stack. A padded one is not grown, since all
//! that is built on it is padded.

use std::ops::Range;

use super::window::Window;
use crate::game::{Group, Kind, Number, Op, Tiles, WidePart as Part, hands_within};
use crate::game::{Hand, Hands, size_of_hand};

/// Orders terms: by value, and then by a spelling that does not tell equal tiles apart.
type Rank = (u64, u64);

/// A chained working.
#[derive(Clone)]
struct Chain {
    value: u64,
    /// Its tiles and operations in postfix order, four bits each.
    spelling: u64,
    leaves: Hand,
    /// `None` for a bare tile.
    last_op: Option<Op>,
    first_term: Rank,
    last_term: Rank,
    /// Whether it divides by something that outranks its first term.
    bottom_heavy: bool,
    effort: u32,
    /// The groups of its last run.
    groups: Range<usize>,
    /// A bit for the value of each part: a value whose bit is clear repeats none of them.
    marks: u128,
}

impl Chain {
    fn rank(&self) -> Rank {
        (self.value, self.spelling)
    }

    fn part(&self) -> Part<u64> {
        Part { leaves: self.leaves, value: self.value }
    }

    fn is_run_of(&self, kind: Kind) -> bool {
        self.last_op.is_some_and(|op| op.kind() == kind)
    }

    /// Whether `self op term` is chained.
    #[inline(always)]
    fn takes(&self, op: Op, term: &Self) -> bool {
        let (inverted, last) = match self.last_op {
            Some(last_op) if last_op.kind() == op.kind() => (last_op.inverts(), self.last_term),
            _ => (false, self.rank()),
        };
        !term.is_run_of(op.kind())
            && if inverted == op.inverts() { term.rank() <= last } else { op.inverts() }
    }
}

fn mark(value: u64) -> u128 {
    1 << (value.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 57)
}

/// A working of at most half the tiles, with all its parts.
struct Small {
    chain: Chain,
    parts: Vec<Part<u64>>,
}

/// The growing working's parts and groups. Below its groups lie those of the small workings.
#[derive(Default)]
struct Stacks {
    parts: Vec<Part<u64>>,
    groups: Vec<Group<u64>>,
}

struct Growth<'a, E, V> {
    hands: Hands,
    /// The tiles that may be used.
    allowed: Hand,
    /// By hand.
    smalls: &'a [Vec<Small>],
    /// A working of every allowed tile is wanted only if it lands here.
    window: Window<u64>,
    stacks: &'a mut Stacks,
    effort: &'a E,
    visit: V,
}

/// Calls `visit` with the value of each solution in `window`, and the sum of `effort` over its
/// steps. There are at most seven tiles, so that a spelling fits its word.
pub(super) fn tally(
    tiles: &Tiles,
    window: Window<u64>,
    effort: &impl Fn(u64, Op, u64, u64) -> u32,
    mut visit: impl FnMut(u64, u32),
) {
    let hands = Hands::of(tiles);
    let mut stacks = Stacks::default();
    let mut smalls: Vec<Vec<Small>> = Vec::new();
    for allowed in 0..=hands.all {
        let mut found = Vec::new();
        if size_of_hand(allowed) == 1 {
            found.push((bare_tile(tiles, allowed), Vec::new()));
        } else if 2 * size_of_hand(allowed) <= tiles.len() {
            let visit = |chain: &Chain, stacks: &Stacks| {
                if chain.leaves == allowed {
                    let small = Small { chain: chain.clone(), parts: stacks.parts.clone() };
                    found.push((small, stacks.groups[chain.groups.clone()].to_vec()));
                }
            };
            let window = Window::between(1, u64::MAX);
            Growth { hands, allowed, smalls: &smalls, window, stacks: &mut stacks, effort, visit }
                .start();
        }
        smalls.push(Vec::from_iter(found.into_iter().map(|(mut small, groups)| {
            small.chain.groups = stacks.groups.len()..stacks.groups.len() + groups.len();
            stacks.groups.extend(groups);
            small
        })));
    }
    let visit = |chain: &Chain, _: &Stacks| {
        if window.contains(chain.value) {
            visit(chain.value, chain.effort);
        }
    };
    Growth {
        hands,
        allowed: hands.all,
        smalls: &smalls,
        window,
        stacks: &mut stacks,
        effort,
        visit,
    }
    .start();
}

fn bare_tile(tiles: &Tiles, leaves: Hand) -> Small {
    let value = tiles[leaves.ilog2() as usize];
    let spelling = tiles.partition_point(|&tile| tile < value) as u64;
    let chain = Chain {
        value,
        spelling,
        leaves,
        last_op: None,
        first_term: (value, spelling),
        last_term: (value, spelling),
        bottom_heavy: false,
        effort: 0,
        groups: 0..0,
        marks: mark(value),
    };
    Small { parts: vec![chain.part()], chain }
}

impl<E: Fn(u64, Op, u64, u64) -> u32, V: FnMut(&Chain, &Stacks)> Growth<'_, E, V> {
    fn start(mut self) {
        let smalls = self.smalls;
        for hand in self.next_hands(0, 1) {
            let tile = &smalls[usize::from(hand)][0];
            self.stacks.parts.clone_from(&tile.parts);
            (self.visit)(&tile.chain, self.stacks);
            self.grow(&tile.chain);
        }
    }

    /// The hands of up to `most` tiles that can follow `used`, taking equal tiles in turn.
    fn next_hands(&self, used: Hand, most: usize) -> impl Iterator<Item = Hand> + use<E, V> {
        let (hands, left) = (self.hands, self.allowed & !used);
        hands_within(left).filter(move |&hand| {
            size_of_hand(hand) <= most && hands.out_of_turn(hand | !left) & hand == 0
        })
    }

    fn grow(&mut self, large: &Chain) {
        let (smalls, size) = (self.smalls, size_of_hand(large.leaves));
        for hand in self.next_hands(large.leaves, size) {
            for small in &smalls[usize::from(hand)] {
                self.each_step(large, &small.chain, small);
                if size_of_hand(hand) < size {
                    self.each_step(&small.chain, large, small);
                }
            }
        }
    }

    #[inline(always)]
    fn each_step(&mut self, left: &Chain, right: &Chain, small: &Small) {
        // A chain has its larger terms first, so its right is never above its left.
        if left.value >= right.value {
            self.step(left, Op::Add, right, small);
            self.step(left, Op::Subtract, right, small);
            self.step(left, Op::Multiply, right, small);
            self.step(left, Op::Divide, right, small);
        }
    }

    #[inline(always)]
    fn step(&mut self, left: &Chain, op: Op, right: &Chain, small: &Small) {
        let is_last = left.leaves | right.leaves == self.allowed;
        if left.takes(op, right)
            && let Some(value) = left.value.step(op, right.value)
            && (!is_last || self.window.contains(value))
        {
            let heights = (self.stacks.parts.len(), self.stacks.groups.len());
            if let Some(chain) = self.join(left, op, right, value, small) {
                (self.visit)(&chain, self.stacks);
                if !is_last {
                    self.grow(&chain);
                }
            }
            self.stacks.parts.truncate(heights.0);
            self.stacks.groups.truncate(heights.1);
        }
    }

    /// Stacks the parts and groups of `left op right`, unless it is padded or counted elsewhere.
    #[inline(always)]
    fn join(
        &mut self,
        left: &Chain,
        op: Op,
        right: &Chain,
        value: u64,
        small: &Small,
    ) -> Option<Chain> {
        let (kind, Stacks { parts, groups }) = (op.kind(), &mut *self.stacks);
        let continues = left.is_run_of(kind);
        let first_term = if continues { left.first_term } else { left.rank() };
        let bottom_heavy =
            op == Op::Divide && (right.rank() > first_term || continues && left.bottom_heavy);
        // A quotient of 1 is the same either way up: count the one with its largest term on top.
        if value == 1 && bottom_heavy {
            return None;
        }
        let first_group = groups.len();
        if continues {
            groups.extend_from_within(left.groups.clone());
        } else {
            groups.push(Group::empty(kind).with(kind, false, left.part()));
        }
        // A group is stacked after every group within it, so that its part can meet theirs.
        let of_left = first_group..groups.len();
        groups.push(Group::empty(kind).with(kind, op.inverts(), right.part()));
        parts.extend_from_slice(&small.parts);
        let mut marks = left.marks | right.marks;
        for earlier in of_left {
            let group = groups[earlier].with(kind, op.inverts(), right.part());
            groups.push(group);
            if let Some(part) = group.step(kind, false).or_else(|| group.step(kind, true)) {
                if marks & mark(part.value) != 0 && parts.iter().any(|&inner| part.repeats(inner)) {
                    return None;
                }
                marks |= mark(part.value);
                parts.push(part);
            }
        }
        let right_bits = 4 * (2 * size_of_hand(right.leaves) - 1);
        Some(Chain {
            value,
            spelling: (left.spelling << right_bits | right.spelling) << 4 | (8 + op as u64),
            leaves: left.leaves | right.leaves,
            last_op: Some(op),
            first_term,
            last_term: right.rank(),
            bottom_heavy,
            effort: left.effort + right.effort + (self.effort)(left.value, op, right.value, value),
            groups: first_group..groups.len(),
            marks,
        })
    }
}
