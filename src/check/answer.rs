//! Finding the answer within other text. Each search takes time in proportion to the text.

use std::ops::Range;

use memchr::{memchr_iter, memchr2, memchr2_iter, memchr3, memmem, memrchr_iter, memrchr2_iter};

use super::lexer::{Token, tokens};
use super::trivia;
use super::vocabulary::{TokenKind::Digits, *};
use crate::game::Value;

const THOUGHT_STARTS: [&str; 3] = ["<think>", "<thinking>", "<reasoning>"];
const THOUGHT_ENDS: [&str; 3] = ["</think>", "</thinking>", "</reasoning>"];

/// The part of a text that is given as its answer.
pub(super) struct Answer {
    pub span: Range<usize>,
    /// The text that leads up to its mark or its lead-in, without any thought.
    pub before: Range<usize>,
    /// Whether it is in a closed `<answer>` or `\boxed{}`.
    pub is_marked: bool,
}

/// All that follows the last closed thought. If `is_strict`, it ends where an unclosed one starts.
pub(super) fn after_thought(text: &str, is_strict: bool) -> Range<usize> {
    let start = tags(text, 0..text.len(), &THOUGHT_ENDS).next_back().map_or(0, |tag| tag.end);
    let unclosed = is_strict.then(|| tags(text, start..text.len(), &THOUGHT_STARTS).next());
    start..unclosed.flatten().map_or(text.len(), |tag| tag.start)
}

/// The last `<answer>…</answer>` or `\boxed{…}` in `part`, which is [`after_thought`], or else before
/// an earlier thought. One within a closed thought counts only if the text ends there.
pub(super) fn last_marked(text: &str, mut part: Range<usize>, is_strict: bool) -> Option<Answer> {
    memchr2(b'<', b'\\', text.as_bytes())?;
    if part.start > 0 && is_only_markup(&text[part.start..]) {
        part.start = 0;
    }
    loop {
        match (last_tagged(text, &part), last_boxed(text, &part)) {
            (Some(tagged), Some(boxed)) => return Some(either(text, tagged, boxed)),
            (Some(answer), None) | (None, Some(answer)) => return Some(answer),
            (None, None) => {}
        }
        let thought = tags(text, 0..part.start, &THOUGHT_STARTS).next_back()?;
        part = after_thought(&text[..thought.start], is_strict);
    }
}

fn is_only_markup(mut text: &str) -> bool {
    text = text.trim_start_matches(is_blank);
    while let Some(length) = trivia::markup(text) {
        text = text[length..].trim_start_matches(is_blank);
    }
    text.is_empty()
}

/// The later of two marks, unless it is within the other and is only a piece of the arithmetic
/// there: its result, or part of a line.
fn either(text: &str, a: Answer, b: Answer) -> Answer {
    let (outer, inner) = if a.span.start < b.span.start { (a, b) } else { (b, a) };
    if outer.span.end < inner.span.end {
        return inner;
    }
    let head = &text[outer.span.start..inner.span.start];
    let tail = &text[inner.span.end..outer.span.end];
    let line = head.rfind('\n').map_or(outer.span.start, |at| outer.span.start + at)
        ..tail.find('\n').map_or(outer.span.end, |at| inner.span.end + at);
    let is_outside = |it: &Token| it.kind == Digits && !inner.span.contains(&it.span.start);
    let is_piece = (head.contains(is_digit) || tail.contains(is_digit))
        && (lone_number(text, &inner.span).is_some()
            || tokens(text, &line).is_ok_and(|tokens| tokens.iter().any(is_outside)));
    let goes_on = tail.trim_start_matches(['}', '$', ' ', '\n']).starts_with(['+', '/', '^']);
    if is_piece || goes_on || head.ends_with("-\\boxed{") { outer } else { inner }
}

/// Where any of `names` stands in `part`.
fn tags(
    text: &str,
    part: Range<usize>,
    names: &[&str],
) -> impl DoubleEndedIterator<Item = Range<usize>> {
    let starts = memchr_iter(b'<', text[part.clone()].as_bytes()).map(move |at| part.start + at);
    // An output may be padded with hundreds of tokens such as `<|endoftext|>`.
    let starts = starts.filter(|&at| !text[at..].starts_with("<|"));
    starts.filter_map(|at| Some(at..at + starting_phrase(&text[at..], names)?))
}

