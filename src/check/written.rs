//! An expression as it was written, before any tile is put to it.

use std::ops::Range;

use crate::game::{Op, Value};

#[derive(Debug)]
pub(super) struct Written {
    pub form: Form,
    pub span: Range<usize>,
}

#[derive(Debug)]
pub(super) enum Form {
    /// It is negative if a minus sign of its own stands before it.
    Number(Value),
    Step(Box<(Written, Op, Written)>),
}

impl Written {
    pub fn join(self, op: Op, right: Self) -> Self {
        let span = self.span.start..right.span.end;
        Self { form: Form::Step(Box::new((self, op, right))), span }
    }

    /// With a minus sign in front, which turns a difference round or else goes to the first number.
    pub fn negated(self) -> Self {
        let form = match self.form {
            Form::Number(value) => Form::Number(value.negated()),
            Form::Step(step) => Form::Step(Box::new(match *step {
                (left, Op::Subtract, right) => (right, Op::Subtract, left),
                (left, Op::Add, right) => (left.negated(), Op::Subtract, right),
                (left, op, right) => (left.negated(), op, right),
            })),
        };
        Self { form, span: self.span }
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
