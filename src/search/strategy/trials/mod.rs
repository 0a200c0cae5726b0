//! Measuring strategies: many runs of each to its first hit, and their statistics.
//!
//! [`Trials`] runs some [`Entrants`] on one round. Each strategy's [`Runs`] give a [`Statistics`], and a
//! [`League`] adds up the trials of many rounds.

mod entrants;
mod league;
mod runs;

pub use crate::search::{Interval, Point, Statistics};
pub use entrants::Entrants;
pub use league::{League, Standing};
pub use runs::{Runs, Trials, USUAL_TRIALS};
