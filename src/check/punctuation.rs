//! Deciding where steps end and what each token does. This is where a text's doubts arise, and each
//! call settles them in one way.

use std::ops::Range;

use super::doubt::{Doubt, Doubts};
use super::numeral::{self, Decimals, Numeral};
use super::sign::{Meaning, Sign};
use super::token::Token;
use super::vocabulary::{Gap, Lexeme, is_digit, is_space};
use super::{Obstacle, Unreadable, expression};
use crate::game::{Kind, Op, excerpt};

/// One reading of a text.
pub(super) struct Punctuated {
    pub signs: Vec<Sign>,
    /// Whether a step was ended where that is so unlikely that the reading stands only if every
    /// step feeds the answer. Otherwise `100*2,5+8` would be a false start and then 13.
    pub is_strained: bool,
}

pub(super) fn punctuate(
    text: &str,
    tokens: &[Token],
    doubts: &mut Doubts<'_>,
) -> Result<Punctuated, Unreadable> {
    let mut punctuator = Punctuator {
        text,
        doubts,
        signs: Vec::with_capacity(tokens.len() + 8),
        is_strained: false,
        gap: None,
        depth: 0,
        side_start: 0,
        has_result: false,
        bullet: None,
        decimals: None,
    };
    for (at, token) in tokens.iter().enumerate() {
        punctuator.token(token, &tokens[at + 1..])?;
    }
    punctuator.signs.pop_if(|last| last.meaning == Meaning::Equals);
    Ok(Punctuated { signs: punctuator.signs, is_strained: punctuator.is_strained })
}

struct Punctuator<'a, 'b> {
    text: &'a str,
    doubts: &'a mut Doubts<'b>,
    signs: Vec<Sign>,
    is_strained: bool,
    /// The firmest gap since the last sign. What it does depends on what comes next.
    gap: Option<Gap>,
    /// How many brackets are open.
    depth: usize,
    /// Where in `signs` the side in hand starts.
    side_start: usize,
    /// Whether this step has had an `=`, after which a space is enough to start the next.
    has_result: bool,
    /// The sign that starts each line, if the text is a list.
    bullet: Option<Op>,
    /// Settled once for the whole text, when it first matters.
    decimals: Option<Decimals>,
}

impl Punctuator<'_, '_> {
    fn token(&mut self, token: &Token, later: &[Token]) -> Result<(), Unreadable> {
        let span = token.span.clone();
        match token.lexeme {
            Lexeme::Digits => self.digits(span)?,
            Lexeme::Op(op) => self.operator(op, span, later),
            Lexeme::Letter(_) => unreachable!("a text with a letter is read as the notation"),
            Lexeme::Fraction => self.operand(Meaning::Fraction, span),
            Lexeme::Open => {
                self.operand(Meaning::Open, span);
                self.depth += 1;
            }
            Lexeme::Close => {
                self.gap.take_if(|gap| *gap == Gap::Line);
                self.end_step_at_gap(&span);
                self.push(Meaning::Close, span);
                self.depth = self.depth.saturating_sub(1);
            }
            Lexeme::Equals => self.equals(span),
            Lexeme::Arrow => self.arrow(span, later),
            Lexeme::Colon => self.colon(span),
            Lexeme::And => self.and(span, later),
            Lexeme::Bullet(op) => self.bullet(op, span, later),
            Lexeme::Gap(gap) => self.gap = self.gap.max(Some(gap)),
        }
        Ok(())
    }

    fn last(&self) -> Option<Meaning> {
        self.signs.last().map(|sign| sign.meaning)
    }

    fn side(&self) -> &[Sign] {
        &self.signs[self.side_start..]
    }

    /// Whether the side in hand is the `7` of `5+2=7`.
    fn is_after_stated_result(&self) -> bool {
        self.has_result && matches!(self.side(), [Sign { meaning: Meaning::Number(_), .. }])
    }

    fn push(&mut self, meaning: Meaning, span: Range<usize>) {
        self.signs.push(Sign { meaning, span });
        if matches!(meaning, Meaning::Equals | Meaning::Break) {
            self.side_start = self.signs.len();
        }
    }

    fn pause(&mut self) {
        self.gap = self.gap.max(Some(Gap::Pause));
    }

    /// Drops a gap that parts nothing: one at the start, or a line break where more must follow.
    fn tidy_gap(&mut self) {
        match (self.last(), self.gap) {
            (None, _) => self.gap = None,
            (Some(last), Some(Gap::Line)) if !last.ends_operand() => self.gap = None,
            _ => {}
        }
    }

