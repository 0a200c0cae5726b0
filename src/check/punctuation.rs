//! Deciding where steps end and what each token does. This is where a text's doubts arise, and each
//! call decides them in one way.

use std::ops::Range;

use super::lexer::Token;
use super::readings::Doubts;
use super::vocabulary::TokenKind::{And, Arrow, Close, Colon, Digits, Equals, Number, Open, Stop};
use super::vocabulary::*;
use super::{Checker, Doubt, Obstacle, Reading, Unreadable, parser};
use crate::game::{Kind, Op, Value, excerpt};

/// One reading of `tokens`, in which each has one meaning and a gap is the start of a step.
pub(super) fn punctuate(
    checker @ &Checker { text, .. }: &Checker,
    tokens: &[Token],
    doubts: &mut Doubts,
) -> Result<Vec<Token>, Unreadable> {
    let (done, gap, bullet) = (Vec::with_capacity(tokens.len()), None, None);
    let (depth, side_start, has_result) = (0, 0, false);
    let mut it =
        Punctuator { text, checker, doubts, done, gap, depth, side_start, has_result, bullet };
    for (at, token) in tokens.iter().enumerate() {
        it.token(token, &tokens[at + 1..])?;
    }
    it.done.pop_if(|last| last.kind == Equals);
    Ok(it.done)
}

struct Punctuator<'a> {
    text: &'a str,
    checker: &'a Checker<'a>,
    doubts: &'a mut Doubts,
    done: Vec<Token>,
    /// The firmest gap since the last token. What it does depends on what comes next.
    gap: Option<Gap>,
    /// How many brackets are open.
    depth: usize,
    /// Where in `done` the side in hand starts.
    side_start: usize,
    /// Whether this step has had an `=`, after which a space is enough to start the next.
    has_result: bool,
    /// The sign that starts each line, if the text is a list.
    bullet: Option<Op>,
}

