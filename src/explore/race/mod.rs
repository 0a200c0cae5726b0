//! Strategies side by side on one round.
//!
//! A [`Race`] is driven as an [`Exploration`](super::Exploration) is: it is told the time, given a
//! budget of attempts, and sent actions. Each [`Lane`] is the search that its strategy makes with
//! the race's seed, and they all go attempt for attempt.
//!
//! ```
//! use std::time::Duration;
//! use countdown_explorer::explore::race::{Race, RaceAction};
//! use countdown_explorer::explore::{Setup, State};
//! use countdown_explorer::game::Seed;
//! use countdown_explorer::search::strategy::trials::Entrants;
//!
//! let round = "100 2 5 9 8 4 710".parse()?;
//! let mut race = Race::new(round, Entrants::all(Seed(4471)), Setup::default())?;
//! race.pass(Duration::from_secs(60));
//! race.work(u64::MAX)?;
//! assert_eq!(race.state(), State::Stopped);
//! assert_eq!(race.commentary(), "Breed won, in 104 attempts. Blind took 5,917.");
//!
//! assert!(race.act(RaceAction::Pause).is_err());
//! race.act(RaceAction::Again)?;
//! assert_eq!(race.entrants().seed, Seed(4472));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod acting;
mod charts;
mod lane;
mod running;
mod words;

pub use acting::RaceAction;
pub use charts::solved_chart;
pub use lane::{Lane, LaneState};
pub use running::Race;
