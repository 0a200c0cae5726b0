//! Cutting a working into tokens. Each byte is in a token, or is a space or markup.

use std::ops::Range;

use super::vocabulary::TokenKind::{
    Arrow, Bullet, Close, Digits, Equals, Item, Letter, Open, Stop,
};
use super::vocabulary::*;
use super::{MAX_WORKING_BYTES, Obstacle, Unreadable, trivia};
use crate::game::{Op, excerpt};
use crate::notation::Symbol;

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: TokenKind,
    pub span: Range<usize>,
}

impl Token {
    /// Whether it is a label, a remark, an aside, the number of an item, or a word such as `then`.
    pub fn is_prose(&self, text: &str) -> bool {
        let typed = || text[self.span.clone()].trim_start_matches("<br");
        matches!(self.kind, TokenKind::And | Item)
            || matches!(self.kind, LINE | PAUSE) && typed().contains(char::is_alphanumeric)
            || self.kind == LABEL && self.span.len() > 1
    }
}

/// The tokens of the bytes `span` of `text`. One at least is more than a gap or a stop.
pub(super) fn tokens(text: &str, span: &Range<usize>) -> Result<Vec<Token>, Unreadable> {
    if span.len() > MAX_WORKING_BYTES {
        return Err(Obstacle::TooLong.at(span.start..span.start));
    }
    let mut rest = &text[span.clone()];
    let (tokens, has_digits) = (Vec::with_capacity(24), rest.contains(is_digit));
    let mut lexer = Lexer { tokens, has_digits, ..Lexer::default() };
    while let Some(next) = rest.chars().next() {
        if next == ' ' || !next.is_ascii_graphic() && is_space(next) {
            rest = &rest[next.len_utf8()..];
            continue;
        }
        let at = span.end - rest.len();
        let Some((kind, length)) = lexer.cut(rest, next) else {
            let letters = rest[next.len_utf8()..].trim_start_matches(char::is_alphabetic);
            let is_word = next.is_alphabetic() || next == '\\';
            let length = if is_word { rest.len() - letters.len() } else { next.len_utf8() };
            return Err(Obstacle::Unknown(excerpt(&rest[..length])).at(at..at + length));
        };
        if let Some(kind) = kind {
            lexer.push(kind, at..at + length);
        }
        rest = &rest[length..];
    }
    match (lexer.last, lexer.bracket_round_step) {
        (None, _) => Err(Obstacle::Empty.at(span.clone())),
        (_, Some(open)) => Err(Obstacle::NotClosed.at(open)),
        _ => Ok(lexer.tokens),
    }
}

#[derive(Default)]
struct Lexer<'a> {
    tokens: Vec<Token>,
    /// Without digits there is no working, and so nothing is a remark on one.
    has_digits: bool,
    /// The latest token that is not a gap or a stop.
    last: Option<TokenKind>,
    /// How many brackets are open, and which token is the outermost.
    depth: usize,
    outermost: usize,
    /// An open bracket that has an `=` in it, and so holds steps and not an operand.
    bracket_round_step: Option<Range<usize>>,
    /// The number of the latest item of a list, and the dash or slash after it.
    item: Option<u64>,
    item_mark: &'a str,
    /// Whether Markdown's `**` has been opened and not closed.
    is_bold: bool,
}

impl<'a> Lexer<'a> {
    fn push(&mut self, mut kind: TokenKind, span: Range<usize>) {
        match (kind, self.depth) {
            (Open, 0) => (self.depth, self.outermost) = (1, self.tokens.len()),
            (Open, _) => self.depth += 1,
            (Close, 1..) => self.depth -= 1,
            (Close, 0) if self.bracket_round_step.take().is_some() => kind = LABEL,
            (Equals, 1) if self.bracket_round_step.is_none() => {
                let open = &mut self.tokens[self.outermost];
                open.kind = LABEL;
                (self.depth, self.bracket_round_step) = (0, Some(open.span.clone()));
            }
            _ => {}
        }
        if !matches!(kind, TokenKind::Gap(_) | Stop) {
            self.last = Some(kind);
        }
        self.tokens.push(Token { kind, span });
    }

    /// The kind of the latest token. The text starts as a line does.
    fn previous(&self) -> TokenKind {
        self.tokens.last().map_or(LINE, |token| token.kind)
    }

