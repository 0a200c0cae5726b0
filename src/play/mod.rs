//! The game against the clock. It has no clock of its own: it is told how much time has passed.
//!
//! A [`Game`] goes from picking tiles on a [`Board`], to choosing a target with a [`Chooser`], to a
//! [`Contest`], and round again. It holds the whole state of play, so a front end only turns its
//! input into [`Action`]s and draws what it reads back. Its words are in
//! [`prose::game`](crate::prose::game).
//!
//! ```
//! use std::time::Duration;
//! use countdown_explorer::game::Seed;
//! use countdown_explorer::play::{Action, Change, Game, Settings};
//!
//! let mut game = Game::new(Seed(1), Settings::default());
//! game.play("100 2 5 9 8 4 710".parse()?)?;
//! assert_eq!(game.pass(Duration::from_secs(12))?, None);
//! assert_eq!(game.act(Action::HandIn("100*8 - 9*5*2".into()))?, Change::Scored);
//! assert_eq!(game.score().player, 10);
//!
//! let error = game.act(Action::Hint).unwrap_err();
//! assert_eq!(error.to_string(), "the round is over");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod contest;
mod game;
mod input;
mod lineup;
mod opponent;
mod settings;

pub use action::{Action, Change, PlayError};
pub use board::{Board, Chooser, Size};
pub use contest::{Contest, Phase};
pub use game::{Game, Score, Stage};
pub use input::{TYPING_GAP, Tap};
pub use lineup::{Invitation, Lineup, LineupError};
pub use settings::{HandSize, Settings, USUAL_CLOCK, Versus};

pub(crate) use contest::Played;
