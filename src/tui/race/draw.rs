//! The race's layout, status and keys.

use countdown_explorer::explore::race::{Race, RaceAction};
use countdown_explorer::explore::{Refusal, Setup, State};
use countdown_explorer::search::StrategyKind;
use countdown_explorer::search::strategy::trials::USUAL_TRIALS;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::lane::LaneBox;
use super::trials;
use crate::tui::theme::YELLOW;
use crate::tui::widgets::{ChartBox, Header, keys_within, notation_key, pace_keys, status_line};

/// A window this wide has room for the chart beside the lanes.
const WIDE_ENOUGH_FOR_CHART: u16 = 140;
/// Rows to spare beyond this go to the chart, where there is none beside the lanes.
const TALLEST_LANE: u16 = 8;
const SHORTEST_CHART: u16 = 9;

pub fn draw(frame: &mut Frame<'_>, race: &Race, refusal: Option<Refusal>) {
    let window = frame.area();
    let rows = [Length(Header::height(window)), Fill(1), Length(1), Length(1), Length(2)];
    let [top, body, commentary, status, foot] = window.layout(&Layout::vertical(rows));
    frame.render_widget(header(race), top);
    match race.trials() {
        Some(trials) => trials::draw(frame, body.union(commentary), trials, &race.chart()),
        None => {
            let [key, lanes] = body.layout(&Layout::vertical([Length(1), Fill(1)]));
            // The key takes a row only if the lanes are no shorter for it.
            let has_key = !body.height.is_multiple_of(race.lanes().len() as u16);
            if has_key {
                frame.render_widget(notation_key(key.width), key);
            }
            draw_lanes(frame, race, if has_key { lanes } else { body });
            frame.render_widget(format!(" {}", race.commentary()).fg(YELLOW), commentary);
        }
    }
    frame.render_widget(status_line(&race.status(), refusal, status.width), status);
    frame.render_widget(keys(race, foot.width), foot);
}

fn header(race: &Race) -> Header {
    // Every strategy runs here, so none is named.
    let setup = Setup { strategy: StrategyKind::Blind, ..race.setup() };
    let (round, seed) = (race.survey().round(), race.entrants().seed);
    Header { title: "Race", round, seed, setup }
}

fn draw_lanes(frame: &mut Frame<'_>, race: &Race, body: Rect) {
    let lanes = race.lanes();
    let count = lanes.len() as u16;
    // Every lane has the same height, so a few rows may be left over.
    let [level] = body.layout(&Layout::vertical([body.height / count * count]).flex(Flex::Center));
    let [track, chart] = if body.width >= WIDE_ENOUGH_FOR_CHART {
        level.layout(&Layout::horizontal([Fill(3), Fill(2)]))
    } else if body.height >= count * TALLEST_LANE + SHORTEST_CHART {
        body.layout(&Layout::vertical([Length(count * TALLEST_LANE), Fill(1)]))
    } else {
        [level, Rect::ZERO]
    };
    let places = Layout::vertical(vec![Fill(1); lanes.len()]).split(track);
    for (lane, &place) in lanes.iter().zip(places.iter()) {
        frame.render_widget(LaneBox { race, lane }, place);
    }
    if !chart.is_empty() {
        frame.render_widget(ChartBox(&race.chart()), chart);
    }
}

/// The most useful come first, since a narrow window shows only some.
fn keys(race: &Race, width: u16) -> Text<'static> {
    let setup = race.setup();
    let mut now = match race.state() {
        _ if race.trials().is_some() => vec![("t", "back to the lanes")],
        State::Running => vec![("space", "pause")],
        State::Paused => vec![("space", "resume")],
        State::Stopped => vec![("c", "race again")],
    };
    if race.trials().is_none() {
        if race.allows(RaceAction::ShowTrials(USUAL_TRIALS)).is_ok() {
            now.push(("t", "trials"));
        }
        now.extend(pace_keys(setup.pace));
        if race.state() != State::Stopped {
            now.extend([("[ ]", "pace"), (".", "step"), ("c", "again")]);
        }
    }
    let mute = if setup.is_muted { "unmute" } else { "mute" };
    let elsewhere = [("v", "explorer"), ("n", "new"), ("o", "options"), ("m", mute)];
    Text::from_iter([
        keys_within(width, &now, &[]),
        keys_within(width, &elsewhere, &[("?", "info"), ("q", "quit")]),
    ])
}
