//! The line that says what a search is doing.

use countdown_explorer::explore::{Mood, Refusal, Status};
use countdown_explorer::prose::sentence;
use ratatui::prelude::*;

use crate::tui::theme::{BLACK, CYAN, GREEN, WHITE, YELLOW};

pub fn badge(label: &str, colour: Color) -> Span<'static> {
    format!(" {label} ").fg(BLACK).bg(colour).bold()
}

/// The status, with any refusal first, and as many of its figures as fit whole in `width`.
pub fn status_line(status: &Status, refusal: Option<Refusal>, width: u16) -> Line<'static> {
    let colour = match status.mood {
        Mood::Busy => CYAN,
        Mood::Waiting => YELLOW,
        Mood::Triumphant => GREEN,
        Mood::Done => WHITE,
    };
    let mut line = Line::from_iter([" ".into(), badge(status.label, colour)]);
    let refusal = refusal.map(sentence);
    for (at, figure) in refusal.iter().chain(&status.figures).enumerate() {
        let figure = format!("{} {figure}", if at == 0 { "" } else { " ·" }).fg(WHITE);
        if line.width() + figure.width() <= width.into() {
            line.push_span(figure);
        }
    }
    line
}
