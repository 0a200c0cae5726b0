//! Measuring strategies: many runs of each to its first hit, and their statistics.
//!
//! [`Trials`] runs some [`Entrants`] on one round. Each strategy's [`Runs`] give a [`Statistics`], and a
//! [`League`] adds up the trials of many rounds.

mod entrants;
mod league;
mod runs;
mod statistics;

pub use entrants::Entrants;
pub use league::{League, Standing};
pub use runs::{Runs, Trials, USUAL_TRIALS};
pub use statistics::{Interval, Point, Statistics};
