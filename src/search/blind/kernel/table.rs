//! A table of a round's prefixes and suffixes.
//!
//! Three tiles and two symbols can fall in only 5,880 ways, so each prefix is evaluated once and
//! looked up. Tables of longer prefixes, or of whole suffixes, lose more to the cache than they
//! save.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, u8x16};

use crate::game::Tiles;
use crate::notation::{Symbol, apply};
use crate::search::blind::draw::{LENGTHS, ORDERS, SPLITS, SUFFIXES, TileOrder};

/// The numbers in an entry.
const WIDTH: usize = 4;
const SYMBOLS: usize = Symbol::ALL.len();
const PREFIXES: usize = SPLITS.len() * ORDERS.len() * SYMBOLS * SYMBOLS;
/// Any 16-bit index is in bounds, so looking one up needs no check. The rest is never touched.
const ROOM: usize = (1 << u16::BITS) + WIDTH;

/// The prefixes' entries, then the suffixes'.
///
/// A prefix's is its base, scale, group and value, as in [`Lanes`](super::lanes::Lanes), or NaN
/// if it is void. A suffix's is its three tiles, with -0.0 for those beyond its length.
#[derive(Clone, Debug)]
pub(super) struct Table(Box<[f32; ROOM]>);

impl Table {
    pub fn of(tiles: &Tiles) -> Self {
        let mut entries = Vec::new();
        for order in TileOrder::all().filter(|order| order.suffix == 0) {
            let [a, b, c, ..] = order.arrange(tiles).map(|tile| tile as i64);
            for first in Symbol::ALL {
                let two_tiles = Prefix { base: 0, scale: 1, group: a }.then(first, b);
                entries.extend(Symbol::ALL.map(|second| {
                    let prefix = two_tiles.and_then(|it| it.then(second, c));
                    prefix.map_or([f32::NAN; WIDTH], Prefix::entry)
                }));
            }
        }
        for order in TileOrder::all().filter(|order| order.prefix == 0) {
            let suffix = order.arrange(tiles).map(|tile| tile as f32);
            entries.extend(LENGTHS.map(|length| {
                let mut entry = [-0.0; WIDTH];
                entry[..length - 3].copy_from_slice(&suffix[3..length]);
                entry
            }));
        }
        let mut numbers = vec![0.0; ROOM];
        numbers[..entries.len() * WIDTH].copy_from_slice(entries.as_flattened());
        Self(numbers.try_into().expect("it has that size"))
    }

    /// Where the prefix is that has these choices of tiles, their order and two symbols.
    #[inline(always)]
    pub fn index_of_prefix<S: Simd>(
        split: S::i32s,
        order: S::i32s,
        first: S::i32s,
        second: S::i32s,
    ) -> S::i32s {
        // Products that do not wait for each other are quicker than Horner's rule.
        let per_order = (SYMBOLS * SYMBOLS * WIDTH) as i32;
        let tiles = split * (ORDERS.len() as i32 * per_order) + order * per_order;
        tiles + (first * (SYMBOLS * WIDTH) as i32 + second * WIDTH as i32)
    }

    /// Where the suffix is that has these choices of tiles, and of their order and number.
    #[inline(always)]
    pub fn index_of_suffix<S: Simd>(split: S::i32s, suffix: S::i32s) -> S::i32s {
        (split * SUFFIXES as i32 + suffix + PREFIXES as i32) * WIDTH as i32
    }

    /// The entries at `indices`, one to a lane, with a vector for each of their four numbers.
    #[inline(always)]
    pub fn look_up<S: Simd>(&self, simd: S, indices: &[i32]) -> [S::f32s; WIDTH] {
        let mut rows = [S::f32s::splat(simd, 0.0); WIDTH];
        for (lane, &index) in indices.iter().enumerate() {
            // Lane n's entry becomes block n / 4 of vector n % 4, which transposes into lane n.
            let entry = f32x4::from_slice(simd, &self.0[usize::from(index as u16)..][..WIDTH]);
            let block = S::mask32s::from_bitmask(simd, 0b1111 << (lane / WIDTH * WIDTH));
            let row = &mut rows[lane % WIDTH];
            *row = block.select(S::f32s::block_splat(entry), *row);
        }
        transpose_blocks(simd, rows)
    }
}

/// The start of an attempt, in whole numbers. This is the plain form of
/// [`Lanes`](super::lanes::Lanes).
#[derive(Clone, Copy)]
struct Prefix {
    base: i64,
    scale: i64,
    group: i64,
}

impl Prefix {
    fn value(self) -> i64 {
        self.base + self.scale * self.group
    }

    fn then(self, symbol: Symbol, tile: i64) -> Option<Self> {
        Some(match symbol {
            Symbol::Plus => Self { base: self.value(), scale: 1, group: tile },
            Symbol::Minus => Self { base: self.value(), scale: -1, group: tile },
            Symbol::Star => Self { base: 0, scale: self.value(), group: tile },
            letter => Self { group: apply(self.group, letter.op(), tile)?, ..self },
        })
    }

    fn entry(self) -> [f32; WIDTH] {
        [self.base, self.scale, self.group, self.value()].map(|number| number as f32)
    }
}

/// A vector is made of *blocks* of four lanes. This takes the same block of four vectors as the
/// rows of a square, and gives its columns, for every block at once.
#[inline(always)]
fn transpose_blocks<S: Simd>(simd: S, [a, b, c, d]: [S::f32s; 4]) -> [S::f32s; 4] {
    let (ac_front, ac_back) = interleave_blocks(simd, a, c);
    let (bd_front, bd_back) = interleave_blocks(simd, b, d);
    let (first, second) = interleave_blocks(simd, ac_front, bd_front);
    let (third, fourth) = interleave_blocks(simd, ac_back, bd_back);
    [first, second, third, fourth]
}

/// In each block, `a0 b0 a1 b1` and `a2 b2 a3 b3`. Each compiles to one instruction, whereas to
/// interleave whole vectors takes two with AVX2.
#[inline(always)]
fn interleave_blocks<S: Simd>(simd: S, a: S::f32s, b: S::f32s) -> (S::f32s, S::f32s) {
    if S::f32s::LEN == 4 {
        return a.interleave(b);
    }
    // The bytes of lanes 0 0 1 1, and of lanes 2 2 3 3.
    let front = u8x16::simd_from(simd, [0, 1, 2, 3, 0, 1, 2, 3, 4, 5, 6, 7, 4, 5, 6, 7]);
    let (front, back) = (S::u8s::block_splat(front), S::u8s::block_splat(front + 8));
    let is_odd = S::mask32s::from_bitmask(simd, 0b1010_1010_1010_1010);
    (
        is_odd.select(b.swizzle_dyn_within_blocks(front), a.swizzle_dyn_within_blocks(front)),
        is_odd.select(b.swizzle_dyn_within_blocks(back), a.swizzle_dyn_within_blocks(back)),
    )
}
