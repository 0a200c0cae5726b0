//! Watching the search: the state that every front end reads.
//!
//! An [`Exploration`] is told how much time has passed, given a budget of attempts, and sent
//! [`Action`]s. A front end then reads what to show: the sample, the boxes and the charts.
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

mod acting;
mod action;
mod boxes;
mod chart;
mod charts;
mod dials;
mod exploration;
mod history;
mod ladder;
mod pacing;
mod sample;
mod setup;
mod status;
mod stint;
mod transcript;

pub use action::{Action, ActionError, Refusal};
pub use boxes::Revealed;
pub use chart::{Axis, Chart, Role, Series, Tick};
pub use dials::Dial;
pub use exploration::{Exploration, News, State};
pub use history::Hit;
pub use pacing::Pacing;
pub use sample::Row;
pub use setup::Setup;
pub use status::{Mood, Status};
pub use stint::Stint;
pub use transcript::{Entry, Transcript};