    /// Ends the step, if a gap stands before the sign at `span`.
    fn end_step_at_gap(&mut self, span: &Range<usize>) {
        self.tidy_gap();
        if self.gap.take().is_some() {
            self.signs.pop_if(|last| last.meaning == Meaning::Equals);
            self.push(Meaning::Break, span.start..span.start);
            self.has_result = false;
        }
    }

    fn equals(&mut self, span: Range<usize>) {
        if self.gap == Some(Gap::Answer) {
            return;
        }
        self.gap = None;
        if !matches!(self.last(), None | Some(Meaning::Equals)) {
            self.push(Meaning::Equals, span);
            self.has_result = true;
        }
    }

    /// An arrow leads to a result, or from a result or to an operator: `5+2 -> 7 -> x100`.
    fn arrow(&mut self, span: Range<usize>, later: &[Token]) {
        let leads_to_step = match later.first().map(|next| next.lexeme) {
            _ if self.is_after_stated_result() => true,
            Some(Lexeme::Op(Op::Subtract)) => !self.doubts.takes_other(Doubt::LeadingMinus, &span),
            Some(Lexeme::Op(_)) => true,
            _ => false,
        };
        if leads_to_step { self.pause() } else { self.equals(span) }
    }

    /// `75:3` divides, and `710: 100*8-90` has a heading.
    fn colon(&mut self, span: Range<usize>) {
        let is_like_prose = !self.text[..span.start].ends_with(is_space)
            && self.text[span.end..].starts_with(char::is_whitespace);
        if self.gap.is_some() || self.last().is_none_or(|last| last == Meaning::Equals) {
            return;
        }
        if is_like_prose && self.doubts.takes_other(Doubt::Colon, &span) {
            self.is_strained = true;
            self.pause();
        } else {
            self.push(Meaning::Op(Op::Divide), span);
        }
    }

    fn and(&mut self, span: Range<usize>, later: &[Token]) {
        let could_add = self.last().is_some_and(Meaning::ends_operand)
            && later.first().is_some_and(|it| matches!(it.lexeme, Lexeme::Digits | Lexeme::Open));
        if could_add && self.doubts.takes_other(Doubt::And, &span) {
            self.operator(Op::Add, span, later);
        } else {
            // The 100 of `100 and 8*4` is no step.
            self.is_strained |= could_add && !self.has_result && self.side().len() == 1;
            self.pause();
        }
    }

    /// Lines are the items of a list only if the first is.
    fn bullet(&mut self, op: Op, span: Range<usize>, later: &[Token]) {
        if self.signs.is_empty() && !self.doubts.takes_other(Doubt::Bullet, &span) {
            self.bullet = Some(op);
        }
        if self.bullet == Some(op) { self.pause() } else { self.operator(op, span, later) }
    }

    fn operator(&mut self, op: Op, span: Range<usize>, later: &[Token]) {
        self.tidy_gap();
        if self.depth > 0 {
            self.gap.take_if(|gap| *gap == Gap::Line);
        }
        if let Some(gap @ (Gap::Line | Gap::Pause)) = self.gap {
            if op == Op::Subtract
                && could_start_expression(later)
                && self.doubts.takes_other(Doubt::LeadingMinus, &span)
            {
                self.is_strained = true;
            } else if gap == Gap::Pause
                || self.line_break_matters(op) && self.doubts.takes_other(Doubt::LineBreak, &span)
            {
                self.carry_on(span.start);
            } else {
                self.gap = None;
            }
        }
        self.end_step_at_gap(&span);
        self.push(Meaning::Op(op), span);
    }

    /// Starts a side that acts on the result so far.
    fn carry_on(&mut self, at: usize) {
        self.gap = None;
        if self.last() != Some(Meaning::Equals) {
            self.push(Meaning::Equals, at..at);
        }
        self.push(Meaning::SoFar, at..at);
        self.has_result = false;
    }

    /// Whether `op` would do one thing to the whole result so far, and another at the side's end.
    fn line_break_matters(&self, op: Op) -> bool {
        if self.has_result {
            return !self.is_after_stated_result();
        }
        let mut depth = 0;
        op.kind() == Kind::Product
            && self.side().iter().any(|sign| {
                depth += i32::from(sign.meaning == Meaning::Open);
                depth -= i32::from(sign.meaning == Meaning::Close);
                depth == 0 && matches!(sign.meaning, Meaning::Op(op) if op.kind() == Kind::Sum)
            })
    }

