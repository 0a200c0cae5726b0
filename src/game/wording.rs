//! Pieces of messages, which errors need as well as `prose`.

use std::fmt::Display;

/// The start of `text`, with nothing in it that a terminal would act on.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST: usize = 24;
    let mut excerpt = String::new();
    for c in text.chars().take(MOST) {
        match c {
            '"' | '\'' | '\\' => excerpt.push(c),
            _ => excerpt.extend(c.escape_debug()),
        }
    }
    if text.chars().nth(MOST).is_some() {
        excerpt.push('…');
    }
    excerpt
}

/// `a`, `a or b`, `a, b or c`.
pub(crate) fn series(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    match &Vec::from_iter(items.into_iter().map(|item| item.to_string()))[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        items => items.concat(),
    }
}
