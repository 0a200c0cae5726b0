//! A strategy's latest attempts. Unlike blind ones, they cannot be drawn again from the seed.

use super::Record;
use super::layout::Layout;
use super::referee::Made;
use crate::game::Tiles;

/// How many of its latest attempts a search can [`recall`](crate::search::Search::recall), whatever
/// its strategy. They take 8 MB.
pub const RECALLED: u64 = 1 << 20;

// An entry holds the attempt's layout, then its parent's, and then these flags.
const HAS_PARENT: u64 = 1 << (2 * Layout::PACKED_BITS);
const IS_KEPT: u64 = HAS_PARENT << 1;
const IS_DROPPED: u64 = HAS_PARENT << 2;

/// A ring, in which each attempt takes the place of the one [`RECALLED`] before it.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    entries: Vec<u64>,
    made: u64,
}

impl History {
    #[inline]
    pub fn push(&mut self, made: &Made) {
        let Made { draft, kept, .. } = made;
        let parent = draft.from.map_or(0, |it| it.pack() << Layout::PACKED_BITS | HAS_PARENT);
        let fate = kept.map_or(0, |is_kept| if is_kept { IS_KEPT } else { IS_DROPPED });
        let entry = draft.layout.pack() | parent | fate;
        match self.entries.get_mut((self.made % RECALLED) as usize) {
            Some(oldest) => *oldest = entry,
            None => self.entries.push(entry),
        }
        self.made += 1;
    }

    /// Attempt `n`, counting from 1.
    pub fn get(&self, n: u64, tiles: &Tiles) -> Option<Record> {
        if n == 0 || n > self.made || self.made - n >= RECALLED {
            return None;
        }
        let entry = self.entries[((n - 1) % RECALLED) as usize];
        let attempt = |shift: usize| Layout::unpack(entry >> shift).attempt(tiles);
        Some(Record {
            attempt: attempt(0),
            from: (entry & HAS_PARENT != 0).then(|| attempt(Layout::PACKED_BITS)),
            kept: (entry & (IS_KEPT | IS_DROPPED) != 0).then_some(entry & IS_KEPT != 0),
        })
    }
}
