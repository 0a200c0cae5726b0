//! Digits with commas and points between them: `6,075`, `2.5`, or the `675,675` that ends one step
//! and starts the next.

use super::vocabulary::{is_digit, plain};
use crate::game::{Op, Value};

/// Which of the comma and the point starts the decimals. The other parts thousands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Decimals {
    AfterPoint,
    AfterComma,
}

/// A number that some digits start with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Numeral {
    pub value: Value,
    pub length: usize,
}

/// The length of the digits that `text` starts with, and of whatever joins more digits to them.
pub(super) fn run_length(text: &str) -> usize {
    let mut rest = split_digits(text).1;
    while let Some(more) = after_separator(rest).filter(|more| more.starts_with(is_digit)) {
        rest = split_digits(more).1;
    }
    text.len() - rest.len()
}

/// Beside the comma and the point, thousands are parted by thin spaces, and by two of LaTeX's signs.
fn after_separator(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'{', b',', b'}', ..] => Some(&text[3..]),
        [b'\\', b',', ..] => Some(&text[2..]),
        _ => text.strip_prefix([',', '.', '．', '\u{2009}', '\u{202f}']),
    }
}

/// The value of nothing but digits, if it fits.
pub(super) fn whole(digits: &str) -> Option<Value> {
    Some(Value::of(appended(0, digits)? as u64))
}

/// The value of `run`, if all of it is one whole number, such as `6,075` or `46.0`.
pub(super) fn one_whole_number(run: &str) -> Option<Value> {
    let longest = *starts(run, Decimals::AfterPoint).first()?;
    (longest.length == run.len() && longest.value.integer().is_some()).then_some(longest.value)
}

fn appended(so_far: i64, digits: &str) -> Option<i64> {
    digits.chars().try_fold(so_far, |number, digit| {
        let digit = digit.to_digit(10).or_else(|| plain(digit).to_digit(10))?;
        number.checked_mul(10)?.checked_add(digit.into())
    })
}

/// Each number that `run` can start with, longest first. One that is not the whole of `run` is
/// followed by a comma or point, and then by another number.
pub(super) fn starts(run: &str, decimals: Decimals) -> Vec<Numeral> {
    let mark = if decimals == Decimals::AfterPoint { '.' } else { ',' };
    let (first, mut rest) = split_digits(run);
    let may_have_thousands = first.chars().count() <= 3 && !first.starts_with('0');
    let mut found = Vec::new();
    let mut note = |value: Option<Value>, rest: &str| {
        let ends_here = match rest.as_bytes() {
            // No number starts as the 075 of 6,075 does.
            [_, b'0', b'0'..=b'9', ..] => false,
            [] | [b',' | b'.', ..] => true,
            _ => false,
        };
        if let Some(value) = value.filter(|_| ends_here) {
            found.insert(0, Numeral { value, length: run.len() - rest.len() });
        }
    };
    let mut so_far = appended(0, first);
    while let Some(number) = so_far {
        note(Some(Value::of(number as u64)), rest);
        let Some((digits, after)) = after_separator(rest).map(split_digits) else { break };
        let places = digits.chars().count();
        if rest.starts_with(|c| plain(c) == mark) {
            note(appended(number, digits).and_then(|all| shifted(all, places)), after);
            break;
        }
        so_far = appended(number, digits).filter(|_| may_have_thousands && places == 3);
        rest = after;
    }
    found
}

fn split_digits(text: &str) -> (&str, &str) {
    let ascii = text.bytes().take_while(u8::is_ascii_digit).count();
    let rest = &text[ascii..];
    let is_plain = rest.bytes().next().is_none_or(|next| next.is_ascii());
    let rest = if is_plain { rest } else { rest.trim_start_matches(is_digit) };
    text.split_at(text.len() - rest.len())
}

/// `number`, with its last `places` digits as decimals.
fn shifted(number: i64, places: usize) -> Option<Value> {
    let scale = 10_i64.checked_pow(u32::try_from(places).ok()?)?;
    Value::of(number as u64).apply(Op::Divide, Value::of(scale as u64))
}
