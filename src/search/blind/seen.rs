//! The attempts that have been judged. None is reported twice, and on an easy round the same hits
//! come up millions of times.

use rustc_hash::FxHashMap;

use super::draw::{Draw, TILES, TileOrder};
use crate::game::Tiles;
use crate::search::bit_set::BitSet;
use crate::search::mix::Mix;

/// A bit for every attempt: 2 MB at most, however long the search runs.
///
/// Each sequence of symbols has a row of bits, with one for each order of the tiles. Most hits
/// come from a few such sequences, so the rows that are read most fit in the cache.
#[derive(Clone, Debug)]
pub(super) struct Seen {
    /// By order and length, the first order that begins with the same tiles.
    columns: Vec<[u16; Mix::LENGTHS.len()]>,
    bits: BitSet,
}

impl Seen {
    pub fn new(tiles: &Tiles) -> Self {
        let mut known = FxHashMap::default();
        let mut column = |order: TileOrder, length: usize| {
            let mut used = order.arrange(tiles);
            used[length..TILES].fill(0);
            *known.entry(used).or_insert(order.number() as u16)
        };
        let columns = TileOrder::all().map(|order| Mix::LENGTHS.map(|it| column(order, it)));
        let rows = row([7; TILES - 1], TILES) + 1;
        Self { columns: columns.collect(), bits: BitSet::new(rows * TileOrder::COUNT) }
    }

    #[inline]
    fn bit(&self, Draw { order, length, symbols }: Draw) -> usize {
        let column = self.columns[order.number()][length - Mix::LENGTHS[0]];
        row(symbols.map(|it| it as usize + 1), length) * TileOrder::COUNT + usize::from(column)
    }

    #[inline]
    pub fn contains(&self, draw: Draw) -> bool {
        self.bits.contains(self.bit(draw))
    }

    /// Marks the attempt as seen, and says whether it was new.
    pub fn insert(&mut self, draw: Draw) -> bool {
        self.bits.insert(self.bit(draw))
    }
}

/// The symbols of an attempt of this length, as a number in base 7. The digits run from 1 to 7, so
/// sequences of different lengths have different numbers.
#[inline]
fn row([a, b, c, d, e]: [usize; TILES - 1], length: usize) -> usize {
    let three = (a * 7 + b) * 7 + c;
    let four = three * 7 + d;
    // Choosing is quicker than a loop whose length cannot be predicted.
    [three, four, four * 7 + e][length - Mix::LENGTHS[0]]
}
