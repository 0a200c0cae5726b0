//! The game against the clock. It has no clock of its own: it is told how much time has passed.
//!
//! A [`Game`] goes from picking tiles on a [`Board`], to choosing a target with a [`Chooser`], to a
//! [`Contest`], and round again. It holds the whole state of play, so a front end only turns its
//! input into [`Action`]s and draws what it reads back, down to the labels and sentences.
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
//! let refusal = game.act(Action::Hint).unwrap_err();
//! assert_eq!(refusal.to_string(), "the round is over");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod chooser;
mod contest;
mod deal;
mod game;
mod invitation;
mod keypad;
mod keys;
mod lineup;
mod opponent;
mod outcome;
mod refusal;
mod score;
mod settings;
mod solutions;
mod terms;
mod words;

pub use action::{Action, Change, Size};
pub use board::Board;
pub use chooser::Chooser;
pub use contest::{Contest, Phase};
pub use game::{Game, Stage};
pub use invitation::Invitation;
pub use keypad::Tap;
pub use keys::TYPING_GAP;
pub use lineup::{Lineup, LineupError};
pub use opponent::USUAL_BUDGET;
pub use outcome::{Outcome, Response};
pub use refusal::Refusal;
pub use score::Score;
pub use settings::{Settings, USUAL_CLOCK};
pub use terms::{HandSize, Seconds, TermsError, Versus};
pub use words::{Notice, Remark, RunningValue, Tone};
