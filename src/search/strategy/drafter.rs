//! What a strategy writes with: random draws, neighbours, crossover and dice.

use rand::Rng;
use rand_pcg::Pcg64Mcg;

use super::packed::{Layout, TILES};
use super::spec::Tunable;
use super::{Draft, StrategySpec, Tried};
use crate::game::{Round, Seed, choose};
use crate::notation::{Attempt, Symbol};
use crate::search::Mix;

const SUMS: [Symbol; 4] = [Symbol::Plus, Symbol::Minus, Symbol::P, Symbol::M];

/// A change that turns an attempt into a *neighbour*. The numbers are places in its [`Layout`].
#[derive(Clone, Copy)]
enum Change {
    /// Swaps a tile with any other, used or not.
    Swap(usize, usize),
    /// Replaces the symbol before a tile.
    Replace(usize, Symbol),
    /// Moves a tile and its symbol elsewhere.
    Shift { from: usize, to: usize },
    /// Adds or subtracts a tile that was not used.
    Add { spare: usize, symbol: Symbol, to: usize },
    /// Leaves out a tile that is not multiplied by.
    Drop(usize),
}

/// A way of drawing a [`Change`]. A nudge is a small swap, and a flip a small replacement.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Add,
    Swap,
    Nudge,
    Redraw,
    Flip,
    Shift,
    Drop,
}

/// Near the target, the changes that pay are those that move the value a little, so they weigh
/// more. Only a swap is always possible, so its weight cannot be 0.
pub const CHANGE_WEIGHTS: [(Kind, Tunable); 7] = [
    (Kind::Add, Tunable::number("add", 6, 0, 100, "how often a change adds or subtracts a spare")),
    (Kind::Swap, Tunable::number("swap", 2, 1, 100, "how often it swaps any two tiles")),
    (Kind::Nudge, Tunable::number("nudge", 4, 0, 100, "how often it swaps neighbours in size")),
    (Kind::Redraw, Tunable::number("redraw", 1, 0, 100, "how often it draws a symbol again")),
    (Kind::Flip, Tunable::number("flip", 2, 0, 100, "how often it turns plus to minus, or back")),
    (Kind::Shift, Tunable::number("shift", 1, 0, 100, "how often it moves a tile and its symbol")),
    (Kind::Drop, Tunable::number("drop", 3, 0, 100, "how often it leaves a tile out")),
];

/// Why something in the notation is not an attempt of a round and mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAnAttempt {
    /// It uses this number, of which no tile is left.
    #[error("there is no tile {0} left to use")]
    Tile(u64),
    /// It has this many tiles.
    #[error("the mix has no attempts of length {0}")]
    Length(usize),
    /// It uses this symbol.
    #[error("the mix has no {}", .0.to_char())]
    Symbol(Symbol),
}

/// Writes drafts within the mix, and rolls the dice. It evaluates nothing.
#[derive(Clone, Debug)]
pub struct Drafter {
    round: Round,
    mix: Mix,
    seed: Seed,
    words: Pcg64Mcg,
    /// Each length, symbol and kind of change, as many times as its weight.
    lengths: Vec<usize>,
    symbols: Vec<Symbol>,
    kinds: Vec<Kind>,
    /// How many of `kinds` add a tile. They come first.
    additions: usize,
    pub(crate) has_restarted: bool,
}

impl Drafter {
    pub(crate) fn new(round: Round, mix: Mix, seed: Seed, spec: &StrategySpec) -> Self {
        let kinds =
            CHANGE_WEIGHTS.map(|(kind, it)| std::iter::repeat_n(kind, spec.get(it) as usize));
        Self {
            round,
            mix,
            seed,
            words: seed.for_attempts(),
            lengths: mix.lengths.faces(Mix::LENGTHS),
            symbols: mix.symbols.faces(Symbol::ALL),
            additions: kinds[0].len(),
            kinds: kinds.into_iter().flatten().collect(),
            has_restarted: false,
        }
    }

