//! House rules.

use super::{Kind, Op, Tiles};

/// Variations on the game. The default is the game as broadcast.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Every tile must feed the result.
    pub use_all: bool,
    /// These tiles must feed the result. A tile listed twice must be used twice.
    pub require: Vec<u64>,
    /// Fractions, zero and negative numbers may arise on the way.
    pub fractions: bool,
    /// No step may be one of these.
    pub without: Vec<Op>,
    /// No more than this many tiles may feed the result.
    pub at_most: Option<usize>,
}

/// Why some rules cannot apply to a set of tiles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// A required tile is missing.
    #[error(
        "{0} is required more often than it is among the tiles: require only the round's own tiles"
    )]
    NotATile(u64),
    /// More tiles must be used than may be.
    #[error(
        "the house rules ask for {demanded} of the tiles to be used, but allow {at_most} at most"
    )]
    TooFewAllowed {
        /// How many must be used: 1, if no rule asks for more.
        demanded: usize,
        /// How many may be.
        at_most: usize,
    },
    /// Tiles must be combined, and there is nothing to combine them with.
    #[error("the house rules ask for {0} tiles to be used, but ban all four operations")]
    NoOperation(usize),
}

impl Rules {
    /// Checks that a round with these tiles can be played by the rules.
    ///
    /// # Errors
    ///
    /// If a required tile is not there, or the rules cannot all be kept at once.
    pub fn admit(&self, tiles: &Tiles) -> Result<(), RulesError> {
        if let Some(&tile) = tiles.lacks(&self.require).first() {
            return Err(RulesError::NotATile(tile));
        }
        self.admit_size(tiles.len())
    }

    /// Checks that the rules can all be kept at once with this many tiles, whatever they are.
    pub(crate) fn admit_size(&self, tiles: usize) -> Result<(), RulesError> {
        let demanded = if self.use_all { tiles } else { self.require.len() }.max(1);
        if let Some(at_most) = self.at_most.filter(|&at_most| at_most < demanded) {
            Err(RulesError::TooFewAllowed { demanded, at_most })
        } else if demanded > 1 && !Op::ALL.iter().any(|&op| self.allows(op)) {
            Err(RulesError::NoOperation(demanded))
        } else {
            Ok(())
        }
    }

    /// Whether a step may be `op`.
    pub fn allows(&self, op: Op) -> bool {
        !self.without.contains(&op)
    }

    /// Those of `tiles` that must feed the result.
    pub fn demanded<'a>(&'a self, tiles: &'a Tiles) -> &'a [u64] {
        if self.use_all { tiles } else { &self.require }
    }

    /// How many of `tiles` may feed the result.
    pub(crate) fn most_tiles(&self, tiles: &Tiles) -> usize {
        self.at_most.map_or(tiles.len(), |at_most| at_most.min(tiles.len()))
    }
}

/// The operations that some [`Rules`] allow, in a form that is quick to ask and to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Signs {
    /// A bit for each [`Op`] that is banned.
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
