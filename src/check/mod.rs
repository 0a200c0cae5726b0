//! Reading a person's working, and judging it.
//!
//! Text that cannot be read is an [`Unreadable`] error. Text that reads but breaks the rules has a
//! [`Verdict`] with a [`Fault`].
//!
//! ```
//! use countdown_explorer::check::{Reading, check};
//! use countdown_explorer::game::Rules;
//!
//! let (round, rules) = ("100 2 5 9 8 4 710".parse()?, Rules::default());
//!
//! let verdict = check("5+2=7, 7 x 100 = 700 + 8", Reading::Either, &round, &rules)?;
//! assert_eq!((verdict.away(), verdict.points()), (Some(2), 7));
//!
//! let verdict = check("(9/2+4)*8", Reading::Either, &round, &rules)?;
//! assert_eq!(verdict.working().unwrap_err().to_string(), "9 / 2 is not whole");
//!
//! assert!(check("5^2*8", Reading::Either, &round, &rules).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod decoration;
mod fault;
mod in_notation;
mod pool;
mod replay;
mod script;
mod token;
mod unreadable;
mod verdict;
mod written;

pub use advice::Advice;
pub use fault::{Breach, Fault};
pub use unreadable::{MAX_NESTING, MAX_NUMBERS, MAX_WORKING_BYTES, Obstacle, Unreadable};
pub use verdict::{Reading, Verdict, check, check_unfinished, check_unfinished_under};
