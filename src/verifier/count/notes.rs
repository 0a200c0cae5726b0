//! What is known about the parts of one chain.

use std::ops::Range;

use super::sketch::Sketch;
use crate::game::Hand;

/// What the ledger has found out about a chain, and where it keeps its parts and bundles.
#[derive(Clone)]
pub(super) struct Notes {
    /// Where the parts that its last step added are. The rest are those of that step's two sides.
    pub parts: Range<usize>,
    /// The values of all its parts.
    pub values: Sketch,
    /// Where the bundles of its last run are.
    pub bundles: Range<usize>,
    /// The tiles of the terms of that run that are not inverted.
    pub leading: Hand,
    /// Whether it has a repeat that a house rule may keep it from dropping.
    pub may_be_padded: bool,
    /// Whether some factors of its last run come to 1.
    pub has_quotient_of_one: bool,
}

impl Notes {
    pub fn of_tile(tile: u64) -> Self {
        Self {
            parts: 0..0,
            values: Sketch::of(tile),
            bundles: 0..0,
            leading: 0,
            may_be_padded: false,
            has_quotient_of_one: false,
        }
    }
}
