//! Turning rows into columns.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8};

/// Transposes the vectors' low halves as one 4 × 4 square, and their high halves as another.
#[inline(always)]
pub(super) fn transpose_halves<S: Simd>([a, b, c, d]: [f32x8<S>; 4]) -> [f32x8<S>; 4] {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = a.simd.level().as_avx2() {
        let simd = a.simd;
        let [a, b, c, d] = both_at_once(avx2, [a.into(), b.into(), c.into(), d.into()]);
        return [a.simd_into(simd), b.simd_into(simd), c.simd_into(simd), d.simd_into(simd)];
    }
    let ((a, e), (b, f), (c, g), (d, h)) = (a.split(), b.split(), c.split(), d.split());
    let ([a, b, c, d], [e, f, g, h]) = (square([a, b, c, d]), square([e, f, g, h]));
    [a.combine(e), b.combine(f), c.combine(g), d.combine(h)]
}

#[inline(always)]
fn square<S: Simd>([a, b, c, d]: [f32x4<S>; 4]) -> [f32x4<S>; 4] {
    let ((ac_low, ac_high), (bd_low, bd_high)) = (a.interleave(c), b.interleave(d));
    let ((first, second), (third, fourth)) =
        (ac_low.interleave(bd_low), ac_high.interleave(bd_high));
    [first, second, third, fourth]
}

fearless_simd::kernel!(
    /// AVX2 shuffles both halves in one instruction, which the portable operations cannot ask for.
    #[inline(always)]
    fn both_at_once(avx2: Avx2, rows: [[f32; 8]; 4]) -> [[f32; 8]; 4] {
        #[cfg(target_arch = "x86")]
        use std::arch::x86::{_mm256_unpackhi_ps as high, _mm256_unpacklo_ps as low};
        #[cfg(target_arch = "x86_64")]
        use std::arch::x86_64::{_mm256_unpackhi_ps as high, _mm256_unpacklo_ps as low};

        let row = |at: usize| f32x8::simd_from(avx2, rows[at]).into();
        let column = |vector| f32x8::simd_from(avx2, vector).into();
        let (ac_low, ac_high) = (low(row(0), row(2)), high(row(0), row(2)));
        let (bd_low, bd_high) = (low(row(1), row(3)), high(row(1), row(3)));
        [
            column(low(ac_low, bd_low)),
            column(high(ac_low, bd_low)),
            column(low(ac_high, bd_high)),
            column(high(ac_high, bd_high)),
        ]
    }
);
