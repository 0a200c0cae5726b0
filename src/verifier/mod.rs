//! The exhaustive verifier: every solution of a round, or the closest that can be made.
//!
//! It finds its values by its own arithmetic, and shares none with the code that evaluates
//! attempts, so it can check the search's hits. The two meet only as [`Working`](crate::game::Working)s.
//!
//! ```
//! use countdown_explorer::{game::Rules, verifier};
//!
//! let answer = verifier::solve_all(&"3 6 25 50 75 100 952".parse()?, &Rules::default())?;
//! assert_eq!(answer.workings().len(), 2);
//!
//! let answer = verifier::solve(&"1 3 7 10 25 50 831".parse()?, &Rules::default())?;
//! assert_eq!(answer.away(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod census;
mod listing;
mod missing;
mod reach;
mod shared;
mod solve;
mod spectrum;
mod table;
mod tally;
mod window;

pub use census::{Census, CensusError, CensusPlan, SetCount, Totals};
pub use solve::{
    Answer, MAX_FRACTION_TILES, MAX_LISTED_TILES, MAX_SOLVED_TILES, SolveError, solve, solve_all,
};
pub use spectrum::{MAX_SPECTRUM_TARGETS, Spectrum, TooManyTargets, spectrum};

pub(crate) use spectrum::spectrum_with_effort;
