//! A table of a round's openings and endings.
//!
//! Three tiles and two symbols can fall in only 5,880 ways, so each opening is evaluated once and
//! looked up. Tables of longer openings, or of whole endings, lose more to the cache than they
//! save.

use fearless_simd::f32x4;
use fearless_simd::prelude::*;

use super::transpose::transpose_blocks;
use crate::game::Tiles;
use crate::notation::{Symbol, apply};
use crate::search::blind::draw::{ENDINGS, LENGTHS, ORDERS, PARTINGS, TileOrder};

/// The numbers in an entry.
const WIDTH: usize = 4;
const SYMBOLS: usize = Symbol::ALL.len();
const OPENINGS: usize = PARTINGS.len() * ORDERS.len() * SYMBOLS * SYMBOLS;
/// Any 16-bit place is in bounds, so looking one up needs no check. The rest is never touched.
const ROOM: usize = (1 << u16::BITS) + WIDTH;

/// The openings' entries, then the endings'.
///
/// An opening's is its base, scale, group and value, as in [`Lanes`](super::lanes::Lanes), or NaN
/// if it is void. An ending's is its three tiles, with 0 for those beyond its length.
#[derive(Clone, Debug)]
pub(super) struct Table(Box<[f32; ROOM]>);

impl Table {
    pub fn of(tiles: &Tiles) -> Self {
        let mut entries = Vec::new();
        for order in TileOrder::all().filter(|order| order.ending == 0) {
            let [a, b, c, ..] = order.arrange(tiles).map(|tile| tile as i64);
            for first in Symbol::ALL {
                let two_tiles = Opening { base: 0, scale: 1, group: a }.then(first, b);
                entries.extend(Symbol::ALL.map(|second| {
                    let opening = two_tiles.and_then(|it| it.then(second, c));
                    opening.map_or([f32::NAN; WIDTH], Opening::entry)
                }));
            }
        }
        for order in TileOrder::all().filter(|order| order.opening == 0) {
            let ending = order.arrange(tiles).map(|tile| tile as f32);
            entries.extend(LENGTHS.map(|length| {
                let mut entry = [0.0; WIDTH];
                entry[..length - 3].copy_from_slice(&ending[3..length]);
                entry
            }));
        }
        let mut numbers = vec![0.0; ROOM];
        numbers[..entries.len() * WIDTH].copy_from_slice(entries.as_flattened());
        Self(numbers.try_into().expect("it has that size"))
    }

    /// Where the opening is that has these choices of tiles, their order and two symbols.
    #[inline(always)]
    pub fn place_of_opening<S: Simd>(
        parting: S::i32s,
        order: S::i32s,
        first: S::i32s,
        second: S::i32s,
    ) -> S::i32s {
        let tiles = parting * ORDERS.len() as i32 + order;
        ((tiles * SYMBOLS as i32 + first) * SYMBOLS as i32 + second) * WIDTH as i32
    }

    /// Where the ending is that has these choices of tiles, and of their order and number.
    #[inline(always)]
    pub fn place_of_ending<S: Simd>(parting: S::i32s, ending: S::i32s) -> S::i32s {
        (parting * ENDINGS as i32 + ending + OPENINGS as i32) * WIDTH as i32
    }

    /// The entries at `places`, one to a lane, with a vector for each of their four numbers.
    #[inline(always)]
    pub fn look_up<S: Simd>(&self, simd: S, places: &[i32]) -> [S::f32s; WIDTH] {
        let mut rows = [S::f32s::splat(simd, 0.0); WIDTH];
        for (lane, &place) in places.iter().enumerate() {
            // Lane n's entry becomes block n / 4 of vector n % 4, which transposes into lane n.
            let entry = f32x4::from_slice(simd, &self.0[usize::from(place as u16)..][..WIDTH]);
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
struct Opening {
    base: i64,
    scale: i64,
    group: i64,
}

impl Opening {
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
