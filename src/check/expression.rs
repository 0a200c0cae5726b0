//! Reading the signs of one step as expressions, with the ordinary precedence.

use std::ops::Range;

use super::sign::{Meaning, Sign};
use super::written::{Form, Written};
use super::{MAX_NESTING, Obstacle, Unreadable};
use crate::game::{Kind, Op, Value};

/// The expressions between the `=` signs of a step that ends at byte `end`. There is at least one.
pub(super) fn sides(signs: &[Sign], end: usize) -> Result<Vec<Written>, Unreadable> {
    let mut parser = Parser { signs, next: 0, end, depth: 0, so_far: None };
    let mut sides = Vec::with_capacity(2);
    loop {
        let side = parser.sum()?;
        parser.so_far = side.value;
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
    next: usize,
    end: usize,
    depth: usize,
    /// What the side before comes to.
    so_far: Option<Value>,
}

impl Parser<'_> {
    fn peek(&self) -> Option<Meaning> {
        self.signs.get(self.next).map(|sign| sign.meaning)
    }

    fn span(&self) -> Range<usize> {
        self.signs.get(self.next).map_or(self.end..self.end, |sign| sign.span.clone())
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

    fn sum(&mut self) -> Result<Written, Unreadable> {
        let mut sum = self.factor()?;
        self.extend_product(&mut sum)?;
        while let Some(op) = self.take_op(Kind::Sum) {
            let mut term = self.factor()?;
            self.extend_product(&mut term)?;
            sum.extend(op, term);
        }
        Ok(sum)
    }

    fn extend_product(&mut self, product: &mut Written) -> Result<(), Unreadable> {
        while let Some(op) = self.take_op(Kind::Product).or_else(|| self.implied_times()) {
            product.extend(op, self.factor()?);
        }
        Ok(())
    }

    /// A bracket beside a number or another bracket multiplies.
    fn implied_times(&self) -> Option<Op> {
        match (self.signs[self.next - 1].meaning, self.peek()?) {
            (_, Meaning::Open) | (Meaning::Close, Meaning::Number(_)) => Some(Op::Multiply),
            _ => None,
        }
    }

    /// Most are plain numbers, and those take a short cut.
    #[inline]
    fn factor(&mut self) -> Result<Written, Unreadable> {
        match &self.signs[self.next..] {
            [Sign { meaning: Meaning::Number(value), span }, later @ ..]
                if later.first().is_none_or(|next| next.meaning != Meaning::TightTimes) =>
            {
                self.next += 1;
                Ok(Written::number(*value, span.clone()))
            }
            _ => self.compound_factor(),
        }
    }

    fn compound_factor(&mut self) -> Result<Written, Unreadable> {
        let start = self.span().start;
        let is_negated = self.take(Meaning::Op(Op::Subtract));
        let mut factor = self.operand()?;
        while self.take(Meaning::TightTimes) {
            factor = factor.join(Op::Multiply, self.operand()?);
        }
        if is_negated {
            factor = factor.negated();
            factor.span.start = start;
        }
        Ok(factor)
    }

    fn operand(&mut self) -> Result<Written, Unreadable> {
        let span = self.span();
        if let Some(Meaning::Number(value)) = self.peek() {
            self.next += 1;
            Ok(Written::number(value, span))
        } else if self.take(Meaning::SoFar) {
            Ok(Written { form: Form::SoFar, value: self.so_far, span })
        } else if self.take(Meaning::Fraction) {
            let mut fraction = self.bracket()?.join(Op::Divide, self.bracket()?);
            fraction.span.start = span.start;
            Ok(fraction)
        } else {
            self.bracket()
        }
    }

    fn bracket(&mut self) -> Result<Written, Unreadable> {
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
            Ok(Written { span: open.start..close.end, ..inside })
        } else if matches!(self.peek(), Some(Meaning::Number(_) | Meaning::Fraction)) {
            Err(Obstacle::MissingOperation.at(close))
        } else {
            Err(Obstacle::NotClosed.at(open))
        }
    }
}
