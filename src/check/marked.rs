//! Finding the answer within other text. Each search takes time in proportion to the text.

use std::ops::Range;

use memchr::{memchr_iter, memchr2_iter, memrchr_iter, memrchr2_iter};

use super::decoration::answer_follows;
use super::vocabulary::{Lexeme, is_blank, is_digit, plain, starting_phrase, word_or_sign};

const OPEN_TAG: &str = "<answer>";
const CLOSE_TAG: &str = "</answer>";

/// Text that is marked as the answer.
pub(super) struct Mark {
    /// Where the mark itself starts.
    pub start: usize,
    pub inside: Range<usize>,
}

/// The last `<answer>…</answer>` or `\boxed{…}`. Of nested ones, that is the innermost.
pub(super) fn last_mark(text: &str) -> Option<Mark> {
    last_tags(text).into_iter().chain(last_box(text)).max_by_key(|mark| mark.start)
}

fn last_tags(text: &str) -> Option<Mark> {
    let last_close = last_tag(text, CLOSE_TAG)?;
    let start = last_tag(&text[..last_close], OPEN_TAG)?;
    let mut later = memchr_iter(b'<', &text.as_bytes()[start..]).map(|at| start + at);
    let close = later.find(|&at| starting_phrase(&text[at..], &[CLOSE_TAG]).is_some())?;
    Some(Mark { start, inside: start + OPEN_TAG.len()..close })
}

fn last_tag(text: &str, tag: &str) -> Option<usize> {
    memrchr_iter(b'<', text.as_bytes()).find(|&at| starting_phrase(&text[at..], &[tag]).is_some())
}

fn last_box(text: &str) -> Option<Mark> {
    // A box that is still open where an unclosed one starts is unclosed too.
    let mut end = text.len();
    for start in memrchr_iter(b'\\', text.as_bytes()) {
        let after_name = text[start..end].strip_prefix("\\boxed");
        let Some(rest) = after_name.and_then(|it| it.trim_start_matches(' ').strip_prefix('{'))
        else {
            continue;
        };
        let mut depth = 1;
        for at in memchr2_iter(b'{', b'}', rest.as_bytes()) {
            depth += if rest.as_bytes()[at] == b'{' { 1 } else { -1 };
            if depth == 0 {
                let first = end - rest.len();
                return Some(Mark { start, inside: first..first + at });
            }
        }
        end = start;
    }
    None
}

/// What follows the last `Answer:`, `The answer is`, `</think>` or `<answer>` in `within`.
pub(super) fn after_lead_in(text: &str, within: &Range<usize>) -> Option<Mark> {
    let part = &text[within.clone()];
    let after_word = |at: usize| {
        let end = at + starting_phrase(&part[at..], &["answer"])?;
        Some((at, end + answer_follows(&part[end..])?))
    };
    let after_tag = |at: usize| {
        let tags = [OPEN_TAG, "</think>", "</thinking>", "</reasoning>"];
        Some((at, at + starting_phrase(&part[at..], &tags)?))
    };
    let word = memrchr2_iter(b'a', b'A', part.as_bytes()).find_map(after_word);
    let tag = memrchr_iter(b'<', part.as_bytes()).find_map(after_tag);
    let (start, end) = word.max(tag)?;
    Some(Mark { start: within.start + start, inside: within.start + end..within.end })
}

/// `within`, less the lines and sentences at its end that have no digits.
pub(super) fn without_closing_words(text: &str, within: &Range<usize>) -> Range<usize> {
    let part = &text[within.clone()];
    let Some(last_digit) = part.rfind(is_digit) else { return within.clone() };
    let tail = &part[last_digit..];
    let ends_sentence = |&(at, c): &(usize, char)| match plain(c) {
        '\n' => true,
        '.' | '!' => tail[at + c.len_utf8()..].starts_with(is_blank),
        _ => false,
    };
    let Some((at, end)) = tail.char_indices().find(ends_sentence) else { return within.clone() };
    let (kept, closing) = tail.split_at(at + end.len_utf8());
    if could_be_arithmetic(closing) {
        return within.clone();
    }
    within.start..within.start + last_digit + kept.len()
}

/// Whether words with no digits still go on with the working, as `times ten` or `)` does.
fn could_be_arithmetic(closing: &str) -> bool {
    const VERBS: [&str; 6] = ["double", "doubled", "halve", "halved", "square", "squared"];
    let mut rest = closing.trim_start_matches(is_blank);
    while let Some((Lexeme::Gap(_) | Lexeme::And, length)) = word_or_sign(rest) {
        rest = rest[length..].trim_start_matches(is_blank);
    }
    match word_or_sign(rest) {
        // A sign is more likely a bullet, a rule or bold type.
        Some((Lexeme::Op(_), _)) => rest.starts_with(char::is_alphabetic),
        Some((Lexeme::Close, _)) => true,
        _ => starting_phrase(rest, &VERBS).is_some(),
    }
}
