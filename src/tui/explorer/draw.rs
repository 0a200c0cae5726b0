//! The explorer's layout, status and keys.

use countdown_explorer::game::read_number;
use countdown_explorer::prose::{beeb_time, counted, grouped};
use countdown_explorer::search::Pace;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::run::Run;
use super::{Explorer, closest, reveal, sample, solutions, strip};
use crate::tui::theme::{BLACK, CYAN, GREEN, RED, WHITE, YELLOW};
use crate::tui::widgets::{Field, Header, keys, panel};

pub struct Places {
    header: Rect,
    pub body: Rect,
    strip: Rect,
    status: Rect,
    keys: Rect,
}

impl Places {
    pub fn of(window: Rect) -> Self {
        let strip = window.height.saturating_sub(24) / 4 + 1;
        let rows = [Length(Header::HEIGHT), Fill(1), Length(strip.min(4)), Length(1), Length(2)];
        let [header, body, strip, status, keys] = window.layout(&Layout::vertical(rows));
        Self { header, body, strip, status, keys }
    }
}

impl Explorer {
    pub fn draw(&self, frame: &mut Frame<'_>) {
        let places = Places::of(frame.area());
        let header = Header {
            title: "Explorer",
            tiles: self.round.tiles.iter().map(|&tile| (tile, false)).collect(),
            target: Some(self.round.target),
            seed: self.seed,
            remark: Line::from(if self.watching.mute { "muted " } else { "" }),
        };
        frame.render_widget(header, places.header);
        frame.render_widget(self.keys(), places.keys);
        let Some(run) = &self.run else {
            return frame.render_widget(panel("Weighing up the round…", CYAN), places.body);
        };
        if let Some(top) = self.reveal_top {
            reveal::draw(frame, places.body, run, top);
        } else {
            let [left, right] = places.body.layout(&Layout::horizontal([Fill(19), Fill(21)]));
            sample::draw(frame, left, run, self.watching.sample, self.sample_top);
            let rest = closest::draw(frame, right, (right.height / 2).max(11), run);
            solutions::draw(frame, rest, run);
        }
        strip::draw(frame, places.strip, run);
        match &self.typed_rate {
            Some(field) => draw_typed_rate(frame, places.status, field),
            None => frame.render_widget(self.status(run), places.status),
        }
    }

    fn status(&self, run: &Run) -> Line<'static> {
        let attempts = run.search.totals().attempts;
        let is_at_hit = run.hits.last().is_some_and(|hit| hit.0.n == attempts);
        let (state, colour) = match self.watching.pace {
            _ if run.is_stopped() && is_at_hit => ("Hit!", GREEN),
            _ if run.is_stopped() => ("Stopped", WHITE),
            _ if self.is_paused => ("Paused", YELLOW),
            Pace::Ramp => ("Speeding up", CYAN),
            Pace::BEEB => ("Beeb", CYAN),
            Pace::Steady(_) => ("Steady", CYAN),
            Pace::Max => ("Flat out", CYAN),
        };
        let rate = match self.rate() {
            _ if run.is_stopped() => String::new(),
            rate @ ..1e6 => format!(" · {} a second", grouped(rate.round() as u64)),
            rate @ ..1e12 => format!(" · {:.0}M a second", rate / 1e6),
            _ => String::new(),
        };
        let totals =
            format!(" {}{rate} · {} on a Beeb", counted(attempts, "attempt"), beeb_time(attempts));
        Line::from_iter([" ".into(), badge(state, colour), totals.fg(WHITE)])
    }

    fn keys(&self) -> Text<'static> {
        let still = [("↑↓", "scroll"), ("+/-", "sample"), ("0-9", "any rate"), ("r", "reveal")];
        let first = match () {
            () if self.typed_rate.is_some() => {
                return keys(&[("Enter", "set"), ("Esc", "leave it")]).into();
            }
            () if self.reveal_top.is_some() => keys(&[("r", "hide"), ("↑ ↓ PgUp PgDn", "scroll")]),
            () if self.is_stopped() => keys(&[&[("c", "Continue")], &still[..]].concat()),
            () if self.is_paused => keys(&[&[("space", "resume")], &still[..]].concat()),
            () => keys(&[
                ("space", "pause"),
                ("+/-", "sample"),
                ("b", "Beeb"),
                ("f", "flat out"),
                ("[ ]", "pace"),
                ("a", "speed up"),
                ("r", "reveal"),
            ]),
        };
        let game = if self.has_game { "back to game" } else { "game" };
        let mute = if self.watching.mute { "unmute" } else { "mute" };
        let second = [
            ("n", "new"),
            ("e", "enter"),
            ("g", game),
            ("o", "options"),
            ("m", mute),
            ("?", "info"),
            ("q", "quit"),
        ];
        Text::from_iter([first, keys(&second)])
    }
}

fn badge(state: &str, colour: Color) -> Span<'static> {
    format!(" {state} ").fg(BLACK).bg(colour).bold()
}

fn draw_typed_rate(frame: &mut Frame<'_>, area: Rect, field: &Field) {
    let [prompt, typed, cause] =
        area.layout(&Layout::horizontal([Length(22), Length(16), Fill(1)]));
    let (text, cursor) = field.view(typed);
    frame.render_widget(
        Line::from_iter([" ".into(), badge("Paused", YELLOW), " Sample 1 in".bold()]),
        prompt,
    );
    frame.render_widget(text, typed);
    frame.set_cursor_position(cursor);
    if read_number(field.text()).is_err() {
        frame.render_widget("Type a whole number, or 0 for no sample.".fg(RED), cause);
    }
}
