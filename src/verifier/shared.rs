//! Tables that the sets of a census share.

use rustc_hash::FxHashMap;

use super::table::{Tabled, combine};
use super::unmade::Unmade;
use crate::game::{Hand, Hands, LARGE_TILES, LargeCount, Op, Signs, Targets, Tiles, hands_of_pool};
use crate::parallel;

/// Values below this are the ones that smaller hands often make too.
const OFTEN_MADE: usize = 2_048;

/// The table of each hand of up to five tiles from one pool.
///
/// A table may leave out a value that part of its hand makes. Whatever is built on that value is
/// then made by a smaller hand, whose table is consulted too.
pub(crate) struct SharedTables {
    /// The pool's different tiles, in order.
    kinds: Vec<u64>,
    /// By the count of each kind of tile, in two bits each.
    tables: FxHashMap<u32, Box<[u64]>>,
}

impl SharedTables {
    /// `hands` are those of one tile, of two, and so on.
    pub fn of(hands: &[Vec<Tiles>]) -> Self {
        let kinds = hands[0].iter().map(|hand| hand[0]).collect();
        let mut shared = Self { kinds, tables: FxHashMap::default() };
        for hands in hands {
            let built = parallel::map(hands.chunks(64), |hands| {
                let mut scratch = Vec::new();
                let mut built = Vec::with_capacity(hands.len());
                for tiles in hands {
                    let set = shared.set(tiles);
                    let table =
                        if tiles.len() == 1 { tiles[..].into() } else { set.build(&mut scratch) };
                    built.push((set.keys[usize::from(set.hands.all)], table));
                }
                built
            });
            shared.tables.extend(built.into_iter().flatten());
        }
        shared
    }

    /// Just the tables that the show's sets with this many large tiles need.
    pub fn of_pool(large: LargeCount) -> Self {
        let mut hands = hands_of_pool(LARGE_TILES).expect("the show's tiles are small");
        hands.truncate(Tiles::USUAL - 1);
        for hands in &mut hands {
            hands.retain(|hand| {
                let own = LargeCount::among(hand).get();
                own <= large.get() && hand.len() - own <= Tiles::USUAL - large.get()
            });
        }
        Self::of(&hands)
    }

    /// Whether one of the sets makes each of `targets`.
    pub fn made(&self, tiles: &Tiles, targets: Targets) -> Vec<bool> {
        let mut unmade = Unmade::all(targets);
        self.set(tiles).strike_off(&mut unmade);
        unmade.into_made()
    }

    fn set(&self, tiles: &Tiles) -> Set<'_> {
        let mut keys = [0; 1 << Tiles::USUAL];
        for (place, tile) in tiles.iter().enumerate() {
            let key = 1 << (2 * self.kinds.partition_point(|kind| kind < tile));
            for others in 0..1 << place {
                keys[1 << place | others] = keys[others] + key;
            }
        }
        Set { shared: self, hands: Hands::of(tiles), size: tiles.len(), keys }
    }
}

/// Some tiles, with the way to the table of each of their hands.
struct Set<'a> {
    shared: &'a SharedTables,
    hands: Hands,
    size: usize,
    /// By hand.
    keys: [u32; 1 << Tiles::USUAL],
}

impl Set<'_> {
    fn table(&self, hand: Hand) -> &[u64] {
        &self.shared.tables[&self.keys[usize::from(hand)]]
    }

    /// The tables of all but the whole hand, largest first.
    fn parts(&self) -> impl Iterator<Item = &[u64]> {
        (1..self.size).rev().flat_map(|size| self.hands.of_size(size)).map(|hand| self.table(hand))
    }

    fn pairs(&self) -> impl Iterator<Item = (&[u64], &[u64])> {
        self.hands.splits(self.hands.all).map(|(few, many)| (self.table(few), self.table(many)))
    }

    fn build(&self, scratch: &mut Vec<u64>) -> Box<[u64]> {
        let mut is_made = [false; OFTEN_MADE];
        for part in self.parts() {
            for &value in part.iter().take_while(|&&value| value < OFTEN_MADE as u64) {
                is_made[value as usize] = true;
            }
        }
        combine(self.pairs(), Signs::ALL, scratch);
        u64::sort_distinct(scratch);
        scratch.retain(|&value| value >= OFTEN_MADE as u64 || !is_made[value as usize]);
        scratch[..].into()
    }

    fn strike_off(&self, unmade: &mut Unmade) {
        for part in self.parts() {
            let Some(window) = unmade.window() else { return };
            window.of(part).for_each(unmade.striker());
        }
        for (few, many) in self.pairs() {
            let Some(window) = unmade.window() else { return };
            let mut strike = unmade.striker();
            for &known in few {
                // Times or over 1, the larger side is unchanged, and has been struck off.
                let signs = match known {
                    1 => Signs::ALL.without(Op::Multiply).without(Op::Divide),
                    _ => Signs::ALL,
                };
                window.steps_from(
                    known,
                    signs,
                    #[inline(always)]
                    |operands| operands.onwards(many),
                    #[inline(always)]
                    |_, _, result| strike(result),
                );
            }
        }
    }
}
