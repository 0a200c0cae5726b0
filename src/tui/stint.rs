//! Searching between two frames.

use std::time::{Duration, Instant};

use countdown_explorer::explore::Stint;

/// The longest that a search runs before keys are read again.
const LENGTH: Duration = Duration::from_millis(25);

/// Budgets of attempts, until the time for one frame has gone in using them.
pub fn budgets() -> impl Iterator<Item = u64> {
    let (mut stint, start) = (Stint::new(LENGTH), Instant::now());
    std::iter::from_fn(move || stint.budget(start.elapsed()))
}
