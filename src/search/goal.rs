//! When a run of the search stops.

use super::Search;
use crate::game::read_number;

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

    /// A number of hits that stands for all that are in reach.
    pub const ALL_HITS: usize = usize::MAX;

    /// The goal for these limits. With neither, it is the first hit.
    pub fn of(hits: Option<usize>, attempts: Option<u64>) -> Self {
        if hits.is_none() && attempts.is_none() { Self::FIRST_HIT } else { Self { hits, attempts } }
    }

    /// Reads a number of hits from 1, or `all`.
    pub fn read_hits(text: &str) -> Option<usize> {
        let number = if text == "all" { u64::MAX } else { read_number(text).ok()? };
        (number > 0).then(|| number.try_into().unwrap_or(Self::ALL_HITS))
    }

    /// Writes a number of hits as [`read_hits`](Self::read_hits) reads it.
    pub fn write_hits(hits: usize) -> String {
        if hits == Self::ALL_HITS { "all".to_owned() } else { hits.to_string() }
    }

    /// The most attempts that `search` may still make: 0 once the goal is met.
    pub fn attempts_left(self, search: &Search) -> u64 {
        if self.hits.is_some_and(|hits| search.found() >= hits || search.is_finished()) {
            0
        } else {
            self.attempts.unwrap_or(u64::MAX).saturating_sub(search.totals().attempts)
        }
    }
}
