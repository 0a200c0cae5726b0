//! The attempts that have been judged. None is news twice, and on an easy round the same hits come
//! up millions of times.

use rustc_hash::FxHashMap;

use super::draw::{Draw, TILES, TileOrder};
use crate::flags::Flags;
use crate::game::Tiles;
use crate::search::mix::Mix;

/// The powers of 7, which is how many symbols there are.
const PLACE_VALUES: [usize; TILES] = [1, 7, 49, 343, 2_401, 16_807];

/// A flag for every attempt: 2 MB at most, however long the search runs.
///
/// Each sequence of tiles has a run of flags, with one for each sequence of symbols.
#[derive(Clone, Debug)]
pub(super) struct Seen {
    /// Where the run starts, by order and length. Orders that begin with the same tiles share one.
    starts: Vec<[u32; Mix::LENGTHS.len()]>,
    flags: Flags,
}

impl Seen {
    pub fn new(tiles: &Tiles) -> Self {
        let mut flags = 0;
        let mut known = FxHashMap::default();
        let mut start_of = |order: TileOrder, length: usize| {
            let mut used = order.arrange(tiles);
            used[length..TILES].fill(0);
            *known.entry(used).or_insert_with(|| {
                let start = flags;
                flags += PLACE_VALUES[length - 1];
                start as u32
            })
        };
        let starts =
            TileOrder::all().map(|order| Mix::LENGTHS.map(|it| start_of(order, it))).collect();
        Self { starts, flags: Flags::new(flags) }
    }

    /// Which flag is this attempt's. Its symbols, read as the digits of a number in base 7, say how
    /// far along the run that is.
    #[inline]
    fn flag(&self, draw: Draw) -> usize {
        let start = self.starts[draw.order.number()][draw.length - Mix::LENGTHS[0]];
        let mut number = 0;
        // Going through all five is quicker than a loop whose length cannot be foreseen.
        for (nth, (&symbol, place_value)) in draw.symbols.iter().zip(PLACE_VALUES).enumerate() {
            let is_used = nth + 1 < draw.length;
            number += usize::from(is_used) * symbol as usize * place_value;
        }
        start as usize + number
    }

    #[inline]
    pub fn contains(&self, draw: Draw) -> bool {
        self.flags.is_raised(self.flag(draw))
    }

    /// Marks the attempt as seen, and says whether it was new.
    pub fn insert(&mut self, draw: Draw) -> bool {
        self.flags.raise(self.flag(draw))
    }
}
