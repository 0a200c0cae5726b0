//! Expressions as they were written, before any tile is put to them.
//!
//! All those of one text lie in one list and refer to each other by place, which saves an
//! allocation for every operation.

use std::ops::Range;

use crate::game::{Op, Value};

/// An expression's place in its [`Expressions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Id(usize);

struct Node {
    form: Form<Id>,
    value: Option<Value>,
    span: Range<usize>,
}

/// What an expression is made of. `Part` is how its operands are named.
#[derive(Clone, Copy)]
pub(super) enum Form<Part> {
    /// It is negative if a minus sign of its own stands before it.
    Number(Value),
    /// The unwritten result of the side before, as in the second half of `5+2, x100`.
    SoFar,
    Step(Part, Op, Part),
}

pub(super) struct Expressions(Vec<Node>);

impl Expressions {
    pub fn with_capacity(count: usize) -> Self {
        Self(Vec::with_capacity(count))
    }

    pub fn get(&self, id: Id) -> Written<'_> {
        Written { all: self, id }
    }

    #[inline]
    fn push(&mut self, form: Form<Id>, value: Option<Value>, span: Range<usize>) -> Id {
        self.0.push(Node { form, value, span });
        Id(self.0.len() - 1)
    }

    #[inline]
    pub fn number(&mut self, value: Value, span: Range<usize>) -> Id {
        self.push(Form::Number(value), Some(value), span)
    }

    pub fn so_far(&mut self, value: Option<Value>, span: Range<usize>) -> Id {
        self.push(Form::SoFar, value, span)
    }

    #[inline]
    pub fn join(&mut self, left: Id, op: Op, right: Id) -> Id {
        let (a, b) = (&self.0[left.0], &self.0[right.0]);
        let value = a.value.zip(b.value).and_then(|(a, b)| a.apply(op, b));
        self.push(Form::Step(left, op, right), value, a.span.start..b.span.end)
    }

    /// Widens an expression's span over the brackets or the sign around it.
    pub fn spanning(&mut self, id: Id, span: Range<usize>) -> Id {
        self.0[id.0].span = span;
        id
    }

    /// With a minus sign in front, which turns a difference round or else goes to the first number.
    pub fn negated(&mut self, id: Id) -> Id {
        let span = self.get(id).span();
        let negated = match self.0[id.0].form {
            Form::Number(value) => return self.number(value.negated(), span),
            Form::SoFar => unreachable!("nothing stands before the result so far"),
            Form::Step(left, Op::Subtract, right) => self.join(right, Op::Subtract, left),
            Form::Step(left, op, right) => {
                let left = self.negated(left);
                self.join(left, if op == Op::Add { Op::Subtract } else { op }, right)
            }
        };
        self.spanning(negated, span)
    }
}

/// One expression.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    all: &'a Expressions,
    pub id: Id,
}

impl Written<'_> {
    pub fn form(self) -> Form<Self> {
        match self.all.0[self.id.0].form {
            Form::Number(value) => Form::Number(value),
            Form::SoFar => Form::SoFar,
            Form::Step(left, op, right) => Form::Step(self.all.get(left), op, self.all.get(right)),
        }
    }

    /// What it comes to as plain arithmetic, whatever the tiles and the rules. `None` if it
    /// divides by zero or overflows.
    pub fn value(self) -> Option<Value> {
        self.all.0[self.id.0].value
    }

    pub fn span(self) -> Range<usize> {
        self.all.0[self.id.0].span.clone()
    }

    pub fn is_number(self) -> bool {
        matches!(self.form(), Form::Number(_))
    }

    /// Its value, if it is how a number is spelt: `7`, or `8/3` if that is not whole.
    pub fn as_number(self) -> Option<Value> {
        match self.form() {
            Form::Number(value) => Some(value),
            Form::Step(top, Op::Divide, bottom) if top.is_number() && bottom.is_number() => {
                self.value().filter(|value| value.integer().is_none())
            }
            Form::Step(..) | Form::SoFar => None,
        }
    }

    /// The number that it starts with, or what stands for one.
    pub fn first(self) -> Self {
        match self.form() {
            Form::Step(left, ..) => left.first(),
            Form::Number(_) | Form::SoFar => self,
        }
    }

    /// Whether it is a step that started with an operator.
    pub fn carries_on(self) -> bool {
        matches!(self.first().form(), Form::SoFar)
    }

    /// The part that it starts with which stands for `value`, if any does.
    pub fn start_spelling(self, value: Value) -> Option<Self> {
        match self.form() {
            Form::SoFar => Some(self),
            _ if self.as_number() == Some(value) => Some(self),
            Form::Step(left, ..) => left.start_spelling(value),
            Form::Number(_) => None,
        }
    }

    /// Its numbers, in order. With `fractions`, `8/3` is one number.
    pub fn numbers(self, fractions: bool) -> Vec<Value> {
        let mut numbers = Vec::with_capacity(8);
        self.push_numbers(fractions, &mut numbers);
        numbers
    }

    fn push_numbers(self, fractions: bool, numbers: &mut Vec<Value>) {
        match self.form() {
            Form::Step(left, _, right) if !fractions || self.as_number().is_none() => {
                left.push_numbers(fractions, numbers);
                right.push_numbers(fractions, numbers);
            }
            _ => numbers.extend(self.value()),
        }
    }
}
