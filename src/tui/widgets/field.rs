//! A line of text that is being typed.

use countdown_explorer::prose::is_control;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use crate::tui::input::plain;

#[derive(Default)]
pub struct Field {
    text: String,
    /// A byte of `text`.
    cursor: usize,
}

impl Field {
    /// Far more than any round or working needs.
    const MOST_BYTES: usize = 400;

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn insert(&mut self, text: &str) {
        if self.text.len() + text.len() <= Self::MOST_BYTES {
            self.text.insert_str(self.cursor, text);
            self.cursor += text.len();
        }
    }

    /// Changes the text that stands before the cursor.
    pub fn edit(&mut self, change: impl FnOnce(&mut String)) {
        let mut before = self.text[..self.cursor].to_owned();
        change(&mut before);
        if before.len() + self.text.len() - self.cursor <= Self::MOST_BYTES {
            self.text.replace_range(..self.cursor, &before);
            self.cursor = before.len();
        }
    }

    /// Inserts pasted text, with `joint` for its line breaks.
    pub fn paste(&mut self, text: &str, joint: &str) {
        let lines = Vec::from_iter(text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()));
        self.insert(&lines.join(joint).replace(is_control, " "));
    }

    /// Edits the text, and says whether `key` was one for that.
    pub fn key(&mut self, key: KeyEvent) -> bool {
        let before = self.text.floor_char_boundary(self.cursor.saturating_sub(1));
        let after = self.text.ceil_char_boundary(self.cursor + 1);
        match plain(key) {
            Some(KeyCode::Char(c)) if !is_control(c) => self.insert(&c.to_string()),
            Some(KeyCode::Backspace) => self.remove(before, self.cursor),
            Some(KeyCode::Delete) => self.remove(self.cursor, after),
            Some(KeyCode::Left) => self.cursor = before,
            Some(KeyCode::Right) => self.cursor = after,
            Some(KeyCode::Home) => self.cursor = 0,
            Some(KeyCode::End) => self.cursor = self.text.len(),
            // Some terminals send Ctrl-H for Backspace.
            None if key == KeyEvent::new(KeyCode::Char('h'), KeyModifiers::CONTROL) => {
                self.remove(before, self.cursor)
            }
            None if key == KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL) => {
                self.remove(0, self.cursor)
            }
            _ => return false,
        }
        true
    }

    fn remove(&mut self, from: usize, to: usize) {
        self.text.replace_range(from..to, "");
        self.cursor = from;
    }

    /// The text, scrolled so that the cursor is within `area`, and where the cursor then is.
    pub fn view(&self, area: Rect) -> (Paragraph<'_>, Position) {
        let column = Span::raw(&self.text[..self.cursor]).width() as u16;
        let scroll = (column + 1).saturating_sub(area.width.max(1));
        (
            Paragraph::new(&*self.text).bold().scroll((0, scroll)),
            Position::new(area.x + column - scroll, area.y),
        )
    }
}
