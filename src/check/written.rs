//! An expression as it was written, before any tile is put to it.

use std::ops::Range;

use crate::game::{Op, Value};

#[derive(Debug)]
pub(super) struct Written {
    pub form: Form,
    /// What it comes to as plain arithmetic, whatever the tiles and the rules. `None` if it
    /// divides by zero or overflows.
    pub value: Option<Value>,
    pub span: Range<usize>,
}

#[derive(Debug)]
pub(super) enum Form {
    /// It is negative if a minus sign of its own stands before it.
    Number(Value),
    /// The unwritten result of the side before, as in the second half of `5+2, x100`.
    SoFar,
    Step(Box<Operation>),
}

#[derive(Debug)]
pub(super) struct Operation {
    pub left: Written,
    pub op: Op,
    pub right: Written,
}

impl Written {
    pub fn number(value: Value, span: Range<usize>) -> Self {
        Self { form: Form::Number(value), value: Some(value), span }
    }

    pub fn join(mut self, op: Op, right: Self) -> Self {
        self.extend(op, right);
        self
    }

    /// Joins in place.
    #[inline]
    pub fn extend(&mut self, op: Op, right: Self) {
        let form = std::mem::replace(&mut self.form, Form::SoFar);
        let left = Self { form, value: self.value, span: self.span.clone() };
        self.span.end = right.span.end;
        self.value = left.value.zip(right.value).and_then(|(a, b)| a.apply(op, b));
        self.form = Form::Step(Box::new(Operation { left, op, right }));
    }

    /// With a minus sign in front, which turns a difference round or else goes to the first number.
    pub fn negated(self) -> Self {
        let negated = match self.form {
            Form::Number(value) => return Self::number(value.negated(), self.span),
            Form::SoFar => unreachable!("nothing stands before the result so far"),
            Form::Step(step) => match *step {
                Operation { left, op: Op::Subtract, right } => right.join(Op::Subtract, left),
                Operation { left, op: Op::Add, right } => left.negated().join(Op::Subtract, right),
                Operation { left, op, right } => left.negated().join(op, right),
            },
        };
        Self { span: self.span, ..negated }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.form, Form::Number(_))
    }

    /// Its value, if it is how a number is spelt: `7`, or `8/3` if that is not whole.
    pub fn as_number(&self) -> Option<Value> {
        match &self.form {
            Form::Number(value) => Some(*value),
            Form::Step(step)
                if step.left.is_number() && step.op == Op::Divide && step.right.is_number() =>
            {
                self.value.filter(|value| value.integer().is_none())
            }
            Form::Step(_) | Form::SoFar => None,
        }
    }

    /// The number that it starts with, or what stands for one.
    pub fn first(&self) -> &Self {
        match &self.form {
            Form::Step(step) => step.left.first(),
            Form::Number(_) | Form::SoFar => self,
        }
    }

    /// Whether it is a step that started with an operator.
    pub fn carries_on(&self) -> bool {
        matches!(self.first().form, Form::SoFar)
    }

    /// The part that it starts with which stands for `value`, if any does.
    pub fn start_spelling(&self, value: Value) -> Option<&Self> {
        match &self.form {
            Form::SoFar => Some(self),
            _ if self.as_number() == Some(value) => Some(self),
            Form::Step(step) => step.left.start_spelling(value),
            Form::Number(_) => None,
        }
    }

    /// Its numbers, in order. With `fractions`, `8/3` is one number.
    pub fn numbers(&self, fractions: bool) -> Vec<Value> {
        let mut numbers = Vec::with_capacity(8);
        self.push_numbers(fractions, &mut numbers);
        numbers
    }

    fn push_numbers(&self, fractions: bool, numbers: &mut Vec<Value>) {
        match &self.form {
            Form::Step(step) if !fractions || self.as_number().is_none() => {
                step.left.push_numbers(fractions, numbers);
                step.right.push_numbers(fractions, numbers);
            }
            _ => numbers.extend(self.value),
        }
    }
}