fn last_tagged(text: &str, part: &Range<usize>) -> Option<Answer> {
    let last_close = tags(text, part.clone(), &["</answer>"]).next_back()?;
    let open = tags(text, part.start..last_close.start, &["<answer>"]).next_back()?;
    let close = tags(text, open.end..part.end, &["</answer>"]).next()?.start;
    Some(Answer { span: open.end..close, before: part.start..open.start, is_marked: true })
}

fn last_boxed(text: &str, part: &Range<usize>) -> Option<Answer> {
    // A box that is still open where an unclosed one starts is unclosed too.
    let mut end = part.end;
    for start in memrchr_iter(b'\\', text[part.clone()].as_bytes()).map(|at| part.start + at) {
        let after_name = text[start..end].strip_prefix("\\boxed");
        let Some(rest) = after_name.and_then(|it| it.trim_start_matches(' ').strip_prefix('{'))
        else {
            continue;
        };
        let (first, mut depth) = (end - rest.len(), 1);
        for at in memchr2_iter(b'{', b'}', rest.as_bytes()) {
            depth += if rest.as_bytes()[at] == b'{' { 1 } else { -1 };
            if depth == 0 {
                let (span, before) = (first..first + at, part.start..start);
                return Some(Answer { span, before, is_marked: true });
            }
        }
        end = start;
    }
    None
}

/// What follows the last `Answer:`, `The answer is` or `<answer>` in `part`, or the start of its
/// one block of code.
pub(super) fn after_lead_in(text: &str, part: &Range<usize>) -> Option<Answer> {
    let bytes = text[part.clone()].as_bytes();
    memchr3(b'w', b'W', b'`', bytes)?;
    // In a closing `That answer is right`, no number follows.
    let last_digit = text[part.clone()].rfind(is_digit).unwrap_or(bytes.len());
    let word = memrchr2_iter(b'a', b'A', &bytes[..last_digit]).find_map(|at| {
        let rest = &text[part.start + at..part.end];
        Some(part.start + at..part.end - after_the_word_answer(rest)?.len())
    });
    let mut fences = memmem::find_iter(bytes, "```").map(|at| part.start + at..part.start + at);
    let fence = fences.next().filter(|_| fences.count() == 1);
    let lead_ins = [word, tags(text, part.clone(), &["<answer>"]).next_back(), fence];
    let last = lead_ins.into_iter().flatten().max_by_key(|lead_in| lead_in.start)?;
    Some(Answer { span: last.end..part.end, before: part.start..last.start, is_marked: false })
}

/// What follows the `answer:`, `answer**:`, `answer is` or `answer is:` that `text` starts with.
fn after_the_word_answer(text: &str) -> Option<&str> {
    let is_colon = |c| matches!(plain(c), ':' | '=');
    let rest = &text[starting_phrase(text, &["answer"])?..];
    let rest = rest.strip_prefix("**").unwrap_or(rest).trim_start_matches(is_space);
    let rest = match starting_phrase(rest, &["is"]) {
        Some(length) => rest[length..].strip_prefix(is_colon).unwrap_or(&rest[length..]),
        None => rest.strip_prefix(is_colon)?,
    };
    Some(rest.strip_prefix("**").unwrap_or(rest))
}

/// The number at `span`, if there is no other arithmetic there.
pub(super) fn lone_number(text: &str, span: &Range<usize>) -> Option<Value> {
    let part = text[span.clone()].trim_end().trim_end_matches('!');
    let digits = &part[part.find(is_digit)?..];
    let (run, after) = digits.split_at(digits_length(digits));
    if after.contains(is_digit) {
        return None;
    }
    let tokens = tokens(text, &(span.start..span.start + part.len())).ok()?;
    let is_operator = |token: &Token| matches!(token.kind, TokenKind::Op(_) | TokenKind::Letter(_));
    one_whole_number(run).filter(|_| !tokens.iter().any(is_operator))
}
