//! Opening the screens, for `explore` and `play`.

use countdown_explorer::game::Seed;
use countdown_explorer::play::Settings;
use countdown_explorer::prose::counted;

use super::Status;
use super::output::Output;
use super::recap::recap;
use crate::tui::{self, App, Leaving, Opening, Watching};

/// Runs the screens, and then prints what is worth keeping from them.
pub fn run(
    opening: Opening,
    seed: Seed,
    watching: Watching,
    settings: Settings,
    out: &mut Output,
) -> anyhow::Result<Status> {
    let mut app = App::new(opening, seed, watching, settings)?;
    let leaving = tui::run(&mut app)?;
    if let Some((search, hits)) = app.explorer.as_ref().and_then(|it| it.exploration()) {
        recap(out, search, hits);
    }
    if let Some(score) = app.game.as_ref().map(|it| it.score()).filter(|score| score.rounds > 0) {
        let against =
            score.opponent.map(|points| format!(", the search {points}")).unwrap_or_default();
        writeln!(out, "After {}: you {}{against}.", counted(score.rounds, "round"), score.player);
    }
    Ok(if leaving == Leaving::Interrupted { Status::Interrupted } else { Status::Done })
}
