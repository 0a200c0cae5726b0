//! The operations that the rules allow, in a form that is quick to ask.

use super::{Kind, Op, Rules};

/// What the steps of a working may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Signs {
    /// A bit for each [`Op`].
    banned: u8,
    /// Whether fractions and negative numbers may help to get round a ban.
    pub fractions: bool,
}

impl Signs {
    pub const ALL: Self = Self { banned: 0, fractions: false };

    pub fn of(rules: &Rules) -> Self {
        let signs = rules.without.iter().copied().fold(Self::ALL, Self::without);
        Self { fractions: rules.fractions && signs != Self::ALL, ..signs }
    }

    #[inline]
    pub fn allow(self, op: Op) -> bool {
        self.banned & 1 << op as u8 == 0
    }

    /// These signs, with `op` allowed too.
    #[must_use]
    pub fn with(self, op: Op) -> Self {
        Self { banned: self.banned & !(1 << op as u8), ..self }
    }

    /// These signs, with `op` banned.
    #[must_use]
    pub const fn without(self, op: Op) -> Self {
        Self { banned: self.banned | 1 << op as u8, ..self }
    }

    /// Whether some workings can be written in only some of their groupings: where minus is allowed
    /// without plus, or divide without times.
    pub fn restrict_grouping(self) -> bool {
        let only_inverts = |kind: Kind| self.allow(kind.op(true)) && !self.allow(kind.op(false));
        only_inverts(Kind::Sum) || only_inverts(Kind::Product)
    }
}
