//! The changes that `climb`, `anneal` and `breed` share.

use super::layout::{Layout, TILES};
use super::{Draft, Drafter, Tried};
use crate::game::choose;
use crate::notation::Symbol;

#[derive(Clone, Copy)]
enum Move {
    /// Swaps any two tiles.
    Swap,
    /// Swaps a tile with the next larger one.
    Nudge,
    /// Draws one symbol again.
    Redraw,
    /// Turns an addition into a subtraction, or the other way round.
    Flip,
    /// Moves a tile and its symbol elsewhere.
    Shift,
    /// Adds or subtracts a tile that was not used.
    Add,
    /// Leaves out a tile that is not multiplied by.
    Drop,
}

/// Equally likely. Near the target, the changes that pay are those that move the value a little,
/// so they come more often.
const MOVES: [Move; 19] = {
    use Move::*;
    [
        Add, Add, Add, Add, Add, Add, Swap, Swap, Nudge, Nudge, Nudge, Nudge, Redraw, Flip, Flip,
        Shift, Drop, Drop, Drop,
    ]
};
/// The moves that come first above need a tile to spare.
const NEED_A_SPARE: usize = 6;
const SUMS: [Symbol; 4] = [Symbol::Plus, Symbol::Minus, Symbol::P, Symbol::M];

impl Drafter {
    /// `tried`, with one thing changed at random: a tile, a symbol, or the length.
    #[inline]
    pub fn vary(&mut self, tried: Tried) -> Draft {
        let first = if tried.layout.length() == TILES { NEED_A_SPARE } else { 0 };
        // Whatever the mix, `Swap` is possible, so this ends.
        loop {
            let mut bits = self.bits();
            let chosen = MOVES[first + choose(&mut bits, MOVES.len() - first)];
            if let Some(layout) = self.apply(chosen, tried.layout, bits) {
                return Draft { layout, from: Some(tried.layout) };
            }
        }
    }

    /// The start of `mother`, and then the symbols of `father` to his end, with each of his tiles
    /// that she has not used.
    pub fn cross(&mut self, mother: Tried, father: Tried) -> Draft {
        let (mut child, father) = (mother.layout, father.layout);
        let cut = 1 + self.below(child.length().min(father.length()) - 1);
        for at in cut..TILES {
            let found = child.find(father.rank(at));
            child = child.swapped(at, if found < cut { at } else { found });
        }
        Draft { layout: child.ending_as(father, cut), from: Some(mother.layout) }
    }

    /// `None` if the move would change nothing, or leave the mix.
    #[inline]
    fn apply(&mut self, chosen: Move, layout: Layout, mut bits: u32) -> Option<Layout> {
        let mut below = |count| choose(&mut bits, count);
        let length = layout.length();
        // A tile that has a symbol before it.
        let at = 1 + below(length - 1);
        match chosen {
            Move::Swap => {
                let one = below(length);
                Some(layout.swapped(one, (one + 1 + below(TILES - 1)) % TILES))
            }
            Move::Nudge => {
                let rank = below(TILES - 1);
                let (smaller, larger) = (layout.find(rank), layout.find(rank + 1));
                let tiles = &self.round().tiles;
                let is_change = smaller.min(larger) < length && tiles[rank] != tiles[rank + 1];
                is_change.then(|| layout.swapped(smaller, larger))
            }
            Move::Redraw => {
                let symbol = self.symbol();
                (symbol != layout.symbol(at)).then(|| layout.with_symbol(at, symbol))
            }
            Move::Flip => {
                let symbol = opposite(layout.symbol(at))?;
                self.has_symbol(symbol).then(|| layout.with_symbol(at, symbol))
            }
            Move::Shift => {
                let to = 1 + below(length - 1);
                (to != at).then(|| layout.moved(at, to))
            }
            Move::Add => {
                let symbol = SUMS[below(SUMS.len())];
                let spare = length + below(TILES - length);
                let longer = layout.swapped(length, spare).with_symbol(length, symbol);
                let is_allowed = self.has_symbol(symbol) && self.has_length(length + 1);
                is_allowed.then(|| longer.moved(length, 1 + below(length)))
            }
            Move::Drop => {
                let is_factor = matches!(layout.symbol(at), Symbol::Star | Symbol::T);
                (!is_factor && self.has_length(length - 1)).then(|| layout.without(at))
            }
        }
    }
}

fn opposite(symbol: Symbol) -> Option<Symbol> {
    match symbol {
        Symbol::Plus => Some(Symbol::Minus),
        Symbol::Minus => Some(Symbol::Plus),
        Symbol::P => Some(Symbol::M),
        Symbol::M => Some(Symbol::P),
        Symbol::Star | Symbol::T | Symbol::D => None,
    }
}