impl Punctuator<'_> {
    fn token(&mut self, token: &Token, later: &[Token]) -> Result<(), Unreadable> {
        let span = token.span.clone();
        let leads_to_operand = || later.first().is_some_and(|next| next.kind.starts_operand());
        let last = self.last();
        let is_between_operands =
            || leads_to_operand() && last.is_some_and(TokenKind::ends_operand);
        match token.kind {
            // A short cut, since most tokens can be only one thing.
            Digits
                if self.gap.is_none()
                    && !self.follows_operand()
                    && let Some(number) = plain_number(&self.text[span.clone()]) =>
            {
                self.push(Number(number), span)
            }
            TokenKind::Op(op) if self.gap.is_none() && (!op.inverts() || self.side().len() > 1) => {
                self.push(token.kind, span)
            }
            Digits => self.digits(span)?,
            SUBTRACT | DIVIDE | Colon | Arrow if self.separates(token, later) => self.pause(),
            SUBTRACT if self.is_verb_take(&span) => {}
            TokenKind::Op(op) => self.operator(op, span, later),
            // The colon of `then:` or `is:`.
            Colon
                if self.text[..span.start].ends_with(char::is_alphabetic)
                    && !self.follows_operand() => {}
            Colon => self.operator(Op::Divide, span, later),
            Open | TokenKind::Fraction => {
                self.operand(token.kind, span);
                self.depth += usize::from(token.kind == Open);
            }
            Close => {
                self.gap.take_if(|gap| *gap == Gap::Line);
                self.push_after_gap(Close, span);
                self.depth = self.depth.saturating_sub(1);
            }
            Equals => self.equals(span),
            Arrow => self.arrow(span, later),
            And if is_between_operands() && self.doubts.takes_other(Doubt::And, &span) => {
                self.operator(Op::Add, span, later)
            }
            Stop if is_between_operands() => self.stop(span),
            And | Stop => self.pause(),
            TokenKind::Item => self.item(span, leads_to_operand())?,
            TokenKind::Bullet(op) => self.bullet(op, span, later),
            TokenKind::Gap(gap) => self.gap = self.gap.max(Some(gap)),
            other => unreachable!("{other:?} is not in an ordinary working's tokens"),
        }
        Ok(())
    }

    fn last(&self) -> Option<TokenKind> {
        self.done.last().map(|token| token.kind)
    }

    fn follows_operand(&self) -> bool {
        self.gap.is_none() && self.last().is_some_and(TokenKind::ends_operand)
    }

    fn side(&self) -> &[Token] {
        &self.done[self.side_start..]
    }

    /// The side in hand, if it is only a number.
    fn lone_number(&self) -> Option<Value> {
        let [Token { kind: Number(number), .. }] = self.side() else { return None };
        Some(*number)
    }

    /// Whether the side in hand is the `7` of `5+2=7`.
    fn is_after_stated_result(&self) -> bool {
        self.has_result && self.lone_number().is_some()
    }

    fn push(&mut self, kind: TokenKind, span: Range<usize>) {
        self.done.push(Token { kind, span });
        if matches!(kind, Equals | TokenKind::Gap(_)) {
            self.side_start = self.done.len();
        }
    }

    /// Ends the step first, if there has been a gap.
    fn push_after_gap(&mut self, kind: TokenKind, span: Range<usize>) {
        self.drop_idle_gap();
        if let Some(gap) = self.gap.take() {
            self.done.pop_if(|last| last.kind == Equals);
            self.push(TokenKind::Gap(gap.max(Gap::Pause)), span.start..span.start);
            self.has_result = false;
        }
        self.push(kind, span);
    }

    fn pause(&mut self) {
        self.gap = self.gap.max(Some(Gap::Pause));
    }

    /// Drops a gap that parts nothing: one at the start, or a line break where more must follow.
    fn drop_idle_gap(&mut self) {
        match (self.gap, self.last()) {
            (Some(Gap::Line | Gap::Pause), None) => self.gap = None,
            (Some(Gap::Line), Some(last)) if !last.ends_operand() => self.gap = None,
            _ => {}
        }
    }

    fn equals(&mut self, span: Range<usize>) {
        if self.gap == Some(Gap::Label) {
            return;
        }
        self.gap = None;
        if !matches!(self.last(), None | Some(Equals)) {
            self.push(Equals, span);
            self.has_result = true;
        }
    }

    /// A number or an opening bracket, which may stand right beside the operand before.
    fn operand(&mut self, kind: TokenKind, span: Range<usize>) {
        if self.gap <= Some(Gap::Line)
            && let Some(last) = self.done.last().filter(|last| last.kind.ends_operand())
        {
            let could_multiply = last.kind == Close || kind == Open;
            let is_spaced = last.span.end < span.start && self.depth == 0;
            let ends_step = match (self.gap.is_some(), self.has_result) {
                // A line that ends with a result, or is only a number, is a whole step.
                (true, has_result) if has_result || self.lone_number().is_some() => true,
                (false, _) if !is_spaced => false,
                (false, false) => {
                    could_multiply && self.doubts.takes_unlikely(Doubt::GapBesideBracket, &span)
                }
                _ => !could_multiply || !self.doubts.takes_other(Doubt::GapBesideBracket, &span),
            };
            self.gap = ends_step.then_some(Gap::Pause);
        }
        self.push_after_gap(kind, span);
    }

    /// One number, or several with only a comma or a point between them.
    fn digits(&mut self, mut span: Range<usize>) -> Result<(), Unreadable> {
        loop {
            if self.join_thousands(&span).is_none() {
                let (value, length) = self.first_number(&span)?;
                self.operand(Number(value), span.start..span.start + length);
            }
            let end = self.done[self.done.len() - 1].span.end;
            match (self.text[end..span.end].bytes().next(), self.is_after_stated_result()) {
                (None, _) => return Ok(()),
                (Some(b'.'), true) => self.stop(end..end + 1),
                (Some(b'.'), false) => self.push(MULTIPLY, end..end + 1),
                (Some(_), is_stated) => {
                    self.doubts.is_unlikely |= !is_stated;
                    self.pause();
                }
            }
            span.start = end + 1;
        }
    }

    /// Joins the `750` of `3 750` to the number before, if that makes a result.
    fn join_thousands(&mut self, span: &Range<usize>) -> Option<()> {
        let Token { kind, span: before } = self.done.last()?.clone();
        let Number(thousands) = kind else { return None };
        let digits = self.text[span.clone()].split([',', '.']).next()?;
        let is_spaced = self.text[before.end..span.start].strip_prefix(is_space) == Some("");
        let units = plain_number(digits).filter(|_| is_spaced && digits.len() == 3)?;
        let number = thousands.apply(Op::Multiply, Value::of(1000))?.apply(Op::Add, units)?;
        let due = self.is_after_stated_result().then(|| self.due_result()).flatten();
        let joins = digits.starts_with('0')
            || due == Some(number)
            || due != Some(thousands)
                && (self.done.iter().any(|token| token.kind == Number(number))
                    || self.doubts.takes_unlikely(Doubt::Separator, span));
        let joined = Token { kind: Number(number), span: before.start..span.start + 3 };
        *self.done.last_mut().filter(|_| joins)? = joined;
        Some(())
    }

    /// The number that the digits at `span` start with, and its length.
    fn first_number(&mut self, span: &Range<usize>) -> Result<(Value, usize), Unreadable> {
        let run = &self.text[span.clone()];
        if let Some(value) = plain_number(run) {
            return Ok((value, run.len()));
        } else if run.chars().all(is_digit) {
            return Err(Obstacle::TooManyDigits(excerpt(run)).at(span.clone()));
        }
        let is_stated = self.last() == Some(Equals) && self.gap < Some(Gap::Pause);
        let due = is_stated.then(|| self.due_result()).flatten();
        let mut any = ['.', ','].into_iter().flat_map(|mark| numbers_starting(run, mark));
        if let Some(right) = any.find(|&(value, _)| Some(value) == due) {
            return Ok(right);
        }
        if let Some((factor, _)) = run.split_once('.').filter(|(_, rest)| !rest.starts_with('0'))
            && let Some(value) = one_whole_number(factor)
            && self.doubts.always_takes(Doubt::Point, [false; 4], span)
        {
            self.doubts.is_unlikely = true;
            return Ok((value, factor.len()));
        }
        let has_comma = self.doubts.always_takes(Doubt::BetweenDigits, [false; 4], span);
        let mut numerals = numbers_starting(run, if has_comma { ',' } else { '.' });
        // A point ends a step only after its result. Nor is a number on its own a step.
        numerals.retain(|&(_, length)| is_stated || !run[length..].starts_with('.'));
        if self.gap.is_some() || self.done.is_empty() {
            numerals.truncate(1);
        }
        let option = self.doubts.choose(Doubt::BetweenDigits, span, numerals.len());
        numerals
            .get(option)
            .copied()
            .ok_or_else(|| Obstacle::NotANumber(excerpt(run)).at(span.clone()))
    }

    /// Whether there is a space before `span`, and after it.
    fn spaces_round(&self, span: &Range<usize>) -> [bool; 2] {
        [self.text[..span.start].ends_with(is_blank), self.text[span.end..].starts_with(is_blank)]
    }

    /// What the side before the latest `=` comes to.
    fn due_result(&self) -> Option<Value> {
        let mut steps =
            self.done[..self.side_start - 1].rsplit(|it| matches!(it.kind, PAUSE | LABEL));
        parser::value_of_step(steps.next()?)
    }

    /// Between two operands, a full stop or a dot may be times.
    fn stop(&mut self, span: Range<usize>) {
        let [before, after] = self.spaces_round(&span);
        // The last tells a dot from a full stop.
        let place = [self.is_after_stated_result(), before, after, span.len() > 1];
        let multiplies = matches!(&self.text[span.clone()], "." | "•")
            && self.doubts.always_takes(Doubt::FullStop, place, &span);
        if multiplies { self.operator(Op::Multiply, span, &[]) } else { self.pause() }
    }

    /// The number of an item or a label may instead be an operand, and the mark after it a sign.
    fn item(&mut self, span: Range<usize>, leads_to_operand: bool) -> Result<(), Unreadable> {
        let typed = &self.text[span.clone()];
        let (sign, gap, is_whole_list) = match typed.chars().next_back().map(plain) {
            Some('.' | ')') => (MULTIPLY, Gap::Pause, false),
            Some('-') => (SUBTRACT, Gap::Pause, true),
            Some('/') => (DIVIDE, Gap::Pause, true),
            _ => (DIVIDE, Gap::Label, false),
        };
        self.gap = self.gap.max(Some(gap));
        let is_operand = match is_whole_list {
            true => self.doubts.always_takes(Doubt::Item, [false; 4], &span),
            false => leads_to_operand && self.doubts.takes_other(Doubt::Item, &span),
        };
        if is_operand {
            let start = span.start + typed.find(is_digit).expect("an item has a number");
            let end = start + digits_length(&self.text[start..span.end]);
            self.digits(start..end)?;
            self.push(sign, end..span.end);
        }
        Ok(())
    }

    /// Whether this reading has a sign part two steps, as in `5+2=7 / 7x100=700`, or end a
    /// heading, as in `710: 100*8-9*5*2`.
    fn separates(&mut self, Token { kind, span }: &Token, later: &[Token]) -> bool {
        let is_tile = |number| self.checker.round.tiles.iter().any(|&it| Value::of(it) == number);
        let can_end_step = |number| self.has_result || self.side_start <= 1 && !is_tile(number);
        let is_set_apart = || match self.text[span.clone()].chars().next().map(plain) {
            Some('-' | ':') => self.spaces_round(span) == [true, true],
            _ => self.text[span.clone()] == *"/",
        };
        let could_separate = match kind {
            Colon if self.spaces_round(span) == [false, true] => true,
            Arrow => !self.is_after_stated_result() && self.starts_expression(later),
            _ => {
                self.lone_number().is_some_and(can_end_step)
                    && is_set_apart()
                    && self.starts_expression(later)
            }
        };
        could_separate
            && self.follows_operand()
            && self.doubts.takes_unlikely(Doubt::Separator, span)
    }

    /// Whether this reading has `take` start a step, as in `take 100, times 8`, and not subtract.
    fn is_verb_take(&mut self, span: &Range<usize>) -> bool {
        self.text[span.clone()].eq_ignore_ascii_case("take")
            && (self.done.is_empty()
                || self.gap.is_some() && self.doubts.takes_unlikely(Doubt::LeadingMinus, span))
    }

    /// An arrow leads to a result, or from a result or to an operator: `5+2 -> 7 -> x100`.
    fn arrow(&mut self, span: Range<usize>, later: &[Token]) {
        let leads_to_step = match later.first().map(|next| next.kind) {
            _ if self.is_after_stated_result() => true,
            Some(SUBTRACT) => !self.doubts.takes_other(Doubt::LeadingMinus, &span),
            Some(TokenKind::Op(_) | Colon) => true,
            _ => false,
        };
        if leads_to_step { self.pause() } else { self.equals(span) }
    }

    /// Lines are likely to be the items of a list only if the first is.
    fn bullet(&mut self, op: Op, span: Range<usize>, later: &[Token]) {
        let is_loose = self.checker.reading != Reading::Strict;
        let follows_step = self.bullet.is_none() && self.is_after_stated_result();
        if self.done.is_empty() && is_loose && !self.doubts.takes_other(Doubt::Bullet, &span)
            || follows_step && self.doubts.takes_unlikely(Doubt::Separator, &span)
        {
            self.bullet = Some(op);
        }
        if self.bullet == Some(op) { self.pause() } else { self.operator(op, span, later) }
    }

    fn operator(&mut self, op: Op, span: Range<usize>, later: &[Token]) {
        self.drop_idle_gap();
        let is_minus = op == Op::Subtract;
        self.gap.take_if(|gap| *gap == Gap::Line && self.depth > 0);
        let starts_step = match self.gap {
            Some(Gap::Label) => is_minus || self.done.is_empty(),
            Some(_) if is_minus && self.starts_expression(later) => {
                self.doubts.takes_unlikely(Doubt::LeadingMinus, &span)
            }
            _ => false,
        };
        // Across a bare line break, it may act on the whole result so far or on the last term.
        let is_in_doubt =
            if self.has_result { self.lone_number().is_none() } else { op.kind() == Kind::Product };
        // After a gap, it starts another side, which acts on the result so far.
        if let Some(gap) = self.gap.take_if(|_| !starts_step)
            && (gap > Gap::Line || is_in_doubt && self.doubts.takes_other(Doubt::LineBreak, &span))
        {
            self.equals(span.start..span.start);
            self.push(TokenKind::SoFar, span.start..span.start);
            self.has_result = false;
        }
        self.push_after_gap(TokenKind::Op(op), span);
    }

    /// Whether `later` starts with a number that more could then be done to.
    fn starts_expression(&self, later: &[Token]) -> bool {
        let kind = |at: usize| later.get(at).map(|token| token.kind);
        match (kind(0), kind(1)) {
            (Some(Digits), Some(TokenKind::Op(_) | Open | Colon | Digits)) => true,
            (Some(Digits), Some(Stop)) if kind(2).is_some_and(TokenKind::starts_operand) => true,
            (Some(Digits), _) => self.text[later[0].span.clone()].contains('.'),
            (first, _) => first.is_some_and(TokenKind::starts_operand),
        }
    }
}
