//! The whole space of attempts on six tiles, by value.
//!
//! There are 14 million attempts, but far fewer values. An attempt is a shorter one, a sign and a
//! last group; a group is a shorter one, a letter and a last tile. So each small hand of tiles gets
//! a table of its values, and a larger hand's values follow from those.

mod trace;

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::mix::Weights;
use crate::game::{Hand, Tiles, hands_within};
use crate::notation::{Symbol, apply};
pub(super) use trace::{Account, Tracer, merged};

/// The hand of all six tiles.
const ALL: Hand = (1 << Tiles::USUAL) - 1;
/// Larger hands have so many values that to keep them costs more than to work them out again.
const MOST_TABLED: u32 = 4;

/// Some of an attempt, or all of it, which uses every tile of its hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Stretch {
    hand: Hand,
    /// Whether it has letters only.
    is_group: bool,
}

/// A way for a stretch to end: with `first`, one of `symbols`, and the group `last`.
#[derive(Clone, Copy)]
struct Split {
    first: Stretch,
    symbols: &'static [Symbol],
    last: Stretch,
}

impl Stretch {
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
struct Entry {
    value: i64,
    weight: u64,
}

/// The values that attempts on some tiles can come to, leaving out symbols that are never drawn.
#[derive(Clone, Debug)]
pub(super) struct Space {
    tiles: Tiles,
    symbol_weights: [u8; 7],
    /// The values of each stretch of up to [`MOST_TABLED`] tiles, in order, and once each.
    tables: FxHashMap<Stretch, Vec<Entry>>,
}

impl Space {
    pub fn of(tiles: Tiles, symbols: Weights<7>) -> Self {
        let mut space = Self { tiles, symbol_weights: symbols.get(), tables: FxHashMap::default() };
        let mut weights = FxHashMap::default();
        // Counting upwards, each hand comes after the hands within it.
        for hand in (1..=ALL).filter(|hand| hand.count_ones() <= MOST_TABLED) {
            for stretch in [true, false].map(|is_group| Stretch { hand, is_group }) {
                space.visit(stretch, |value, weight| *weights.entry(value).or_insert(0) += weight);
                let mut table =
                    Vec::from_iter(weights.drain().map(|(value, weight)| Entry { value, weight }));
                table.sort_unstable_by_key(|entry| entry.value);
                space.tables.insert(stretch, table);
            }
        }
        space
    }

    /// Gives `each` the value and weight of every attempt of `length` tiles that is not void. A
    /// value may come many times, with some of its weight each time.
    pub fn each_value(&self, length: usize, mut each: impl FnMut(i64, u64)) {
        for attempt in Stretch::attempts_of(length) {
            self.visit(attempt, &mut each);
        }
    }

    fn visit(&self, stretch: Stretch, mut each: impl FnMut(i64, u64)) {
        if let Some(tile) = self.only_tile(stretch) {
            return each(tile as i64, 1);
        }
        for split in stretch.splits() {
            let (firsts, lasts) = (self.entries(split.first), self.entries(split.last));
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

    fn entries(&self, stretch: Stretch) -> Cow<'_, [Entry]> {
        if let Some(table) = self.tables.get(&stretch) {
            return table.into();
        }
        let mut entries = Vec::new();
        self.visit(stretch, |value, weight| entries.push(Entry { value, weight }));
        entries.into()
    }

    fn only_tile(&self, stretch: Stretch) -> Option<u64> {
        stretch.hand.is_power_of_two().then(|| self.tiles[stretch.hand.ilog2() as usize])
    }

    /// Those of `symbols` that are ever drawn, with their weights.
    fn drawn(&self, symbols: &[Symbol]) -> impl Iterator<Item = (Symbol, u64)> {
        let weighted = symbols.iter().map(|&it| (it, self.symbol_weights[it as usize].into()));
        weighted.filter(|&(_, weight)| weight > 0)
    }
}
