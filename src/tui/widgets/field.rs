//! A line of text that is being typed.

use countdown_explorer::check::MAX_WORKING_BYTES;
use countdown_explorer::prose::{grouped, is_control};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use crate::tui::input::plain;

#[derive(Default)]
pub struct Field {
    text: String,
    /// An offset in `text`, in bytes.
    cursor: usize,
    /// Whether the latest edit was refused for its length.
    has_overflowed: bool,
}

impl Field {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Why the latest edit was not taken, if it was not.
    pub fn overflow(&self) -> Option<String> {
        let limit = grouped(MAX_WORKING_BYTES);
        self.has_overflowed.then(|| format!("the text would be longer than {limit} bytes"))
    }

    /// Changes the text that stands before the cursor. A change that is too long is refused whole,
    /// since a part of it could mean something else.
    pub fn edit(&mut self, change: impl FnOnce(&mut String)) {
        let mut before = self.text[..self.cursor].to_owned();
        change(&mut before);
        self.has_overflowed = before.len() + self.text.len() - self.cursor > MAX_WORKING_BYTES;
        if !self.has_overflowed {
            self.text.replace_range(..self.cursor, &before);
            self.cursor = before.len();
        }
    }

    /// Inserts pasted text, with `joint` for its line breaks.
    pub fn paste(&mut self, text: &str, joint: &str) {
        let text = text.replace("\r\n", "\n");
        let lines = text.split(['\r', '\n']).map(|line| line.replace(is_control, " "));
        self.edit(|before| *before += &Vec::from_iter(lines).join(joint));
    }

    /// Edits the text, and says whether `key` was one for that.
    pub fn key(&mut self, key: KeyEvent) -> bool {
        let with_ctrl = |letter| key == KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
        let next = self.text.ceil_char_boundary(self.cursor + 1);
        match plain(key) {
            Some(KeyCode::Char(c)) if !is_control(c) => self.edit(|before| before.push(c)),
            Some(KeyCode::Backspace) => self.erase(),
            Some(KeyCode::Delete) if next > self.cursor => {
                self.cursor = next;
                self.erase();
            }
            Some(KeyCode::Left) => {
                self.cursor = self.text.floor_char_boundary(self.cursor.saturating_sub(1));
            }
            Some(KeyCode::Right | KeyCode::Delete) => self.cursor = next,
            Some(KeyCode::Home) => self.cursor = 0,
            Some(KeyCode::End) => self.cursor = self.text.len(),
            // Some terminals send Ctrl-H for Backspace.
            None if with_ctrl('h') => self.erase(),
            None if with_ctrl('u') => self.edit(String::clear),
            _ => return false,
        }
        true
    }

    fn erase(&mut self) {
        self.edit(|before| _ = before.pop());
    }

    /// The text, scrolled so that the cursor is within `area`, and where the cursor then is.
    pub fn view(&self, area: Rect) -> (Paragraph<'_>, Position) {
        let shown = |text: &str| Span::raw(text.replace('\n', " ↵ "));
        let column = shown(&self.text[..self.cursor]).width() as u16;
        let scroll = (column + 1).saturating_sub(area.width.max(1));
        let text = Paragraph::new(shown(&self.text)).bold().scroll((0, scroll));
        (text, Position::new(area.x + column - scroll, area.y))
    }
}
