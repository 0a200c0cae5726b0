//! The 8BS program's random search, with every hit checked by the [`verifier`](crate::verifier).
//!
//! A [`Survey`] works out what the search can find in a round. A [`Search`] is then told to
//! advance, and yields [`Event`]s. It knows nothing of time: a [`Pacer`] turns time into attempts.
//! It draws blindly, as the original did, unless it is given another [`strategy`].
//!
//! ```
//! use std::sync::Arc;
//! use countdown_explorer::game::Seed;
//! use countdown_explorer::search::{Search, Survey};
//!
//! let survey = Survey::of("3 5 6 7 7 10 759".parse()?)?;
//! assert_eq!(survey.in_reach(), 3);
//!
//! let mut search = Search::new(Arc::new(survey), Seed(1));
//! while !search.is_finished() {
//!     search.advance(1_000_000)?;
//! }
//! assert_eq!(search.found(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blind;
mod event;
mod goal;
mod judge;
mod mix;
mod odds;
mod pace;
mod run;
mod space;
pub mod strategy;
mod survey;
mod totals;
mod trials;

pub use event::{Event, Finding};
pub use goal::Goal;
pub use mix::{Mix, MixError, Weights};
pub use odds::{Chance, HitCounts, Spread, Tuning};
pub use pace::{BEEB_RATE, Pace, Pacer, USUAL_SAMPLE};
pub use run::Search;
pub use strategy::StrategyKind;
pub use survey::{SearchError, Survey};
pub use totals::{NEAR, Totals};
