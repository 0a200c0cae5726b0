//! Ways of making the next attempt, and how to add your own.
//!
//! A [`Strategy`] is asked for a [`Draft`], which it writes with a [`Drafter`], and is then told
//! how that came out, as a [`Tried`]. This is what keeps the play fair:
//!
//! - A draft has no value to read, and the drafter writes only within the [`Mix`](super::Mix).
//! - The only way to a value is to propose the draft, which makes it a counted attempt.
//! - A draft that the strategy has made before, or a rearrangement of one, is recalled from a cache
//!   instead. That is free, within an allowance of one recall to every two attempts.
//!
//! A search by a strategy that [learns](Strategy::learns) ends, whatever it proposes: after 2^20
//! attempts, `methodical` makes every other one until it has swept the mix. A strategy that does
//! not learn makes all its own attempts, and may never hit.
//!
//! This one never gives up on its nearest attempt, but draws afresh on one turn in four:
//!
//! ```
//! use std::sync::Arc;
//! use countdown_explorer::game::Seed;
//! use countdown_explorer::search::strategy::{Draft, Drafter, Strategy, Tried};
//! use countdown_explorer::search::{Entrants, Search, StrategySpec, Survey, Trials};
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
//! let mut search = Search::using_own(Arc::clone(&survey), Seed(1), Loyal::default());
//! search.advance(1_000_000)?;
//! let hit = search.recall(search.totals().attempts).unwrap();
//! assert_eq!((hit.attempt.value().map(i64::abs), hit.kept), (Some(710), Some(true)));
//!
//! // With a name, it goes wherever a built-in strategy does.
//! let rivals = [StrategySpec::own("loyal", Loyal::default), "climb:patience=20".parse()?];
//! let mut trials = Trials::new(survey, &Entrants::of(&rivals, Seed(1)), 10);
//! trials.finish(|_done| {})?;
//! assert!(trials.has_hit());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anneal;
mod breed;
mod climb;
pub(super) mod drafter;
pub(super) mod driver;
pub(super) mod history;
mod methodical;
pub(super) mod packed;
mod spec;
pub mod trials;

pub use drafter::{Drafter, NotAnAttempt};
pub use history::{HISTORY, Piece, Position, Record};
pub use spec::{Parameter, SpecError, StrategySpec};

use crate::game::Target;
use packed::Layout;

/// The strategies that come with the library. A new one is a file like `climb.rs`, listed here.
const BUILT_IN: &[spec::BuiltIn] =
    &[spec::BLIND, methodical::METHODICAL, climb::CLIMB, anneal::ANNEAL, breed::BREED];

/// A way of making the next attempt. The [module](self) has an example.
///
/// [`propose`](Self::propose) and [`keeps`](Self::keeps) take turns. A seed replays a strategy that
/// takes all its chances from the [`Drafter`].
pub trait Strategy: Send + Sync {
    /// Writes the next draft, with this `drafter` and no other.
    fn propose(&mut self, drafter: &mut Drafter) -> Draft;

    /// Learns how the last draft came out, and says whether it will build on it.
    fn keeps(&mut self, tried: Tried, drafter: &mut Drafter) -> bool;

    /// Whether it wants to be told values. If not, [`keeps`](Self::keeps) is never called, nothing
    /// is recalled, and every draft is a counted attempt.
    fn learns(&self) -> bool {
        true
    }

    /// Whether it can propose now, which is asked before each draft. If it cannot, the search
    /// returns to its caller, [waiting](super::Search::is_waiting).
    ///
    /// # Errors
    ///
    /// Why it never will, which ends the search.
    fn is_ready(&mut self, _drafter: &Drafter) -> Result<bool, String> {
        Ok(true)
    }
}

/// An attempt that is written but not yet made, and so has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub(super) layout: Layout,
    from: Option<Layout>,
}

/// A draft, and how it came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tried {
    layout: Layout,
    /// 0 if it is void.
    magnitude: u64,
    away: u64,
    is_recalled: bool,
}

impl Tried {
    /// Its value without the sign, which is what counts. `None` if it is void or 0.
    pub fn magnitude(&self) -> Option<u64> {
        (self.magnitude > 0).then_some(self.magnitude)
    }

    /// How far it is from the target: 0 for a hit, and `u64::MAX` if it is void or 0.
    pub fn away(&self) -> u64 {
        self.away
    }

    /// Whether the strategy had already made it, or a rearrangement of it.
    pub fn is_recalled(&self) -> bool {
        self.is_recalled
    }
}

/// How far `magnitude` is from the target. 0 stands for void too, and is as far off as can be.
#[inline]
pub(super) fn distance(target: Target, magnitude: u64) -> u64 {
    if magnitude == 0 { u64::MAX } else { target.away(magnitude) }
}
