//! How hard people find a round, and rounds dealt to order.
//!
//! ```
//! use countdown_explorer::difficulty::{Difficulty, rate};
//!
//! assert_eq!(Difficulty::of(rate(&"25 100 9 6 2 5 602".parse()?)?), Difficulty::Easy);
//! assert_eq!(Difficulty::of(rate(&"3 6 25 50 75 100 952".parse()?)?), Difficulty::Hard);
//! assert_eq!(rate(&"1 3 7 10 25 50 831".parse()?)?, None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod order;
mod rating;
mod spectrum;

pub use order::{Deals, Dealt, Order, TooFewRounds};
pub use rating::{Difficulty, Rating, rate};
pub use spectrum::RatedSpectrum;
