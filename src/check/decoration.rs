//! What surrounds a working without being part of it: markup, asides and labels.
//!
//! Each function is given the rest of the text, and gives the length of what it starts with.

use super::vocabulary::{Gap, is_space, plain, starting_phrase};

const LATEX: [&str; 22] = [
    "\\boxed",
    "\\fbox",
    "\\text",
    "\\textbf",
    "\\mathbf",
    "\\mathrm",
    "\\displaystyle",
    "\\left",
    "\\right",
    "\\big",
    "\\bigl",
    "\\bigr",
    "\\quad",
    "\\(",
    "\\)",
    "\\[",
    "\\]",
    "\\,",
    "\\;",
    "\\:",
    "\\!",
    "\\ ",
];

/// The tags that a language model's output comes in. Others, such as `<sup>`, may mean something.
const TAGS: [&str; 7] = ["<answer>", "</answer>", "<s>", "</s>", "<eos>", "<pad>", "<end_of_turn>"];

/// The ends of a list of steps that is pasted from a program.
const LIST_ENDS: [&str; 4] = ["[\"", "\"]", "['", "']"];

/// What means nothing wherever it stands.
pub(super) fn markup(text: &str) -> Option<usize> {
    let run = |of: char| text.len() - text.trim_start_matches(of).len();
    match text.chars().next()? {
        '\\' => starting_phrase(text, &LATEX).or_else(|| environment(text)),
        '<' => starting_phrase(text, &TAGS).or_else(|| special_token(text)),
        '(' => aside(text),
        '[' => starting_phrase(text, &LIST_ENDS),
        '"' | '\'' => starting_phrase(text, &LIST_ENDS).or(Some(1)),
        '`' => Some(code_fence(text).unwrap_or(1)),
        // A line ruled under a sum.
        '-' | '=' | '_' => Some(run(text.chars().next()?)).filter(|&length| length >= 3),
        c @ ('$' | '&' | '“' | '”' | '„' | '‘' | '’' | '«' | '»' | '✓' | '✔' | '✅' | '🎉') => {
            Some(c.len_utf8())
        }
        _ => None,
    }
}

/// `\begin{align*}` or `\end{align*}`.
fn environment(text: &str) -> Option<usize> {
    let start = starting_phrase(text, &["\\begin{", "\\end{"])?;
    let rest = text[start..].trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '*');
    Some(text.len() - rest.strip_prefix('}')?.len())
}

/// `<|im_end|>`, and its like.
fn special_token(text: &str) -> Option<usize> {
    let is_bar = |c| plain(c) == '|';
    let name = text[1..].strip_prefix(is_bar)?;
    let rest = name.trim_start_matches(|c: char| c.is_alphabetic() || matches!(c, '_' | '▁'));
    Some(text.len() - rest.strip_prefix(is_bar)?.strip_prefix('>')?.len())
}

/// Three backticks and the name of a language, which end their line.
fn code_fence(text: &str) -> Option<usize> {
    let rest = text.strip_prefix("```")?.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    rest.starts_with(['\r', '\n']).then_some(text.len() - rest.len())
}

/// `(left: 21 25)` or `(2 away)`.
fn aside(text: &str) -> Option<usize> {
    const WORDS: [&str; 6] = ["left", "remaining", "away", "off", "exact", "correct"];
    let word = text[1..].trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    if !word.starts_with(char::is_alphabetic) {
        return None;
    }
    let after = &word[starting_phrase(word, &WORDS)?..];
    let rest = after.trim_start_matches(|c: char| c.is_ascii_digit() || " :,./-".contains(c));
    Some(text.len() - rest.strip_prefix(')')?.len())
}

/// The `1 away` of `825-14=811, 1 away`.
pub(super) fn distance(text: &str) -> Option<usize> {
    let word = text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(' ')?;
    Some(text.len() - word.len() + starting_phrase(word, &["away"])?)
}

/// `Step 2:`, `Working:` or `Final answer:`, and how firmly it parts the steps.
pub(super) fn label(text: &str) -> Option<(Gap, usize)> {
    const OF_STEPS: [&str; 5] = ["steps", "step", "workings", "working", "method"];
    const OF_ANSWERS: [&str; 5] = ["answer", "solution", "expression", "equation", "result"];

    if !text.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let mut rest = text;
    while let Some(length) = starting_phrase(rest, &["the ", "my ", "final "]) {
        rest = &rest[length..];
    }
    let (gap, length) = match starting_phrase(rest, &OF_STEPS) {
        Some(length) => (Gap::Pause, length),
        None => (Gap::Answer, starting_phrase(rest, &OF_ANSWERS)?),
    };
    rest = &rest[length..];
    let length = if gap == Gap::Pause {
        let number = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        rest.len() - number.strip_prefix(|c| matches!(plain(c), ':' | '.' | ')'))?.len()
    } else {
        answer_follows(rest)?
    };
    Some((gap, text.len() - rest.len() + length))
}

/// What stands between the word `answer` and the answer: `:`, `**:`, ` is` or ` is:`.
pub(super) fn answer_follows(text: &str) -> Option<usize> {
    let is_colon = |c| matches!(plain(c), ':' | '=');
    let rest = text.strip_prefix("**").unwrap_or(text).trim_start_matches(is_space);
    let rest = match starting_phrase(rest, &["is"]) {
        Some(length) => rest[length..].strip_prefix(is_colon).unwrap_or(&rest[length..]),
        None => rest.strip_prefix(is_colon)?,
    };
    Some(text.len() - rest.strip_prefix("**").unwrap_or(rest).len())
}

/// The number of an item in a list: `2.`, `2)`, `2:` or `(2)`.
pub(super) struct ItemNumber {
    pub number: usize,
    pub length: usize,
    /// Whether it could as well be arithmetic, as `2:` and `(2)` could.
    pub is_like_arithmetic: bool,
}

/// The item's number, if something stands after it on its line.
pub(super) fn item_number(text: &str) -> Option<ItemNumber> {
    let digits = text.strip_prefix('(').unwrap_or(text);
    let is_bracketed = digits.len() < text.len();
    let (number, rest) =
        digits.split_at(digits.bytes().take(2).take_while(u8::is_ascii_digit).count());
    let is_like_arithmetic = match rest.as_bytes() {
        [b')', b' ' | b'\t', ..] => is_bracketed,
        [b')', ..] if !is_bracketed => false,
        [b'.', b' ' | b'\t', ..] if !is_bracketed => false,
        [b':', b' ' | b'\t', ..] if !is_bracketed => true,
        _ => return None,
    };
    let item = &rest[1..];
    item.trim_start_matches(is_space).chars().next().filter(|&c| plain(c) != '\n')?;
    Some(ItemNumber {
        number: number.parse().ok()?,
        length: text.len() - item.len(),
        is_like_arithmetic,
    })
}
