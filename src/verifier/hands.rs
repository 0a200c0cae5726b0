//! The different handfuls that can be taken from a set of tiles.

use crate::game::{Tiles, subsets};

/// Some of a set's tiles, as a bit for each place.
pub(super) type Hand = u8;

/// Names each handful once. Equal tiles are interchangeable, so a hand that has only some of them
/// has the first ones.
#[derive(Clone, Copy)]
pub(super) struct Hands {
    /// Every tile.
    pub all: Hand,
    /// The tiles that equal the one before them.
    twins: Hand,
}

impl Hands {
    pub fn of(tiles: &Tiles) -> Self {
        let twins = (1..tiles.len()).map(|at| u8::from(tiles[at] == tiles[at - 1]) << at).sum();
        Self { all: u8::MAX >> (8 - tiles.len()), twins }
    }

    /// The tiles of `hand` whose earlier twin is not in it.
    pub fn out_of_turn(self, hand: Hand) -> Hand {
        hand & self.twins & !(hand << 1)
    }

    /// Whether `hand` is how its tiles are named.
    fn is_name(self, hand: Hand) -> bool {
        self.out_of_turn(hand) == 0
    }

    fn name(self, mut hand: Hand) -> Hand {
        while let late @ 1.. = self.out_of_turn(hand) {
            hand ^= late | late >> 1;
        }
        hand
    }

    pub fn of_size(self, size: usize) -> impl Iterator<Item = Hand> {
        (1..=self.all).filter(move |&hand| tiles_in(hand) == size && self.is_name(hand))
    }

    /// Each way of parting `hand` in two, once, with the smaller side first.
    pub fn splits(self, hand: Hand) -> impl Iterator<Item = (Hand, Hand)> {
        subsets(hand)
            .filter(move |&few| 2 * tiles_in(few) <= tiles_in(hand) && self.is_name(few))
            .map(move |few| (few, self.name(hand ^ few)))
            .filter(|&(few, many)| tiles_in(few) < tiles_in(many) || few <= many)
    }
}

/// How many tiles `hand` has. Baseline x86-64 has no instruction for it, so this looks it up.
pub(super) fn tiles_in(hand: Hand) -> usize {
    const SIZES: [u8; 256] = {
        let mut sizes = [0; 256];
        let mut hand = 0;
        while hand < sizes.len() {
            sizes[hand] = hand.count_ones() as u8;
            hand += 1;
        }
        sizes
    };
    SIZES[usize::from(hand)].into()
}
