//! The statistics of many runs of one strategy.

use std::collections::BTreeMap;

/// How many attempts each run took to its first hit. A run that was cut off is a failure: it counts
/// among the runs, and its attempts among the attempts.
///
/// ```
/// use countdown_explorer::search::strategy::trials::Statistics;
///
/// let statistics = Statistics::of(&[Some(100), Some(300), None, Some(200)], 1_200);
/// assert_eq!(statistics.solved_within(250), 0.5);
/// assert_eq!(statistics.median_attempts(), Some(200));
/// assert_eq!(statistics.expected_attempts(), Some(600.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// How many runs hit at each number of attempts.
    hit_at: BTreeMap<u64, u64>,
    /// How many were cut off at each.
    cut_off_at: BTreeMap<u64, u64>,
}

/// A range that holds the true value 19 times in 20.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Interval {
    /// Its lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

/// A corner of the curve of runs solved against attempts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// A number of attempts at which some run hit.
    pub attempts: u64,
    /// The share of all runs that had hit by then.
    pub share: f64,
}

impl Statistics {
    /// Of runs that each hit after so many attempts or, if `None`, were stopped at `cut_off`.
    pub fn of(runs: &[Option<u64>], cut_off: u64) -> Self {
        let mut statistics = Self::default();
        for run in runs {
            match *run {
                Some(attempts) => *statistics.hit_at.entry(attempts).or_default() += 1,
                None => *statistics.cut_off_at.entry(cut_off).or_default() += 1,
            }
        }
        statistics
    }

    /// Adds the runs of `other`.
    pub fn add(&mut self, other: &Self) {
        for (own, more) in
            [(&mut self.hit_at, &other.hit_at), (&mut self.cut_off_at, &other.cut_off_at)]
        {
            for (&attempts, &runs) in more {
                *own.entry(attempts).or_default() += runs;
            }
        }
    }

    /// How many runs there were.
    pub fn runs(&self) -> u64 {
        self.hits() + self.cut_off_at.values().sum::<u64>()
    }

    /// How many of them hit.
    pub fn hits(&self) -> u64 {
        self.hit_at.values().sum()
    }

    /// The share of runs that hit within so many attempts.
    pub fn solved_within(&self, attempts: u64) -> f64 {
        let hits: u64 = self.hit_at.range(..=attempts).map(|(_, runs)| runs).sum();
        hits as f64 / self.runs().max(1) as f64
    }

    /// The share of runs solved against attempts, from the quickest run to the slowest that hit.
    pub fn curve(&self) -> impl Iterator<Item = Point> {
        let (mut hits, all) = (0, self.runs());
        self.hit_at.iter().map(move |(&attempts, runs)| {
            hits += runs;
            Point { attempts, share: hits as f64 / all as f64 }
        })
    }

    /// The fewest attempts within which this share of the runs hit. `None` if too many were cut off.
    pub fn attempts_for(&self, share: f64) -> Option<u64> {
        self.curve().find(|point| point.share >= share).map(|point| point.attempts)
    }

    /// The attempts within which half of the runs hit.
    pub fn median_attempts(&self) -> Option<u64> {
        self.attempts_for(0.5)
    }

    /// All attempts made, divided by the hits: what a hit costs if each run that is cut off is
    /// followed by another. `None` if none hit.
    pub fn expected_attempts(&self) -> Option<f64> {
        let attempts = sum(&self.hit_at, |it| it) + sum(&self.cut_off_at, |it| it);
        (self.hits() > 0).then(|| attempts / self.hits() as f64)
    }

    /// The interval of [`expected_attempts`](Self::expected_attempts). `None` under three hits.
    ///
    /// That is a ratio of two sums, whose error follows from how far each run's attempts are from
    /// what the ratio allows for its hit, or for none. Waits are skewed, so the error is applied as
    /// a factor.
    pub fn interval(&self) -> Option<Interval> {
        let (runs, hits) = (self.runs() as f64, self.hits() as f64);
        let expected = self.expected_attempts().filter(|_| hits >= 3.0)?;
        let squares = sum(&self.hit_at, |attempts| (attempts - expected) * (attempts - expected))
            + sum(&self.cut_off_at, |attempts| attempts * attempts);
        let relative_error = (squares * runs / (runs - 1.0)).sqrt() / (expected * hits);
        let factor = libm::exp(students_t(hits - 1.0) * relative_error);
        Some(Interval { low: expected / factor, high: expected * factor })
    }
}

/// The sum over some runs of a function of each one's attempts.
fn sum(runs_at: &BTreeMap<u64, u64>, of_attempts: impl Fn(f64) -> f64) -> f64 {
    runs_at.iter().map(|(&attempts, &runs)| of_attempts(attempts as f64) * runs as f64).sum()
}

/// How many standard errors hold 95 % of Student's distribution, by its series in 1 / `freedom`.
/// It is within 1 % from two degrees of freedom.
fn students_t(freedom: f64) -> f64 {
    [1.589, 2.556, 2.822, 2.372, 1.960].into_iter().fold(0.0, |sum, term| sum / freedom + term)
}
