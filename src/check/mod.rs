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

// A text passes through these in turn. `checker` runs them.
//
// marked        which part of the text is the working
// token         its digits, signs and words (vocabulary), less its markup (decoration)
// punctuation   one reading: what each token means (sign, numeral), with each doubt settled
// script        that reading's steps, as expressions (expression, written)
// replay        those steps, with the numbers to hand (supply) and under the rules (house)
// readings      every reading, and the choice between them

mod advice;
mod checker;
mod choices;
mod decoration;
mod doubt;
mod expression;
mod fault;
mod from_text;
mod house;
mod in_notation;
mod marked;
mod numeral;
mod punctuation;
mod readings;
mod replay;
mod script;
mod sign;
mod supply;
mod token;
mod unreadable;
mod verdict;
mod vocabulary;
mod written;

pub use advice::Advice;
pub use checker::{check, check_unfinished, check_unfinished_under};
pub use doubt::Doubt;
pub use fault::{Breach, Fault, UnusedTile};
pub use from_text::WorkingError;
pub use unreadable::{MAX_NESTING, MAX_NUMBERS, MAX_WORKING_BYTES, Obstacle, Unreadable};
pub use verdict::{Reading, Verdict};
