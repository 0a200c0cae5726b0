//! Drawing an attempt from random words. A seed replays only while this stays as it is.
//!
//! An attempt's *prefix* is its first three tiles and the two symbols between them; its *suffix*
//! is the rest. Each half of a word is a fraction of 1 that makes a few choices in turn:
//!
//! | half | the usual mix, from one word | any other, from two |
//! | --- | --- | --- |
//! | 1 | the tiles' order, the length, symbol 1 | the tiles' order |
//! | 2 | symbols 2 to 5 | the length, symbol 1 |
//! | 3 | | symbols 2 and 3 |
//! | 4 | | symbols 4 and 5 |

use rand::Rng;
use rand_pcg::Pcg64Mcg;

use crate::game::{Seed, Tiles, choose};
use crate::notation::{Attempt, Symbol};
use crate::search::mix::Mix;

pub(super) const TILES: usize = Tiles::USUAL;
/// The ways of splitting the six places into the prefix's and the suffix's.
#[rustfmt::skip]
pub(super) const SPLITS: [[usize; TILES]; 20] = [
    [0, 1, 2, 3, 4, 5], [0, 1, 3, 2, 4, 5], [0, 1, 4, 2, 3, 5], [0, 1, 5, 2, 3, 4],
    [0, 2, 3, 1, 4, 5], [0, 2, 4, 1, 3, 5], [0, 2, 5, 1, 3, 4], [0, 3, 4, 1, 2, 5],
    [0, 3, 5, 1, 2, 4], [0, 4, 5, 1, 2, 3], [1, 2, 3, 0, 4, 5], [1, 2, 4, 0, 3, 5],
    [1, 2, 5, 0, 3, 4], [1, 3, 4, 0, 2, 5], [1, 3, 5, 0, 2, 4], [1, 4, 5, 0, 2, 3],
    [2, 3, 4, 0, 1, 5], [2, 3, 5, 0, 1, 4], [2, 4, 5, 0, 1, 3], [3, 4, 5, 0, 1, 2],
];
/// The orders of three tiles.
pub(super) const ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
/// The lengths, each as often as the usual mix draws it.
pub(super) const LENGTHS: [usize; 5] = [4, 5, 5, 6, 6];
/// The suffix's order and a place in [`LENGTHS`] are one choice.
pub(super) const SUFFIXES: usize = ORDERS.len() * LENGTHS.len();
/// The low bits of each half go unused. That leaves room to multiply by up to 32 options within a
/// 32-bit lane.
pub(super) const SPARE_BITS: u32 = 5;

/// The words of one attempt. The usual mix does not use the second.
pub(super) type Words = [u64; 2];

/// Turns random words into draws, in the proportions of a mix.
#[derive(Clone, Debug)]
pub(super) struct Sampler {
    pub is_usual: bool,
    /// Each length and each symbol as many times as its weight, so that an even choice will do.
    lengths: Vec<usize>,
    symbols: Vec<Symbol>,
}

impl Sampler {
    pub fn new(mix: Mix) -> Self {
        Self {
            is_usual: mix.is_usual(),
            lengths: mix.lengths.in_lowest_terms().faces(Mix::LENGTHS),
            symbols: mix.symbols.in_lowest_terms().faces(Symbol::ALL),
        }
    }

    /// Moves `generator` past the words of so many attempts.
    pub fn skip(&self, generator: &mut Pcg64Mcg, attempts: u64) {
        generator.advance(u128::from(attempts) * if self.is_usual { 1 } else { 2 });
    }

    /// The generator of `seed`, as it stands after so many attempts.
    pub fn generator_after(&self, seed: Seed, attempts: u64) -> Pcg64Mcg {
        let mut generator = seed.for_attempts();
        self.skip(&mut generator, attempts);
        generator
    }

    /// The words of the next attempt.
    pub fn next_words(&self, generator: &mut Pcg64Mcg) -> Words {
        [generator.next_u64(), if self.is_usual { 0 } else { generator.next_u64() }]
    }

    #[inline(always)]
    pub fn draw(&self, [word, second_word]: Words) -> Draw {
        let [mut first, mut second, mut third, mut fourth] =
            [word >> 32, word, second_word >> 32, second_word]
                .map(|half| half as u32 >> SPARE_BITS << SPARE_BITS);
        let split = choose(&mut first, SPLITS.len());
        let suffix = choose(&mut first, SUFFIXES);
        let prefix = choose(&mut first, ORDERS.len());
        let order = TileOrder { split, prefix, suffix: suffix / LENGTHS.len() };
        let (length, symbols) = if self.is_usual {
            // Each symbol has 4 chances in 25, but for the last.
            let symbol = |half: &mut u32| Symbol::ALL[choose(half, 25) / 4];
            let (a, b) = (symbol(&mut first), symbol(&mut second));
            let symbols = [a, b, symbol(&mut second), symbol(&mut second), symbol(&mut second)];
            (LENGTHS[suffix % LENGTHS.len()], symbols)
        } else {
            let symbol = |half: &mut u32| self.symbols[choose(half, self.symbols.len())];
            let length = self.lengths[choose(&mut second, self.lengths.len())];
            let (a, b) = (symbol(&mut second), symbol(&mut third));
            (length, [a, b, symbol(&mut third), symbol(&mut fourth), symbol(&mut fourth)])
        };
        Draw { order, length, symbols }
    }
}

/// One of the 720 orders of six tiles.
#[derive(Clone, Copy)]
pub(super) struct TileOrder {
    /// Which three tiles come first, as an index of [`SPLITS`].
    pub split: usize,
    /// Their order, as an index of [`ORDERS`].
    pub prefix: usize,
    /// The order of the other three.
    pub suffix: usize,
}

impl TileOrder {
    pub const COUNT: usize = SPLITS.len() * ORDERS.len() * ORDERS.len();

    /// Every order, by [`number`](Self::number).
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(|number| Self {
            split: number / (ORDERS.len() * ORDERS.len()),
            prefix: number / ORDERS.len() % ORDERS.len(),
            suffix: number % ORDERS.len(),
        })
    }

    /// Its own number, below [`Self::COUNT`].
    #[inline]
    pub fn number(self) -> usize {
        (self.split * ORDERS.len() + self.prefix) * ORDERS.len() + self.suffix
    }

    #[inline]
    pub fn arrange(self, tiles: &Tiles) -> [u64; TILES] {
        let places = SPLITS[self.split];
        let [a, b, c] = ORDERS[self.prefix].map(|nth| tiles[places[nth]]);
        let [d, e, f] = ORDERS[self.suffix].map(|nth| tiles[places[3 + nth]]);
        [a, b, c, d, e, f]
    }
}

/// The choices that make an attempt. Tiles and symbols beyond its length are drawn, but not used.
#[derive(Clone, Copy)]
pub(super) struct Draw {
    pub order: TileOrder,
    pub length: usize,
    pub symbols: [Symbol; TILES - 1],
}

impl Draw {
    #[inline]
    pub fn attempt(self, tiles: &Tiles) -> Attempt {
        let [first, rest @ ..] = self.order.arrange(tiles);
        Attempt::new(first, self.symbols.into_iter().zip(rest).take(self.length - 1))
    }
}
