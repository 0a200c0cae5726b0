//! The loop that feeds keys and time to the screens, and draws them.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anyhow::Context;
use countdown_explorer::app::App;

use super::input::{Input, Inputs, Source};
use super::screen::Screens;
use super::terminal::Terminal;
#[cfg(unix)]
use super::terminal::job;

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

/// How the user left the screens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    Quit,
    Interrupted,
}

/// Runs the screens until the user leaves. The outer error is that they never opened.
pub fn run(app: &mut App) -> anyhow::Result<anyhow::Result<Leaving>> {
    let inputs = Inputs::start()?;
    let terminal = Terminal::open().context("cannot use the terminal: try --plain")?;
    Ok(show(Screens::new(app), &inputs, terminal))
}

fn show(mut screens: Screens, inputs: &Inputs, mut terminal: Terminal) -> anyhow::Result<Leaving> {
    let mut clock = Instant::now();
    while !screens.is_over {
        terminal.show(&mut screens)?;
        let mut input = wait(inputs, screens.until_due());
        screens.pass(std::mem::replace(&mut clock, Instant::now()).elapsed())?;
        while let Some(next) = input.filter(|_| !screens.is_over) {
            match next {
                Input::Event(event) => screens.handle(&event)?,
                Input::Interrupt(Source::Key) => {
                    // Restore it first: if a script is running us, its shell takes the terminal back.
                    drop(terminal);
                    #[cfg(unix)]
                    job::interrupt()?;
                    return Ok(Leaving::Interrupted);
                }
                #[cfg(unix)]
                Input::Interrupt(Source::Signal) => return Ok(Leaving::Interrupted),
                #[cfg(unix)]
                Input::Suspend(_) if !job::can_be_resumed() => {}
                #[cfg(unix)]
                Input::Suspend(source) => {
                    let stop = if source == Source::Key { job::stop } else { job::stop_self };
                    terminal = terminal.set_aside(stop)?;
                    clock = Instant::now();
                }
                #[cfg(unix)]
                Input::Fatal(signal) => {
                    let die = || signal_hook::low_level::emulate_default_handler(signal);
                    terminal = terminal.set_aside(die)?;
                }
                Input::Failed(error) => return Err(error).context("cannot read the terminal"),
            }
            input = inputs.next(Duration::ZERO);
        }
        anyhow::ensure!(io::stdout().is_terminal(), "the terminal has gone");
    }
    Ok(Leaving::Quit)
}

/// The next input, or `None` if the screen changes or the terminal goes before there is any.
fn wait(inputs: &Inputs, until_due: Option<Duration>) -> Option<Input> {
    match until_due {
        Some(Duration::ZERO) => inputs.next(Duration::ZERO),
        Some(time) => inputs.next(time.max(FRAME)),
        None => loop {
            let input = inputs.next(PULSE);
            if input.is_some() || !io::stdout().is_terminal() {
                return input;
            }
        },
    }
}
