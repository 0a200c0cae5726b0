//! How hard people find a round, how they would solve it, and rounds dealt to order.
//!
//! ```
//! use countdown_explorer::difficulty::{Difficulty, rate};
//!
//! assert_eq!(Difficulty::of(rate(&"25 100 9 6 2 5 602".parse()?)?), Difficulty::Easy);
//! assert_eq!(Difficulty::of(rate(&"3 6 25 50 75 100 952".parse()?)?), Difficulty::Hard);
//! assert_eq!(rate(&"1 3 7 10 25 50 831".parse()?)?, None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod model;

mod deals;
mod order;
mod rating;
mod route;

pub use deals::{DealProgress, Deals};
pub use order::{Dealt, Order, OrderError, Pool, TileCounts, TileRange};
pub use rating::{Difficulty, RatedSpectrum, Rating, UnknownDifficulty, rate};
pub use route::Route;

pub(crate) use route::{LastStep, are_tiles, goes_round_a_ban};
