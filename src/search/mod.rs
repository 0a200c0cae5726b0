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

mod bit_set;
mod blind;
mod findings;
mod judge;
mod landscape;
mod mix;
mod odds;
mod pace;
mod parts;
mod run;
mod space;
pub mod strategy;
mod survey;
mod tuning;

pub use findings::Hit;
pub(crate) use findings::{Findings, chance_of_another};
pub use judge::{Event, Finding};
pub use landscape::{End, Landscape, Neighbourhood, USUAL_CLIMBS, Valued, neighbours};
pub use mix::{Mix, MixError, Weights};
pub use odds::{Chance, Spread};
pub use pace::{BEEB_RATE, Pace, Pacer, USUAL_SAMPLE};
pub use run::{Goal, NEAR, Search, Totals};
pub use strategy::trials::{
    Entrants, Interval, League, Point, Runs, Standing, Statistics, Trials, USUAL_TRIALS,
};
pub use strategy::{NotAnAttempt, Parameter, Position, SpecError, StrategySpec};
pub use survey::{SearchError, Survey};
pub use tuning::{HitCounts, Tuning};
