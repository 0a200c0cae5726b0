//! Operators, and the marks that may be one or may start a step.

use std::ops::Range;

use super::Punctuator;
use crate::check::doubt::Doubt;
use crate::check::sign::Meaning;
use crate::check::token::Token;
use crate::check::vocabulary::{Gap, Lexeme, is_space};
use crate::game::{Kind, Op};

impl Punctuator<'_, '_> {
    /// An arrow leads to a result, or from a result or to an operator: `5+2 -> 7 -> x100`.
    pub(super) fn arrow(&mut self, span: Range<usize>, later: &[Token]) {
        let leads_to_step = match later.first().map(|next| next.lexeme) {
            _ if self.is_after_stated_result() => true,
            Some(Lexeme::Op(Op::Subtract)) => !self.doubts.takes_other(Doubt::LeadingMinus, &span),
            Some(Lexeme::Op(_)) => true,
            _ => false,
        };
        if leads_to_step { self.pause() } else { self.equals(span) }
    }

    /// `75:3` divides, and `710: 100*8-90` has a heading.
    pub(super) fn colon(&mut self, span: Range<usize>) {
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

    /// Whether this reading has a slash part two steps, as in `5+2=7 / 7x100=700`.
    pub(super) fn slash_ends_step(&mut self, span: &Range<usize>, later: &[Token]) -> bool {
        self.is_after_stated_result()
            && self.text[span.clone()] == *"/"
            && could_start_expression(later)
            && later.iter().any(|token| token.lexeme == Lexeme::Equals)
            && self.doubts.takes_other(Doubt::Slash, span)
    }

    pub(super) fn and(&mut self, span: Range<usize>, later: &[Token]) {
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
    pub(super) fn bullet(&mut self, op: Op, span: Range<usize>, later: &[Token]) {
        if self.signs.is_empty() && !self.doubts.takes_other(Doubt::Bullet, &span) {
            self.bullet = Some(op);
        }
        if self.bullet == Some(op) { self.pause() } else { self.operator(op, span, later) }
    }

    pub(super) fn operator(&mut self, op: Op, span: Range<usize>, later: &[Token]) {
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
}

/// Whether `later` starts with a number that more is then done to.
fn could_start_expression(later: &[Token]) -> bool {
    match later {
        [Token { lexeme: Lexeme::Digits, .. }, next, ..] => {
            matches!(next.lexeme, Lexeme::Op(_) | Lexeme::Open | Lexeme::Colon)
        }
        [next, ..] => matches!(next.lexeme, Lexeme::Open | Lexeme::Fraction),
        [] => false,
    }
}
