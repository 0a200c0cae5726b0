//! House rules.

use super::{Op, Tiles};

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
    /// There are more than [`Rules::MAX_FRACTION_TILES`].
    #[error("fractions are allowed with six tiles at most: drop a tile, or the rule")]
    TooManyForFractions,
}

impl Rules {
    /// The most tiles with which fractions are allowed.
    pub const MAX_FRACTION_TILES: usize = 6;

    /// Checks that a round with these tiles can be played by the rules.
    pub fn admit(&self, tiles: &Tiles) -> Result<(), RulesError> {
        if let Some(&tile) = tiles.lacks(&self.require).first() {
            Err(RulesError::NotATile(tile))
        } else if self.fractions && tiles.len() > Self::MAX_FRACTION_TILES {
            Err(RulesError::TooManyForFractions)
        } else {
            Ok(())
        }
    }

    /// Those of `tiles` that must feed the result.
    pub fn demanded<'a>(&'a self, tiles: &'a Tiles) -> &'a [u64] {
        if self.use_all { tiles } else { &self.require }
    }
}
