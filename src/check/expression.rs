//! Reading the signs of one step as expressions, with the ordinary precedence.

use std::ops::Range;

use super::sign::{Meaning, Sign};
use super::written::{Expressions, Id};
use super::{MAX_NESTING, Obstacle, Unreadable};
use crate::game::{Kind, Op, Value};

/// Adds to `all` the expressions between the `=` signs of a step, and gives them. There is at least
/// one.
pub(super) fn sides(signs: &[Sign], all: &mut Expressions) -> Result<Vec<Id>, Unreadable> {
    let mut parser = Parser { signs, all, next: 0, depth: 0, so_far: None };
    let mut sides = Vec::with_capacity(2);
    loop {
        let side = parser.sum()?;
        parser.so_far = parser.all.get(side).value();
        sides.push(side);
        match parser.peek() {
            None => return Ok(sides),
            Some(Meaning::Equals) => parser.next += 1,
            Some(Meaning::Close) => return Err(Obstacle::NotOpened.at(parser.span())),
            Some(_) => return Err(Obstacle::MissingOperation.at(parser.span())),
        }
    }
}

struct Parser<'a> {
    signs: &'a [Sign],
    all: &'a mut Expressions,
    next: usize,
    depth: usize,
    /// What the side before comes to.
    so_far: Option<Value>,
}

impl Parser<'_> {
    fn peek(&self) -> Option<Meaning> {
        self.signs.get(self.next).map(|sign| sign.meaning)
    }

    fn span(&self) -> Range<usize> {
        let end = self.signs.last().map_or(0, |last| last.span.end);
        self.signs.get(self.next).map_or(end..end, |sign| sign.span.clone())
    }

    fn take(&mut self, meaning: Meaning) -> bool {
        let is_next = self.peek() == Some(meaning);
        self.next += usize::from(is_next);
        is_next
    }

    fn take_op(&mut self, kind: Kind) -> Option<Op> {
        match self.peek()? {
            Meaning::Op(op) if op.kind() == kind => {
                self.next += 1;
                Some(op)
            }
            _ => None,
        }
    }

    fn sum(&mut self) -> Result<Id, Unreadable> {
        let mut sum = self.product()?;
        while let Some(op) = self.take_op(Kind::Sum) {
            let term = self.product()?;
            sum = self.all.join(sum, op, term);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Id, Unreadable> {
        let mut product = self.factor()?;
        while let Some(op) = self.take_op(Kind::Product).or_else(|| self.implied_times()) {
            let factor = self.factor()?;
            product = self.all.join(product, op, factor);
        }
        Ok(product)
    }

    /// A bracket beside a number or another bracket multiplies.
    fn implied_times(&self) -> Option<Op> {
        match (self.signs[self.next - 1].meaning, self.peek()?) {
            (_, Meaning::Open) | (Meaning::Close, Meaning::Number(_)) => Some(Op::Multiply),
            _ => None,
        }
    }

    fn factor(&mut self) -> Result<Id, Unreadable> {
        let first = self.next;
        let is_negated = self.take(Meaning::Op(Op::Subtract));
        let mut factor = self.operand()?;
        while self.take(Meaning::TightTimes) {
            let operand = self.operand()?;
            factor = self.all.join(factor, Op::Multiply, operand);
        }
        if !is_negated {
            return Ok(factor);
        }
        let negated = self.all.negated(factor);
        Ok(self.written_since(first, negated))
    }

    /// Gives `id` the span of all the signs that have been taken, from the one at `first`.
    fn written_since(&mut self, first: usize, id: Id) -> Id {
        self.all.spanning(id, self.signs[first].span.start..self.signs[self.next - 1].span.end)
    }

    #[inline]
    fn operand(&mut self) -> Result<Id, Unreadable> {
        let first = self.next;
        match self.signs.get(first) {
            Some(Sign { meaning: Meaning::Number(value), span }) => {
                self.next += 1;
                Ok(self.all.number(*value, span.clone()))
            }
            Some(Sign { meaning: Meaning::SoFar, span }) => {
                self.next += 1;
                Ok(self.all.so_far(self.so_far, span.clone()))
            }
            Some(Sign { meaning: Meaning::Fraction, .. }) => {
                self.next += 1;
                let (top, bottom) = (self.bracket()?, self.bracket()?);
                let fraction = self.all.join(top, Op::Divide, bottom);
                Ok(self.written_since(first, fraction))
            }
            _ => self.bracket(),
        }
    }

    fn bracket(&mut self) -> Result<Id, Unreadable> {
        let open = self.span();
        if !self.take(Meaning::Open) {
            return Err(Obstacle::MissingNumber.at(open));
        } else if self.depth == MAX_NESTING {
            return Err(Obstacle::TooDeep.at(open));
        }
        self.depth += 1;
        let inside = self.sum()?;
        self.depth -= 1;
        let close = self.span();
        if self.take(Meaning::Close) {
            Ok(self.all.spanning(inside, open.start..close.end))
        } else if matches!(self.peek(), Some(Meaning::Number(_) | Meaning::Fraction)) {
            Err(Obstacle::MissingOperation.at(close))
        } else {
            Err(Obstacle::NotClosed.at(open))
        }
    }
}
