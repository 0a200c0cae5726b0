//! Cutting a working into digits, signs and words, and dropping its decoration.

use std::ops::Range;

use super::vocabulary::{Gap, Lexeme, is_digit, is_space, plain, word_or_sign};
use super::{Obstacle, Unreadable, decoration, numeral};
use crate::game::{Op, excerpt};
use crate::notation::Symbol;

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub lexeme: Lexeme,
    pub span: Range<usize>,
}

/// The tokens of the bytes `within` of `text`.
pub(super) fn tokens(text: &str, within: &Range<usize>) -> Result<Vec<Token>, Unreadable> {
    let mut cutter = Cutter { tokens: Vec::with_capacity(32), ..Cutter::default() };
    let mut rest = &text[within.clone()];
    while let Some(next) = rest.chars().next() {
        if next == ' ' || !next.is_ascii_graphic() && is_space(next) {
            rest = &rest[next.len_utf8()..];
            continue;
        }
        let at = within.end - rest.len();
        let Some((lexeme, length)) = cutter.cut(rest, next) else {
            let letters = rest[next.len_utf8()..].trim_start_matches(char::is_alphabetic);
            let is_word = next.is_alphabetic() || next == '\\';
            let length = if is_word { rest.len() - letters.len() } else { next.len_utf8() };
            return Err(Obstacle::Unknown(excerpt(&rest[..length])).at(at..at + length));
        };
        if let Some(lexeme) = lexeme {
            cutter.push(lexeme, at..at + length);
        }
        rest = &rest[length..];
    }
    Ok(cutter.tokens)
}

#[derive(Default)]
struct Cutter {
    tokens: Vec<Token>,
    /// The latest token that is not a gap.
    last: Option<Lexeme>,
    /// Whether there is any token on this line.
    is_mid_line: bool,
    /// How many brackets are open.
    depth: usize,
    /// How many items of a numbered list there have been.
    items: usize,
    /// Whether Markdown's `**` has been opened and not closed.
    is_bold: bool,
}

