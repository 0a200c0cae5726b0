//! Info: the keys, how to read the screen, and some rounds to try.

use countdown_explorer::app::{App, ViewName};
use countdown_explorer::game::Entry;
use countdown_explorer::prose::guide::{self, Keys, ROUNDS_TO_TRY};
use countdown_explorer::prose::{self, Passage};
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::input::{moved, plain_press};
use super::screen::{Reply, Request, Screen};
use super::theme::{CYAN, YELLOW};
use super::widgets::{Spacing, keys, panel, styled, wrapped};

/// The keys that only the terminal has.
const EXPLORER_KEYS: Keys = &[
    ("→ ←", "climb by hand from an inspected attempt, and back"),
    ("Tab", "put the charts away, or show each in turn"),
];
const LEAVING_KEYS: Keys = &[("o q", "go to Options, or quit")];

pub struct Info {
    sections: Vec<Passage>,
    top: u64,
}

/// The text's box and the line of keys.
fn layout(window: Rect) -> [Rect; 2] {
    let column = window.centered_horizontally(Constraint::Max(80));
    column.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]))
}

impl Info {
    /// Opened from a search, a race or a landscape, it starts with the keys of that `view`.
    pub fn new(view: Option<ViewName>) -> Self {
        let own = match view {
            Some(ViewName::Race) => &[guide::RACE_KEYS][..],
            Some(ViewName::Landscape) => &[guide::LANDSCAPE_KEYS],
            _ => &[guide::EXPLORER_KEYS, EXPLORER_KEYS],
        };
        let keys = guide::keys(&[own, &[guide::PACE_KEYS, LEAVING_KEYS]].concat());
        let rounds = (1..).zip(ROUNDS_TO_TRY);
        let rounds =
            rounds.map(|(n, (it, why))| prose::Line::Term(format!("{n}  {it}"), why.into()));
        let mut sections = guide::sections();
        sections.insert(2, Passage::new("Some to try: press the number", rounds));
        sections.insert(if matches!(view, None | Some(ViewName::Play)) { 3 } else { 0 }, keys);
        Self { sections, top: 0 }
    }

    /// The text, the last row that can be at its top, and how many rows are in view.
    fn text(&self, window: Rect) -> (Paragraph<'static>, u64, u64) {
        let inner = panel("", CYAN).inner(layout(window)[0]);
        let mut rows = Vec::new();
        for section in &self.sections {
            rows.push(section.title.clone().fg(YELLOW).bold().into());
            let is_term = |line: &prose::Line| matches!(line, prose::Line::Term(..));
            for paragraph in section.lines.chunk_by(|one, next| is_term(one) && is_term(next)) {
                rows.extend(styled(paragraph, Spacing::Roomy, inner.width));
                rows.push(Line::default());
            }
        }
        let (text, page) = (wrapped(rows), u64::from(inner.height));
        let last = (text.line_count(inner.width) as u64).saturating_sub(page);
        (text, last, page)
    }
}

/// The round to try that `digit` names.
fn round_to_try(digit: char) -> Option<Entry> {
    let (round, _) = ROUNDS_TO_TRY.get(digit.to_digit(10)?.checked_sub(1)? as usize)?;
    round.parse().ok()
}

impl Screen for Info {
    fn handle(&mut self, event: &Event, _: &mut App, window: Rect) -> Reply {
        let Some(key) = plain_press(event) else { return Ok(None) };
        Ok(match key {
            KeyCode::Char('q' | 'Q') => Some(Request::Quit),
            KeyCode::Char('o' | 'O') => Some(Request::Options),
            KeyCode::Char(' ' | '?') | KeyCode::Esc | KeyCode::Enter => Some(Request::Back),
            KeyCode::Char(digit) => {
                round_to_try(digit).map(|round| Request::Start(ViewName::Explore, Some(round)))
            }
            _ => {
                let (_, last, page) = self.text(window);
                self.top = moved(key, self.top.min(last), last + 1, page).unwrap_or(self.top);
                None
            }
        })
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &App) {
        let ([area, foot], (text, last, _)) = (layout(frame.area()), self.text(frame.area()));
        let more = Line::from(if self.top < last { " more ↓ " } else { "" }).right_aligned();
        let text = text.scroll((self.top.min(last) as u16, 0));
        frame.render_widget(text.block(panel("Info", CYAN).title_bottom(more)), area);
        let offered = [("↑↓", "scroll"), ("space", "back"), ("1-5", "try a round"), ("q", "quit")];
        frame.render_widget(keys(&offered), foot);
    }
}