    /// What `rest` starts with, and its length. Markup has a length and no kind.
    fn cut(&mut self, rest: &'a str, next: char) -> Option<(Option<TokenKind>, usize)> {
        if let Some((kind, length)) = self.commonplace(rest, next) {
            return Some((Some(kind), length));
        }
        // It may be the bar of a fraction, so it is more than markup.
        if let Some(length) = trivia::ruled_line(rest).filter(|_| self.previous() == LINE) {
            return Some((Some(LABEL), length));
        }
        if let Some(length) = trivia::markup(rest).or_else(|| self.markup_by_place(rest)) {
            return Some((None, length));
        }
        let starts_step = matches!(self.previous(), TokenKind::Gap(_) | Stop | Bullet(_) | Item);
        let (kind, length) = (self.item(rest))
            .or_else(|| trivia::aside(rest).map(|length| (LINE, length)))
            .or_else(|| self.remark(rest))
            .or_else(|| self.sign_by_place(rest, next).map(|kind| (kind, next.len_utf8())))
            .or_else(|| starts_step.then(|| self.label(rest, true))?)
            .or_else(|| trivia::count(rest).filter(|_| starts_step).map(|length| (LINE, length)))
            .or_else(|| is_digit(next).then(|| (Digits, digits_length(rest))))
            .or_else(|| word_or_sign(rest))
            .or_else(|| {
                (!starts_step && next.is_alphabetic()).then(|| self.label(rest, false))?
            })?;
        Some((Some(kind), length))
    }

    /// A short cut for the commonest tokens, where they can be nothing else.
    fn commonplace(&self, rest: &str, next: char) -> Option<(TokenKind, usize)> {
        // Before a sign, a number or a bracket starts no aside, label or remark.
        let ahead = || rest.chars().find(|c| !matches!(c, '0'..='9' | '(' | ' ')).map(plain);
        let is_before_sign = || match ahead() {
            Some('-' | '/') => {
                self.item.is_none() && !rest.starts_with('1') || trivia::item_number(rest).is_none()
            }
            next => matches!(next, None | Some('+' | '*' | '=' | 'x')),
        };
        let awaits_operand = matches!(self.previous(), TokenKind::Op(_) | Equals | Open);
        let kind = match rest.as_bytes() {
            [b'+', ..] => ADD,
            [b')', ..] => Close,
            [b'\n', ..] => LINE,
            [b',' | b';', ..] => PAUSE,
            [b'=', b' ' | b'0'..=b'9', ..] => Equals,
            [b'(', ..] if is_before_sign() => Open,
            [b'0'..=b'9', ..] if awaits_operand || is_before_sign() => {
                return Some((Digits, digits_length(rest)));
            }
            _ if !self.previous().ends_operand() => return None,
            _ if !rest[next.len_utf8()..].starts_with(|c| matches!(c, ' ' | '(' | '0'..='9')) => {
                return None;
            }
            [b'x', ..] => MULTIPLY,
            _ => sign(next).filter(|it| matches!(it, TokenKind::Op(_)))?,
        };
        Some((kind, next.len_utf8()))
    }

    /// The length of what is markup because of where it stands.
    fn markup_by_place(&mut self, rest: &str) -> Option<usize> {
        match rest.as_bytes() {
            [b'#', b'#' | b' ', ..] if self.previous() == LINE => Some(1),
            // After an operand, Markdown's `**` could be a power instead.
            [b'*', b'*', ..] => {
                let ends_line = trivia::ends_line(rest[2..].trim_start_matches([' ', '.']));
                let is_power = self.previous().ends_operand()
                    && !ends_line
                    && (!self.is_bold || rest[2..].starts_with(|c| is_digit(c) || c == '('));
                self.is_bold = !self.is_bold && !ends_line;
                (!is_power).then_some(2)
            }
            _ => None,
        }
    }

    /// The number that the next item of a list would have.
    fn next_item(&self) -> Option<u64> {
        self.item.map(|item| item + 1).or(self.last.is_none().then_some(1))
    }

