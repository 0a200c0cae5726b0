//! The model behind ratings and routes, laid open so that its constants can be fitted.
//!
//! Each step costs some *effort*. A round's rating follows from the efforts of all its solutions.
//! Its route is the solution that costs least when players' *habits* are counted with the effort.
//! Both are weighted sums of measures of a working, and `examples/fit` finds the weights.

mod effort;
mod habits;
mod split;

pub use effort::{EFFORTS, INTERCEPT, SLOPE, effort_measures};
pub use habits::{HABITS, habit_measures};

pub(super) use effort::{ease, effort_of_step, effort_of_working};
pub(super) use habits::reluctance;
pub(super) use split::Split;

/// A fitted constant, and what it multiplies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weight {
    /// The measure, in words.
    pub name: &'static str,
    /// The cost of one unit of it.
    pub value: f64,
}

const fn weight(value: f64, name: &'static str) -> Weight {
    Weight { name, value }
}
