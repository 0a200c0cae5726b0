//! When a run of the search stops.

use super::Search;

/// Limits on a run. The first that is reached ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// Stop with this many different solutions, or when the search is finished.
    pub hits: Option<usize>,
    /// Stop after this many attempts.
    pub attempts: Option<u64>,
}

impl Goal {
    /// The 8BS program's: stop at a solution.
    pub const FIRST_HIT: Self = Self { hits: Some(1), attempts: None };

    /// The most attempts that `search` may still make: 0 once the goal is met.
    pub fn attempts_left(self, search: &Search) -> u64 {
        if self.hits.is_some_and(|hits| search.found() >= hits || search.is_finished()) {
            0
        } else {
            self.attempts.unwrap_or(u64::MAX).saturating_sub(search.totals().attempts)
        }
    }
}
