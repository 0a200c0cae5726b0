//! Turning four numbers for each attempt into one vector for each number.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

/// A vector is made of *blocks* of four lanes. This takes the same block of four vectors as the
/// rows of a square, and gives its columns, for every block at once.
#[inline(always)]
pub(super) fn transpose_blocks<S: Simd>(simd: S, [a, b, c, d]: [S::f32s; 4]) -> [S::f32s; 4] {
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
