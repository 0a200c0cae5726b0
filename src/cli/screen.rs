//! Opening the screens, for `explore`, `race`, `landscape` and `play`.

use anyhow::ensure;
use countdown_explorer::app::{App, Link, ViewName};
use countdown_explorer::game::Seed;
use countdown_explorer::prose::printable;

use super::flags::unusable;
use super::landscape::Climbed;
use super::options::Format;
use super::output::Output;
use super::report::Report;
use super::{Status, explore};
use crate::tui::{self, Leaving};

/// Runs the screens from `link`, and then prints what is worth keeping from them.
pub fn run(link: &Link, seed: Seed, out: &mut Output) -> anyhow::Result<Status> {
    let mut app = App::new(seed);
    // With no round, the explorer starts at its menu.
    let is_menu =
        link.view == ViewName::Explore && link.text("tiles").or(link.text("target")).is_none();
    if is_menu { app.adopt(link) } else { app.open(link) }.map_err(unusable)?;
    ensure!(
        tui::is_possible(),
        "the game needs a terminal: run it in one, or print rounds with deal"
    );
    // Once they are open, a failure is told last, so that it costs no score or summary.
    let leaving = tui::run(&mut app)?;
    if let Some(race) = app.race().filter(|_| app.last_watched() == Some(ViewName::Race)) {
        writeln!(out, "{}", race.summary());
        writeln!(out, "To replay: {}", printable(&Link::to_race(race).command()));
    } else if let Some(climbs) =
        app.climbs().filter(|_| app.last_watched() == Some(ViewName::Landscape))
    {
        let landscape = climbs.landscape();
        Climbed::of(landscape.clone()).print(Format::Text, out);
        writeln!(out, "To replay: {}", Link::to_landscape(landscape).command());
    } else if let Some(exploration) = app.exploration() {
        explore::text::summary(out, exploration);
    }
    if let Some(game) = app.game()
        && let Some(invitation) = game.invitation().as_ref().map(Link::inviting)
    {
        for line in game.scorecard().lines {
            writeln!(out, "{line}");
        }
        writeln!(out, "{}\nFor a friend to play the same: {}", game.score(), invitation.command());
    }
    Ok(if leaving? == Leaving::Interrupted { Status::Interrupted } else { Status::Done })
}
