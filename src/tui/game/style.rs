//! The look of the game's remarks.

use countdown_explorer::play::{Remark, Tone};
use ratatui::prelude::*;

use crate::tui::theme::{CYAN, GREEN, RED, SILVER, WHITE};

pub fn span(Remark { text, tone }: Remark) -> Span<'static> {
    let text = unbreakable(&text);
    match tone {
        Tone::Plain => text.fg(WHITE),
        Tone::Strong => text.fg(WHITE).bold(),
        Tone::Good => text.fg(GREEN).bold(),
        Tone::Bad => text.fg(RED),
        Tone::Aside => text.fg(CYAN),
        Tone::Faint => text.fg(SILVER),
    }
}

/// Keeps a number with its `=` or its `%` when a line wraps.
pub fn unbreakable(text: &str) -> String {
    text.replace("= ", "=\u{a0}").replace(" %", "\u{a0}%")
}
