//! Cutting a working into numbers and signs, however they are spelt.

use std::ops::Range;

use super::{Obstacle, Unreadable, decoration};
use crate::game::{Op, Value, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Number(Value),
    Op(Op),
    Open,
    Close,
    Equals,
    /// Between one step and the next.
    Break,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub sign: Sign,
    pub span: Range<usize>,
}

/// What a comma does, where that is in doubt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Commas {
    /// As in `1,250`.
    MarkThousands,
    /// As in `9x5=45,100x8=800`.
    EndSteps,
    /// As in `100x8=800, -90`.
    PauseChains,
}

const WORDS: [(&str, Sign); 18] = [
    ("multiplied by", Sign::Op(Op::Multiply)),
    ("take away", Sign::Op(Op::Subtract)),
    ("x", Sign::Op(Op::Multiply)),
    ("times", Sign::Op(Op::Multiply)),
    ("\\times", Sign::Op(Op::Multiply)),
    ("\\cdot", Sign::Op(Op::Multiply)),
    ("divided by", Sign::Op(Op::Divide)),
    ("over", Sign::Op(Op::Divide)),
    ("\\div", Sign::Op(Op::Divide)),
    ("plus", Sign::Op(Op::Add)),
    ("minus", Sign::Op(Op::Subtract)),
    ("equals", Sign::Equals),
    ("is", Sign::Equals),
    ("->", Sign::Equals),
    ("=>", Sign::Equals),
    ("==", Sign::Equals),
    ("then", Sign::Break),
    ("and", Sign::Break),
];

pub(super) fn sign_of(c: char) -> Option<Sign> {
    Some(match c {
        '+' | '＋' => Sign::Op(Op::Add),
        '-' | '−' | '–' | '—' | '‐' | '‑' => Sign::Op(Op::Subtract),
        '*' | '×' | '·' | '⋅' | '∗' | '✕' => Sign::Op(Op::Multiply),
        '/' | '÷' | '∕' | '⁄' => Sign::Op(Op::Divide),
        '(' | '[' | '{' => Sign::Open,
        ')' | ']' | '}' => Sign::Close,
        '=' | '→' => Sign::Equals,
        ';' | ',' | '.' | '\n' => Sign::Break,
        _ => return None,
    })
}

/// Includes what comes along unseen when text is copied from a web page.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub(super) fn tokens(text: &str, commas: Commas) -> Result<Vec<Token>, Unreadable> {
    let mut tokens: Vec<Token> = Vec::with_capacity(text.len().min(32));
    let mut at = 0;
    while let Some(next) = text[at..].chars().next() {
        let rest = &text[at..];
        let starts_step = tokens.last().is_none_or(|last| last.sign == Sign::Break);
        if let Some(length) = decoration::length(text, at, starts_step) {
            at += length;
            continue;
        }
        let (sign, length) = if next.is_ascii_digit() {
            let length = number_length(rest, commas);
            let too_long = || Obstacle::TooManyDigits(excerpt(&rest[..length])).at(at..at + length);
            (Sign::Number(number(&rest[..length]).ok_or_else(too_long)?), length)
        } else if is_blank(next) && next != '\n' {
            at += next.len_utf8();
            continue;
        } else if let Some((word, sign)) = word(rest) {
            (sign, word.len())
        } else if let Some(sign) = sign_of(next) {
            (sign, next.len_utf8())
        } else {
            let letters = rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len());
            let length = letters.max(next.len_utf8());
            return Err(Obstacle::Unknown(excerpt(&rest[..length])).at(at..at + length));
        };
        // A line may break on either side of an operation or `=` without ending the step.
        let joins = |sign: Sign| matches!(sign, Sign::Op(_) | Sign::Equals);
        if joins(sign) {
            let pauses = |last: &mut Token| {
                text[last.span.clone()] == *"\n"
                    || commas == Commas::PauseChains && last.sign == Sign::Break
            };
            while tokens.pop_if(pauses).is_some() {}
        }
        if next != '\n' || !tokens.last().is_some_and(|last| joins(last.sign)) {
            tokens.push(Token { sign, span: at..at + length });
        }
        at += length;
    }
    Ok(tokens)
}

fn word(text: &str) -> Option<(&'static str, Sign)> {
    // Nearly everything is a sign of one character.
    if !matches!(text.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z' | b'\\', ..] | [_, b'>' | b'=', ..]) {
        return None;
    }
    WORDS.into_iter().find(|(word, _)| {
        text.split_at_checked(word.len()).is_some_and(|(head, tail)| {
            head.eq_ignore_ascii_case(word) && !tail.starts_with(char::is_alphabetic)
        })
    })
}

fn number_length(text: &str, commas: Commas) -> usize {
    let digits = |from: usize| text.bytes().skip(from).take_while(u8::is_ascii_digit).count();
    let mut length = digits(0);
    if commas == Commas::MarkThousands && length <= 3 {
        while text[length..].starts_with(',') && digits(length + 1) == 3 {
            length += 4;
        }
    }
    if text[length..].starts_with('.') && digits(length + 1) > 0 {
        length += 1 + digits(length + 1);
    }
    length
}

fn number(text: &str) -> Option<Value> {
    let mut digits = text.bytes().filter(u8::is_ascii_digit).map(|digit| i64::from(digit - b'0'));
    let digits = digits.try_fold(0_i64, |all, digit| all.checked_mul(10)?.checked_add(digit))?;
    let whole = Value::of(digits as u64);
    match text.bytes().rev().position(|byte| byte == b'.') {
        Some(decimals) => {
            whole.apply(Op::Divide, Value::of(10_i64.checked_pow(decimals as u32)? as u64))
        }
        None => Some(whole),
    }
}
