//! How often each length and each symbol is drawn.

use std::fmt;
use std::str::FromStr;

/// Why some numbers are not weights.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MixError {
    /// There are too few or too many.
    #[error("there must be {0} weights, with commas between them")]
    Count(usize),
    /// One is not a whole number from 0 to 100.
    #[error("each weight must be a whole number from 0 to 100")]
    OutOfRange,
    /// Nothing could be drawn.
    #[error("at least one weight must be above 0")]
    AllZero,
}

/// Whole numbers from 0 to 100, not all 0. They read and print as `20,40,40`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weights<const N: usize>([u8; N]);

impl<const N: usize> Weights<N> {
    /// The greatest weight.
    pub const MAX: u8 = 100;

    /// Checks `weights`.
    ///
    /// # Errors
    ///
    /// If one is above [`Self::MAX`], or all are 0.
    pub fn new(weights: [u8; N]) -> Result<Self, MixError> {
        if weights.iter().any(|&weight| weight > Self::MAX) {
            Err(MixError::OutOfRange)
        } else if weights == [0; N] {
            Err(MixError::AllZero)
        } else {
            Ok(Self(weights))
        }
    }

    /// The numbers themselves.
    pub const fn get(self) -> [u8; N] {
        self.0
    }

    /// Their sum.
    pub fn total(self) -> u32 {
        self.0.iter().map(|&weight| u32::from(weight)).sum()
    }

    /// Each as a share of the total, from 0 to 1.
    pub fn shares(self) -> [f64; N] {
        self.0.map(|weight| f64::from(weight) / f64::from(self.total()))
    }

    /// Each of `options` as many times as its weight, so that an even choice keeps to the weights.
    pub(super) fn faces<T: Copy>(self, options: [T; N]) -> Vec<T> {
        let weighted = options.into_iter().zip(self.0);
        weighted.flat_map(|(option, weight)| std::iter::repeat_n(option, weight.into())).collect()
    }

    /// The least whole numbers in the same proportions: `1,2,2` for `20,40,40`.
    #[must_use]
    pub fn in_lowest_terms(self) -> Self {
        let divides_all = |factor: &u8| self.0.iter().all(|weight| weight % factor == 0);
        let factor = (1..=Self::MAX).rfind(divides_all).unwrap_or(1);
        Self(self.0.map(|weight| weight / factor))
    }
}

impl<const N: usize> FromStr for Weights<N> {
    type Err = MixError;

    fn from_str(text: &str) -> Result<Self, MixError> {
        let words: [&str; N] =
            Vec::from_iter(text.split(',')).try_into().map_err(|_| MixError::Count(N))?;
        let mut weights = [0; N];
        for (weight, word) in weights.iter_mut().zip(words) {
            *weight = word.trim().parse().map_err(|_| MixError::OutOfRange)?;
        }
        Self::new(weights)
    }
}

impl<const N: usize> fmt::Display for Weights<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|weight| weight.to_string()).join(","))
    }
}

#[cfg(feature = "serde")]
impl<const N: usize> serde::Serialize for Weights<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0[..].serialize(serializer)
    }
}

/// How often each length and each symbol is drawn. Only the proportions matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Mix {
    /// Of attempts of four, five and six tiles.
    pub lengths: Weights<3>,
    /// Of `+ - * p m t d`, as in [`Symbol::ALL`](crate::notation::Symbol::ALL).
    pub symbols: Weights<7>,
}

impl Mix {
    /// The 8BS program's.
    pub const USUAL: Self =
        Self { lengths: Weights([20, 40, 40]), symbols: Weights([4, 4, 4, 4, 4, 4, 1]) };

    /// The numbers of tiles that [`lengths`](Self::lengths) weighs.
    pub const LENGTHS: [usize; 3] = [4, 5, 6];

    /// The same proportions in the least whole numbers. Mixes that agree in this draw alike.
    #[must_use]
    pub fn in_lowest_terms(self) -> Self {
        Self { lengths: self.lengths.in_lowest_terms(), symbols: self.symbols.in_lowest_terms() }
    }

    /// Whether it has the proportions of [`Self::USUAL`], however they are written.
    pub fn is_usual(self) -> bool {
        self.in_lowest_terms() == Self::USUAL.in_lowest_terms()
    }
}

impl Default for Mix {
    fn default() -> Self {
        Self::USUAL
    }
}
