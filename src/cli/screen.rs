//! Opening the screens, for `explore` and `play`.

use countdown_explorer::game::Seed;
use countdown_explorer::play::Settings;
use countdown_explorer::prose::counted;

use super::Status;
use super::output::Output;
use super::recap::recap;
use crate::tui::{self, Opening, Watching};

/// Runs the screens, and then prints what is worth keeping from them.
pub fn run(
    opening: Opening,
    seed: Seed,
    watching: Watching,
    settings: Settings,
    out: &mut Output,
) -> anyhow::Result<Status> {
    let parting = tui::run(opening, seed, watching, settings)?;
    if let Some((search, hits)) = parting.exploration() {
        recap(out, search, hits);
    }
    if let Some(score) = parting.score() {
        let against =
            score.opponent.map(|points| format!(", the search {points}")).unwrap_or_default();
        writeln!(out, "After {}: you {}{against}.", counted(score.rounds, "round"), score.player);
    }
    Ok(if parting.is_interrupted { Status::Interrupted } else { Status::Done })
}
