//! Opening the screens, for `explore`, `race` and `play`.

use countdown_explorer::explore::Setup;
use countdown_explorer::game::Seed;
use countdown_explorer::play::{Game, Settings};

use super::Status;
use super::explore::summary;
use super::output::Output;
use crate::tui::{self, App, Leaving, Opening};

/// Runs the screens, and then prints what is worth keeping from them.
pub fn run(
    opening: Opening,
    seed: Seed,
    setup: Setup,
    settings: Settings,
    out: &mut Output,
) -> anyhow::Result<Status> {
    let mut app = App::new(opening, seed, setup, settings)?;
    let leaving = tui::run(&mut app)?;
    if let Some(race) = app.race() {
        writeln!(out, "{}", race.summary());
    } else if let Some(exploration) = app.exploration() {
        summary::whole(out, exploration);
    }
    for line in app.game().map(Game::summary).unwrap_or_default() {
        writeln!(out, "{line}");
    }
    Ok(if leaving == Leaving::Interrupted { Status::Interrupted } else { Status::Done })
}
