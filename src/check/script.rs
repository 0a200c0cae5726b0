//! The shape of a written working: steps, each of one or more sides joined by `=`.

use std::ops::Range;

use super::token::{Commas, Sign, Token, tokens};
use super::{MAX_NESTING, MAX_NUMBERS, Obstacle, Unreadable};
use crate::game::{Kind, Op, Value};

/// An expression as it was written.
#[derive(Debug)]
pub(super) struct Written {
    pub form: Form,
    pub span: Range<usize>,
}

#[derive(Debug)]
pub(super) enum Form {
    /// It is negative if it was written with a leading minus.
    Number(Value),
    Step(Box<(Written, Op, Written)>),
}

/// The sides of each step. There is at least one step, and each has at least one side.
pub(super) type Script = Vec<Vec<Written>>;

impl Written {
    fn join(self, op: Op, right: Self) -> Self {
        let span = self.span.start.min(right.span.start)..self.span.end.max(right.span.end);
        Self { form: Form::Step(Box::new((self, op, right))), span }
    }

    /// Gives a product's first number the minus sign that stands at `minus`, if it starts with one.
    fn negate_first_number(&mut self, minus: usize) -> bool {
        self.span.start = minus;
        match &mut self.form {
            Form::Number(value) => {
                *value = Value::ZERO.apply(Op::Subtract, *value).unwrap_or(*value);
                true
            }
            Form::Step(step) => step.1.kind() == Kind::Product && step.0.negate_first_number(minus),
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.form, Form::Number(_))
    }

    /// What it comes to as plain arithmetic, whatever the tiles and the rules.
    pub fn value(&self) -> Option<Value> {
        match &self.form {
            Form::Number(value) => Some(*value),
            Form::Step(step) => step.0.value()?.apply(step.1, step.2.value()?),
        }
    }

    /// Its value, if it is how a number is spelt: `7`, or `8/3` if that is not whole.
    pub fn as_number(&self) -> Option<Value> {
        match &self.form {
            Form::Number(value) => Some(*value),
            Form::Step(step)
                if step.0.is_number() && step.1 == Op::Divide && step.2.is_number() =>
            {
                self.value().filter(|value| value.integer().is_none())
            }
            Form::Step(_) => None,
        }
    }

    /// The part that it starts with which spells `value`, if any does.
    pub fn start_spelling(&self, value: Value) -> Option<&Self> {
        match &self.form {
            _ if self.as_number() == Some(value) => Some(self),
            Form::Step(step) => step.0.start_spelling(value),
            Form::Number(_) => None,
        }
    }

    /// Its numbers, in order.
    pub fn numbers(&self, fractions: bool) -> Vec<Value> {
        match (&self.form, self.as_number().filter(|_| fractions)) {
            (&Form::Number(value), _) | (_, Some(value)) => vec![value],
            (Form::Step(step), _) => {
                [step.0.numbers(fractions), step.2.numbers(fractions)].concat()
            }
        }
    }
}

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
        let minus = self.span();
        let is_taken = self.take(Sign::Op(Op::Subtract));
        let mut first = self.product()?;
        if is_taken && self.take(Sign::Op(Op::Add)) {
            // `-2+9` is `9-2`.
            first.span.start = minus.start;
            first = self.product()?.join(Op::Subtract, first);
        } else if is_taken && !first.negate_first_number(minus.start) {
            return Err(Obstacle::MissingNumber.at(minus));
        }
        let mut sum = first;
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
