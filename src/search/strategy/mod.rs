//! Ways of making the next attempt, and how to add your own.
//!
//! A [`Strategy`] is asked for a [`Draft`], which it writes with a [`Drafter`], and is then told
//! how that came out, as a [`Tried`]. This is what keeps the play fair:
//!
//! - A draft has no value to read, and the drafter writes only within the [`Mix`](super::Mix).
//! - The only way to a value is to propose the draft, which makes it a counted attempt.
//! - A draft that the strategy has made before, or a rearrangement of one, is recalled instead.
//!   That is free, within an allowance of one recall to every two attempts.
//!
//! A search ends, whatever its strategy does: if one that learns has made a million attempts,
//! `methodical` makes every other one until all in the mix have been made.
//!
//! This one never gives up on its nearest attempt, but draws afresh on one turn in four:
//!
//! ```
//! use std::sync::Arc;
//! use countdown_explorer::game::Seed;
//! use countdown_explorer::search::strategy::{Draft, Drafter, Strategy, Tried};
//! use countdown_explorer::search::{Search, Survey};
//!
//! #[derive(Clone, Default)]
//! struct Loyal {
//!     nearest: Option<Tried>,
//! }
//!
//! impl Strategy for Loyal {
//!     fn propose(&mut self, drafter: &mut Drafter) -> Draft {
//!         match self.nearest {
//!             Some(nearest) if drafter.chance(3, 4) => drafter.vary(nearest),
//!             _ => drafter.fresh(),
//!         }
//!     }
//!
//!     fn keeps(&mut self, tried: Tried, _: &mut Drafter) -> bool {
//!         let is_kept = self.nearest.is_none_or(|nearest| tried.away() <= nearest.away());
//!         if is_kept {
//!             self.nearest = Some(tried);
//!         }
//!         is_kept
//!     }
//! }
//!
//! let survey = Arc::new(Survey::of("100 2 5 9 8 4 710".parse()?)?);
//! let mut search = Search::using_own(survey, Seed(1), Loyal::default());
//! search.advance(1_000_000)?;
//! assert_eq!(search.found(), 1);
//!
//! let hit = search.recall(search.totals().attempts).unwrap();
//! assert_eq!(hit.attempt.value().map(i64::abs), Some(710));
//! assert_eq!(hit.kept, Some(true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anneal;
mod arithmetic;
mod breed;
mod climb;
mod draft;
mod drafter;
mod history;
mod interface;
mod kind;
mod layout;
mod memory;
mod methodical;
mod moves;
mod record;
mod referee;
mod steered;
pub mod trials;

pub use draft::{Draft, Tried};
pub use drafter::Drafter;
pub use history::RECALLED;
pub use interface::Strategy;
pub use kind::{StrategyKind, UnknownStrategy};
pub use record::{Piece, Record};

pub(super) use referee::Referee;
pub(super) use steered::Steered;
