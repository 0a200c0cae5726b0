//! The key to the notation.

use countdown_explorer::prose::{LETTERS, ORDER_OF_WORK};
use ratatui::prelude::*;

use crate::tui::theme::{CYAN, MAGENTA, RED, WHITE};

/// What the letters mean and, as far as there is room, the order of work and the colours.
pub fn notation_key(width: u16) -> Line<'static> {
    let mut line = Line::default();
    for (letter, meaning) in LETTERS {
        line.extend([format!(" {letter}").fg(RED).bold(), format!(" {meaning} ").fg(WHITE)]);
    }
    let order =
        [format!(" · {}", if width < 80 { "left to right" } else { ORDER_OF_WORK }).fg(CYAN)];
    let colours = [
        " · ".fg(CYAN),
        "positive".fg(RED),
        " and ".fg(CYAN),
        "negative".fg(MAGENTA),
        " both count".fg(CYAN),
    ];
    let void = [" · void: a division is not whole".fg(CYAN)];
    for more in [&order[..], &colours, &void] {
        if line.width() + more.iter().map(Span::width).sum::<usize>() > width.into() {
            break;
        }
        line.extend(more.to_vec());
    }
    line
}
