//! Workings and people's own text, made fit to show.

use std::borrow::Cow;
use std::fmt::{Display, Write};

use crate::game::Working;

/// `100 * 6 + 2 = 602`. Unlike a bare `10 - 4`, no spreadsheet takes it for a date.
pub fn equation(working: &Working) -> String {
    let mut text = String::with_capacity(64);
    write!(text, "{working} = {}", working.value()).ok();
    text
}

/// The same in the screens' signs: `100 × 6 + 2 = 602`.
pub fn pretty_equation(working: &Working) -> String {
    format!("{working:#} = {}", working.value())
}

/// `text` with its first letter in upper case.
pub fn capitalised(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A refusal or an error, as a sentence of its own.
pub fn sentence(cause: impl Display) -> String {
    capitalised(cause) + "."
}

/// Whether a terminal would act on `c`, or reorder text because of it, instead of showing it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Somebody's text, with its control characters spelt out.
pub fn printable(text: &str) -> Cow<'_, str> {
    // A fold tests many bytes at once.
    let is_plain = text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    if is_plain || !text.contains(is_control) {
        return text.into();
    }
    text.chars()
        .map(|c| if is_control(c) { c.escape_default().collect() } else { c.to_string() })
        .collect()
}
