//! A quick way to know that a hand cannot make a value.
//!
//! With fractions a hand has so many values that sorting them into a table costs more than the
//! table saves. Gathering their fingerprints costs little, and answers nearly every question.

use rustc_hash::FxHashSet;

use super::table::Tabled;

/// The fingerprints of a hand's values. By default they are not known, and rule nothing out.
#[derive(Clone, Default)]
pub(super) struct Fingerprints(Option<FxHashSet<u32>>);

impl Fingerprints {
    pub fn of<N: Tabled>(values: &[N]) -> Self {
        let mut fingerprints =
            FxHashSet::with_capacity_and_hasher(values.len(), Default::default());
        for value in values {
            let Some(fingerprint) = value.fingerprint() else { return Self(None) };
            fingerprints.insert(fingerprint);
        }
        Self(Some(fingerprints))
    }

    /// Whether `value` is certainly not among the values.
    #[inline(always)]
    pub fn rule_out(&self, value: impl Tabled) -> bool {
        let (Some(fingerprints), Some(own)) = (&self.0, value.fingerprint()) else { return false };
        !fingerprints.contains(&own)
    }
}
