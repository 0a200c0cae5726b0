//! Watching the search: the state that every front end reads.
//!
//! An [`Exploration`] is told how much time has passed, given a budget of attempts, and sent
//! [`Action`]s. A front end then reads what to show: the sample, the boxes and the charts. A
//! [race](race::Race) and a [landscape](Climbs) are [`Watched`] in the same way.
//!
//! ```
//! use std::time::Duration;
//! use countdown_explorer::explore::{Action, Exploration, Setup, State};
//! use countdown_explorer::game::Seed;
//!
//! let round = "100 2 5 9 8 4 710".parse()?;
//! let mut exploration = Exploration::new(round, Seed(4471), Setup::default())?;
//! exploration.pass(Duration::from_secs(30));
//! assert!(exploration.work(1_000_000)?.rings);
//! assert_eq!(exploration.state(), State::Stopped);
//! assert_eq!(exploration.hits()[0].finding.n, 5_917);
//!
//! assert!(exploration.act(Action::Pause).is_err());
//! exploration.act(Action::Continue)?;
//! assert_eq!(exploration.state(), State::Running);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod race;

mod action;
mod chart;
mod charts;
mod exploration;
mod frame;
mod landscape;
mod pacing;
mod sample;
mod svg;
mod transcript;
mod watched;

pub use action::{Action, ActionError, Refusal};
pub use chart::{Axis, Chart, Role, Series, Tick};
pub use exploration::{Dial, Exploration, Neighbours, Revealed};
pub use frame::{Stint, View};
pub use landscape::{Climbs, landscape_chart};
pub use sample::Row;
pub use transcript::{Item, Transcript};
pub use watched::{Mood, News, Setup, State, Status, Watched};
