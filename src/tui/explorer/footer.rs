//! The explorer's status line, and the keys that it offers.

use countdown_explorer::explore::{Action, Mood, State};
use countdown_explorer::game::read_number;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::layout::Places;
use super::mix;
use super::state::{Explorer, View};
use crate::tui::theme::{RED, YELLOW};
use crate::tui::widgets::{Field, Key, badge, keys, keys_within, pace_keys, status_line};

pub fn draw(frame: &mut Frame<'_>, explorer: &Explorer, places: &Places) {
    if let Some(field) = &explorer.typed_rate {
        draw_typed_rate(frame, places.status, field);
        return frame.render_widget(keys(&[("Enter", "set"), ("Esc", "leave it")]), places.keys);
    }
    let mut status = explorer.exploration.status();
    if explorer.mix_panel.is_some() {
        (status.label, status.mood) = ("Waiting", Mood::Waiting);
    }
    frame.render_widget(status_line(&status, explorer.refusal, places.status.width), places.status);
    let width = places.keys.width;
    let lines = [
        keys_within(width, &keys_for_now(explorer), tab_key(explorer, places).as_slice()),
        keys_within(width, &keys_for_elsewhere(explorer), &[("?", "info"), ("q", "quit")]),
    ];
    frame.render_widget(Text::from_iter(lines), places.keys);
}

fn tab_key(explorer: &Explorer, places: &Places) -> Option<Key> {
    let next = match explorer.view.after(1) {
        View::Chart(0) => "charts",
        View::Chart(_) => "next chart",
        View::Readings => "readings",
        View::Original => "back",
    };
    (places.charts.is_none() && explorer.mix_panel.is_none()).then_some(("Tab", next))
}

/// The most useful come first, since a narrow window shows only some.
fn keys_for_now(explorer: &Explorer) -> Vec<Key> {
    let exploration = &explorer.exploration;
    if explorer.mix_panel.is_some() {
        return mix::KEYS.to_vec();
    } else if exploration.revealed().is_some() {
        return vec![("r", "hide"), ("↑↓", "choose"), ("PgUp PgDn", "scroll")];
    }
    let mut keys = vec![match exploration.state() {
        State::Running => ("space", "pause"),
        State::Paused => ("space", "resume"),
        State::Stopped => ("c", "Continue"),
    }];
    if exploration.state() == State::Running {
        keys.extend([("+/-", "sample"), ("r", "reveal")]);
        keys.extend(pace_keys(exploration.setup().pace).chain([("[ ]", "pace"), (".", "step")]));
        return keys;
    }
    if exploration.state() == State::Stopped && exploration.allows(Action::ContinueToAll).is_ok() {
        keys.push(("C", "find all"));
    }
    let enter = if exploration.inspection().is_some() { "close" } else { "inspect" };
    keys.extend([("↑↓", "pick"), ("Enter", enter), (".", "step"), ("r", "reveal")]);
    keys.extend([("+/-", "sample"), ("0-9", "any rate")]);
    keys
}

fn keys_for_elsewhere(explorer: &Explorer) -> Vec<Key> {
    if explorer.mix_panel.is_some() {
        return mix::MORE_KEYS.to_vec();
    }
    let mut keys = vec![("n", "new"), ("x", "mix"), ("s", "strategy"), ("v", "race")];
    keys.extend([("o", "options"), ("e", "enter")]);
    if explorer.has_game {
        keys.insert(0, ("g", "back to game"));
    } else {
        keys.push(("g", "game"));
    }
    keys.push(("m", if explorer.exploration.setup().is_muted { "unmute" } else { "mute" }));
    keys
}

fn draw_typed_rate(frame: &mut Frame<'_>, area: Rect, field: &Field) {
    let [prompt, typed, cause] =
        area.layout(&Layout::horizontal([Length(22), Length(12), Fill(1)]));
    let (text, cursor) = field.view(typed);
    let line = Line::from_iter([" ".into(), badge("Paused", YELLOW), " Sample 1 in".bold()]);
    frame.render_widget(line, prompt);
    frame.render_widget(text, typed);
    frame.set_cursor_position(cursor);
    if read_number(field.text()).is_err() {
        frame.render_widget("Type a whole number, or 0.".fg(RED), cause);
    }
}
