//! Making a block of attempts, and picking out the few that the judge must see.

use std::ops::ControlFlow;

use rand_pcg::Pcg64Mcg;

use super::kernel::{Kernel, Near};
use super::seen::Seen;
use crate::search::{NEAR, Totals};

/// What one block of attempts held.
pub(super) struct Block {
    pub totals: Totals,
    /// The attempts that may be news, in order.
    pub candidates: Vec<Near>,
}

/// What is wanted of a block. The judge's standard only rises, so blocks can be made side by side
/// under the standard of the first, and none misses anything.
#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    pub target: u64,
    /// No attempt further from the target than this can be news.
    pub radius: u64,
    /// Nor can any of these.
    pub seen: &'a Seen,
    /// Whether to fill [`Totals::landings`].
    pub landings: bool,
}

impl Block {
    /// Makes `count` attempts from `generator`.
    pub fn make(kernel: &Kernel, generator: Pcg64Mcg, count: u64, wanted: Wanted) -> Self {
        let Wanted { target, radius, seen, landings } = wanted;
        let mut totals = Totals { attempts: count, ..Totals::default() };
        let mut candidates = Vec::new();
        // Looking an attempt up misses the cache. Many in a row overlap their waits.
        let mut waiting = Vec::new();
        let mut keep_unseen = |waiting: &mut Vec<Near>| {
            let is_unseen = |near: &Near| !seen.contains(kernel.dice.draw(near.words));
            candidates.extend(waiting.drain(..).filter(is_unseen));
        };
        let near = |near: Near| {
            let magnitude = near.value.unsigned_abs();
            totals.count_near(magnitude, target, landings);
            if magnitude.abs_diff(target) <= radius {
                waiting.push(near);
            }
            if waiting.len() == 256 {
                keep_unseen(&mut waiting);
            }
            ControlFlow::Continue(())
        };
        let watched = if landings { radius.max(NEAR) } else { radius };
        let counts = kernel.sweep(generator, count, target, watched, near);
        keep_unseen(&mut waiting);
        (totals.negative, totals.void) = (counts.negative, counts.void);
        Self { totals, candidates }
    }
}
