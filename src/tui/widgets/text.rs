//! Wording and wrapping text.

use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};

/// Cut short, a number or a working would read as a different one, so it is whole or left out.
pub fn first_that_fits(forms: impl IntoIterator<Item = String>, width: usize) -> String {
    forms.into_iter().find(|form| form.chars().count() <= width).unwrap_or("…".into())
}

/// Keeps a number with its `=` or its `%` when a line wraps.
pub fn unbreakable(text: &str) -> String {
    text.replace("= ", "=\u{a0}").replace(" %", "\u{a0}%")
}

/// Lines that wrap between words.
pub fn wrapped(lines: Vec<Line<'_>>) -> Paragraph<'_> {
    Paragraph::new(lines).wrap(Wrap { trim: false })
}
