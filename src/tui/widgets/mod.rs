//! Pieces that more than one screen draws.

mod chart;
mod field;
mod frame;
mod passage;

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Wrap};

use super::theme::{BLUE, WHITE};
pub use chart::ChartBox;
pub use field::Field;
pub use frame::{Header, Key, badge, keys, nameplate, notation_key, status_line, tile};
pub use passage::{PassageBox, Spacing, attempt_width, record_line, styled};

/// A box with a title.
pub fn panel(title: &str, colour: Color) -> Block<'static> {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(colour);
    block.title(format!(" {title} ").fg(colour).bold()).padding(Padding::horizontal(1))
}

/// Marks the row of a list that has been drawn at `place` in a [`panel`] as the selected one.
pub fn highlight(frame: &mut Frame<'_>, place: Rect) {
    frame.buffer_mut().set_style(place, Style::new().fg(WHITE).bg(BLUE).bold());
    frame.render_widget("▸".fg(WHITE).bold(), Rect { x: place.x - 1, width: 1, ..place });
}

/// Cut short, a number or a working would read as a different one, so it is whole or left out.
pub fn first_that_fits(forms: impl IntoIterator<Item = String>, width: usize) -> String {
    forms.into_iter().find(|form| form.chars().count() <= width).unwrap_or("…".into())
}

/// Adds `span`, unless `line` would then be wider than `width`.
pub fn push_if_it_fits<'a>(line: &mut Line<'a>, span: Span<'a>, width: usize) {
    if line.width() + span.width() <= width {
        line.push_span(span);
    }
}

/// Keeps a number with its `=` or its `%` when a line wraps.
pub fn unbreakable(text: &str) -> String {
    text.replace("= ", "=\u{a0}").replace(" %", "\u{a0}%")
}

/// Lines that wrap between words.
pub fn wrapped(lines: Vec<Line<'_>>) -> Paragraph<'_> {
    Paragraph::new(lines).wrap(Wrap { trim: false })
}
