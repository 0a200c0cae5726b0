//! Working a step backwards: from the results wanted to the operands that could give them.

use crate::game::{Edge, Number, Op};

/// A range of numbers, both ends included.
#[derive(Clone, Copy)]
pub(super) struct Window<N> {
    pub low: N,
    pub high: N,
}

/// A step of which one operand is known.
#[derive(Clone, Copy)]
pub(super) struct Role {
    pub op: Op,
    /// Whether the known operand is on the left.
    pub known_first: bool,
}

impl Role {
    /// Calls `each` with the six steps that two numbers allow. It is written out so that each call
    /// is compiled for its own operation.
    #[inline(always)]
    pub fn each(mut each: impl FnMut(Self)) {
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

    #[inline(always)]
    pub fn step<N: Number>(self, known: N, other: N) -> Option<N> {
        let (left, right) = self.order(known, other);
        left.step(self.op, right)
    }
}

impl<N: Number> Window<N> {
    pub fn only(value: N) -> Self {
        Self { low: value, high: value }
    }

    /// Both ends must be below 2^63.
    pub fn between(low: u64, high: u64) -> Self {
        Self { low: N::of(low), high: N::of(high) }
    }

    #[inline(always)]
    pub fn contains(self, value: N) -> bool {
        self.low <= value && value <= self.high
    }

    /// Where the other operand must lie for the step to land in this window, if anywhere.
    #[inline(always)]
    pub fn operands(self, known: N, role: Role) -> Option<Self> {
        let (low, high) = if role.known_first && role.op.inverts() {
            // The larger the other operand, the smaller the result.
            (
                known.bound(role.op, self.high, Edge::Lower),
                known.bound(role.op, self.low, Edge::Upper),
            )
        } else {
            let undo = role.op.kind().op(!role.op.inverts());
            (self.low.bound(undo, known, Edge::Lower), self.high.bound(undo, known, Edge::Upper))
        };
        (low <= high).then_some(Self { low, high })
    }

    /// The values of a sorted table that lie in the window.
    #[inline(always)]
    pub fn of(self, table: &[N]) -> &[N] {
        let from = self.onwards(table);
        &from[..from.iter().take_while(|&&value| value <= self.high).count()]
    }

    /// The values of a sorted table from the window's foot upwards.
    #[inline(always)]
    pub fn onwards(self, table: &[N]) -> &[N] {
        match table {
            [first, ..] if *first >= self.low => table,
            [.., last] if *last >= self.low => &table[table.partition_point(|&it| it < self.low)..],
            _ => &[],
        }
    }
}
