//! Tables that the sets of a census share.

use rustc_hash::FxHashMap;

use super::missing::Missing;
use super::table::combine;
use super::window::Role;
use crate::game::{Hand, Hands};
use crate::game::{Kind, Targets, Tiles};
use crate::parallel;

/// Values below this are the ones that smaller hands often make too.
const OFTEN_MADE: usize = 2_048;

/// The table of each hand of up to five tiles from one pool.
///
/// A table may leave out a value that part of its hand makes. Whatever is built on that value is
/// then made by a smaller hand, whose table is consulted too.
pub(super) struct SharedTables {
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
            let build = |scratch: &mut _, tiles| {
                let set = shared.set(tiles);
                (
                    set.keys[usize::from(set.hands.all)],
                    if tiles.len() == 1 { tiles[..].into() } else { set.build(scratch) },
                )
            };
            let built = parallel::map(hands.chunks(64), |hands| {
                let mut scratch = Vec::new();
                Vec::from_iter(hands.iter().map(|tiles| build(&mut scratch, tiles)))
            });
            shared.tables.extend(built.into_iter().flatten());
        }
        shared
    }

    pub fn set(&self, tiles: &Tiles) -> Set<'_> {
        let mut keys = [0; 1 << Tiles::USUAL];
        for (place, tile) in tiles.iter().enumerate() {
            let key = 1 << (2 * self.kinds.partition_point(|kind| kind < tile));
            (0..1 << place).for_each(|others| keys[1 << place | others] = keys[others] + key);
        }
        Set { shared: self, hands: Hands::of(tiles), size: tiles.len(), keys }
    }
}

/// Some tiles, with the way to the table of each of their hands.
pub(super) struct Set<'a> {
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
            part.iter()
                .take_while(|&&it| it < OFTEN_MADE as u64)
                .for_each(|&it| is_made[it as usize] = true);
        }
        combine(self.pairs(), scratch);
        scratch.retain(|&value| value >= OFTEN_MADE as u64 || !is_made[value as usize]);
        scratch[..].into()
    }

    /// Sets `made` to 1 for each target that the tiles can make, and to 0 for the rest.
    pub fn mark(&self, targets: Targets, made: &mut [u8]) {
        made.fill(0);
        let mut missing = Missing::new(targets, made);
        for part in self.parts() {
            let Some(window) = missing.window() else { return };
            missing.strike(window.of(part).iter().copied());
        }
        for (few, many) in self.pairs() {
            let Some(window) = missing.window() else { return };
            for &known in few {
                Role::each(
                    #[inline(always)]
                    |role| {
                        // Times or over 1, the larger side is unchanged, and has been struck off.
                        if known == 1 && role.op.kind() == Kind::Product {
                            return;
                        }
                        let Some(operands) = window.operands(known, role) else { return };
                        let others =
                            operands.onwards(many).iter().take_while(|&&it| it <= operands.high);
                        missing.strike(others.filter_map(|&other| role.step(known, other)));
                    },
                );
            }
        }
    }
}
