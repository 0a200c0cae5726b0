//! The signs and words of arithmetic, however they are spelt.

use crate::game::{Op, narrow};
use crate::notation::Symbol;

/// What a piece of text is, before its neighbours decide what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lexeme {
    /// With any commas and points between them.
    Digits,
    Op(Op),
    /// One of the notation's `p m t d`.
    Letter(Symbol),
    /// LaTeX's `\frac`.
    Fraction,
    Open,
    Close,
    Equals,
    Arrow,
    Colon,
    And,
    /// A `-` or `*` that starts a line, with a space after it.
    Bullet(Op),
    Gap(Gap),
}

/// What may part two steps. A later one parts them more firmly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// A bare line break.
    Line,
    /// A comma, a full stop, `then` or a new item of a list.
    Pause,
    /// `Answer:`, after which nothing carries on from the step before.
    Answer,
}

const ADD: Lexeme = Lexeme::Op(Op::Add);
const SUBTRACT: Lexeme = Lexeme::Op(Op::Subtract);
const MULTIPLY: Lexeme = Lexeme::Op(Op::Multiply);
const DIVIDE: Lexeme = Lexeme::Op(Op::Divide);

/// Where one phrase starts another, the longer comes first.
const PHRASES: [(Lexeme, &[&str]); 14] = [
    (
        MULTIPLY,
        &["x", "times by", "times", "multiplied by", "multiply by", "multiply it by", "multiply"],
    ),
    (MULTIPLY, &["\\times", "\\cdot", "\\ast", "\\*"]),
    (DIVIDE, &["divided by", "divide by", "divide it by", "over", "\\div"]),
    (ADD, &["plus", "add on", "added to", "add"]),
    (SUBTRACT, &["minus", "take away", "takeaway", "take off", "take", "subtract", "less"]),
    (Lexeme::Fraction, &["\\frac", "\\dfrac", "\\tfrac"]),
    (Lexeme::Open, &["\\{"]),
    (Lexeme::Close, &["\\}"]),
    (Lexeme::Equals, &["==", "equals", "is equal to", "is", "makes", "gives", "leaves"]),
    (Lexeme::Equals, &["to get", "to make", "to give", "comes to", "that's", "that’s"]),
    (Lexeme::Arrow, &["->", "-->", "=>", "\\to", "\\rightarrow", "\\implies"]),
    (Lexeme::And, &["and"]),
    (Lexeme::Gap(Gap::Line), &["\\\\", "<br>", "<br/>", "<br />"]),
    (
        Lexeme::Gap(Gap::Pause),
        &[
            "then",
            "so",
            "first",
            "next",
            "now",
            "finally",
            "therefore",
            "thus",
            "which",
            "where",
            "because",
            "since",
        ],
    ),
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
pub(super) fn sign(c: char) -> Option<Lexeme> {
    Some(match plain(c) {
        '+' => ADD,
        '-' => SUBTRACT,
        '*' => MULTIPLY,
        '/' => DIVIDE,
        '(' | '[' | '{' => Lexeme::Open,
        ')' | ']' | '}' => Lexeme::Close,
        '=' => Lexeme::Equals,
        '→' | '⇒' | '➡' => Lexeme::Arrow,
        ':' => Lexeme::Colon,
        '\n' => Lexeme::Gap(Gap::Line),
        ';' | ',' | '.' | '•' => Lexeme::Gap(Gap::Pause),
        'x' | 'X' if !c.is_ascii() => MULTIPLY,
        _ => return None,
    })
}

/// The word or sign that `text` starts with, and its length.
pub(super) fn word_or_sign(text: &str) -> Option<(Lexeme, usize)> {
    // Nearly everything is a sign of one character, and needs no search.
    let may_be_phrase = matches!(
        text.as_bytes(),
        [b'a'..=b'z' | b'A'..=b'Z' | b'\\' | b'<', ..] | [b'-' | b'=', b'>' | b'=' | b'-', ..]
    );
    if may_be_phrase {
        for (lexeme, phrases) in PHRASES {
            if let Some(length) = starting_phrase(text, phrases) {
                return Some((lexeme, length));
            }
        }
    }
    let first = text.chars().next()?;
    Some((sign(first)?, first.len_utf8()))
}

/// The length of the first of `phrases` that `text` starts with, in either case, as whole words.
pub(super) fn starting_phrase(text: &str, phrases: &[&str]) -> Option<usize> {
    let first = text.bytes().next()?;
    let is_start = |phrase: &str| {
        first.eq_ignore_ascii_case(&phrase.as_bytes()[0])
            && text.split_at_checked(phrase.len()).is_some_and(|(head, tail)| {
                head.eq_ignore_ascii_case(phrase)
                    && !(head.ends_with(char::is_alphabetic)
                        && tail.starts_with(char::is_alphabetic))
            })
    };
    phrases.iter().find(|phrase| is_start(phrase)).map(|phrase| phrase.len())
}
