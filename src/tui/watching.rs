//! The screen that shows a search, a race or a landscape: the round above, and the status and one
//! line of keys below.

use std::time::Duration;

use countdown_explorer::app::{App, Command, ViewName};
use countdown_explorer::explore::{Action, ActionError, Climbs, State, landscape_chart};
use countdown_explorer::prose::{explorer::traps, printable, sentence};
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::explorer::{Explorer, Outcome};
use super::input::plain_press;
use super::race;
use super::screen::{Reply, Request, Screen, run_frame};
use super::theme::YELLOW;
use super::widgets::{ChartBox, Header, PassageBox, keys, notation_key, status_line};

#[derive(Default)]
pub struct Watching {
    explorer: Explorer,
    /// Why the last key did nothing.
    refusal: Option<String>,
}

/// The header, the key to the notation, the body, the status and the keys.
fn layout(window: Rect) -> [Rect; 5] {
    let rows = [Length(Header::height(window)), Length(1), Fill(1), Length(1), Length(1)];
    window.layout(&Layout::vertical(rows))
}

impl Watching {
    pub fn act(&mut self, command: Command, app: &mut App) -> Reply {
        if !matches!(command, Command::Act(_)) {
            self.explorer.close_panels();
        }
        match app.act(command) {
            Ok(news) => return Ok(news.rings.then_some(Request::Bell)),
            Err(ActionError::Refused(refusal)) => self.refusal = Some(sentence(refusal)),
            Err(ActionError::Search(failure)) => return Err(failure.into()),
        }
        Ok(None)
    }
}

impl Screen for Watching {
    fn handle(&mut self, event: &Event, app: &mut App, window: Rect) -> Reply {
        let key = plain_press(event);
        self.refusal = self.refusal.take().filter(|_| key.is_none());
        if let (Some(ViewName::Explore), Some(exploration)) = (app.view(), app.exploration()) {
            match self.explorer.handle(event, exploration, layout(window)[2]) {
                Outcome::Act(action) => return self.act(Command::Act(action), app),
                Outcome::Consumed => return Ok(None),
                Outcome::Ignored => {}
            }
        }
        let hide_trials = Command::Act(Action::HideTrials);
        let command = match key {
            Some(KeyCode::Char('e' | 'E')) => return Ok(Some(Request::Entry)),
            Some(KeyCode::Char('o' | 'O')) => return Ok(Some(Request::Options)),
            Some(KeyCode::Char('?')) => return Ok(Some(Request::Info)),
            Some(KeyCode::Char('q' | 'Q')) => return Ok(Some(Request::Quit)),
            Some(KeyCode::Char(key)) => app.command_for(key),
            Some(KeyCode::Esc) if app.allows(&hide_trials).is_ok() => Some(hide_trials),
            Some(KeyCode::Esc) => Some(Command::Bring(ViewName::Explore)),
            _ => None,
        };
        command.map_or(Ok(None), |command| self.act(command, app))
    }

    fn draw(&self, frame: &mut Frame<'_>, app: &App) {
        let [top, notation, body, status_row, keys_row] = layout(frame.area());
        let (Some(watched), Some(mut status)) = (app.watched(), app.status()) else { return };
        let mut offered = match watched.state() {
            _ if watched.allows(&Action::HideTrials).is_ok() => vec![("t", "lanes")],
            State::Running => vec![("space", "pause")],
            State::Paused => vec![("space", "resume")],
            State::Stopped if watched.allows(&Action::Continue).is_ok() => vec![("c", "Continue")],
            State::Stopped => {
                Vec::from_iter(watched.allows(&Action::Again).map(|()| ("c", "again")))
            }
        };
        let title = match (app.view(), app.exploration(), app.race(), app.climbs()) {
            (Some(ViewName::Race), _, Some(race), _) => {
                race::draw(frame, body, race);
                offered.extend(race.trials().is_none().then_some(("t", "trials")));
                offered.extend([("v", "explorer"), ("n", "new")]);
                "Race"
            }
            (Some(ViewName::Landscape), .., Some(climbs)) => {
                draw_landscape(frame, body, climbs);
                offered.extend([("w", "explorer"), ("f", "flat out"), ("n", "new")]);
                "Landscape"
            }
            (_, Some(exploration), ..) => {
                self.explorer.draw(frame, body, exploration);
                offered = self.explorer.keys(offered, exploration, app.game().is_some());
                "Explorer"
            }
            _ => return,
        };
        let (round, seed) = (watched.round(), watched.seed());
        frame.render_widget(Header { title, round, seed, remarks: remarks(app) }, top);
        frame.render_widget(notation_key(notation.width), notation);
        self.explorer.amend(&mut status);
        let status = status_line(&status, self.refusal.as_deref(), status_row.width);
        frame.render_widget(status, status_row);
        if self.explorer.typed_rate.is_none() {
            offered.extend([("?", "more"), ("q", "quit")]);
        }
        // Those that come just before the last two can best be spared.
        while keys(&offered).width() > usize::from(keys_row.width) + 1 {
            offered.remove(offered.len() - 3);
        }
        frame.render_widget(keys(&offered), keys_row);
    }

    fn pass(&mut self, time: Duration, app: &mut App) -> Reply {
        if self.explorer.holds_the_search() {
            return Ok(None);
        }
        let news = run_frame(app, time)?.news;
        self.refusal = self.refusal.take().filter(|_| news.events.is_empty());
        Ok(news.rings.then_some(Request::Bell))
    }

    fn until_due(&self, app: &App) -> Option<Duration> {
        app.until_due().filter(|_| !self.explorer.holds_the_search())
    }

    /// The rows of a scrolling sample cannot be clicked.
    fn wants_mouse(&self, app: &App) -> bool {
        let exploration = app.exploration().filter(|_| app.view() == Some(ViewName::Explore));
        exploration.is_some_and(|it| {
            it.state() != State::Running
                || it.revealed().is_some()
                || self.explorer.holds_the_search()
        })
    }
}

/// How the open view differs from the 8BS program.
fn remarks(app: &App) -> Vec<String> {
    let exploration = app.exploration().filter(|_| app.view() == Some(ViewName::Explore));
    let strategy = exploration.map(|it| it.search().spec()).filter(|it| !it.is_blind());
    // A command or a list of parameters would not fit, and the mix panel has them in full.
    let strategy = strategy.map(|strategy| match strategy.name().split_once(':') {
        _ if strategy.is_program() => "program".to_owned(),
        Some((name, _)) => format!("own {name}"),
        None => printable(strategy.name()).into_owned(),
    });
    let switches = [
        (app.watched().is_some_and(|it| !it.mix().is_usual()), "own mix"),
        (exploration.is_some() && app.setup().is_endless, "endless"),
        (app.setup().is_muted, "muted"),
    ];
    let switches = switches.into_iter().filter(|&(is_on, _)| is_on).map(|(_, it)| it.to_owned());
    strategy.into_iter().chain(switches).collect()
}

fn draw_landscape(frame: &mut Frame<'_>, area: Rect, climbs: &Climbs) {
    let passage = &traps(climbs.landscape());
    let [chart, list] = match area.width {
        ..76 => area.layout(&Layout::vertical([Fill(1), Length(6)])),
        width => area.layout(&Layout::horizontal([Fill(1), Length((width / 4).max(34))])),
    };
    frame.render_widget(ChartBox(&landscape_chart(climbs.landscape())), chart);
    frame.render_widget(PassageBox { passage, colour: YELLOW }, list);
}
