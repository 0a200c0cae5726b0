//! Telling a paste from typing, on a terminal that does not mark its pastes.
//!
//! There a pasted line break is Enter, and the lines after it would be taken for commands. So an
//! Enter in the working is held back for a moment, along with any keys that follow it at once.

use std::time::Duration;

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::tui::input::plain;

/// No key for this long ends a burst.
const QUIET: Duration = Duration::from_millis(100);
const LINE_BREAKS: [char; 2] = ['\r', '\n'];

/// An Enter, and what has followed it.
pub struct Burst {
    text: String,
    quiet: Duration,
    /// The game has not been told of this time, so that an Enter just before the bell is in time.
    pub held_time: Duration,
}

/// What a burst turns out to be.
pub enum Meaning<'a> {
    /// Enter, and perhaps a key or two typed ahead.
    Enter { then: &'a str },
    /// More lines of the working, from a line break onwards. They may end in an Enter.
    Lines { text: &'a str, has_enter: bool },
}

impl Burst {
    /// How often it needs to be told the time.
    pub const STEP: Duration = Duration::from_millis(50);

    /// The burst that `key` begins, if it is Enter.
    pub fn after(key: KeyEvent) -> Option<Self> {
        let first = pasted(key).filter(|c| LINE_BREAKS.contains(c))?;
        Some(Self { text: first.into(), quiet: Duration::ZERO, held_time: Duration::ZERO })
    }

    /// Adds `key`, and says whether it is one that a paste could hold.
    pub fn push(&mut self, key: KeyEvent) -> bool {
        let character = pasted(key);
        self.text.extend(character);
        self.quiet = Duration::ZERO;
        character.is_some()
    }

    pub fn pass(&mut self, time: Duration) {
        self.held_time = self.held_time.saturating_add(time);
        // One slow frame is no proof of quiet: more keys may be waiting to be read.
        self.quiet += time.min(Self::STEP);
    }

    pub fn is_over(&self) -> bool {
        self.quiet >= QUIET
    }

    pub fn meaning(&self) -> Meaning<'_> {
        let then = self.text.trim_matches(LINE_BREAKS);
        if then.len() <= 2 && !then.contains(|c: char| c.is_ascii_digit()) {
            return Meaning::Enter { then };
        }
        let text = self.text.trim_end_matches(LINE_BREAKS);
        Meaning::Lines { text, has_enter: text.len() < self.text.len() }
    }
}

/// The character that would arrive as `key`. In raw mode a line feed is Ctrl-J.
fn pasted(key: KeyEvent) -> Option<char> {
    match plain(key) {
        Some(KeyCode::Char(c)) => Some(c),
        Some(KeyCode::Enter) => Some('\r'),
        Some(KeyCode::Tab) => Some('\t'),
        _ => (key == KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL)).then_some('\n'),
    }
}
