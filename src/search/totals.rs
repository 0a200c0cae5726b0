//! Counts over all the attempts of a search.

use std::ops::AddAssign;

/// Within this distance of the target, a new closest rings the bell and a landing is recorded.
pub const NEAR: u64 = 10;

/// Counts over all the attempts made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// How many there were.
    pub attempts: u64,
    /// How many were negative.
    pub negative: u64,
    /// How many were void.
    pub void: u64,
    /// How many hit, whether or not the solution was new.
    pub hits: u64,
    /// How many landed on each number from [`NEAR`] below the target to as far above. All 0 unless
    /// the search was [asked to record them](super::Search::recording_landings).
    pub landings: [u64; 2 * NEAR as usize + 1],
}

impl Totals {
    /// Counts an attempt of this magnitude, which is not 0, as a hit and a landing if it is one.
    #[inline]
    pub(super) fn count_near(&mut self, magnitude: u64, target: u64, records_landings: bool) {
        self.hits += u64::from(magnitude == target);
        if records_landings && magnitude.abs_diff(target) <= NEAR {
            self.landings[(magnitude + NEAR - target) as usize] += 1;
        }
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, more: Self) {
        self.attempts += more.attempts;
        self.negative += more.negative;
        self.void += more.void;
        self.hits += more.hits;
        for (landings, more) in self.landings.iter_mut().zip(more.landings) {
            *landings += more;
        }
    }
}