impl Cutter {
    fn push(&mut self, lexeme: Lexeme, span: Range<usize>) {
        match lexeme {
            Lexeme::Open => self.depth += 1,
            Lexeme::Close => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        if !matches!(lexeme, Lexeme::Gap(_)) {
            self.last = Some(lexeme);
        }
        self.is_mid_line = lexeme != Lexeme::Gap(Gap::Line);
        self.tokens.push(Token { lexeme, span });
    }

    /// What `rest` starts with, and its length. Decoration has a length and no lexeme.
    fn cut(&mut self, rest: &str, next: char) -> Option<(Option<Lexeme>, usize)> {
        if let Some(lexeme) = self.commonplace(rest) {
            return Some((Some(lexeme), 1));
        }
        if let Some(length) = self.list_item(rest) {
            return Some((Some(Lexeme::Gap(Gap::Pause)), length));
        }
        if is_digit(next) {
            if matches!(self.tokens.last(), Some(Token { lexeme: Lexeme::Gap(_), .. }))
                && let Some(length) = decoration::distance(rest)
            {
                return Some((None, length));
            }
            return Some((Some(Lexeme::Digits), numeral::run_length(rest)));
        }
        if let Some(length) = decoration::markup(rest).or_else(|| self.emphasis(rest)) {
            return Some((None, length));
        }
        let label = || decoration::label(rest).map(|(gap, length)| (Lexeme::Gap(gap), length));
        let (lexeme, length) = (self.sign_by_place(rest, next).map(|it| (it, next.len_utf8())))
            .or_else(|| word_or_sign(rest))
            .or_else(label)?;
        Some((Some(lexeme), length))
    }

    /// A short cut for the commonest signs of one byte, where they can be nothing else.
    fn commonplace(&self, rest: &str) -> Option<Lexeme> {
        Some(match rest.as_bytes() {
            [b'+', ..] => Lexeme::Op(Op::Add),
            [b'/', ..] => Lexeme::Op(Op::Divide),
            [b')', ..] => Lexeme::Close,
            [b'x' | b'*', b' ' | b'(' | b'0'..=b'9', ..] if self.is_mid_line => {
                Lexeme::Op(Op::Multiply)
            }
            [b'-', b' ' | b'(' | b'0'..=b'9', ..] if self.is_mid_line => Lexeme::Op(Op::Subtract),
            [b'=', b' ' | b'0'..=b'9', ..] => Lexeme::Equals,
            _ => return None,
        })
    }

    fn follows_operand(&self) -> bool {
        self.tokens.last().is_some_and(|last| matches!(last.lexeme, Lexeme::Digits | Lexeme::Close))
    }

    /// The length of the `2.` that starts an item of a numbered list.
    fn list_item(&mut self, rest: &str) -> Option<usize> {
        let is_between_steps = match self.tokens.last().map(|last| last.lexeme) {
            None => true,
            Some(Lexeme::Gap(_) | Lexeme::Digits | Lexeme::Close) => {
                self.depth == 0 && matches!(self.last, None | Some(Lexeme::Digits | Lexeme::Close))
            }
            Some(_) => false,
        };
        let item = is_between_steps.then(|| decoration::item_number(rest))??;
        let after = rest[item.length..].trim_start_matches(is_space);
        let acts_on_it =
            matches!(word_or_sign(after), Some((Lexeme::Op(_), _))) && !after.starts_with("**");
        let could_be_tile = item.is_like_arithmetic || rest[..item.length].ends_with('.');
        let is_item = if self.last.is_none() && acts_on_it && could_be_tile {
            // In `10. x8`, nothing else is there to be multiplied.
            false
        } else if item.is_like_arithmetic || self.is_mid_line {
            item.number == self.items + 1 && (self.items > 0 || self.last.is_none())
        } else {
            true
        };
        self.items += usize::from(is_item);
        is_item.then_some(item.length)
    }

    /// The length of Markdown's `**` or `##`. After an operand, `**` could be a power instead.
    fn emphasis(&mut self, rest: &str) -> Option<usize> {
        if rest.starts_with('#') && !self.is_mid_line {
            return Some(1);
        }
        let after = rest.strip_prefix("**")?.trim_start_matches([' ', '.']);
        let ends_line = after.chars().next().is_none_or(|c| plain(c) == '\n');
        let is_power = self.follows_operand()
            && !ends_line
            && (!self.is_bold || rest[2..].starts_with(|c| is_digit(c) || c == '('));
        self.is_bold = !self.is_bold && !ends_line;
        (!is_power).then_some(2)
    }

    /// What a character is because of where it stands.
    fn sign_by_place(&self, rest: &str, next: char) -> Option<Lexeme> {
        let after = &rest[next.len_utf8()..];
        match plain(next) {
            '-' if !self.is_mid_line && after.starts_with(' ') => {
                Some(Lexeme::Bullet(Op::Subtract))
            }
            '*' if !self.is_mid_line && after.starts_with(' ') => {
                Some(Lexeme::Bullet(Op::Multiply))
            }
            '!' | '?' if !self.could_be_factorial(after) => Some(Lexeme::Gap(Gap::Pause)),
            _ if matches!(self.last, Some(Lexeme::Digits | Lexeme::Close))
                && !after.starts_with(char::is_alphabetic) =>
            {
                Symbol::from_char(next).filter(|it| it.is_letter()).map(Lexeme::Letter)
            }
            _ => None,
        }
    }

    /// Whether a `!` here, with `after` after it, is anything but the end of a stated result.
    fn could_be_factorial(&self, after: &str) -> bool {
        let ends_result = matches!(
            &self.tokens[..],
            [
                ..,
                Token { lexeme: Lexeme::Equals | Lexeme::Arrow | Lexeme::Gap(_), .. },
                Token { lexeme: Lexeme::Digits, .. }
            ]
        );
        let goes_on = !after.starts_with("**")
            && matches!(
                word_or_sign(after.trim_start_matches(is_space)),
                Some((Lexeme::Op(_) | Lexeme::Equals | Lexeme::Open, _))
            );
        self.follows_operand() && (!ends_result || goes_on)
    }
}
