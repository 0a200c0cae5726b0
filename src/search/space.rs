//! The whole space of attempts on six tiles, by value, and tracing a value back to its attempts.
//!
//! There are 14 million attempts, but far fewer values. An attempt is a shorter one, a sign and a
//! last group; a group is a shorter one, a letter and a last tile. So each small hand of tiles gets
//! a table of its values, and a larger hand's values follow from those.

use std::borrow::Cow;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Weights;
use crate::game::{Hand, Op, Target, Tiles, hands_within};
use crate::notation::{Symbol, apply};

/// The hand of all six tiles.
const ALL: Hand = (1 << Tiles::USUAL) - 1;
/// Larger hands have so many values that to keep them costs more than to work them out again.
const MOST_TABLED: u32 = 4;

/// Some of an attempt, or all of it, which uses every tile of its hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Segment {
    hand: Hand,
    /// Whether it has letters only.
    is_group: bool,
}

/// A way for a segment to end: with `first`, one of `symbols`, and the group `last`.
#[derive(Clone, Copy)]
struct Split {
    first: Segment,
    symbols: &'static [Symbol],
    last: Segment,
}

impl Segment {
    /// The whole attempts of `length` tiles.
    fn attempts_of(length: usize) -> impl Iterator<Item = Self> {
        let hands = (1..=ALL).filter(move |hand| hand.count_ones() as usize == length);
        hands.map(|hand| Self { hand, is_group: false })
    }

    /// Every way in which it can end. With a sign anywhere, it is split at the last sign.
    fn splits(self) -> impl Iterator<Item = Split> {
        let (signs, letters) = Symbol::ALL.split_at(Symbol::P as usize);
        hands_within(self.hand).filter(move |&last| last != self.hand).flat_map(move |last| {
            let split = |is_group, symbols| Split {
                first: Self { hand: self.hand ^ last, is_group },
                symbols,
                last: Self { hand: last, is_group: true },
            };
            let by_letter = last.is_power_of_two().then(|| split(true, letters));
            let by_sign = (!self.is_group).then(|| split(false, signs));
            [by_letter, by_sign].into_iter().flatten()
        })
    }
}

/// A value, and the weight of some of the ways to it. One way weighs the product of its symbols'
/// weights. All the ways on six tiles weigh at most 720 × 700^5, which fits.
#[derive(Clone, Copy, Debug)]
struct Weighted {
    value: i64,
    weight: u64,
}

/// The values that attempts on some tiles can come to, leaving out symbols that are never drawn.
#[derive(Clone, Debug)]
pub(super) struct Space {
    tiles: Tiles,
    symbol_weights: [u8; 7],
    /// The values of each segment of up to [`MOST_TABLED`] tiles, in order, and once each.
    tables: FxHashMap<Segment, Vec<Weighted>>,
}

impl Space {
    pub fn of(tiles: Tiles, symbols: Weights<7>) -> Self {
        let mut space = Self { tiles, symbol_weights: symbols.get(), tables: FxHashMap::default() };
        let mut weights = FxHashMap::default();
        // Counting upwards, each hand comes after the hands within it.
        for hand in (1..=ALL).filter(|hand| hand.count_ones() <= MOST_TABLED) {
            for segment in [true, false].map(|is_group| Segment { hand, is_group }) {
                space.visit(segment, |value, weight| *weights.entry(value).or_insert(0) += weight);
                let mut table = Vec::from_iter(
                    weights.drain().map(|(value, weight)| Weighted { value, weight }),
                );
                table.sort_unstable_by_key(|it| it.value);
                space.tables.insert(segment, table);
            }
        }
        space
    }

    /// Gives `each` the value and weight of every attempt of `length` tiles that is not void. A
    /// value may come many times, with some of its weight each time.
    pub fn each_value(&self, length: usize, mut each: impl FnMut(i64, u64)) {
        for attempt in Segment::attempts_of(length) {
            self.visit(attempt, &mut each);
        }
    }

    fn visit(&self, segment: Segment, mut each: impl FnMut(i64, u64)) {
        if let Some(tile) = self.only_tile(segment) {
            return each(tile as i64, 1);
        }
        for split in segment.splits() {
            let (firsts, lasts) = (self.values_of(split.first), self.values_of(split.last));
            for (symbol, weight) in self.drawn(split.symbols) {
                let op = symbol.op();
                for last in lasts.iter() {
                    for first in firsts.iter() {
                        if let Some(value) = apply(first.value, op, last.value) {
                            each(value, first.weight * last.weight * weight);
                        }
                    }
                }
            }
        }
    }

    fn values_of(&self, segment: Segment) -> Cow<'_, [Weighted]> {
        if let Some(table) = self.tables.get(&segment) {
            return table.into();
        }
        let mut values = Vec::new();
        self.visit(segment, |value, weight| values.push(Weighted { value, weight }));
        values.into()
    }

    fn only_tile(&self, segment: Segment) -> Option<u64> {
        segment.hand.is_power_of_two().then(|| self.tiles[segment.hand.ilog2() as usize])
    }

    /// Those of `symbols` that are ever drawn, with their weights.
    fn drawn(&self, symbols: &[Symbol]) -> impl Iterator<Item = (Symbol, u64)> {
        let weighted = symbols.iter().map(|&it| (it, self.symbol_weights[it as usize].into()));
        weighted.filter(|&(_, weight)| weight > 0)
    }
}

