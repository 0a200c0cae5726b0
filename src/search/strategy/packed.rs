//! An attempt packed into one word, and its fast evaluator. No strategy needs to know of either.

use rand::Rng;

use crate::game::{Seed, Tiles};
use crate::notation::{Attempt, Symbol};

pub const TILES: usize = Tiles::USUAL;
/// Every cell is below this.
const CELLS: usize = 0o100;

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
pub struct Layout(u64);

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

    fn cell(self, at: usize) -> usize {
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

    /// A key that is equal just where the attempts are: it leaves out the unused tiles, and does
    /// not tell equal tiles apart.
    pub fn key(self, tiles: &Tiles) -> u64 {
        (0..self.length()).fold(1, |key, at| {
            let first_equal = (0..TILES).filter(|&it| tiles[it] < tiles[self.rank(at)]).count();
            key << CELL_BITS | (self.cell(at) & !7 | first_equal) as u64
        })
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

/// Works out the value of a layout, and its fingerprint.
#[derive(Clone, Debug)]
pub struct Evaluator {
    tiles: Numbers,
    stand_ins: Numbers,
}

impl Evaluator {
    pub fn new(tiles: &Tiles) -> Self {
        // Equal tiles get the same stand-in. It is odd, so that products lose no bits.
        let stand_in = |rank| {
            let first_equal = tiles.partition_point(|&tile| tile < tiles[rank]);
            Seed(first_equal as u64).for_attempts().next_u64() as i64 | 1
        };
        Self {
            tiles: Numbers::new(std::array::from_fn(|rank| tiles[rank] as i64)),
            stand_ins: Numbers::new(std::array::from_fn(stand_in)),
        }
    }

    /// The same as [`Attempt::value`](crate::notation::Attempt::value).
    #[inline(always)]
    pub fn value(&self, layout: Layout) -> Option<i64> {
        self.tiles.read(layout, |group, tile| (group % tile == 0).then(|| group / tile))
    }

    /// A hash that an attempt shares with its rearrangements, which all have its magnitude.
    ///
    /// `100t4+7-2` and `2-4t100-7` are one polynomial in the tiles, but for its sign. So each tile
    /// gets a huge random stand-in, and the polynomial is worked out modulo 2^64: two different
    /// ones almost never agree. The stand-ins have nothing to do with the tiles' sizes, so a
    /// fingerprint says nothing about a value.
    #[inline(always)]
    pub fn fingerprint(&self, layout: Layout) -> u64 {
        // `9t4d2` is 18 but `9d2t4` is void, so what is divided must be the same too.
        let mut divided = 0_i64;
        let divide = |group: i64, tile: i64| {
            let quotient = group.wrapping_mul(tile.rotate_left(32) | 1);
            divided = divided.wrapping_add(quotient.wrapping_mul(quotient));
            Some(quotient)
        };
        let polynomial = self.stand_ins.read(layout, divide).unwrap_or_default();
        polynomial.unsigned_abs().wrapping_add(divided as u64)
    }
}

/// What a symbol and a tile do to a reading that stands at `base + scale * group`. Symbols are
/// random, so a branch on each would usually be mispredicted. These numbers take its place.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Effect {
    /// All ones for a letter, which leaves the base and the scale alone.
    within: i64,
    /// All ones for `+` and `-`, which make the reading so far the base.
    adds: i64,
    /// All ones for `*`, which makes it the scale.
    multiplies: i64,
    /// The scale after `+` or `-`.
    sign: i64,
    /// The group becomes `group * times + plus`.
    times: i64,
    plus: i64,
    /// What the group is divided by, or 0 for nothing. A `d` is rare enough for a branch.
    divisor: i64,
}

impl Effect {
    const NONE: Self =
        Self { within: !0, adds: 0, multiplies: 0, sign: 0, times: 1, plus: 0, divisor: 0 };

    fn of(symbol: Symbol, number: i64) -> Self {
        let new_group = Self { within: 0, times: 0, plus: number, ..Self::NONE };
        match symbol {
            Symbol::Plus => Self { adds: !0, sign: 1, ..new_group },
            Symbol::Minus => Self { adds: !0, sign: -1, ..new_group },
            Symbol::Star => Self { multiplies: !0, ..new_group },
            Symbol::P => Self { plus: number, ..Self::NONE },
            Symbol::M => Self { plus: -number, ..Self::NONE },
            Symbol::T => Self { times: number, ..Self::NONE },
            Symbol::D => Self { divisor: number, ..Self::NONE },
        }
    }
}

/// The effect of each cell of a layout, given a number for each tile.
#[derive(Clone, Debug)]
struct Numbers([Effect; CELLS]);

impl Numbers {
    fn new(numbers: [i64; TILES]) -> Self {
        let mut effects = [Effect::NONE; CELLS];
        for (rank, number) in numbers.into_iter().enumerate() {
            for symbol in Symbol::ALL {
                effects[(symbol as usize) << 3 | rank] = Effect::of(symbol, number);
            }
        }
        Self(effects)
    }

    /// Reads the notation, with `divide` for each `d`.
    #[inline(always)]
    fn read(&self, layout: Layout, mut divide: impl FnMut(i64, i64) -> Option<i64>) -> Option<i64> {
        let (mut base, mut scale, mut group) = (0_i64, 1_i64, self.0[layout.cell(0)].plus);
        for at in 1..TILES {
            let effect = &self.0[layout.cell(at)];
            if effect.divisor != 0 {
                std::hint::cold_path();
                group = divide(group, effect.divisor)?;
            }
            let so_far = base.wrapping_add(scale.wrapping_mul(group));
            base = base & effect.within | so_far & effect.adds;
            scale = scale & effect.within | so_far & effect.multiplies | effect.sign;
            group = group.wrapping_mul(effect.times).wrapping_add(effect.plus);
        }
        Some(base.wrapping_add(scale.wrapping_mul(group)))
    }
}
