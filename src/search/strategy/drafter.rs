//! What a strategy writes with.

use rand::Rng;
use rand_pcg::Pcg64Mcg;

use super::layout::{Layout, SHORTEST, TILES};
use super::{Draft, Tried};
use crate::game::{Round, Seed, choose};
use crate::notation::{Attempt, Symbol};
use crate::search::Mix;

/// Writes drafts within the mix, and rolls the dice. It evaluates nothing.
#[derive(Clone, Debug)]
pub struct Drafter {
    round: Round,
    mix: Mix,
    words: Pcg64Mcg,
    /// Each length and each symbol, as many times as its weight.
    lengths: Vec<usize>,
    symbols: Vec<Symbol>,
}

impl Drafter {
    pub(super) fn new(round: Round, mix: Mix, seed: Seed) -> Self {
        let lengths = mix.lengths.faces(Mix::LENGTHS);
        let symbols = mix.symbols.faces(Symbol::ALL);
        Self { round, mix, words: seed.for_attempts(), lengths, symbols }
    }

    /// The tiles and the target.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Whether the mix has attempts of this many tiles.
    pub fn has_length(&self, length: usize) -> bool {
        (SHORTEST..=TILES).contains(&length) && self.mix.lengths.get()[length - SHORTEST] > 0
    }

    /// Whether the mix has this symbol.
    pub fn has_symbol(&self, symbol: Symbol) -> bool {
        self.mix.symbols.get()[symbol as usize] > 0
    }

    /// A random number from 0 up to, but not including, `count`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        self.roll(count as u64) as usize
    }

    /// True, at random, `times` times in `out_of`.
    #[inline]
    pub fn chance(&mut self, times: u64, out_of: u64) -> bool {
        self.roll(out_of) < times
    }

    /// Uses only a raw word and whole numbers, so every processor and release rolls the same.
    #[inline]
    fn roll(&mut self, sides: u64) -> u64 {
        ((u128::from(self.words.next_u64()) * u128::from(sides)) >> u64::BITS) as u64
    }

    /// Enough for several small choices, which is quicker than a roll for each.
    #[inline]
    pub(super) fn bits(&mut self) -> u32 {
        self.words.next_u64() as u32
    }

    /// A random symbol, by the weights of the mix.
    #[inline]
    pub fn symbol(&mut self) -> Symbol {
        let at = self.below(self.symbols.len());
        self.symbols[at]
    }

    /// A random draft, by the weights of the mix.
    pub fn fresh(&mut self) -> Draft {
        let (mut layout, mut bits) = (Layout::START, self.bits());
        for at in 1..TILES {
            layout = layout.swapped(at, choose(&mut bits, at + 1)).with_symbol(at, self.symbol());
        }
        let length = self.lengths[choose(&mut bits, self.lengths.len())];
        Draft { layout: layout.cut_to(length), from: None }
    }

    /// The draft with these tiles, and these symbols between them. `None` if the tiles are not the
    /// round's, the symbols are not one fewer, or it is outside the mix.
    pub fn write(&self, tiles: &[u64], symbols: &[Symbol]) -> Option<Draft> {
        if tiles.len() != symbols.len() + 1 {
            return None;
        }
        let mut layout = Layout::START;
        for (at, &tile) in tiles.iter().enumerate() {
            let spare = (at..TILES).find(|&spare| self.round.tiles[layout.rank(spare)] == tile)?;
            layout = layout.swapped(at, spare);
        }
        for (at, &symbol) in (1..).zip(symbols) {
            layout = layout.with_symbol(at, symbol);
        }
        self.allows(layout).then_some(Draft { layout, from: None })
    }

    /// The tiles and symbols of something that has been tried.
    pub fn read(&self, tried: Tried) -> Attempt {
        tried.layout.attempt(&self.round.tiles)
    }

    pub(super) fn allows(&self, layout: Layout) -> bool {
        let length = layout.length();
        self.has_length(length) && (1..length).all(|at| self.has_symbol(layout.symbol(at)))
    }
}