/// What is kept of each attempt. Attempts with equal accounts are merged, and their weights added.
pub(super) trait Accounts {
    type Account: Copy + Ord;

    fn of_tile(&mut self, tile: u64) -> Self::Account;

    /// The account of `first`, then `symbol`, then `last`. The step is known not to be void.
    fn join(&mut self, first: Self::Account, symbol: Symbol, last: Self::Account) -> Self::Account;
}

/// The different accounts of a value, each with its weight.
type Ways<A> = Rc<[(A, u64)]>;

pub(super) struct Tracer<'a, A: Accounts> {
    space: &'a Space,
    pub accounts: A,
    traced: FxHashMap<(Segment, i64), Ways<A::Account>>,
}

impl<'a, A: Accounts> Tracer<'a, A> {
    pub fn new(space: &'a Space, accounts: A) -> Self {
        Self { space, accounts, traced: FxHashMap::default() }
    }

    /// The accounts of the hits of `length` tiles, with their weights.
    pub fn hits(&mut self, length: usize, target: Target) -> Vec<(A::Account, u64)> {
        let (target, mut hits) = (target.get() as i64, Vec::new());
        for attempt in Segment::attempts_of(length) {
            for value in [target, -target] {
                hits.extend_from_slice(&self.trace(attempt, value));
            }
        }
        merged(hits)
    }

    fn trace(&mut self, segment: Segment, value: i64) -> Ways<A::Account> {
        let space = self.space;
        if let Some(tile) = space.only_tile(segment) {
            return Rc::new([(self.accounts.of_tile(tile), 1)]);
        } else if let Some(ways) = self.traced.get(&(segment, value)) {
            return Rc::clone(ways);
        }
        let mut ways = Vec::new();
        for split in segment.splits() {
            for (symbol, weight) in space.drawn(split.symbols) {
                for (a, b) in operands(space, split, symbol.op(), value) {
                    let (firsts, lasts) = (self.trace(split.first, a), self.trace(split.last, b));
                    for &(first, first_weight) in firsts.iter() {
                        ways.extend(lasts.iter().map(|&(last, last_weight)| {
                            let account = self.accounts.join(first, symbol, last);
                            (account, first_weight * last_weight * weight)
                        }));
                    }
                }
            }
        }
        let ways: Ways<_> = merged(ways).into();
        self.traced.insert((segment, value), Rc::clone(&ways));
        ways
    }
}

/// Each account once, with the sum of its weights.
fn merged<A: Ord>(mut ways: Vec<(A, u64)>) -> Vec<(A, u64)> {
    ways.sort_unstable();
    ways.dedup_by(|(account, weight), (kept, total)| {
        *total += if account == kept { *weight } else { 0 };
        account == kept
    });
    ways
}

/// The values that the two sides of `split` may have, for `op` to make `value` of them. Each value
/// of the shorter side is tried, and says what the other side must be.
fn operands(space: &Space, split: Split, op: Op, value: i64) -> Vec<(i64, i64)> {
    let values = |segment: Segment| space.tables[&segment].iter().map(|it| it.value);
    let factor = |known: i64| (value.checked_rem(known)? == 0).then(|| value / known);
    if op == Op::Multiply && value == 0 {
        let pairs = values(split.first).flat_map(|a| values(split.last).map(move |b| (a, b)));
        pairs.filter(|&(a, b)| a == 0 || b == 0).collect()
    } else if split.last.hand.count_ones() <= split.first.hand.count_ones() {
        let first_for = |b: i64| match op {
            Op::Add => value.checked_sub(b),
            Op::Subtract => value.checked_add(b),
            Op::Multiply => factor(b),
            Op::Divide => value.checked_mul(b),
        };
        let firsts = space.tables.get(&split.first);
        let pairs = values(split.last).filter_map(|b| Some((first_for(b)?, b)));
        pairs.filter(|&(a, _)| may_hold(firsts, a)).collect()
    } else {
        let last_for = |a: i64| match op {
            Op::Add => value.checked_sub(a),
            Op::Subtract => a.checked_sub(value),
            Op::Multiply => factor(a),
            Op::Divide => unreachable!("a divisor is one tile, so it is never the longer side"),
        };
        let lasts = space.tables.get(&split.last);
        let pairs = values(split.first).filter_map(|a| Some((a, last_for(a)?)));
        pairs.filter(|&(_, b)| may_hold(lasts, b)).collect()
    }
}

/// A segment with no table may have any value, until it is traced.
fn may_hold(table: Option<&Vec<Weighted>>, value: i64) -> bool {
    table.is_none_or(|table| table.binary_search_by_key(&value, |it| it.value).is_ok())
}
