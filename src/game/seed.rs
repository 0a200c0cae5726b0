//! Seeds, and choices made from a generator's raw words.

use std::fmt;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

/// Fixes everything random in a run: what is dealt, and every attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Seed(pub u64);

impl Seed {
    /// The seed `n` places on, for the `n`th of a series of runs.
    #[must_use]
    pub fn plus(self, n: u64) -> Self {
        Self(self.0.wrapping_add(n))
    }

    /// The words that attempts are drawn from.
    pub(crate) fn for_attempts(self) -> Pcg64Mcg {
        Pcg64Mcg::seed_from_u64(self.0)
    }

    /// The words that tiles and targets are dealt from. They are apart from the attempts', so a
    /// dealt round replays when it is typed in.
    pub(crate) fn for_dealing(self) -> Pcg64Mcg {
        Pcg64Mcg::seed_from_u64(!self.0)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Chooses one of `options` with `bits`, and leaves in `bits` what the choice did not use.
///
/// The bits are a fraction of 1: the whole part of the product is the choice, and its fractional
/// part is the next fraction. `rand`'s own ranges may change between its releases; this cannot.
pub(crate) fn choose(bits: &mut u32, options: usize) -> usize {
    let product = u64::from(*bits) * options as u64;
    *bits = product as u32;
    (product >> 32) as usize
}
