//! A set of tiles, and its subsets, which are called hands.

use std::fmt;
use std::ops::Deref;

/// One to twelve tiles, smallest first, so that nothing depends on how they were typed.
///
/// The product of (tile + 1) is below 2^63. That product bounds every number that the tiles can
/// make, and the numerator plus the denominator of every fraction, so no working overflows.
///
/// ```
/// use countdown_explorer::game::Tiles;
///
/// let tiles: Tiles = "100, 2, 5, 9, 8, 4".parse()?;
/// assert_eq!(tiles.to_string(), "2 4 5 8 9 100");
/// assert_eq!(tiles.len(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiles {
    sorted: [u64; Tiles::MAX],
    len: usize,
}

/// Why some numbers are not a set of tiles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TilesError {
    /// There are none.
    #[error("there are no tiles")]
    None,
    /// There are more than [`Tiles::MAX`].
    #[error("there are too many tiles: give twelve at most")]
    TooMany,
    /// One of them is 0.
    #[error("a tile cannot be 0: tiles are whole numbers from 1")]
    Zero,
    /// A working could overflow.
    #[error("the tiles are too large: the product of (tile + 1) must be below 2^63")]
    TooLarge,
}

impl Tiles {
    /// The most tiles that a set can hold.
    pub const MAX: usize = 12;
    /// The number of tiles in a broadcast round.
    pub const USUAL: usize = 6;

    /// Checks and sorts `tiles`.
    ///
    /// # Errors
    ///
    /// If there are none or too many, or one is 0, or together they are too large.
    pub fn new(tiles: &[u64]) -> Result<Self, TilesError> {
        match tiles.len() {
            0 => return Err(TilesError::None),
            count if count > Self::MAX => return Err(TilesError::TooMany),
            _ if tiles.contains(&0) => return Err(TilesError::Zero),
            _ if ceiling(tiles) >= 1 << 63 => return Err(TilesError::TooLarge),
            _ => {}
        }
        let mut sorted = [0; Self::MAX];
        sorted[..tiles.len()].copy_from_slice(tiles);
        sorted[..tiles.len()].sort_unstable();
        Ok(Self { sorted, len: tiles.len() })
    }

    /// Those of `wanted` that this set lacks, counting copies.
    pub fn lacks(&self, wanted: &[u64]) -> Vec<u64> {
        let mut lacking = wanted.to_vec();
        for tile in self.iter() {
            if let Some(at) = lacking.iter().position(|wanted| wanted == tile) {
                lacking.remove(at);
            }
        }
        lacking
    }
}

/// A number above anything that `tiles` can make, or else the largest that there is.
pub(crate) fn ceiling(tiles: &[u64]) -> u64 {
    tiles.iter().fold(1, |product, tile| product.saturating_mul(tile.saturating_add(1)))
}

impl Deref for Tiles {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.sorted[..self.len]
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = itoa::Buffer::new();
        f.write_str(digits.format(self[0]))?;
        self[1..]
            .iter()
            .try_for_each(|&tile| f.write_str(" ").and(f.write_str(digits.format(tile))))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Tiles {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self[..].serialize(serializer)
    }
}

/// A subset of a few things, such as the tiles of a round or the terms of a sum, as a bit for each.
pub(crate) type Hand = u16;

/// Every subset of `hand` but the empty one, starting with all of it.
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
/// one is *canonical*, and stands for them all: the one with the earliest.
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

    /// The things of `hand` that equal the one before them, where that is not in `hand`.
    #[inline]
    pub fn misplaced(self, hand: Hand) -> Hand {
        hand & self.twins & !(hand << 1)
    }

    #[inline]
    pub fn is_canonical(self, hand: Hand) -> bool {
        self.misplaced(hand) == 0
    }

    /// The canonical hand that holds the same things as `hand`.
    #[inline]
    pub fn canonical(self, mut hand: Hand) -> Hand {
        while let late @ 1.. = self.misplaced(hand) {
            // Each of them moves to the place before.
            hand ^= late | late >> 1;
        }
        hand
    }

    /// The canonical hands of `size` things.
    pub fn of_size(self, size: usize) -> impl Iterator<Item = Hand> {
        (1..=self.all).filter(move |&hand| size_of_hand(hand) == size && self.is_canonical(hand))
    }

    /// Each different way of splitting a canonical hand into two, with the smaller side first.
    pub fn splits(self, hand: Hand) -> impl Iterator<Item = (Hand, Hand)> {
        hands_within(hand)
            .filter(move |&few| {
                2 * size_of_hand(few) <= size_of_hand(hand) && self.is_canonical(few)
            })
            .map(move |few| (few, self.canonical(hand ^ few)))
            .filter(|&(few, many)| size_of_hand(few) < size_of_hand(many) || few <= many)
    }
}
