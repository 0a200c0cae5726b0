//! Reading a whole number, or a range of them, as people and spreadsheets write it.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::{EntryError, excerpt};

/// Reads text that holds just one whole number, so that a comma in it separates nothing.
///
/// ```
/// use countdown_explorer::game::read_number;
///
/// assert_eq!(["1,250", " 1250.0 ", "1250,00"].map(read_number), [Ok(1250), Ok(1250), Ok(1250)]);
/// assert!(read_number("12,50").is_err());
/// ```
///
/// # Errors
///
/// If the text is anything else, or could be either of two numbers.
pub fn read_number(text: &str) -> Result<u64, EntryError> {
    if is_digits(text)
        && let Ok(number) = text.parse()
    {
        return Ok(number);
    }
    let text = narrowed(text);
    let text = text.trim_matches(is_separator);
    if !text.contains(',') {
        return number(text);
    }
    let groups: Vec<&str> = text.splitn(8, ',').collect();
    let is_group = |group: &str, lengths: RangeInclusive<usize>| {
        let whole = group.split('.').next().unwrap_or_default();
        lengths.contains(&whole.len()) && is_digits(whole)
    };
    match groups[..] {
        [one, "0" | "00"] => number(one),
        [whole, rest] if rest.contains(['e', 'E']) => number(&format!("{whole}.{rest}")),
        [first, ref rest @ ..]
            if is_group(first, 1..=3) && rest.iter().all(|group| is_group(group, 3..=3)) =>
        {
            number(&groups.concat())
        }
        _ => Err(EntryError::NotOneNumber(excerpt(text))),
    }
}

/// Reads one number, or a lower and a higher with any dash, `..` or `to` between them.
pub(crate) fn read_range(text: &str) -> Option<RangeInclusive<u64>> {
    let ends = ["-", "–", "−", "..", "to"].iter().find_map(|between| text.split_once(between));
    let (low, high) = ends.unwrap_or((text, text));
    Some(read_number(low).ok()?..=read_number(high).ok()?).filter(|range| !range.is_empty())
}

/// The plain digit or sign that a full-width one, from an East Asian keyboard, stands for.
/// Unicode's own normal form would also turn `5²` into 52.
pub(crate) fn narrow(c: char) -> char {
    match c {
        // Unicode lays the full-width forms out in the order of ASCII.
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '。' => '.',
        _ => c,
    }
}

pub(super) fn narrowed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}

/// Brackets and quotes count, because a list pasted from a program comes in them.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ';' | '[' | ']' | '(' | ')' | '"' | '\'' | '\u{200b}' | '\u{feff}')
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A whole number, perhaps with a full stop after it, or in a spreadsheet's `710.0` or `7.10E+02`.
pub(super) fn number(word: &str) -> Result<u64, EntryError> {
    let fail = |error: fn(String) -> EntryError| Err(error(excerpt(word)));
    let bare = word.strip_suffix('.').unwrap_or(word);
    if is_digits(bare) {
        return bare.parse().or_else(|_| fail(EntryError::TooLarge));
    }
    let (mantissa, exponent) = bare.split_once(['e', 'E']).unwrap_or((bare, "0"));
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let is_decimal = is_digits(whole) && (decimals.is_empty() || is_digits(decimals));
    match exponent.parse().ok().filter(|_| is_decimal).map(|at| decimals.split_at_checked(at)) {
        Some(None) => fail(EntryError::Rounded),
        Some(Some((_, rest))) if rest.bytes().any(|digit| digit != b'0') => {
            fail(EntryError::NotWhole)
        }
        Some(Some(("", "000"))) if mantissa == bare => fail(EntryError::AmbiguousPoint),
        Some(Some((more, _))) => {
            [whole, more].concat().parse().or_else(|_| fail(EntryError::TooLarge))
        }
        None if whole.strip_prefix(['-', '−']).is_some_and(is_digits) => {
            fail(EntryError::Negative)
        }
        None if bare.split_once('/').is_some_and(|(a, b)| is_digits(a) && is_digits(b)) => {
            fail(EntryError::NotWhole)
        }
        None => fail(EntryError::NotANumber),
    }
}
