//! Deciding where steps end and what each token does. This is where a text's doubts arise, and each
//! call settles them in one way.

mod operands;
mod operators;

use std::ops::Range;

use super::Unreadable;
use super::doubt::Doubts;
use super::numeral::Decimals;
use super::sign::{Meaning, Sign};
use super::token::Token;
use super::vocabulary::{Gap, Lexeme};
use crate::game::Op;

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
        signs: Vec::with_capacity(tokens.len()),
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
            Lexeme::Op(Op::Divide) if self.slash_ends_step(&span, later) => self.pause(),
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
}