    pub(crate) fn reseed(&mut self, seed: Seed) {
        (self.seed, self.words) = (seed, seed.for_attempts());
    }

    /// The tiles and the target.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The weights of the lengths and the symbols.
    pub fn mix(&self) -> Mix {
        self.mix
    }

    /// The seed of the run.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Whether the mix has attempts of this many tiles.
    #[inline]
    pub fn has_length(&self, length: usize) -> bool {
        let weights = self.mix.lengths.get();
        length.checked_sub(Mix::LENGTHS[0]).and_then(|at| weights.get(at)).is_some_and(|&it| it > 0)
    }

    /// Whether the mix has this symbol.
    #[inline]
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

    /// A random symbol, by the weights of the mix.
    #[inline]
    pub fn symbol(&mut self) -> Symbol {
        let at = self.below(self.symbols.len());
        self.symbols[at]
    }

    /// A random draft, by the weights of the mix.
    pub fn fresh(&mut self) -> Draft {
        let (mut layout, mut bits) = (Layout::START, self.words.next_u64() as u32);
        for at in 1..TILES {
            layout = layout.swapped(at, choose(&mut bits, at + 1)).with_symbol(at, self.symbol());
        }
        let length = self.lengths[choose(&mut bits, self.lengths.len())];
        Draft { layout: layout.cut_to(length), from: None }
    }

    /// A [fresh](Self::fresh) draft, which a chart of the search marks as a restart.
    pub fn restart(&mut self) -> Draft {
        self.has_restarted = true;
        self.fresh()
    }

    /// A random [neighbour](crate::search::neighbours) of `tried`: it has one tile, one symbol or
    /// its length changed.
    #[inline]
    pub fn vary(&mut self, tried: Tried) -> Draft {
        loop {
            let change = self.draw_change(tried.layout);
            if let Some(layout) = change.and_then(|change| self.apply(change, tried.layout)) {
                return Draft { layout, from: Some(tried.layout) };
            }
        }
    }

    /// One-point crossover: the start of `mother`, and then the symbols of `father` to his end,
    /// with each of his tiles that she has not used.
    pub fn cross(&mut self, mother: Tried, father: Tried) -> Draft {
        let (mut child, father) = (mother.layout, father.layout);
        let cut = 1 + self.below(child.length().min(father.length()) - 1);
        for at in cut..TILES {
            let found = child.find(father.rank(at));
            child = child.swapped(at, if found < cut { at } else { found });
        }
        Draft { layout: child.ending_as(father, cut), from: Some(mother.layout) }
    }

    /// The draft with these tiles, and these symbols between them. `None` if the tiles are not the
    /// round's, the symbols are not one fewer, or it is outside the mix.
    #[inline]
    pub fn write(&self, tiles: &[u64], symbols: &[Symbol]) -> Option<Draft> {
        (tiles.len() == symbols.len() + 1).then(|| self.lay_out(tiles, symbols).ok())?
    }

    /// The draft of an attempt.
    ///
    /// # Errors
    ///
    /// If it is not of this round and mix.
    pub fn copy(&self, attempt: &Attempt) -> Result<Draft, NotAnAttempt> {
        self.lay_out(&Vec::from_iter(attempt.tiles()), &Vec::from_iter(attempt.symbols()))
    }

    /// The tiles and symbols of something that has been tried.
    pub fn read(&self, tried: Tried) -> Attempt {
        tried.layout.attempt(&self.round.tiles)
    }

    #[inline(always)]
    fn lay_out(&self, tiles: &[u64], symbols: &[Symbol]) -> Result<Draft, NotAnAttempt> {
        let mut layout = Layout::START;
        for (at, &tile) in tiles.iter().enumerate() {
            let spare = (at..TILES).find(|&spare| self.round.tiles[layout.rank(spare)] == tile);
            layout = layout.swapped(at, spare.ok_or(NotAnAttempt::Tile(tile))?);
        }
        for (at, &symbol) in (1..).zip(symbols) {
            if !self.has_symbol(symbol) {
                return Err(NotAnAttempt::Symbol(symbol));
            }
            layout = layout.with_symbol(at, symbol);
        }
        let draft = self.has_length(tiles.len()).then_some(Draft { layout, from: None });
        draft.ok_or(NotAnAttempt::Length(tiles.len()))
    }

