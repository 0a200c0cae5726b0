//! Writing a working out, as steps or as an expression.

use std::fmt::{self, Write};

use bumpalo::Bump;

use super::{Kind, Op, Value, Working};

/// One line of a working. It prints as `100 * 8 = 800`, or with `{:#}` as `100 × 8 = 800`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Step {
    /// The number on the left.
    pub a: Value,
    /// What is done to it.
    pub op: Op,
    /// The number on the right.
    pub b: Value,
    /// What that makes.
    pub result: Value,
}

impl Step {
    /// `a op b`, for numbers that are parts of one working.
    #[inline]
    pub(crate) fn of(a: Value, op: Op, b: Value) -> Self {
        Self { a, op, b, result: a.apply(op, b).expect("a working never divides by zero") }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.a.as_operand().fmt(f)?;
        f.write_str(self.op.spaced(f.alternate()))?;
        self.b.as_operand().fmt(f)?;
        write!(f, " = {}", self.result)
    }
}

/// One grouping of a working, as a binary tree.
#[derive(Clone, Copy)]
pub(super) struct Expression<'a> {
    value: Value,
    last_step: Option<&'a (Self, Op, Self)>,
}

impl<'a> Expression<'a> {
    pub fn tile(value: Value) -> Self {
        Self { value, last_step: None }
    }

    pub fn join(self, op: Op, right: Self, arena: &'a Bump) -> Self {
        let value = Step::of(self.value, op, right.value).result;
        Self { value, last_step: Some(arena.alloc((self, op, right))) }
    }

    /// Itself if it comes to `value`, and otherwise its negative: one subtraction turned round.
    pub fn signed_as(self, value: Value, arena: &'a Bump) -> Self {
        if self.value == value { self } else { self.negated(arena) }
    }

    fn negated(self, arena: &'a Bump) -> Self {
        let (left, op, right) = *self.last_step.expect("only a subtraction can be turned round");
        match op {
            Op::Subtract => right.join(op, left, arena),
            _ if left.subtracts() => left.negated(arena).join(op, right, arena),
            _ => left.join(op, right.negated(arena), arena),
        }
    }

    fn subtracts(&self) -> bool {
        self.last_step.is_some_and(|(left, op, right)| {
            *op == Op::Subtract || left.subtracts() || right.subtracts()
        })
    }

    fn steps(&self) -> Vec<Step> {
        let Some((left, op, right)) = self.last_step else { return Vec::new() };
        let mut steps = left.steps();
        steps.extend(right.steps());
        steps.push(Step { a: left.value, op: *op, b: right.value, result: self.value });
        steps
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, bracketed: bool) -> fmt::Result {
        let Some((left, op, right)) = self.last_step else {
            return fmt::Display::fmt(&self.value, f);
        };
        let kind = |side: &Self| side.last_step.map(|step| step.1.kind());
        let is_looser = |side| op.kind() == Kind::Product && kind(side) == Some(Kind::Sum);
        if bracketed {
            f.write_char('(')?;
        }
        left.write(f, is_looser(left))?;
        f.write_str(op.spaced(f.alternate()))?;
        right.write(f, is_looser(right) || op.inverts() && kind(right) == Some(op.kind()))?;
        if bracketed { f.write_char(')') } else { Ok(()) }
    }
}

impl Working {
    /// Its steps, in the order that keeps its numbers smallest. A bare tile has none.
    pub fn steps(&self) -> Vec<Step> {
        self.grouped(&Bump::new()).steps()
    }

    /// Its steps with each run taken from left to right, largest term first, as far as its signs
    /// allow. They are alike for all workings that are the same.
    pub(crate) fn each_chained_step(&self, visit: &mut impl FnMut(Step)) {
        let Some((kind, [first, rest @ ..])) = self.run() else { return };
        if self.signs().restrict_grouping() {
            let steps = self.grouped_within(Value::MAX, &Bump::new()).steps();
            return steps.into_iter().for_each(visit);
        }
        first.working.each_chained_step(visit);
        let mut a = first.working.value();
        for term in rest {
            term.working.each_chained_step(visit);
            let step = Step::of(a, kind.op(term.inverted), term.working.value());
            visit(step);
            a = step.result;
        }
    }
}

impl fmt::Display for Working {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grouped(&Bump::new()).write(f, false)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Working {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Written {
            value: Value,
            expression: String,
            steps: Vec<Step>,
        }
        let arena = Bump::new();
        let grouped = self.grouped(&arena);
        let expression = fmt::from_fn(|f| grouped.write(f, false)).to_string();
        Written { value: self.value(), expression, steps: grouped.steps() }.serialize(serializer)
    }
}
