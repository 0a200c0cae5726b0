//! Drawing an attempt from random words. A seed replays only while this stays as it is.
//!
//! An attempt's *opening* is its first three tiles and the two symbols between them; its *ending*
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
/// The ways of parting the six places into the opening's and the ending's.
#[rustfmt::skip]
pub(super) const PARTINGS: [[usize; TILES]; 20] = [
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
/// The ending's order and a place in [`LENGTHS`] are one choice.
pub(super) const ENDINGS: usize = ORDERS.len() * LENGTHS.len();
/// The low bits of each half go unused. That leaves room to multiply by up to 32 options within a
/// 32-bit lane.
pub(super) const SPARE_BITS: u32 = 5;

/// The words of one attempt. The usual mix does not use the second.
pub(super) type Words = [u64; 2];

/// Turns random words into draws, in the proportions of a mix.
#[derive(Clone, Debug)]
pub(super) struct Dice {
    pub is_usual: bool,
    /// The faces of the die that chooses the length, and of the one that chooses a symbol.
    lengths: Vec<usize>,
    symbols: Vec<Symbol>,
}

impl Dice {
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
    pub fn roll(&self, generator: &mut Pcg64Mcg) -> Words {
        [generator.next_u64(), if self.is_usual { 0 } else { generator.next_u64() }]
    }

    #[inline(always)]
    pub fn draw(&self, [word, second_word]: Words) -> Draw {
        let [mut first, mut second, mut third, mut fourth] =
            [word >> 32, word, second_word >> 32, second_word]
                .map(|half| half as u32 >> SPARE_BITS << SPARE_BITS);
        let parting = choose(&mut first, PARTINGS.len());
        let ending = choose(&mut first, ENDINGS);
        let opening = choose(&mut first, ORDERS.len());
        let order = TileOrder { parting, opening, ending: ending / LENGTHS.len() };
        let symbol = |half: &mut u32| self.symbols[choose(half, self.symbols.len())];
        if self.is_usual {
            let symbols =
                std::array::from_fn(|nth| symbol(if nth == 0 { &mut first } else { &mut second }));
            Draw { order, length: LENGTHS[ending % LENGTHS.len()], symbols }
        } else {
            let length = self.lengths[choose(&mut second, self.lengths.len())];
            let symbols = [
                symbol(&mut second),
                symbol(&mut third),
                symbol(&mut third),
                symbol(&mut fourth),
                symbol(&mut fourth),
            ];
            Draw { order, length, symbols }
        }
    }
}

/// One of the 720 orders of six tiles.
#[derive(Clone, Copy)]
pub(super) struct TileOrder {
    /// Which three tiles open, as an index of [`PARTINGS`].
    pub parting: usize,
    /// Their order, as an index of [`ORDERS`].
    pub opening: usize,
    /// The order of the other three.
    pub ending: usize,
}

impl TileOrder {
    pub const COUNT: usize = PARTINGS.len() * ORDERS.len() * ORDERS.len();

    /// Every order, by [`number`](Self::number).
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(|number| Self {
            parting: number / (ORDERS.len() * ORDERS.len()),
            opening: number / ORDERS.len() % ORDERS.len(),
            ending: number % ORDERS.len(),
        })
    }

    /// Its own number, below [`Self::COUNT`].
    #[inline]
    pub fn number(self) -> usize {
        (self.parting * ORDERS.len() + self.opening) * ORDERS.len() + self.ending
    }

    #[inline]
    pub fn arrange(self, tiles: &Tiles) -> [u64; TILES] {
        let places = PARTINGS[self.parting];
        let [a, b, c] = ORDERS[self.opening].map(|nth| tiles[places[nth]]);
        let [d, e, f] = ORDERS[self.ending].map(|nth| tiles[places[3 + nth]]);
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
