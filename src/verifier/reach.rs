//! Which values each hand of tiles can make.
//!
//! Small hands have tables of all their values. A larger hand's last step joins a smaller side,
//! which has a table, to a larger one; so it is worked backwards from the values wanted, and its
//! own table, ten times the size of the one before, is never built.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::number::Arithmetic;
use super::scope::Scope;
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

/// A last step, which every working of its left side and of its right side can end with.
#[derive(Clone, Copy)]
pub(super) struct Ending<N> {
    pub result: Made<N>,
    /// `None` for a bare tile.
    pub step: Option<(Made<N>, Op, Made<N>)>,
}

/// What is known of one hand.
#[derive(Clone)]
struct Known<N> {
    /// A number above all its values that are wanted.
    ceiling: N,
    /// Where its table is in [`Reach::values`], once it has one.
    table: Range<usize>,
    /// Its [`Hands::splits`], once they are wanted. Working backwards asks for them very often.
    splits: OnceCell<Vec<(Hand, Hand)>>,
}

/// The values that the hands of one set of tiles can reach.
pub(super) struct Reach<N> {
    hands: Hands,
    signs: Signs,
    /// Indexed by hand.
    known: Vec<Known<N>>,
    /// The tables, one after another.
    values: Vec<N>,
    /// Hands of up to this many tiles have tables.
    tabled: usize,
    /// Indexed by hand, and empty until they are wanted.
    fingerprints: Vec<Option<FxHashSet<u32>>>,
}

impl<N: Arithmetic> Reach<N> {
    pub fn new(scope: &Scope<'_>) -> Self {
        let Scope { tiles, hands, signs, .. } = *scope;
        let untabled = |ceiling| Known { ceiling, table: 0..0, splits: OnceCell::new() };
        let mut known = Vec::with_capacity(1 << tiles.len());
        known.push(untabled(N::of(1)));
        for (place, &tile) in tiles.iter().enumerate() {
            for others in 0..known.len() {
                let ceiling = known[others].ceiling.step(Op::Multiply, N::of(tile + 1));
                known.push(untabled(ceiling.expect("multiplying is legal")));
            }
            known[1 << place].table = place..place + 1;
        }
        let values = tiles.iter().map(|&tile| N::of(tile)).collect();
        Self { hands, signs, known, values, tabled: 1, fingerprints: Vec::new() }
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
            self.fingerprints.resize(self.known.len(), None);
            let mut values = Vec::new();
            for hand in self.hands.of_size(FINGERPRINTED - 1) {
                self.fingerprints[usize::from(hand)] = fingerprints(self.table(hand));
            }
            for hand in self.hands.of_size(FINGERPRINTED) {
                self.work_forwards(hand, &mut values);
                self.fingerprints[usize::from(hand)] = fingerprints(&values);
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

    /// Fills `values` with all that `hand` makes, from the tables of the hands within it.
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
            let Some(Some(fingerprints)) = fingerprints else { return false };
            operands.low == operands.high
                && operands.low.fingerprint().is_some_and(|it| !fingerprints.contains(&it))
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

/// Fills `values` with those of one step between a value of each table, over all the `pairs` of
/// tables. They come in no order, and many more than once.
pub(super) fn combine<'a, N: Arithmetic + 'a>(
    pairs: impl Iterator<Item = (&'a [N], &'a [N])>,
    signs: Signs,
    values: &mut Vec<N>,
) {
    values.clear();
    for (few, many) in pairs {
        for &a in few {
            let (below, above) = many.split_at(many.partition_point(|&b| b < a));
            for op in [Op::Add, Op::Multiply] {
                if signs.allow(op) {
                    values.extend(many.iter().map(|&b| a.step(op, b).unwrap_or(a)));
                }
            }
            if signs.allow(Op::Subtract) {
                values.extend(below.iter().filter_map(|&b| a.step(Op::Subtract, b)));
                values.extend(above.iter().filter_map(|&b| b.step(Op::Subtract, a)));
            }
            if signs.allow(Op::Divide) {
                let (dividing, divided) = if N::FRACTIONS { (many, many) } else { (below, above) };
                values.extend(dividing.iter().filter_map(|&b| a.step(Op::Divide, b)));
                values.extend(divided.iter().filter_map(|&b| b.step(Op::Divide, a)));
            }
        }
    }
}

/// The hashes of a hand's values, if they all have one. They show quickly that it cannot make another.
///
/// With fractions a hand has so many values that sorting them into a table costs more than the
/// table saves. Hashing them costs little, and answers nearly every question.
fn fingerprints(values: &[impl Arithmetic]) -> Option<FxHashSet<u32>> {
    let mut fingerprints = FxHashSet::with_capacity_and_hasher(values.len(), FxBuildHasher);
    for value in values {
        fingerprints.insert(value.fingerprint()?);
    }
    Some(fingerprints)
}
