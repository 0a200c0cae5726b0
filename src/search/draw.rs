//! Drawing an attempt from one random word. A seed replays only while this stays as it is.
//!
//! An attempt's *opening* is its first three tiles and the two symbols between them; its *ending*
//! is the rest. The high half of the word chooses which three tiles open, the ending's order and
//! length, the opening's order and the first symbol. The low half chooses the other four symbols.

use rand::Rng;
use rand_pcg::Pcg64Mcg;

use crate::game::{Seed, Tiles, choose};
use crate::notation::{Attempt, Symbol};

pub(super) const TILES: usize = Tiles::USUAL;
/// Equally likely: four tiles 20 % of the time, five 40 % and six 40 %.
pub(super) const LENGTHS: [usize; 5] = [4, 5, 5, 6, 6];
/// Equally likely: `d` once, and each of the others four times.
pub(super) const SYMBOLS: [Symbol; 25] = {
    let mut symbols = [Symbol::D; 25];
    let mut at = 0;
    while at < symbols.len() {
        symbols[at] = Symbol::ALL[at / 4];
        at += 1;
    }
    symbols
};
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
/// The ending's order and the length are one choice.
pub(super) const ENDINGS: usize = ORDERS.len() * LENGTHS.len();
/// The low bits of each half go unused. That leaves room to multiply by up to 32 options within a
/// 32-bit lane.
pub(super) const SPARE_BITS: u32 = 5;

/// The generator, at the word of attempt `n`.
pub(super) fn words_from(seed: Seed, n: u64) -> Pcg64Mcg {
    let mut words = seed.for_attempts();
    words.advance(u128::from(n - 1));
    words
}

/// The choices in one word.
#[derive(Clone, Copy)]
pub(super) struct Draw {
    pub parting: usize,
    pub opening: usize,
    pub ending: usize,
    pub symbols: [Symbol; TILES - 1],
}

impl Draw {
    #[inline]
    pub fn of(word: u64) -> Self {
        let [mut high, mut low] =
            [word >> 32, word].map(|half| half as u32 >> SPARE_BITS << SPARE_BITS);
        let parting = choose(&mut high, PARTINGS.len());
        let ending = choose(&mut high, ENDINGS);
        let opening = choose(&mut high, ORDERS.len());
        let symbols = std::array::from_fn(|step| {
            SYMBOLS[choose(if step == 0 { &mut high } else { &mut low }, SYMBOLS.len())]
        });
        Self { parting, opening, ending, symbols }
    }

    pub fn next(words: &mut Pcg64Mcg) -> Self {
        Self::of(words.next_u64())
    }

    #[inline]
    pub fn length(self) -> usize {
        LENGTHS[self.ending % LENGTHS.len()]
    }

    /// All six tiles in the order drawn, whatever the length.
    #[inline]
    pub fn order(self, tiles: &Tiles) -> [u64; TILES] {
        let orders = [ORDERS[self.opening], ORDERS[self.ending / LENGTHS.len()]];
        std::array::from_fn(|at| tiles[PARTINGS[self.parting][at / 3 * 3 + orders[at / 3][at % 3]]])
    }

    #[inline]
    pub fn attempt(self, tiles: &Tiles) -> Attempt {
        let [first, rest @ ..] = self.order(tiles);
        Attempt::new(first, self.symbols.into_iter().zip(rest).take(self.length() - 1))
    }
}
