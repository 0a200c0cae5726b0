//! Tables of a round's openings and endings.
//!
//! Three tiles and two symbols can fall in only 5,880 ways, so each opening is evaluated once and
//! looked up. Tables of longer openings, or of whole endings, lose more to the cache than they
//! save.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8, u32x8};

use super::lanes::{LANES, Lanes, SYMBOLS, Symbols};
use super::transpose::transpose_halves;
use crate::game::Tiles;
use crate::notation::Symbol;
use crate::search::blind::draw::{ENDINGS, LENGTHS, ORDERS, Order, PARTINGS, SPARE_BITS};

/// The numbers in a row.
const WIDTH: usize = 4;
/// Where the endings' rows start. An opening's symbols take three bits each.
const FIRST_ENDING: usize = PARTINGS.len() * ORDERS.len() * 64 * WIDTH;
/// Any 16-bit offset is in bounds, so looking one up needs no check. The rest is never touched.
const ROOM: usize = (1 << u16::BITS) + WIDTH;

/// An opening's row is its base, scale, group and value; the value is NaN if it is void, and
/// infinite if it is unsure. An ending's row is its three tiles, with 0 for those beyond its length.
#[derive(Clone, Debug)]
pub(super) struct Rows(Box<[f32; ROOM]>);

impl Rows {
    #[inline(always)]
    pub fn of<S: Simd>(simd: S, tiles: &Tiles) -> Self {
        let mut rows = Vec::with_capacity(ROOM);
        let bits = |nth: usize| Symbols::<S>::bits_for(Symbol::ALL[nth.min(Symbol::ALL.len() - 1)]);
        for parting in 0..PARTINGS.len() {
            for opening in 0..ORDERS.len() {
                let order = Order { parting, opening, ending: 0 }.arrange(tiles);
                let [a, b, c, ..] = order.map(|tile| f32x8::splat(simd, tile as f32));
                for first in 0..LANES {
                    let mut lanes = Lanes::new([a * 0.0, f32x8::splat(simd, 1.0), a, a]);
                    lanes.guard(a);
                    lanes.step(Symbols::chosen_by(u32x8::splat(simd, bits(first))), b);
                    lanes.guard(b);
                    lanes.step(Symbols::chosen_by(u32x8::from_fn(simd, bits)), c);
                    lanes.guard(c);
                    let value =
                        lanes.unsure.select(f32x8::splat(simd, f32::INFINITY), lanes.values());
                    // NaN must outlast the value, which a letter works out afresh.
                    let base = value.is_nan().select(value, lanes.base);
                    rows.extend(
                        (0..LANES)
                            .flat_map(|at| [base[at], lanes.scale[at], lanes.group[at], value[at]]),
                    );
                }
            }
        }
        for parting in 0..PARTINGS.len() {
            for ending in 0..ENDINGS {
                let length = LENGTHS[ending % LENGTHS.len()];
                let order =
                    Order { parting, opening: 0, ending: ending / LENGTHS.len() }.arrange(tiles);
                rows.extend(
                    (3..3 + WIDTH).map(|at| if at < length { order[at] as f32 } else { 0.0 }),
                );
            }
        }
        rows.resize(ROOM, 0.0);
        Self(rows.try_into().expect("it has been sized"))
    }

    /// The offsets of the opening and the ending that each lane's word draws. This is
    /// `Dice::draw`, as far as the second symbol.
    #[inline(always)]
    pub fn offsets<S: Simd>(high: u32x8<S>, low: u32x8<S>) -> [u32x8<S>; 2] {
        const FRACTION: u32 = u32::BITS - SPARE_BITS;
        let rest = |product: u32x8<S>| product & ((1 << FRACTION) - 1);
        let parting = (high >> SPARE_BITS) * PARTINGS.len() as u32;
        let ending = rest(parting) * ENDINGS as u32;
        let opening = rest(ending) * ORDERS.len() as u32;
        // Each symbol fills four places in the list, so two more bits are dropped.
        let first = (rest(opening) * SYMBOLS.len() as u32) >> (FRACTION + 2);
        let second = ((low >> SPARE_BITS) * SYMBOLS.len() as u32) >> (FRACTION + 2);
        let [parting, ending, opening] =
            [parting >> FRACTION, ending >> FRACTION, opening >> FRACTION];
        [
            (((parting * ORDERS.len() as u32 + opening) << 6) + (first << 3) + second)
                * WIDTH as u32,
            (parting * ENDINGS as u32 + ending) * WIDTH as u32 + FIRST_ENDING as u32,
        ]
    }

    /// The rows at eight offsets, turned so that each vector holds one of their numbers.
    #[inline(always)]
    pub fn columns<S: Simd>(&self, simd: S, offsets: &[u32; LANES]) -> [f32x8<S>; WIDTH] {
        let row = |lane: usize| {
            f32x4::from_slice(simd, &self.0[usize::from(offsets[lane] as u16)..][..WIDTH])
        };
        let pair = |lane: usize| row(lane).combine(row(lane + WIDTH));
        transpose_halves([pair(0), pair(1), pair(2), pair(3)])
    }
}
