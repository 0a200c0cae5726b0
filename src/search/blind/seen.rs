//! The attempts that have been judged. None is reported twice, and on an easy round the same hits
//! come up millions of times.

use std::hint::select_unpredictable;

use rustc_hash::FxHashMap;

use super::draw::{Draw, TILES, TileOrder};
use crate::game::Tiles;
use crate::search::bit_set::BitSet;
use crate::search::mix::Mix;

/// The sequences of symbols: the first three are any of seven, and the last two may be missing.
const ROWS: usize = 7 * 7 * 7 * 8 * 8;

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
        Self { columns: columns.collect(), bits: BitSet::new(ROWS * TileOrder::COUNT) }
    }

    #[inline]
    fn bit(&self, Draw { order, length, symbols }: Draw) -> usize {
        let [a, b, c, d, e] = symbols.map(|it| it as usize);
        // A symbol beyond the length counts as 0.
        let d = select_unpredictable(length > 4, d + 1, 0);
        let e = select_unpredictable(length > 5, e + 1, 0);
        let row = (((e * 8 + d) * 7 + c) * 7 + b) * 7 + a;
        let column = self.columns[order.number()][length - Mix::LENGTHS[0]];
        row * TileOrder::COUNT + usize::from(column)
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
