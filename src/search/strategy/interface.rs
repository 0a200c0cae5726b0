//! What a strategy must do.

use super::{Draft, Drafter, Tried};

/// A way of making the next attempt. The [module](super) has an example.
///
/// The two calls take turns. A seed replays a strategy that takes all its chances from the
/// [`Drafter`].
pub trait Strategy: Send + Sync {
    /// Writes the next draft, with this `drafter` and no other.
    fn propose(&mut self, drafter: &mut Drafter) -> Draft;

    /// Learns how the last draft came out, and says whether it will build on it.
    fn keeps(&mut self, tried: Tried, drafter: &mut Drafter) -> bool;

    /// Whether it takes any notice of values. If not, [`keeps`](Self::keeps) is never called,
    /// nothing is recalled, and every draft is a counted attempt.
    fn learns(&self) -> bool {
        true
    }
}
