//! An attempt packed into one word, so that millions can be changed and kept.

use crate::game::Tiles;
use crate::notation::{Attempt, Symbol};

pub(super) const TILES: usize = Tiles::USUAL;
pub(super) const SHORTEST: usize = 4;
/// Every cell is below this.
pub(super) const CELLS: usize = 0o100;

const CELL_BITS: usize = 6;
const RANKS: u64 = 0o07_07_07_07_07_07;
const SYMBOLS: u64 = 0o70_70_70_70_70_70;
/// Stands in for a symbol, before a tile that is not used.
const UNUSED: u64 = 7;

/// All six tiles in some order, with the unused ones last.
///
/// Each has a *cell* of two octal digits: the symbol before it, as an index into [`Symbol::ALL`],
/// and its rank among the sorted tiles. The first tile's cell is the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout(u64);

/// The cell of a tile with a symbol before it.
pub(super) fn cell_of(symbol: Symbol, rank: usize) -> usize {
    (symbol as usize) << 3 | rank
}

/// The bits of the cells before `at`.
fn before(at: usize) -> u64 {
    (1 << (CELL_BITS * at)) - 1
}

impl Layout {
    /// The smallest tile alone, to be grown from.
    pub const START: Self = Self(0o75_74_73_72_71_00);
    /// How many bits [`pack`](Self::pack) fills.
    pub const PACKED_BITS: usize = CELL_BITS * (TILES - 1);
    /// Every [`number`](Self::number) is below this: 720 orders, each with five octal symbols.
    pub const NUMBERS: usize = 720 * 0o100_000;

    pub fn cell(self, at: usize) -> usize {
        (self.0 >> (CELL_BITS * at)) as usize % CELLS
    }

    pub fn rank(self, at: usize) -> usize {
        self.cell(at) & 7
    }

    /// The symbol before the tile at `at`, which is used and is not the first.
    pub fn symbol(self, at: usize) -> Symbol {
        Symbol::ALL[self.cell(at) >> 3]
    }

    pub fn length(self) -> usize {
        // With the ranks filled in, the unused cells at the top are all ones.
        let unused_bits = ((self.0 | RANKS) << (64 - CELL_BITS * TILES)).leading_ones();
        TILES - unused_bits as usize / CELL_BITS
    }

    /// Where the tile of this rank stands.
    pub fn find(self, rank: usize) -> usize {
        // A sum, where a search would cost a mispredicted branch.
        (1..TILES).map(|at| at * usize::from(self.rank(at) == rank)).sum()
    }

    /// Sets the symbol before the tile at `at`. On the first unused tile, this brings it into use.
    pub fn with_symbol(self, at: usize, symbol: Symbol) -> Self {
        let shift = CELL_BITS * at + 3;
        Self(self.0 & !(7 << shift) | (symbol as u64) << shift)
    }

    /// Swaps two tiles, and leaves the symbols where they are.
    pub fn swapped(self, a: usize, b: usize) -> Self {
        let difference = (self.rank(a) ^ self.rank(b)) as u64;
        Self(self.0 ^ difference << (CELL_BITS * a) ^ difference << (CELL_BITS * b))
    }

    /// Moves a tile together with the symbol before it. Neither place is the first.
    pub fn moved(self, from: usize, to: usize) -> Self {
        let rest = self.0 & before(from) | self.0 >> CELL_BITS & !before(from);
        let cell = (self.cell(from) as u64) << (CELL_BITS * to);
        Self(rest & before(to) | cell | (rest & !before(to)) << CELL_BITS)
    }

    /// Stops using a tile, which is not the first.
    pub fn without(self, at: usize) -> Self {
        Self(self.0 | UNUSED << (CELL_BITS * at + 3)).moved(at, TILES - 1)
    }

    /// Uses only the first `length` tiles.
    pub fn cut_to(self, length: usize) -> Self {
        self.ending_as(Self::START, length)
    }

    /// Takes the symbols of `other` from `cut` onwards, and so its length.
    pub fn ending_as(self, other: Self, cut: usize) -> Self {
        let ending = SYMBOLS & !before(cut);
        Self(self.0 & !ending | other.0 & ending)
    }

    pub fn attempt(self, tiles: &Tiles) -> Attempt {
        let rest = (1..self.length()).map(|at| (self.symbol(at), tiles[self.rank(at)]));
        Attempt::new(tiles[self.rank(0)], rest)
    }

    /// A number that no other layout has.
    pub fn number(self) -> usize {
        let mut number = 0;
        for at in 0..TILES {
            let smaller = (at + 1..TILES).filter(|&later| self.rank(later) < self.rank(at));
            number = number * (TILES - at) + smaller.count();
        }
        (1..TILES).fold(number, |number, at| number << 3 | self.cell(at) >> 3)
    }

    /// Leaves out the first cell, which has no symbol and the one rank that is left.
    pub fn pack(self) -> u64 {
        self.0 >> CELL_BITS
    }

    /// Reads the lowest [`PACKED_BITS`](Self::PACKED_BITS) of `bits`.
    pub fn unpack(bits: u64) -> Self {
        let rest = Self(bits << CELL_BITS & before(TILES));
        let first = (0..TILES).sum::<usize>() - (1..TILES).map(|at| rest.rank(at)).sum::<usize>();
        Self(rest.0 | first as u64)
    }
}
