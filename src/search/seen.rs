//! The attempts that have been judged. None is news twice, and on an easy round the same hits come
//! up millions of times.

use rustc_hash::FxHashMap;

use super::draw::{Draw, ENDINGS, ORDERS, PARTINGS, TILES};
use crate::game::Tiles;
use crate::notation::Symbol;

/// Three bits for each symbol, with 0 for none.
const SPELLING_BITS: usize = 3 * (TILES - 1);

/// A bit for every attempt: 3 MB at most, however long the search runs.
#[derive(Clone, Debug)]
pub(super) struct Seen {
    /// For each draw of tiles, the number of its row of bits. Draws that give the same tiles in the
    /// same order share one, which matters when tiles are equal.
    rows: Vec<u16>,
    bits: Vec<u64>,
}

impl Seen {
    pub fn new(tiles: &Tiles) -> Self {
        // Lengths are numbered apart, and can share rows because their spellings differ.
        let mut numbers: [FxHashMap<[u8; TILES], u16>; TILES + 1] = Default::default();
        let mut rows = Vec::new();
        for parting in 0..PARTINGS.len() {
            for (opening, ending) in
                (0..ORDERS.len()).flat_map(|it| (0..ENDINGS).map(move |end| (it, end)))
            {
                let draw = Draw { parting, opening, ending, symbols: [Symbol::P; _] };
                let mut ranks =
                    draw.order(tiles).map(|tile| tiles.partition_point(|&it| it < tile) as u8);
                ranks[draw.length()..].fill(0);
                let numbers = &mut numbers[draw.length()];
                let next = numbers.len() as u16;
                rows.push(*numbers.entry(ranks).or_insert(next));
            }
        }
        Self { rows, bits: vec![0; (numbers[TILES].len() << SPELLING_BITS) / 64] }
    }

    /// A word of `bits`, and a bit of it.
    #[inline]
    fn place(&self, draw: Draw) -> (usize, u64) {
        let row = self.rows[(draw.parting * ORDERS.len() + draw.opening) * ENDINGS + draw.ending];
        let spelling = draw.symbols.iter().rev().fold(0, |all, &it| all << 3 | (it as usize + 1));
        let index =
            usize::from(row) << SPELLING_BITS | spelling & ((1 << (3 * (draw.length() - 1))) - 1);
        (index / 64, 1 << (index % 64))
    }

    #[inline]
    pub fn contains(&self, draw: Draw) -> bool {
        let (word, bit) = self.place(draw);
        self.bits[word] & bit != 0
    }

    pub fn insert(&mut self, draw: Draw) {
        let (word, bit) = self.place(draw);
        self.bits[word] |= bit;
    }
}
