//! The look of the game's remarks.

use countdown_explorer::play::{Remark, Tone};
use ratatui::prelude::*;

use crate::tui::theme::{CYAN, GREEN, RED, SILVER, WHITE};

pub fn span(Remark { text, tone }: Remark) -> Span<'static> {
    // A result is not parted from its sign when a line wraps.
    let text = text.replace("= ", "=\u{a0}");
    match tone {
        Tone::Plain => text.fg(WHITE),
        Tone::Strong => text.fg(WHITE).bold(),
        Tone::Good => text.fg(GREEN).bold(),
        Tone::Bad => text.fg(RED),
        Tone::Aside => text.fg(CYAN),
        Tone::Faint => text.fg(SILVER),
    }
}
