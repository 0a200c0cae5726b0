//! Choosing budgets of attempts, so that a front end stays responsive at any speed.

use std::time::Duration;

/// Few enough for the slowest strategy on the slowest machine.
const FIRST_BUDGET: u64 = 1 << 12;

/// A spell of searching between two frames. The caller has the clock.
///
/// ```
/// use std::time::{Duration, Instant};
/// use countdown_explorer::explore::{Exploration, Setup, Stint};
/// use countdown_explorer::game::Seed;
///
/// let mut exploration = Exploration::new("3 5 6 7 7 10 759".parse()?, Seed(1), Setup::default())?;
/// exploration.pass(Duration::from_secs(1));
/// let (mut stint, start) = (Stint::new(Duration::from_millis(25)), Instant::now());
/// while exploration.has_work() && let Some(budget) = stint.budget(start.elapsed()) {
///     exploration.work(budget)?;
/// }
/// assert_eq!(exploration.search().totals().attempts, 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Stint {
    length: Duration,
    granted: u64,
}

impl Stint {
    /// A stint that should last about `length`.
    pub fn new(length: Duration) -> Self {
        Self { length, granted: 0 }
    }

    /// The next budget, now that the earlier ones have taken `elapsed`; `None` if time is up.
    pub fn budget(&mut self, elapsed: Duration) -> Option<u64> {
        let left = self.length.saturating_sub(elapsed);
        if left.is_zero() && self.granted > 0 {
            return None;
        }
        // No more than has been done already, nor than the time left has room for.
        let share = left.div_duration_f64(elapsed).min(1.0);
        let budget = ((self.granted as f64 * share) as u64).max(FIRST_BUDGET);
        self.granted = self.granted.saturating_add(budget);
        Some(budget)
    }
}
