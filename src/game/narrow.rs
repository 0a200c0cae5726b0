//! Hands of eight bits, for callers that have not yet moved to `Hand`.

use super::{Value, Working, hands_within};

pub(crate) fn subsets(set: u8) -> impl Iterator<Item = u8> {
    hands_within(set.into()).map(|hand| hand as u8)
}

pub(crate) struct Part<N> {
    pub leaves: u8,
    pub value: N,
}

impl Working {
    pub(crate) fn parts(&self) -> Vec<Part<Value>> {
        let parts = self.least_parts().into_iter();
        parts.map(|part| Part { leaves: part.leaves as u8, value: part.value }).collect()
    }
}