    /// The neighbour that `change` makes. `None` if it is not allowed, or would leave the mix.
    #[inline(always)]
    fn apply(&self, change: Change, layout: Layout) -> Option<Layout> {
        let length = layout.length();
        match change {
            Change::Swap(a, b) => (a.min(b) < length).then(|| layout.swapped(a, b)),
            Change::Replace(at, symbol) => (symbol != layout.symbol(at) && self.has_symbol(symbol))
                .then(|| layout.with_symbol(at, symbol)),
            Change::Shift { from, to } => (from != to).then(|| layout.moved(from, to)),
            Change::Add { spare, symbol, to } => (self.has_symbol(symbol)
                && self.has_length(length + 1))
            .then(|| layout.swapped(length, spare).with_symbol(length, symbol).moved(length, to)),
            Change::Drop(at) => {
                let is_factor = matches!(layout.symbol(at), Symbol::Star | Symbol::T);
                (!is_factor && self.has_length(length - 1)).then(|| layout.without(at))
            }
        }
    }

    /// Gives `each` every neighbour of `layout`. One attempt may come more than once.
    #[inline]
    pub(crate) fn each_neighbour(&self, layout: Layout, mut each: impl FnMut(Layout)) {
        let length = layout.length();
        for at in 0..length {
            (at + 1..TILES)
                .filter_map(|it| self.apply(Change::Swap(at, it), layout))
                .for_each(&mut each);
        }
        for at in 1..length {
            let replacements = Symbol::ALL.into_iter().map(|symbol| Change::Replace(at, symbol));
            replacements.filter_map(|change| self.apply(change, layout)).for_each(&mut each);
            let shifts = (1..length).map(|to| Change::Shift { from: at, to });
            shifts.filter_map(|change| self.apply(change, layout)).for_each(&mut each);
            self.apply(Change::Drop(at), layout).map(&mut each);
        }
        for spare in length..TILES {
            for symbol in SUMS {
                let additions = (1..=length).map(|to| Change::Add { spare, symbol, to });
                additions.filter_map(|change| self.apply(change, layout)).for_each(&mut each);
            }
        }
    }

    /// A random change. `None` if the kind that came up has nothing to work on.
    #[inline(always)]
    fn draw_change(&mut self, layout: Layout) -> Option<Change> {
        // One word is enough for several small choices, which is quicker than a roll for each.
        let mut bits = self.words.next_u64() as u32;
        let mut below = |count| choose(&mut bits, count);
        let length = layout.length();
        let first = if length == TILES { self.additions } else { 0 };
        let kind = self.kinds[first + below(self.kinds.len() - first)];
        // A tile that has a symbol before it.
        let at = 1 + below(length - 1);
        Some(match kind {
            Kind::Swap => {
                let one = below(length);
                Change::Swap(one, (one + 1 + below(TILES - 1)) % TILES)
            }
            Kind::Nudge => {
                let (rank, tiles) = (below(TILES - 1), &self.round.tiles);
                let swap = Change::Swap(layout.find(rank), layout.find(rank + 1));
                (tiles[rank] != tiles[rank + 1]).then_some(swap)?
            }
            Kind::Redraw => Change::Replace(at, self.symbol()),
            // Each of the sums stands beside its opposite.
            Kind::Flip => {
                Change::Replace(at, SUMS[SUMS.iter().position(|&it| it == layout.symbol(at))? ^ 1])
            }
            Kind::Shift => Change::Shift { from: at, to: 1 + below(length - 1) },
            Kind::Add => {
                let (symbol, spare) = (SUMS[below(SUMS.len())], length + below(TILES - length));
                Change::Add { spare, symbol, to: 1 + below(length) }
            }
            Kind::Drop => Change::Drop(at),
        })
    }
}
