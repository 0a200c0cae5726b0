//! The shape of a written working: steps, each of one or more sides joined by `=`.

use std::ops::Range;

use super::token::{Commas, Sign, Token, tokens};
use super::written::{Form, Written};
use super::{MAX_NESTING, MAX_NUMBERS, Obstacle, Unreadable};
use crate::game::{Kind, Op};

/// The sides of each step. There is at least one step, and each has at least one side.
pub(super) type Script = Vec<Vec<Written>>;

pub(super) fn read(text: &str, commas: Commas) -> Result<Script, Unreadable> {
    let tokens = tokens(text, commas)?;
    if let Some(extra) =
        tokens.iter().filter(|it| matches!(it.sign, Sign::Number(_))).nth(MAX_NUMBERS)
    {
        return Err(Obstacle::TooManyNumbers.at(extra.span.clone()));
    }
    let mut reader = Reader { tokens: &tokens, next: 0, end: text.len(), depth: 0, may_end: false };
    let mut script = Script::new();
    loop {
        while reader.take(Sign::Break) || reader.take(Sign::Equals) {}
        match reader.peek() {
            None if script.is_empty() => return Err(Obstacle::Empty.at(0..text.len())),
            None => return Ok(script),
            Some(_) => script.push(reader.sides()?),
        }
    }
}

struct Reader<'a> {
    tokens: &'a [Token],
    next: usize,
    end: usize,
    depth: usize,
    /// Whether this step has had an `=`, after which a space is enough to start the next.
    may_end: bool,
}

impl Reader<'_> {
    fn peek(&self) -> Option<Sign> {
        self.tokens.get(self.next).map(|token| token.sign)
    }

    fn span(&self) -> Range<usize> {
        self.tokens.get(self.next).map_or(self.end..self.end, |token| token.span.clone())
    }

    fn take(&mut self, sign: Sign) -> bool {
        let is_next = self.peek() == Some(sign);
        self.next += usize::from(is_next);
        is_next
    }

    fn take_op(&mut self, kind: Kind) -> Option<Op> {
        [false, true]
            .map(|inverts| kind.op(inverts))
            .into_iter()
            .find(|&op| self.take(Sign::Op(op)))
    }

    fn sides(&mut self) -> Result<Vec<Written>, Unreadable> {
        self.may_end = false;
        let mut sides = vec![self.sum()?];
        while self.take(Sign::Equals) && !matches!(self.peek(), None | Some(Sign::Break)) {
            self.may_end = true;
            sides.push(self.sum()?);
        }
        match self.peek() {
            Some(Sign::Close) => Err(Obstacle::NotOpened.at(self.span())),
            Some(Sign::Number(_)) if !self.may_end => {
                Err(Obstacle::MissingOperation.at(self.span()))
            }
            _ => Ok(sides),
        }
    }

    fn sum(&mut self) -> Result<Written, Unreadable> {
        let mut sum = self.product()?;
        while let Some(op) = self.take_op(Kind::Sum) {
            sum = sum.join(op, self.product()?);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Written, Unreadable> {
        let mut product = self.operand()?;
        while let Some(op) = self.take_op(Kind::Product).or_else(|| self.implied_times()) {
            product = product.join(op, self.operand()?);
        }
        Ok(product)
    }

    /// A bracket beside a number or another bracket multiplies, except in `= 800 (9x5)x2 = 90`.
    fn implied_times(&self) -> Option<Op> {
        let (last, next) = (&self.tokens[self.next - 1], self.tokens.get(self.next)?);
        let is_stated = self.may_end && self.tokens[self.next - 2].sign == Sign::Equals;
        match (last.sign, next.sign) {
            (Sign::Number(_), Sign::Open) if is_stated && last.span.end < next.span.start => None,
            (_, Sign::Open) | (Sign::Close, Sign::Number(_)) => Some(Op::Multiply),
            _ => None,
        }
    }

    fn operand(&mut self) -> Result<Written, Unreadable> {
        let minus = self.span().start;
        if !self.take(Sign::Op(Op::Subtract)) {
            return self.unsigned();
        }
        let Written { form, span } = self.unsigned()?.negated();
        Ok(Written { form, span: minus..span.end })
    }

    fn unsigned(&mut self) -> Result<Written, Unreadable> {
        let start = self.span();
        if let Some(Sign::Number(value)) = self.peek() {
            self.next += 1;
            return Ok(Written { form: Form::Number(value), span: start });
        } else if !self.take(Sign::Open) {
            return Err(Obstacle::MissingNumber.at(start));
        } else if self.depth == MAX_NESTING {
            return Err(Obstacle::TooDeep.at(start));
        }
        self.depth += 1;
        let form = self.sum()?.form;
        self.depth -= 1;
        let end = self.span();
        match self.peek() {
            _ if self.take(Sign::Close) => Ok(Written { form, span: start.start..end.end }),
            Some(Sign::Number(_)) => Err(Obstacle::MissingOperation.at(end)),
            _ => Err(Obstacle::NotClosed.at(start)),
        }
    }
}
