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
mod chain;
mod count;
mod number;
mod reach;
mod scope;
mod solve;
mod spectrum;
mod window;

pub use census::{Census, CensusError, CensusPlan, SetCount, SetTotals};
pub use scope::{
    MAX_FRACTION_TILES, MAX_LISTED_TILES, MAX_SOLVED_TILES, MAX_SPECTRUM_TILES, SolveError,
    TooManyTargets,
};
pub use solve::{Answer, each_solution, solve, solve_all};
pub use spectrum::{MAX_SPECTRUM_TARGETS, Spectrum, solvable_targets, spectrum, spectrum_under};

pub(crate) use census::SharedTables;
pub(crate) use spectrum::spectrum_with_efforts;
