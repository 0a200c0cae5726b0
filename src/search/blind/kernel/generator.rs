//! The words of a `Pcg64Mcg`, made as fast as the kernel can use them.
//!
//! That generator multiplies its 128-bit state by a constant for each word, so each word waits for
//! the one before. Here it is leapfrogged: *n* streams start from *n* states in a row, and each
//! multiplies by the constant to the power *n*. Side by side, they give the same words in order.

use std::ops::{Add, BitAnd, BitOr, Mul, Shl, Shr};

use fearless_simd::prelude::*;
use rand::Rng;
use rand_pcg::Pcg64Mcg;

/// It uses either `vector` or `scalar`, and the compiler drops the other.
pub(super) struct Generator<S: Simd> {
    vector: Wide<S::u64s>,
    scalar: Wide<u64>,
    multiplier: Wide<u64>,
}

impl<S: Simd> Generator<S> {
    /// A vector multiplies in many small steps, so it pays only with many lanes. With fewer, the
    /// kernel is slow enough for one scalar stream to keep up.
    const USES_VECTOR: bool = S::u64s::LEN >= 8;
    pub const STREAMS: usize = if Self::USES_VECTOR { S::u64s::LEN } else { 1 };

    /// It gives the words that `plain` would.
    #[inline(always)]
    pub fn new(simd: S, plain: &Pcg64Mcg) -> Self {
        let zero = S::u64s::splat(simd, 0);
        let mut vector = Wide { high: zero, low: zero };
        let mut ahead = plain.clone();
        for lane in 0..S::u64s::LEN {
            ahead.next_u64();
            Wide { high: vector.high[lane], low: vector.low[lane] } = Wide::of(ahead.state());
        }
        Self {
            vector,
            scalar: state_after(plain, 1),
            multiplier: state_after(&Pcg64Mcg::new(1), Self::STREAMS),
        }
    }

    /// Fills `count` of `words` from `first`, where `count` is a multiple of `STREAMS`. (To cut out a
    /// slice would cost a call in the page, which is optimised for size.) A state's word is the
    /// exclusive or of its halves, rotated right by its top six bits.
    #[inline(always)]
    pub fn fill(&mut self, simd: S, words: &mut [u64], first: usize, count: usize) {
        for nth in 0..count / Self::STREAMS {
            let at = first + nth * Self::STREAMS;
            if Self::USES_VECTOR {
                let Wide { high, low } = self.vector;
                let (mixed, right) = (high ^ low, high >> 58);
                let left = (!right + 1) & 63;
                ((mixed >> right) | (mixed << left)).store_slice(&mut words[at..][..Self::STREAMS]);
                let lows = product_by_digits(low, S::u64s::splat(simd, self.multiplier.low));
                let crosses = high * self.multiplier.low + low * self.multiplier.high;
                self.vector = Wide { high: lows.high + crosses, low: lows.low };
            } else {
                let Wide { high, low } = self.scalar;
                words[at] = (high ^ low).rotate_right((high >> 58) as u32);
                self.scalar = self.scalar.times(self.multiplier);
            }
        }
    }
}

fn state_after(generator: &Pcg64Mcg, steps: usize) -> Wide<u64> {
    let mut generator = generator.clone();
    generator.advance(steps as u128);
    Wide::of(generator.state())
}

/// A 128-bit number, or one in each lane. Products wrap round.
#[derive(Clone, Copy)]
struct Wide<T> {
    high: T,
    low: T,
}

impl Wide<u64> {
    #[inline(always)]
    fn of(number: u128) -> Self {
        Self { high: (number >> 64) as u64, low: number as u64 }
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        let Self { high, low } = if cfg!(target_family = "wasm") {
            // It has no instruction for `u128`, and would call a slow routine.
            product_by_digits(self.low, other.low)
        } else {
            Self::of(u128::from(self.low) * u128::from(other.low))
        };
        let crosses =
            self.high.wrapping_mul(other.low).wrapping_add(self.low.wrapping_mul(other.high));
        Self { high: high.wrapping_add(crosses), low }
    }
}

/// The whole product of two 64-bit numbers, using nothing wider. They are multiplied as at school,
/// as the two-digit numbers `ab` and `cd`, with digits of 32 bits.
#[inline(always)]
fn product_by_digits<T>(first: T, second: T) -> Wide<T>
where
    T: Copy + Add<Output = T> + Mul<Output = T> + BitOr<Output = T>,
    T: BitAnd<u64, Output = T> + Shl<u32, Output = T> + Shr<u32, Output = T>,
{
    const DIGIT: u64 = u32::MAX as u64;
    let (a, b, c, d) = (first >> 32, first & DIGIT, second >> 32, second & DIGIT);
    let units = b * d;
    let first_cross = a * d + (units >> 32);
    let second_cross = b * c + (first_cross & DIGIT);
    Wide {
        high: a * c + (first_cross >> 32) + (second_cross >> 32),
        low: (second_cross << 32) | (units & DIGIT),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn multiplying_by_digits_gives_the_whole_product() {
        let random = (1..50).map(|steps| state_after(&Pcg64Mcg::new(1), steps).high);
        let numbers = Vec::from_iter(random.chain([0, u32::MAX.into(), u64::MAX]));
        for &a in &numbers {
            for &b in &numbers {
                let Wide { high, low } = product_by_digits(a, b);
                assert_eq!(u128::from(high) << 64 | u128::from(low), u128::from(a) * u128::from(b));
            }
        }
    }
}
