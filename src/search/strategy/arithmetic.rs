//! A draft's value, and a fingerprint that it shares with its rearrangements.
//!
//! `100t4+7-2` and `2-4t100-7` are one polynomial in the tiles, but for its sign. So give each tile
//! a huge random stand-in, and work both out modulo 2^64: they come to the same magnitude, and two
//! different polynomials almost never do. The stand-ins have nothing to do with the tiles' sizes,
//! so a fingerprint says nothing about a value.

use rand::Rng;

use super::layout::{CELLS, Layout, TILES, cell_of};
use crate::game::{Seed, Tiles};
use crate::notation::Symbol;

#[derive(Clone, Debug)]
pub(super) struct Arithmetic {
    tiles: Numbers,
    stand_ins: Numbers,
}

impl Arithmetic {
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
    #[inline]
    pub fn value(&self, layout: Layout) -> Option<i64> {
        self.tiles.read(layout, |group, tile| (group % tile == 0).then(|| group / tile))
    }

    /// Drafts with the same fingerprint have the same magnitude, or are both void.
    #[inline]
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
                effects[cell_of(symbol, rank)] = Effect::of(symbol, number);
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
