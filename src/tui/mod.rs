//! The screens. On each, keys and time change state, and drawing only reads it.

mod app;
mod entry;
mod explorer;
mod game;
mod info;
mod input;
mod options;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anyhow::Context;
use countdown_explorer::game::Seed;
use countdown_explorer::play::{Score, Settings};
use countdown_explorer::search::{Finding, Search};

use app::App;
pub use app::Opening;
pub use explorer::Watching;
use input::{Input, Inputs};
use terminal::Screen;

/// The shortest time between two drawings of a moving screen.
const FRAME: Duration = Duration::from_millis(33);
/// How often a still screen checks that its terminal is there.
const PULSE: Duration = Duration::from_secs(1);

/// Whether there is a terminal to draw on and to read keys from.
pub fn is_possible() -> bool {
    io::stdout().is_terminal()
        && io::stdin().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// What is left when the screen has gone.
pub struct Parting {
    app: App,
    pub is_interrupted: bool,
}

impl Parting {
    /// The latest search, and its hits with the index of each one's solution.
    pub fn exploration(&self) -> Option<(&Search, &[(Finding, usize)])> {
        self.app.explorer.as_ref()?.exploration()
    }

    /// The game's score, if a round was played.
    pub fn score(&self) -> Option<Score> {
        self.app.game.as_ref().map(|game| game.score()).filter(|score| score.rounds > 0)
    }
}

/// Runs the screens until the user leaves.
pub fn run(
    opening: Opening,
    seed: Seed,
    watching: Watching,
    settings: Settings,
) -> anyhow::Result<Parting> {
    let mut app = App::new(opening, seed, watching, settings)?;
    let inputs = Inputs::start()?;
    let mut screen = Screen::open().context("cannot use the terminal: try --plain")?;
    let mut clock = Instant::now();
    while !app.is_over {
        screen.show(&mut app)?;
        let wait =
            app.next_change().map(|wait| if wait.is_zero() { wait } else { wait.max(FRAME) });
        let mut input = inputs.next(wait.unwrap_or(PULSE));
        while input.is_none() && wait.is_none() && io::stdout().is_terminal() {
            input = inputs.next(PULSE);
        }
        anyhow::ensure!(io::stdout().is_terminal(), "the terminal has gone");
        app.pass(std::mem::replace(&mut clock, Instant::now()).elapsed())?;
        while let Some(next) = input.filter(|_| !app.is_over) {
            match next {
                Input::Event(event) => app.handle(&event)?,
                Input::Interrupt => return Ok(Parting { app, is_interrupted: true }),
                Input::Failed(error) => return Err(error).context("cannot read the terminal"),
                #[cfg(unix)]
                Input::Signal(signal) => {
                    screen = screen.yield_to(signal)?;
                    clock = Instant::now();
                }
            }
            input = inputs.next(Duration::ZERO);
        }
    }
    Ok(Parting { app, is_interrupted: false })
}
