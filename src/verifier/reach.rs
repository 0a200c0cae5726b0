//! Which values each hand of tiles can make.
//!
//! Small hands have tables of all their values. A larger hand's last step joins a smaller side,
//! which has a table, to a larger one; so it is worked backwards from the values wanted, and its
//! own table, ten times the size of the one before, is never built.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

use super::fingerprints::Fingerprints;
use super::scope::Scope;
use super::table::{Tabled, combine};
use super::window::Window;
use crate::game::{Hand, Hands, Op, Signs, size_of_hand};

/// With fractions, hands of this many tiles have fingerprints. So do those of one fewer, beside
/// their tables.
const FINGERPRINTED: usize = 4;

/// A value that uses all of a hand.
#[derive(Clone, Copy)]
pub(super) struct Made<N> {
    pub hand: Hand,
    pub value: N,
}

/// How some workings end.
#[derive(Clone, Copy)]
pub(super) struct Ending<N> {
    pub result: Made<N>,
    /// `None` for a bare tile.
    pub step: Option<(Made<N>, Op, Made<N>)>,
}

/// What is known of one hand.
#[derive(Clone)]
struct Known<N> {
    /// Above all its values that are wanted.
    ceiling: N,
    /// Where its table is, once it has one.
    table: Range<usize>,
    /// Its [`Hands::splits`], once they are wanted. Working backwards asks for them very often.
    splits: OnceCell<Vec<(Hand, Hand)>>,
}

pub(super) struct Reach<N> {
    hands: Hands,
    signs: Signs,
    /// By hand.
    known: Vec<Known<N>>,
    /// The tables, one after another.
    values: Vec<N>,
    /// Hands of up to this many tiles have tables.
    tabled: usize,
    /// By hand, once there are any.
    fingerprints: Vec<Fingerprints>,
}

impl<N: Tabled> Reach<N> {
    pub fn new(scope: &Scope<'_>) -> Self {
        let mut known = Vec::with_capacity(1 << scope.tiles.len());
        let mut values = Vec::with_capacity(64);
        known.push(Known { ceiling: N::of(1), table: 0..0, splits: OnceCell::new() });
        for (place, &tile) in scope.tiles.iter().enumerate() {
            for others in 0..known.len() {
                let ceiling = known[others].ceiling.step(Op::Multiply, N::of(tile + 1));
                known.push(Known {
                    ceiling: ceiling.expect("multiplying is legal"),
                    table: 0..0,
                    splits: OnceCell::new(),
                });
            }
            known[1 << place].table = place..place + 1;
            values.push(N::of(tile));
        }
        Self {
            hands: scope.hands,
            signs: scope.signs,
            known,
            values,
            tabled: 1,
            fingerprints: Vec::new(),
        }
    }

    /// Leaves out every value that needs a number above `cap`, which is no less than any tile.
    pub fn cap_at(&mut self, cap: u64) {
        for known in &mut self.known {
            known.ceiling = known.ceiling.min(N::of(cap + 1));
        }
    }

    /// Builds the tables that make a few questions about hands of `size` quickest.
    pub fn prepare_for(&mut self, size: usize) {
        self.tabulate(N::TABLED[size]);
        // From five tiles, working backwards asks about those hands many thousands of times.
        if N::FRACTIONS && size > FINGERPRINTED && self.fingerprints.is_empty() {
            self.fingerprints.resize(self.known.len(), Fingerprints::default());
            let mut values = Vec::new();
            for hand in self.hands.of_size(FINGERPRINTED - 1) {
                self.fingerprints[usize::from(hand)] = Fingerprints::of(self.table(hand));
            }
            for hand in self.hands.of_size(FINGERPRINTED) {
                self.work_forwards(hand, &mut values);
                self.fingerprints[usize::from(hand)] = Fingerprints::of(&values);
            }
        }
    }

    /// Builds the tables of all hands of up to `size` tiles.
    pub fn tabulate(&mut self, size: usize) {
        let mut table = Vec::new();
        while self.tabled < size {
            self.tabled += 1;
            for hand in self.hands.of_size(self.tabled) {
                self.work_forwards(hand, &mut table);
                N::sort_distinct(&mut table);
                let (start, ceiling) = (self.values.len(), self.known[usize::from(hand)].ceiling);
                table.truncate(table.partition_point(|&value| value < ceiling));
                self.values.extend_from_slice(&table);
                self.known[usize::from(hand)].table = start..self.values.len();
            }
        }
    }

    fn work_forwards(&self, hand: Hand, values: &mut Vec<N>) {
        let pairs = self.hands.splits(hand).map(|(few, many)| (self.table(few), self.table(many)));
        combine(pairs, self.signs, values);
    }

    #[inline(always)]
    fn table(&self, hand: Hand) -> &[N] {
        &self.values[self.known[usize::from(hand)].table.clone()]
    }

    fn splits(&self, hand: Hand) -> &[(Hand, Hand)] {
        self.known[usize::from(hand)].splits.get_or_init(|| self.hands.splits(hand).collect())
    }

    /// Every ending that uses all of `hand` and lands in `window`.
    pub fn endings(&self, hand: Hand, window: Window<N>, mut each: impl FnMut(Ending<N>)) {
        if size_of_hand(hand) == 1 {
            for value in window.of(self.table(hand)) {
                each(Ending { result: Made { hand, value }, step: None });
            }
        } else if window.low < self.known[usize::from(hand)].ceiling {
            for &split in self.splits(hand) {
                self.steps_between(split, window, |left, op, right, value| {
                    each(Ending { result: Made { hand, value }, step: Some((left, op, right)) });
                });
            }
        }
    }

    /// Tells `each` of every step between the two hands that lands in `window`, and its result.
    #[inline(always)]
    pub fn steps_between(
        &self,
        (few, many): (Hand, Hand),
        window: Window<N>,
        mut each: impl FnMut(Made<N>, Op, Made<N>, N),
    ) {
        debug_assert!(size_of_hand(few) <= self.tabled);
        let table = (size_of_hand(many) <= self.tabled).then(|| self.table(many));
        let fingerprints = self.fingerprints.get(usize::from(many)).filter(|_| N::FRACTIONS);
        let is_ruled_out = |operands: Window<N>| {
            operands.low == operands.high
                && fingerprints.is_some_and(|it| it.rule_out(operands.low))
        };
        for &known in self.table(few) {
            window.steps_from(
                known,
                self.signs,
                #[inline(always)]
                |operands| match table {
                    _ if is_ruled_out(operands) => Cow::Borrowed(&[][..]),
                    Some(table) => Cow::Borrowed(operands.onwards(table)),
                    None => Cow::Owned(self.work_backwards(many, operands)),
                },
                #[inline(always)]
                |role, other, result| {
                    let (left, right) = role
                        .order(Made { hand: few, value: known }, Made { hand: many, value: other });
                    each(left, role.op, right, result);
                },
            );
        }
    }

    /// The values in `window` that use all of `hand`, sorted.
    #[inline(never)]
    fn work_backwards(&self, hand: Hand, window: Window<N>) -> Vec<N> {
        let mut values = Vec::new();
        if window.low < self.known[usize::from(hand)].ceiling {
            for &split in self.splits(hand) {
                self.steps_between(split, window, |_, _, _, value| values.push(value));
                // A window of one number has no more to give.
                if !values.is_empty() && window.low == window.high {
                    break;
                }
            }
            values.sort_unstable();
            values.dedup();
        }
        values
    }
}
