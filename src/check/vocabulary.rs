//! The signs, words and numbers of arithmetic, however they are spelt.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::game::{Op, Value, narrow};
use crate::notation::Symbol;

/// What a piece of a working is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u64)] // With a narrower tag it is copied in odd pieces, which slows the lexer.
pub(super) enum TokenKind {
    Op(Op),
    /// LaTeX's `\frac`: the next two brackets are the top and the bottom of a fraction.
    Fraction,
    Open,
    Close,
    Equals,
    Gap(Gap),

    // Only the lexer makes these. What each does depends on its neighbours, or is in doubt.
    /// With any commas and points between them.
    Digits,
    /// One of the notation's `p m t d`.
    Letter(Symbol),
    Arrow,
    Colon,
    And,
    /// What can end a sentence.
    Stop,
    /// A `-` or `*` that starts a line, with a space after it.
    Bullet(Op),
    /// The `6.` of `6. (50+2)` or the `Round 6:` of `Round 6: 3+4`, whose number may be an operand.
    Item,

    // Only punctuation makes these.
    Number(Value),
    /// The result so far, on which a step that starts with an operator acts.
    SoFar,
}

impl TokenKind {
    pub fn ends_operand(self) -> bool {
        matches!(self, Self::Digits | Self::Number(_) | Self::SoFar | Self::Close)
    }

    pub fn starts_operand(self) -> bool {
        matches!(self, Self::Digits | Self::Open | Self::Fraction)
    }
}

/// What may part two steps. A later one parts them more firmly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// A bare line break.
    Line,
    /// A comma, `then` or a new item of a list.
    Pause,
    /// A label or a remark, whose words are not understood.
    Label,
}

pub(super) const ADD: TokenKind = TokenKind::Op(Op::Add);
pub(super) const SUBTRACT: TokenKind = TokenKind::Op(Op::Subtract);
pub(super) const MULTIPLY: TokenKind = TokenKind::Op(Op::Multiply);
pub(super) const DIVIDE: TokenKind = TokenKind::Op(Op::Divide);
pub(super) const LINE: TokenKind = TokenKind::Gap(Gap::Line);
pub(super) const LABEL: TokenKind = TokenKind::Gap(Gap::Label);
pub(super) const PAUSE: TokenKind = TokenKind::Gap(Gap::Pause);

/// Where one phrase starts another, the longer comes first.
const PHRASES: [(TokenKind, &[&str]); 15] = [
    (MULTIPLY, &["x", "times by", "times", "multiplied by", "multiply by", "multiply it by"]),
    (MULTIPLY, &["multiply", "\\times", "\\cdot", "\\ast", "\\*"]),
    (DIVIDE, &["divided by", "divide by", "divide it by", "over", "\\div"]),
    (ADD, &["plus", "add on", "added to", "add"]),
    (SUBTRACT, &["minus", "take away", "takeaway", "take off", "take", "subtract", "less"]),
    (TokenKind::Fraction, &["\\frac", "\\dfrac", "\\tfrac"]),
    (TokenKind::Open, &["\\{"]),
    (TokenKind::Close, &["\\}"]),
    (TokenKind::Equals, &["==", "equals", "is equal to", "is", "makes", "gives", "leaves"]),
    (TokenKind::Equals, &["to get", "to make", "to give", "comes to", "that's", "that’s"]),
    (TokenKind::Arrow, &["->", "-->", "=>", "\\to", "\\rightarrow", "\\implies"]),
    (TokenKind::And, &["and"]),
    (LINE, &["\\\\", "<br>", "<br/>", "<br />"]),
    (PAUSE, &["then", "so", "first", "next", "now", "finally"]),
    (PAUSE, &["therefore", "thus", "which", "where", "because", "since"]),
];

/// A full-width or look-alike character as its ASCII twin.
pub(super) fn plain(c: char) -> char {
    match c {
        ' '..='~' => c,
        '➕' | '﹢' => '+',
        '−' | '–' | '—' | '‐' | '‑' | '‒' | '➖' | '﹣' => '-',
        '×' | '·' | '⋅' | '∙' | '∗' | '✕' | '✖' | '⨯' | '﹡' => '*',
        '÷' | '∕' | '⁄' | '➗' => '/',
        '🟰' | '﹦' => '=',
        '∶' => ':',
        '【' | '〔' => '(',
        '】' | '〕' => ')',
        '…' => '.',
        // Old Macs end lines with a lone return, and spreadsheets put a line tab within a cell.
        '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ => narrow(c),
    }
}

pub(super) fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}

/// Includes what comes along unseen when text is copied from a web page, or with an emoji.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}')
}

/// Whether `c` is blank and ends no line.
pub(super) fn is_space(c: char) -> bool {
    is_blank(c) && plain(c) != '\n'
}

