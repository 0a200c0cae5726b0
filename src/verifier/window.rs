//! Working a step backwards: from the results wanted to the operands that give them.

use std::ops::Deref;

use super::number::{Arithmetic, Edge};
use crate::game::{Op, Signs};

/// A range of numbers, both ends included.
#[derive(Clone, Copy)]
pub(super) struct Window<N> {
    pub low: N,
    pub high: N,
}

/// The part that a known number plays in a step.
#[derive(Clone, Copy)]
pub(super) struct Role {
    pub op: Op,
    /// Whether the known number is on the left.
    known_first: bool,
}

impl Role {
    /// Calls `each` with the six steps that two numbers allow. It is written out so that each call
    /// is compiled for its own operation.
    #[inline(always)]
    fn each(mut each: impl FnMut(Self)) {
        each(Self { op: Op::Add, known_first: true });
        each(Self { op: Op::Multiply, known_first: true });
        each(Self { op: Op::Subtract, known_first: true });
        each(Self { op: Op::Subtract, known_first: false });
        each(Self { op: Op::Divide, known_first: true });
        each(Self { op: Op::Divide, known_first: false });
    }

    /// The two operands, left first.
    #[inline(always)]
    pub fn order<T>(self, known: T, other: T) -> (T, T) {
        if self.known_first { (known, other) } else { (other, known) }
    }
}

impl<N: Arithmetic> Window<N> {
    pub fn only(value: N) -> Self {
        Self { low: value, high: value }
    }

    pub fn between(low: u64, high: u64) -> Self {
        Self { low: N::of(low), high: N::of(high) }
    }

    #[inline(always)]
    pub fn contains(self, value: N) -> bool {
        self.low <= value && value <= self.high
    }

    /// The backward step: finds each step between `known` and some other number that lands in this
    /// window, and tells `each` its role, the other number and the result.
    ///
    /// `others` is told where the other number must lie. It gives those that there are, in order
    /// from that window's low end, and need not stop at its top.
    #[inline(always)]
    pub fn steps_from<Others: Deref<Target = [N]>>(
        self,
        known: N,
        signs: Signs,
        others: impl Fn(Self) -> Others,
        mut each: impl FnMut(Role, N, N),
    ) {
        Role::each(
            #[inline(always)]
            |role| {
                if signs.allow(role.op)
                    && let Some(operands) = self.operands(known, role)
                {
                    for &other in others(operands).iter().take_while(|&&it| it <= operands.high) {
                        let (left, right) = role.order(known, other);
                        if let Some(result) = left.step(role.op, right)
                            && self.contains(result)
                        {
                            each(role, other, result);
                        }
                    }
                }
            },
        );
    }

    /// Where the other operand must lie for the step to land in this window, if anywhere.
    #[inline(always)]
    fn operands(self, known: N, role: Role) -> Option<Self> {
        let high = self.operand_at(Edge::Upper, known, role)?;
        if high.is_exact_as_top() && self.low == self.high {
            return Some(Self::only(high));
        }
        let low = self.operand_at(Edge::Lower, known, role)?;
        (low <= high).then_some(Self { low, high })
    }

    /// One end of that window.
    #[inline(always)]
    fn operand_at(self, edge: Edge, known: N, role: Role) -> Option<N> {
        let (same_end, other_end) = match edge {
            Edge::Lower => (self.low, self.high),
            Edge::Upper => (self.high, self.low),
        };
        if role.known_first && role.op.inverts() {
            // The larger the other operand, the smaller the result.
            known.bound(role.op, other_end, edge)
        } else {
            same_end.bound(role.op.kind().op(!role.op.inverts()), known, edge)
        }
    }

    /// The values of a sorted table that lie in the window.
    #[inline(always)]
    pub fn of(self, table: &[N]) -> impl Iterator<Item = N> {
        self.onwards(table).iter().copied().take_while(move |&value| value <= self.high)
    }

    /// The values of a sorted table from the window's low end upwards.
    #[inline(always)]
    pub fn onwards(self, table: &[N]) -> &[N] {
        match table {
            [first, ..] if *first >= self.low => table,
            [.., last] if *last >= self.low => &table[table.partition_point(|&it| it < self.low)..],
            _ => &[],
        }
    }
}
