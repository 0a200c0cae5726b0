//! What every screen does, and what it can ask for.

use std::time::Duration;

use countdown_explorer::game::{Entry, Round, Seed};
use ratatui::Frame;
use ratatui::crossterm::event::Event;
use ratatui::layout::Rect;

pub trait Screen {
    /// Takes a key, a paste or the mouse. `window` is the area that it was last drawn in.
    fn handle(&mut self, event: &Event, window: Rect) -> Reply;

    fn draw(&self, frame: &mut Frame<'_>);

    /// Lets time pass. Only the screen that can be seen is given any.
    fn pass(&mut self, _time: Duration) -> Reply {
        Ok(None)
    }

    /// How long it will stay as it is if it is left alone: `None` for ever.
    fn next_change(&self) -> Option<Duration> {
        None
    }

    /// If not, the mouse is left to the terminal, for copying text.
    fn wants_mouse(&self) -> bool {
        false
    }
}

/// An error is a bug in the search, and ends the program.
pub type Reply = anyhow::Result<Option<Request>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Options,
    /// Go back to what was left for Options.
    Resume,
    RandomRound,
    TypeRound,
    /// The same, starting with the digit or the paste that asked for it.
    KeepTypingRound,
    /// Search what was typed.
    Typed(Entry),
    /// Search a round of the game, as its opponent did.
    Explore(Round, Seed),
    /// Race the strategies on the explorer's round.
    Race(Round, Seed),
    /// Race the same strategies on a new round.
    RandomRace,
    /// Go from the race to the explorer, on the same round.
    LeaveRace(Round, Seed),
    Play,
    Info,
    /// Close what lies over the screen.
    Back,
    Bell,
    Quit,
}