/// What one character is on its own.
pub(super) fn sign(c: char) -> Option<TokenKind> {
    Some(match plain(c) {
        '+' => ADD,
        '-' => SUBTRACT,
        '*' => MULTIPLY,
        '/' => DIVIDE,
        '(' | '[' | '{' => TokenKind::Open,
        ')' | ']' | '}' => TokenKind::Close,
        '=' => TokenKind::Equals,
        '→' | '⇒' | '➡' => TokenKind::Arrow,
        ':' => TokenKind::Colon,
        '&' => TokenKind::And,
        '\n' => LINE,
        ';' | ',' => PAUSE,
        '.' | '•' => TokenKind::Stop,
        'x' | 'X' if !c.is_ascii() => MULTIPLY,
        _ => return None,
    })
}

/// The word or sign that `text` starts with, and its length.
pub(super) fn word_or_sign(text: &str) -> Option<(TokenKind, usize)> {
    // Only the few phrases that start with the right character need be tried.
    static BY_INITIAL: LazyLock<[Vec<(TokenKind, &str)>; 128]> = LazyLock::new(|| {
        let all = PHRASES.iter().flat_map(|&(kind, it)| it.iter().map(move |&it| (kind, it)));
        from_fn(|initial| all.clone().filter(|(_, it)| it.as_bytes()[0] == initial as u8).collect())
    });
    let first = text.chars().next()?;
    let mut phrases = BY_INITIAL.get(first.to_ascii_lowercase() as usize).into_iter().flatten();
    let phrase =
        phrases.find_map(|&(kind, phrase)| Some((kind, starting_phrase(text, &[phrase])?)));
    phrase.or_else(|| Some((sign(first)?, first.len_utf8())))
}

/// The length of the first of `phrases` that `text` starts with, in either case, as whole words.
pub(super) fn starting_phrase(text: &str, phrases: &[&str]) -> Option<usize> {
    let agrees = |it: &str| it.bytes().zip(text.bytes()).all(|(a, b)| a == b.to_ascii_lowercase());
    phrases.iter().filter(|phrase| agrees(phrase)).find_map(|phrase| {
        let (head, tail) = text.split_at_checked(phrase.len())?;
        let is_cut = head.ends_with(char::is_alphabetic) && tail.starts_with(char::is_alphabetic);
        (!is_cut).then_some(head.len())
    })
}

/// The length of the digits that `text` starts with, and of whatever joins more digits to them:
/// `6,075`, `2.5`, or the `675,675` that ends one step and starts the next.
pub(super) fn digits_length(text: &str) -> usize {
    // A short cut for a plain number before a space or a sign.
    let ascii = text.bytes().take_while(u8::is_ascii_digit).count();
    if matches!(text.as_bytes().get(ascii), None | Some(b'\n' | b' ' | b'('..=b'+' | b'=' | b'x')) {
        return ascii;
    }
    let mut rest = split_digits(text).1;
    while let Some(more) = after_separator(rest).filter(|more| more.starts_with(is_digit)) {
        rest = split_digits(more).1;
    }
    text.len() - rest.len()
}

/// Beside the comma and the point, thousands are parted by thin spaces, apostrophes and two of
/// LaTeX's signs.
fn after_separator(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'{', b',', b'}', ..] => Some(&text[3..]),
        [b'\\', b',', ..] => Some(&text[2..]),
        _ => text.strip_prefix([',', '.', '．', '\'', '’', '\u{2009}', '\u{202f}']),
    }
}

/// The value of nothing but digits, if it fits.
pub(super) fn plain_number(digits: &str) -> Option<Value> {
    Some(Value::of(appended(0, digits)? as u64))
}

/// The value of `run`, if all of it is one whole number, such as `6,075` or `46.0`.
pub(super) fn one_whole_number(run: &str) -> Option<Value> {
    let (value, length) = *numbers_starting(run, '.').first()?;
    (length == run.len() && value.integer().is_some()).then_some(value)
}

fn appended(so_far: i64, digits: &str) -> Option<i64> {
    digits.chars().try_fold(so_far, |number, digit| {
        let digit = digit.to_digit(10).or_else(|| plain(digit).to_digit(10))?;
        number.checked_mul(10)?.checked_add(digit.into())
    })
}

/// Each number that `run` can start with and its length, longest first, if decimals start at `mark`.
/// One that is not the whole of `run` is followed by a comma or point, and then by another number.
pub(super) fn numbers_starting(run: &str, mark: char) -> Vec<(Value, usize)> {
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
            found.insert(0, (value, run.len() - rest.len()));
        }
    };
    let mut so_far = appended(0, first);
    while let Some(number) = so_far {
        note(Some(Value::of(number as u64)), rest);
        let Some((digits, after)) = after_separator(rest).map(split_digits) else { break };
        let places = digits.chars().count();
        if rest.starts_with(|c| plain(c) == mark) {
            let scale = plain_number(&format!("1{}", "0".repeat(places)));
            let all = appended(number, digits).map(|all| Value::of(all as u64));
            note(all.zip(scale).and_then(|(all, scale)| all.apply(Op::Divide, scale)), after);
            break;
        }
        so_far = appended(number, digits).filter(|_| may_have_thousands && places == 3);
        rest = after;
    }
    found
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c| !is_digit(c)).unwrap_or(text.len()))
}
