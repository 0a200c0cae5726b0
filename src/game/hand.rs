//! Choosing among a few things, such as the tiles of a round or the terms of a sum.

use super::Tiles;

/// Some of the things, as a bit for each place.
pub(crate) type Hand = u16;

/// Every hand of one or more of `hand`'s things, starting with all of them.
pub(crate) fn hands_within(hand: Hand) -> impl Iterator<Item = Hand> {
    // Taking 1 away and masking counts downwards in just the bits of `hand`.
    let first = Some(hand).filter(|&hand| hand != 0);
    std::iter::successors(first, move |some| Some((some - 1) & hand).filter(|&next| next != 0))
}

/// How many things `hand` has. Baseline x86-64 has no instruction for it, so this looks it up.
#[inline]
pub(crate) fn size_of_hand(hand: Hand) -> usize {
    static SIZES: [u8; 1 << Tiles::MAX] = {
        let mut sizes = [0; _];
        let mut hand = 0;
        while hand < sizes.len() {
            sizes[hand] = hand.count_ones() as u8;
            hand += 1;
        }
        sizes
    };
    SIZES[usize::from(hand)].into()
}

/// Those of `things` that are in `hand`.
pub(crate) fn in_hand<T>(hand: Hand, things: &[T]) -> impl Iterator<Item = &T> + Clone {
    let places = things.iter().enumerate();
    places.filter(move |(place, _)| hand >> place & 1 == 1).map(|(_, thing)| thing)
}

/// The different hands that some things hold.
///
/// Equal things are interchangeable, so of the hands that differ only in which of them they have,
/// one is the *name* of them all: the one with the earliest.
#[derive(Clone, Copy)]
pub(crate) struct Hands {
    /// Every thing.
    pub all: Hand,
    /// The things that equal the one before them.
    twins: Hand,
}

impl Hands {
    /// Equal things count as interchangeable where they are neighbours.
    pub fn of<T: PartialEq>(things: &[T]) -> Self {
        let twins = (1..things.len()).map(|at| Hand::from(things[at] == things[at - 1]) << at);
        Self { all: (1 << things.len()) - 1, twins: twins.sum() }
    }

    /// The things of `hand` whose earlier twin is not in it.
    #[inline]
    pub fn out_of_turn(self, hand: Hand) -> Hand {
        hand & self.twins & !(hand << 1)
    }

    #[inline]
    pub fn is_name(self, hand: Hand) -> bool {
        self.out_of_turn(hand) == 0
    }

    #[inline]
    pub fn name(self, mut hand: Hand) -> Hand {
        while let late @ 1.. = self.out_of_turn(hand) {
            // Each of them moves to the place before.
            hand ^= late | late >> 1;
        }
        hand
    }

    /// The names of the hands of `size` things.
    pub fn of_size(self, size: usize) -> impl Iterator<Item = Hand> {
        (1..=self.all).filter(move |&hand| size_of_hand(hand) == size && self.is_name(hand))
    }

    /// Each way of parting a named hand in two, once, by name, with the smaller side first.
    pub fn splits(self, hand: Hand) -> impl Iterator<Item = (Hand, Hand)> {
        hands_within(hand)
            .filter(move |&few| 2 * size_of_hand(few) <= size_of_hand(hand) && self.is_name(few))
            .map(move |few| (few, self.name(hand ^ few)))
            .filter(|&(few, many)| size_of_hand(few) < size_of_hand(many) || few <= many)
    }
}
