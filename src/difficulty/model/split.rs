//! Splitting a multiplication: changing a round number a little before multiplying it.

use crate::game::{Shape, Working};

/// A product whose largest factor is a multiple of 25 that has been adjusted: `(75 − 6) × 8`.
pub(in crate::difficulty) struct Split<'a> {
    /// The `75`.
    pub base: &'a Working,
    /// The `75 − 6`.
    pub adjusted: &'a Working,
    /// What the product would be if the base were left alone: 600.
    pub pitch: f64,
}

impl<'a> Split<'a> {
    pub fn of(product: &'a Working) -> Option<Self> {
        let Shape::Product(factors) = product.shape() else { return None };
        let adjusted = &factors[0].working;
        let Shape::Sum(terms) = adjusted.shape() else { return None };
        let base = &terms[0].working;
        let (before, after) = (base.value().whole()?, adjusted.value().whole()?);
        let is_split = before.is_multiple_of(25)
            && !after.is_multiple_of(25)
            && before.abs_diff(after) < before.div_ceil(2);
        let pitch = product.value().whole()? as f64 / after as f64 * before as f64;
        is_split.then_some(Self { base, adjusted, pitch })
    }
}
