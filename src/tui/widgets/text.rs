//! Wording and wrapping text.

use countdown_explorer::play::Remark;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use crate::tui::theme;

/// Cut short, a number or a working would read as a different one, so it is whole or left out.
pub fn first_that_fits(forms: impl IntoIterator<Item = String>, width: usize) -> String {
    forms.into_iter().find(|form| form.chars().count() <= width).unwrap_or("…".into())
}

/// Keeps a number with its `=` or its `%` when a line wraps.
pub fn unbreakable(text: &str) -> String {
    text.replace("= ", "=\u{a0}").replace(" %", "\u{a0}%")
}

pub fn remark_span(remark: Remark) -> Span<'static> {
    Span::styled(unbreakable(&remark.text), theme::of_tone(remark.tone))
}

/// Lines that wrap between words.
pub fn wrapped(lines: Vec<Line<'_>>) -> Paragraph<'_> {
    Paragraph::new(lines).wrap(Wrap { trim: false })
}
