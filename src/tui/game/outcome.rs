//! A round that has been scored.

use countdown_explorer::play::{Contest, Remark, Tone};
use ratatui::prelude::*;

use crate::tui::theme::{CYAN, GREEN, GREY, MAGENTA, RED, WHITE, YELLOW};
use crate::tui::widgets::{Card, panel, wrapped};

pub fn draw(card: &mut Card, contest: &Contest) {
    let width = if contest.opponent_attempts().is_some() { 38 } else { 76 };
    for (notice, area, colour) in [
        (contest.player_notice(), Rect::new(2, 3, width, 7), YELLOW),
        (contest.opponent_notice(), Rect::new(40, 3, 38, 7), MAGENTA),
        (contest.answer_notice(), Rect::new(2, 10, 76, 8), GREEN),
    ] {
        if let Some(notice) = notice {
            let lines = notice.lines.into_iter().map(|remark| span(remark).into()).collect();
            card.put(area, wrapped(lines).block(panel(&notice.title, colour)));
        }
    }
}

pub fn span(Remark { text, tone }: Remark) -> Span<'static> {
    match tone {
        Tone::Plain => text.fg(WHITE),
        Tone::Strong => text.fg(WHITE).bold(),
        Tone::Good => text.fg(GREEN).bold(),
        Tone::Bad => text.fg(RED),
        Tone::Aside => text.fg(CYAN),
        Tone::Faint => text.fg(GREY),
    }
}
