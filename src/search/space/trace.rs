//! Tracing a value back to the attempts that come to it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Entry, Space, Split, Stretch};
use crate::game::{Op, Target};
use crate::notation::{Signed, Symbol};

/// What is kept of each attempt. Attempts with equal accounts are merged, and their weights added.
pub(in crate::search) trait Account: Clone + Ord {
    fn of_tile(tile: u64) -> Self;

    /// The account of this, then `symbol`, then `last`. The step is known not to be void.
    fn then(&self, symbol: Symbol, last: &Self) -> Self;
}

impl Account for Signed {
    fn of_tile(tile: u64) -> Self {
        Self::tile(tile)
    }

    fn then(&self, symbol: Symbol, last: &Self) -> Self {
        self.join(symbol.op(), last).expect("only exact divisions are traced")
    }
}

/// The different accounts of a value, each with its weight.
type Ways<A> = Rc<[(A, u64)]>;

pub(in crate::search) struct Tracer<'a, A> {
    space: &'a Space,
    traced: FxHashMap<(Stretch, i64), Ways<A>>,
}

impl<'a, A: Account> Tracer<'a, A> {
    pub fn new(space: &'a Space) -> Self {
        Self { space, traced: FxHashMap::default() }
    }

    /// The accounts of the hits of `length` tiles, with their weights. One may come many times.
    pub fn hits(&mut self, length: usize, target: Target) -> Vec<(A, u64)> {
        let (target, mut hits) = (target.get() as i64, Vec::new());
        for attempt in Stretch::attempts_of(length) {
            for value in [target, -target] {
                hits.extend_from_slice(&self.trace(attempt, value));
            }
        }
        hits
    }

    fn trace(&mut self, stretch: Stretch, value: i64) -> Ways<A> {
        let space = self.space;
        if let Some(tile) = space.only_tile(stretch) {
            return Rc::new([(A::of_tile(tile), 1)]);
        } else if let Some(ways) = self.traced.get(&(stretch, value)) {
            return Rc::clone(ways);
        }
        let mut ways = Vec::new();
        for split in stretch.splits() {
            for (symbol, weight) in space.drawn(split.symbols) {
                for (a, b) in operands(space, split, symbol.op(), value) {
                    let (firsts, lasts) = (self.trace(split.first, a), self.trace(split.last, b));
                    for (first, first_weight) in firsts.iter() {
                        ways.extend(lasts.iter().map(|(last, last_weight)| {
                            (first.then(symbol, last), first_weight * last_weight * weight)
                        }));
                    }
                }
            }
        }
        let ways: Ways<A> = merged(ways).into();
        self.traced.insert((stretch, value), Rc::clone(&ways));
        ways
    }
}

/// Each account once, with the sum of its weights.
pub(in crate::search) fn merged<A: Account>(mut ways: Vec<(A, u64)>) -> Vec<(A, u64)> {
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
    let values = |stretch: Stretch| space.tables[&stretch].iter().map(|entry| entry.value);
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

/// A stretch with no table may have any value, until it is traced.
fn may_hold(table: Option<&Vec<Entry>>, value: i64) -> bool {
    table.is_none_or(|table| table.binary_search_by_key(&value, |entry| entry.value).is_ok())
}
