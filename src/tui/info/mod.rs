//! Info: what the program does, and its keys.

use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::input::plain;
use super::request::Request;
use super::theme::{CYAN, GREEN, WHITE, YELLOW};
use super::widgets::{keys, panel, scrolled};

/// Wrapped to fit 80 columns. `#` starts a heading, and an indent an example.
const TEXT: &str = include_str!("info.txt");

#[derive(Default)]
pub struct Info {
    top: u64,
}

/// The text's box and the line of keys.
fn layout(window: Rect) -> [Rect; 2] {
    let column = window.centered_horizontally(Constraint::Max(80));
    column.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]))
}

impl Info {
    fn scroll(&self, key: KeyCode, window: Rect) -> Option<u64> {
        let page = layout(window)[0].height.saturating_sub(2);
        scrolled(key, self.top, TEXT.lines().count() as u64, page.into())
    }

    pub fn key(&mut self, key: KeyEvent, window: Rect) -> Option<Request> {
        match plain(key)? {
            KeyCode::Char('q' | 'Q') => return Some(Request::Quit),
            KeyCode::Char('o' | 'O') => return Some(Request::Options),
            KeyCode::Char(' ' | '?') | KeyCode::Esc | KeyCode::Enter => return Some(Request::Back),
            key => self.top = self.scroll(key, window)?,
        }
        None
    }

    pub fn draw(&self, frame: &mut Frame<'_>) {
        let [text, foot] = layout(frame.area());
        let last = self.scroll(KeyCode::End, frame.area()).unwrap_or_default();
        let lines = TEXT.lines().skip(self.top.min(last) as usize).map(|line| {
            match line.strip_prefix("# ") {
                Some(heading) => heading.fg(YELLOW).bold(),
                None => line.fg(if line.starts_with(' ') { GREEN } else { WHITE }),
            }
        });
        let more = Line::from(if self.top < last { " more ↓ " } else { "" }).right_aligned();
        frame.render_widget(
            Paragraph::new(Text::from_iter(lines)).block(panel("Info", CYAN).title_bottom(more)),
            text,
        );
        frame.render_widget(
            keys(&[("↑ ↓ PgUp PgDn", "scroll"), ("space", "back"), ("q", "quit")]),
            foot,
        );
    }
}
