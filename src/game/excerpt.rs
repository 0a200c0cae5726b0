//! Quoting people's text in messages.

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