    /// The `2.` that starts an item of a numbered list.
    fn item(&mut self, rest: &'a str) -> Option<(TokenKind, usize)> {
        if self.depth > 0 || !self.last.is_none_or(TokenKind::ends_operand) {
            return None;
        }
        let (length, number) = trivia::item_number(rest)?;
        let ((typed, after), starts_line) = (rest.split_at(length), self.previous() == LINE);
        let is_acted_on = matches!(next_sign(after), Some(TokenKind::Op(_)));
        let is_next = Some(number) == self.next_item();
        let mark = typed.trim_start_matches(is_digit);
        let is_second =
            |line: &str| line.trim_start().strip_prefix('2').is_some_and(|it| it.starts_with(mark));
        if mark.ends_with(|c| matches!(plain(c), '-' | '/')) {
            // It can be no more than a sign unless the first two lines both have it.
            let is_listed = || mark == self.item_mark || number == 1 && rest.lines().any(is_second);
            (starts_line && is_next && is_listed()).then_some(())?;
            (self.item, self.item_mark) = (Some(number), mark);
            return Some((Item, length));
        }
        let kind = match typed.as_bytes() {
            [b'0'..=b'9', .., b')'] if starts_line => PAUSE,
            // In `10. x8`, nothing else is there to be multiplied.
            _ if self.last.is_none() && is_acted_on && typed != "1." => return None,
            _ if is_next => PAUSE,
            [b'1', b'.'] if starts_line => PAUSE,
            [.., b'.' | b')'] if starts_line => Item,
            _ => return None,
        };
        // Two numbers that count on are a list, wherever it starts.
        if is_next && let Some(earlier) = self.tokens.iter_mut().rfind(|it| it.kind == Item) {
            earlier.kind = PAUSE;
        }
        self.item = Some(number);
        Some((kind, length))
    }

    fn remark(&self, rest: &str) -> Option<(TokenKind, usize)> {
        let starts_sentence = matches!(self.previous(), LINE | LABEL | Stop);
        let length = (starts_sentence && self.has_digits).then(|| trivia::remark(rest))??;
        // `No.` is no sentence in `No. 4 (5+2)`, or wherever the number could belong to it.
        let next = rest[length..].strip_prefix('.').unwrap_or("").trim_start_matches(is_space);
        let after = next.trim_start_matches(is_digit);
        let could_belong = after.len() < next.len()
            && !matches!(after.as_bytes(), [b'-' | b'/', b'0'..=b'9', ..])
            && !matches!(next_sign(after), Some(ADD | MULTIPLY | Equals));
        (!could_belong).then_some((LABEL, length))
    }

    fn label(&mut self, rest: &str, starts_step: bool) -> Option<(TokenKind, usize)> {
        let (length, is_item) = trivia::label(rest, self.next_item(), starts_step)?;
        let (label, after) = rest.split_at(length);
        self.is_bold ^= label.contains("**");
        self.item = if is_item { self.next_item() } else { self.item };
        // Its colon may divide, unless it counts on a list and a space follows.
        let could_divide = label.trim_end_matches(|c| c == ':' || is_space(c)).ends_with(is_digit)
            && (!is_item || after.starts_with(is_digit));
        Some((
            if could_divide {
                Item
            } else if is_item {
                PAUSE
            } else {
                LABEL
            },
            length,
        ))
    }

    /// What a character is because of where it stands.
    fn sign_by_place(&self, rest: &str, next: char) -> Option<TokenKind> {
        let after = &rest[next.len_utf8()..];
        let could_be_bullet = self.previous() == LINE && after.starts_with(' ');
        match plain(next) {
            '-' if could_be_bullet => Some(Bullet(Op::Subtract)),
            '*' if could_be_bullet => Some(Bullet(Op::Multiply)),
            '!' | '?' if !self.could_be_factorial(after) => Some(Stop),
            _ if after.starts_with(char::is_alphabetic) || !self.last?.ends_operand() => None,
            _ => Symbol::from_char(next).filter(|it| it.is_letter()).map(Letter),
        }
    }

    /// Whether a `!` here, with `after` after it, is anything but the end of a stated result.
    fn could_be_factorial(&self, after: &str) -> bool {
        let ends_result = matches!(&self.tokens[..], [.., before, last]
            if last.kind == Digits && matches!(before.kind, Equals | Arrow | TokenKind::Gap(_)));
        let goes_on = matches!(next_sign(after), Some(TokenKind::Op(_) | Equals | Open));
        self.previous().ends_operand() && (!ends_result || goes_on)
    }
}

/// What `text` starts with, after any spaces, unless that is bold type.
fn next_sign(text: &str) -> Option<TokenKind> {
    let text = text.trim_start_matches(is_space);
    word_or_sign(text).map(|(kind, _)| kind).filter(|_| !text.starts_with("**"))
}
