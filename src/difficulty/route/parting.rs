//! Parting a sum or a product in two, where a person would.

use crate::game::{Kind, Op, Shape, Step, Term, Value, Working};

/// A working as one last step between two others.
pub(super) struct Parting {
    pub left: Working,
    pub op: Op,
    pub right: Working,
}

impl Parting {
    /// A product as its largest factor times the rest. Where the rest would be a fraction, a smaller
    /// factor is tried, then dividing by the rest, and last of all by just one of them.
    pub fn of_product(factors: &[Term]) -> Self {
        let upright = factors.iter().filter(|factor| !factor.inverted).count();
        let apart = |at: usize| {
            let others = [&factors[..at], &factors[at + 1..]].concat();
            Working::of_terms(Kind::Product, &others).expect("a working never divides by zero")
        };
        if upright > 1 {
            for (at, factor) in factors[..upright].iter().enumerate() {
                let right = apart(at);
                if right.value().whole().is_some() {
                    return Self { left: factor.working.clone(), op: Op::Multiply, right };
                }
            }
            if let Some(right) = gathered(Kind::Product, &factors[1..], true)
                && right.value().whole().is_some()
            {
                return Self { left: factors[0].working.clone(), op: Op::Divide, right };
            }
        }
        let last = factors.len() - 1;
        let Term { inverted, working } = &factors[last];
        Self { left: apart(last), op: Kind::Product.op(*inverted), right: working.clone() }
    }

    /// A sum as its largest term, plus or minus what the rest come to.
    ///
    /// `None` if they come to nothing, or are several that are all taken away: gathering those
    /// would take an addition that the working does not have, and that the rules may ban.
    pub fn of_sum(sum: &Working) -> Option<Self> {
        let Shape::Sum([first, rest @ ..]) = sum.shape() else { return None };
        let left = first.working.clone();
        if sum.value() == left.value() || rest.len() > 1 && rest[0].inverted {
            return None;
        }
        let is_less = sum.value() < left.value();
        let right = gathered(Kind::Sum, rest, is_less)?;
        Some(Self { left, op: Kind::Sum.op(is_less), right })
    }

    /// Its last step. A multiplication has its larger number first.
    pub fn step(&self) -> Step {
        let (a, b) = (self.left.value(), self.right.value());
        if self.op == Op::Multiply && a < b { step(b, self.op, a) } else { step(a, self.op, b) }
    }
}

/// Some terms as if in a bracket. If that is taken away or divided by, their signs are reversed.
fn gathered(kind: Kind, terms: &[Term], is_inverted: bool) -> Option<Working> {
    let within = |term: &Term| Term { inverted: term.inverted != is_inverted, ..term.clone() };
    Working::of_terms(kind, &Vec::from_iter(terms.iter().map(within)))
}

/// `a op b`, for numbers that are parts of one working.
pub(super) fn step(a: Value, op: Op, b: Value) -> Step {
    Step { a, op, b, result: a.apply(op, b).expect("parts of a working can be joined") }
}

/// How far apart two numbers are, unless that would overflow.
pub(crate) fn distance(a: Value, b: Value) -> Option<Value> {
    a.max(b).apply(Op::Subtract, a.min(b))
}
