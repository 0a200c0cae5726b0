//! The 8BS program's notation, which needs no brackets.
//!
//! Tiles joined by the letters `p m t d` form groups, each evaluated from left to right. Then the
//! groups, joined by the signs `+ - *`, are evaluated from left to right. Nothing has precedence.
//!
//! ```
//! use countdown_explorer::notation::Attempt;
//!
//! let attempt: Attempt = "8t4m5t2+25*9".parse()?;
//! assert_eq!(attempt.value(), Some(711));
//! assert_eq!(attempt.working().unwrap().to_string(), "((8 * 4 - 5) * 2 + 25) * 9");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod groups;
mod signed;
mod spelling;
mod symbol;

pub use attempt::Attempt;
pub use groups::Group;
pub use spelling::NotationError;
pub use symbol::Symbol;

pub(crate) use attempt::apply;
pub(crate) use signed::Signed;
pub(crate) use spelling::Spelling;