    /// A number or an opening bracket, which may stand right beside the operand before.
    fn operand(&mut self, meaning: Meaning, span: Range<usize>) {
        if self.gap <= Some(Gap::Line)
            && let Some(last) = self.signs.last().filter(|last| last.meaning.ends_operand())
        {
            let could_multiply = last.meaning == Meaning::Close || meaning == Meaning::Open;
            let could_start_step = self.gap.is_some()
                || self.has_result && last.span.end < span.start && self.depth == 0;
            // A line that ends with a result is a whole step.
            let is_in_doubt = could_multiply && !(self.gap.is_some() && self.has_result);
            if could_start_step
                && !(is_in_doubt && self.doubts.takes_other(Doubt::GapBesideBracket, &span))
            {
                self.pause();
            } else {
                self.gap = None;
                if could_multiply && self.binds_to_divisor(&span) {
                    self.push(Meaning::TightTimes, span.start..span.start);
                }
            }
        }
        self.end_step_at_gap(&span);
        self.push(meaning, span);
    }

    /// Whether the last operand is a divisor, and this reading has an implied times multiply it.
    fn binds_to_divisor(&mut self, span: &Range<usize>) -> bool {
        let mut depth = 0;
        let mut backwards = self.side().iter().rev().map(|sign| sign.meaning);
        backwards.find(|&meaning| {
            depth += i32::from(meaning == Meaning::Close) - i32::from(meaning == Meaning::Open);
            depth == 0
        });
        match backwards.next() {
            Some(Meaning::TightTimes) => true,
            Some(Meaning::Op(Op::Divide)) => self.doubts.takes_other(Doubt::ImpliedTimes, span),
            _ => false,
        }
    }

    /// One number, or several with only a comma or a point to end the step between them.
    fn digits(&mut self, mut span: Range<usize>) -> Result<(), Unreadable> {
        loop {
            let Numeral { value, length } = self.first_number(&span)?;
            self.operand(Meaning::Number(value), span.start..span.start + length);
            if length == span.len() {
                return Ok(());
            }
            self.is_strained |= !self.is_after_stated_result();
            self.pause();
            span.start += length + 1;
        }
    }

    fn first_number(&mut self, span: &Range<usize>) -> Result<Numeral, Unreadable> {
        let run = &self.text[span.clone()];
        if run.chars().all(is_digit) {
            let too_long = || Obstacle::TooManyDigits(excerpt(run)).at(span.clone());
            return Ok(Numeral {
                value: numeral::whole(run).ok_or_else(too_long)?,
                length: run.len(),
            });
        }
        let is_stated = self.last() == Some(Meaning::Equals) && self.gap < Some(Gap::Pause);
        if is_stated && let Some(right) = self.right_result(run) {
            return Ok(right);
        }
        let decimals = *self.decimals.get_or_insert_with(|| {
            let has_comma = self.doubts.takes_other(Doubt::BetweenDigits, span);
            if has_comma { Decimals::AfterComma } else { Decimals::AfterPoint }
        });
        let mut numerals = numeral::starts(run, decimals);
        // A point ends a step only after its result. Nor is a number on its own a step.
        numerals.retain(|numeral| is_stated || !run[numeral.length..].starts_with('.'));
        if self.gap.is_some() || self.signs.is_empty() {
            numerals.truncate(1);
        }
        let option = self.doubts.choose(Doubt::BetweenDigits, span, numerals.len());
        let no_number = || Obstacle::NotANumber(excerpt(run)).at(span.clone());
        numerals.get(option).copied().ok_or_else(no_number)
    }

    /// The start of `run` that is what the side before the `=` comes to.
    fn right_result(&self, run: &str) -> Option<Numeral> {
        let before = &self.signs[..self.signs.len() - 1];
        let step = before.rsplit(|sign| sign.meaning == Meaning::Break).next()?;
        let value = expression::sides(step, 0).ok()?.last()?.value?;
        let readings = [Decimals::AfterPoint, Decimals::AfterComma].into_iter();
        readings.flat_map(|it| numeral::starts(run, it)).find(|numeral| numeral.value == value)
    }
}

/// Whether a minus before `later` could be the sign of a number that more is then done to.
fn could_start_expression(later: &[Token]) -> bool {
    match later {
        [Token { lexeme: Lexeme::Digits, .. }, next, ..] => {
            matches!(next.lexeme, Lexeme::Op(_) | Lexeme::Open | Lexeme::Colon)
        }
        [next, ..] => matches!(next.lexeme, Lexeme::Open | Lexeme::Fraction),
        [] => false,
    }
}
