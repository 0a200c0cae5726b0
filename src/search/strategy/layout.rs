//! An attempt packed into a few bytes, so that millions can be changed and kept.

use crate::game::Tiles;
use crate::notation::{Attempt, Symbol};

pub(super) const TILES: usize = Tiles::USUAL;
pub(super) const SHORTEST: usize = 4;
/// Stands in for a symbol, before a tile that is not used.
pub(super) const UNUSED: usize = Symbol::ALL.len();

/// Six numbers below 8, as the digits of an octal number. The first is the lowest digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Row(u32);

impl Row {
    /// The digits before `at`.
    fn before(self, at: usize) -> u32 {
        self.0 & ((1 << (3 * at)) - 1)
    }

    fn get(self, at: usize) -> usize {
        (self.0 >> (3 * at) & 7) as usize
    }

    fn with(self, at: usize, digit: usize) -> Self {
        Self(self.0 ^ ((self.get(at) ^ digit) as u32) << (3 * at))
    }

    fn swapped(self, a: usize, b: usize) -> Self {
        let difference = (self.get(a) ^ self.get(b)) as u32;
        Self(self.0 ^ difference << (3 * a) ^ difference << (3 * b))
    }

    /// Takes out the digit at `from`, and puts it back so that it stands at `to`.
    fn moved(self, from: usize, to: usize) -> Self {
        let rest = Self(self.before(from) | self.0 >> (3 * from + 3) << (3 * from));
        let after = rest.0 >> (3 * to) << (3 * to + 3);
        Self(rest.before(to) | (self.get(from) as u32) << (3 * to) | after)
    }
}

/// All six tiles in some order, of which the first `length` are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    /// Each tile's rank in the sorted set.
    ranks: Row,
    /// The symbol before each tile, as its index in [`Symbol::ALL`].
    symbols: Row,
}

impl Layout {
    /// The smallest tile alone, to be grown from.
    pub const START: Self = Self { ranks: Row(0o543210), symbols: Row(0o777770) };
    /// How many bits [`pack`](Self::pack) fills.
    pub const BITS: u32 = 30;
    /// Every [`number`](Self::number) is below this: 720 orders, each with 15 bits of symbols.
    pub const NUMBERS: usize = 720 << 15;

    pub fn length(self) -> usize {
        // Unused tiles come last, so count the leading digits that are 7.
        TILES - (self.symbols.0 << (u32::BITS as usize - 3 * TILES)).leading_ones() as usize / 3
    }

    pub fn rank(self, at: usize) -> usize {
        self.ranks.get(at)
    }

    /// Where the tile of this rank stands.
    pub fn find(self, rank: usize) -> usize {
        // A sum, where a search would cost a mispredicted branch.
        (1..TILES).map(|at| at * usize::from(self.rank(at) == rank)).sum()
    }

    /// The index of the symbol before the tile at `at`, or [`UNUSED`].
    pub fn symbol_index(self, at: usize) -> usize {
        self.symbols.get(at)
    }

    /// The symbol before the tile at `at`, which is used and is not the first.
    pub fn symbol(self, at: usize) -> Symbol {
        Symbol::ALL[self.symbol_index(at)]
    }

    /// Sets the symbol before the tile at `at`. On the first unused tile, this brings it into use.
    pub fn with_symbol(self, at: usize, symbol: Symbol) -> Self {
        Self { symbols: self.symbols.with(at, symbol as usize), ..self }
    }

    /// Swaps two tiles, and leaves the symbols where they are.
    pub fn swapped(self, a: usize, b: usize) -> Self {
        Self { ranks: self.ranks.swapped(a, b), ..self }
    }

    /// Moves a tile together with the symbol before it. Neither place is the first.
    pub fn moved(self, from: usize, to: usize) -> Self {
        Self { ranks: self.ranks.moved(from, to), symbols: self.symbols.moved(from, to) }
    }

    /// Stops using a tile, which is not the first.
    pub fn without(self, at: usize) -> Self {
        Self { symbols: self.symbols.with(at, UNUSED), ..self }.moved(at, TILES - 1)
    }

    /// Uses only the first `length` tiles.
    pub fn cut_to(self, length: usize) -> Self {
        self.ending_as(Self::START, length)
    }

    /// Takes the symbols of `other` from `cut` onwards, and so its length.
    pub fn ending_as(self, other: Self, cut: usize) -> Self {
        let ending = other.symbols.0 - other.symbols.before(cut);
        Self { symbols: Row(self.symbols.before(cut) | ending), ..self }
    }

    pub fn attempt(self, tiles: &Tiles) -> Attempt {
        let rest = (1..self.length()).map(|at| (self.symbol(at), tiles[self.rank(at)]));
        Attempt::new(tiles[self.rank(0)], rest)
    }

    /// A number that no other layout has.
    pub fn number(self) -> usize {
        let mut order = 0;
        for at in 0..TILES {
            let smaller = (at + 1..TILES).filter(|&later| self.rank(later) < self.rank(at));
            order = order * (TILES - at) + smaller.count();
        }
        order << 15 | self.symbols.0 as usize >> 3
    }

    /// Leaves out the first tile, which is the one that remains, and the gap before it.
    pub fn pack(self) -> u32 {
        self.ranks.0 >> 3 | self.symbols.0 >> 3 << (Self::BITS / 2)
    }

    pub fn unpack(bits: u32) -> Self {
        let ranks = Row(Row(bits).before(TILES - 1) << 3);
        let first = (0..TILES).sum::<usize>() - (1..TILES).map(|at| ranks.get(at)).sum::<usize>();
        let symbols = Row(Row(bits >> (Self::BITS / 2)).before(TILES - 1) << 3);
        Self { ranks: ranks.with(0, first), symbols }
    }
}
