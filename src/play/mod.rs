//! The game against the clock. It has no clock of its own: it is told how much time has passed.
//!
//! A [`Game`] goes from picking tiles on a [`Board`], to choosing a target with a [`Chooser`], to a
//! [`Contest`], and round again.
//!
//! ```
//! use std::time::Duration;
//! use countdown_explorer::game::Seed;
//! use countdown_explorer::play::{Game, Settings};
//!
//! let mut game = Game::new(Seed(1), Settings { opponent: None, ..Settings::default() });
//! game.play("100 2 5 9 8 4 710".parse()?)?;
//! let contest = game.contest_mut().unwrap();
//! contest.pass(Duration::from_secs(12))?;
//! contest.hand_in("100*8 - 9*5*2")?;
//! assert_eq!(game.score().player, 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod chooser;
mod contest;
mod game;
mod settings;

pub use board::Board;
pub use chooser::Chooser;
pub use contest::{Contest, HandInError, Outcome, Phase, Response};
pub use game::{Game, Score, Stage};
pub use settings::{Settings, USUAL_CLOCK};
