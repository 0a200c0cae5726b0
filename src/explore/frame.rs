//! Doing a frame's worth of work, so that a front end stays responsive at any speed.

use std::time::Duration;

use crate::search::SearchError;

/// Few enough attempts for the slowest strategy on the slowest machine.
const FIRST_BUDGET: u64 = 1 << 12;

/// Something that changes with time: a watched search, a race, a landscape or a game.
pub trait View {
    /// What it reports of time and work.
    type News;

    /// Lets `time` pass, so that attempts fall due.
    ///
    /// # Errors
    ///
    /// If a search fails.
    fn pass(&mut self, time: Duration) -> Result<Self::News, SearchError>;

    /// How long it will stay as it is: zero while attempts are due, and `None` for ever.
    fn until_due(&self) -> Option<Duration>;

    /// Makes up to `budget` of the attempts that are due.
    ///
    /// # Errors
    ///
    /// If a search fails.
    fn work(&mut self, budget: u64) -> Result<Self::News, SearchError>;

    /// Lets `passed` pass, and then works until nothing is due or `clock` has moved on by `slice`.
    /// All the news goes to `hear`.
    ///
    /// # Errors
    ///
    /// If a search fails.
    fn run_frame(
        &mut self,
        passed: Duration,
        slice: Duration,
        clock: &dyn Fn() -> Duration,
        hear: &mut dyn FnMut(Self::News),
    ) -> Result<(), SearchError> {
        let (mut stint, start) = (Stint::new(slice), clock());
        hear(self.pass(passed)?);
        while self.until_due() == Some(Duration::ZERO)
            && let Some(budget) = stint.budget(clock().saturating_sub(start))
        {
            hear(self.work(budget)?);
        }
        Ok(())
    }
}

/// A time slice, handed out as budgets of attempts. The caller has the clock.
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
    /// A time slice that should last about `length`.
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
