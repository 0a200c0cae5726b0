//! What surrounds a working without being part of it: labels, bullets and markup.

/// These mean nothing wherever they stand.
const MARKUP: [&str; 13] = [
    "$",
    "`",
    "✓",
    "✔",
    "\\boxed",
    "\\left",
    "\\right",
    "\\(",
    "\\)",
    "\\[",
    "\\]",
    "<answer>",
    "</answer>",
];

/// The length of the decoration at byte `at` of `text`, if there is one. Labels and bullets stand
/// only where a step starts.
pub(super) fn length(text: &str, at: usize, starts_step: bool) -> Option<usize> {
    let (before, rest) = text.split_at(at);
    match rest.as_bytes() {
        [b'$' | b'`' | b'\\' | b'<' | 0xe2, ..] => {
            MARKUP.iter().find(|markup| rest.starts_with(**markup)).map(|markup| markup.len())
        }
        // Between two numbers it would be a power, which is not allowed.
        [b'*', b'*', ..]
            if starts_step || rest[2..].trim_matches([' ', '.', '\r', '\n']).is_empty() =>
        {
            Some(2)
        }
        [b'-' | b'*', b' ', ..] => {
            let starts_line = before.is_empty() || before.ends_with('\n');
            let is_list = || {
                text.lines().nth(1).is_some() && text.lines().all(|it| it.starts_with(&rest[..2]))
            };
            (starts_line && is_list()).then_some(2)
        }
        _ if starts_step => label(rest),
        _ => None,
    }
}

/// `2)`, `Step 2:` or `Answer:`.
fn label(text: &str) -> Option<usize> {
    let word = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let number = text[word..]
        .bytes()
        .take(4)
        .take_while(|&it| it.is_ascii_digit() || it == b' ' && word > 0)
        .count();
    let is_known = ["step", "answer", "solution", "working"]
        .iter()
        .any(|it| text[..word].eq_ignore_ascii_case(it));
    match text.as_bytes().get(word + number)? {
        b':' if is_known => Some(word + number + 1),
        b')' if word == 0 && number > 0 && text[number + 1..].starts_with(' ') => Some(number + 1),
        _ => None,
    }
}
