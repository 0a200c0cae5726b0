//! An attempt before it is made, and after.

use super::layout::Layout;
use crate::game::Target;

/// An attempt that is written but not yet made, and so has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub(super) layout: Layout,
    pub(super) from: Option<Layout>,
}

/// A draft, and how it came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tried {
    pub(super) layout: Layout,
    /// 0 if it is void.
    magnitude: u64,
    away: u64,
    is_recalled: bool,
}

impl Tried {
    pub(super) fn new(draft: Draft, magnitude: u64, target: Target, is_recalled: bool) -> Self {
        let away = if magnitude == 0 { u64::MAX } else { target.away(magnitude) };
        Self { layout: draft.layout, magnitude, away, is_recalled }
    }

    /// Its value without the sign, which is what counts. `None` if it is void or 0.
    pub fn magnitude(&self) -> Option<u64> {
        (self.magnitude > 0).then_some(self.magnitude)
    }

    /// How far it is from the target: 0 for a hit, and `u64::MAX` if it is void or 0.
    pub fn away(&self) -> u64 {
        self.away
    }

    /// Whether the strategy had already made it, or a rearrangement of it.
    pub fn is_recalled(&self) -> bool {
        self.is_recalled
    }
}
