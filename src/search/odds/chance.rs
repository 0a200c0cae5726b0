//! What follows from the chance that one attempt succeeds.

use std::f64::consts::LN_2;

/// The chance that one attempt succeeds. Attempts are independent, so the wait for the first
/// success is geometric.
///
/// ```
/// use countdown_explorer::search::Survey;
///
/// let chance = Survey::of("3 5 6 7 7 10 759".parse()?)?.chance();
/// assert_eq!(chance.expected_attempts().map(f64::round), Some(122_615.0));
/// assert_eq!(chance.median_attempts(), Some(84_991));
/// assert!((chance.within(84_991) - 0.5).abs() < 1e-5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Chance(pub(super) f64);

impl Chance {
    /// The chance itself, from 0 to 1.
    pub fn get(self) -> f64 {
        self.0
    }

    /// The mean number of attempts up to the first success. `None` if there can be none.
    pub fn expected_attempts(self) -> Option<f64> {
        (self.0 > 0.0).then(|| self.0.recip())
    }

    /// The number of attempts within which half of all searches succeed.
    pub fn median_attempts(self) -> Option<u64> {
        (self.0 > 0.0).then(|| (-LN_2 / self.log_of_failure()).ceil().max(1.0) as u64)
    }

    /// The chance of a success within so many attempts.
    pub fn within(self, attempts: u64) -> f64 {
        if attempts == 0 { 0.0 } else { libm::expm1(self.log_of_failure() * attempts as f64).abs() }
    }

    fn log_of_failure(self) -> f64 {
        libm::log1p(-self.0)
    }
}

impl std::iter::Sum for Chance {
    /// The chance of any of several outcomes that exclude each other.
    fn sum<I: Iterator<Item = Self>>(chances: I) -> Self {
        Self(chances.fold(0.0, |sum, chance| sum + chance.0).min(1.0))
    }
}
