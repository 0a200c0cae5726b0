//! What the house rules leave of a set of tiles, and how much the verifier takes on.

use std::ops::RangeInclusive;

use crate::game::{Hand, Hands, Op, Rules, RulesError, Signs, Tiles, Working};

/// The most tiles that are solved.
pub const MAX_SOLVED_TILES: usize = 9;
/// The most tiles of a spectrum.
pub const MAX_SPECTRUM_TILES: usize = 8;
/// The most tiles for which every solution is listed or counted.
pub const MAX_LISTED_TILES: usize = 7;
/// The most tiles that are solved with fractions.
pub const MAX_FRACTION_TILES: usize = 6;

/// A range of targets is longer than the limit that this holds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is more than {0} targets: bring the first and the last closer together")]
pub struct TooManyTargets(pub usize);

/// Why a round, or a set of tiles, cannot be answered as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// The rules do not fit the tiles, or each other.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// There are more than [`MAX_SOLVED_TILES`].
    #[error("there are too many tiles to solve: give nine at most")]
    TooManyToSolve,
    /// There are more than [`MAX_SPECTRUM_TILES`].
    #[error("there are too many tiles for a spectrum: give eight at most")]
    TooManyForSpectrum,
    /// There are more than [`MAX_LISTED_TILES`].
    #[error("every solution can be listed for seven tiles at most: ask for the simplest instead")]
    TooManyToList,
    /// There are more than [`MAX_FRACTION_TILES`].
    #[error("fractions are allowed with six tiles at most: drop a tile, or the rule")]
    TooManyForFractions,
    /// There are more than [`MAX_SPECTRUM_TARGETS`](super::MAX_SPECTRUM_TARGETS).
    #[error(transparent)]
    TooManyTargets(#[from] TooManyTargets),
    /// The rules leave no legal working at all, as with 2 and 3, both used, by division alone.
    #[error("no working of these tiles keeps the house rules, whatever the target")]
    NoWorking,
}

/// Some tiles under some rules that fit them.
pub(super) struct Scope<'a> {
    pub tiles: &'a Tiles,
    pub rules: &'a Rules,
    pub hands: Hands,
    /// The operations with which values are looked for.
    pub signs: Signs,
    /// The canonical hand of the tiles that must be used.
    demanded: Hand,
}

impl<'a> Scope<'a> {
    pub fn new(tiles: &'a Tiles, rules: &'a Rules) -> Result<Self, SolveError> {
        rules.admit(tiles)?;
        if tiles.len() > MAX_SOLVED_TILES {
            return Err(SolveError::TooManyToSolve);
        } else if rules.fractions && tiles.len() > MAX_FRACTION_TILES {
            return Err(SolveError::TooManyForFractions);
        }
        let mut demanded: Hand = 0;
        for tile in rules.demanded(tiles) {
            let place = (0..tiles.len()).find(|&at| tiles[at] == *tile && demanded >> at & 1 == 0);
            demanded |= 1 << place.expect("the rules admit the tiles");
        }
        // The verifier has no negative numbers, so it meets the taking away of one as adding.
        let signs = match Signs::of(rules) {
            signs if rules.fractions && signs.allow(Op::Subtract) => signs.with(Op::Add),
            signs => signs,
        };
        Ok(Self { tiles, rules, hands: Hands::of(tiles), signs, demanded })
    }

    /// How many tiles a working may have.
    pub fn sizes(&self) -> RangeInclusive<usize> {
        self.rules.demanded(self.tiles).len().max(1)..=self.rules.most_tiles(self.tiles)
    }

    /// The hands of `size` tiles that a working may use.
    pub fn hands_of_size(&self, size: usize) -> impl Iterator<Item = Hand> {
        self.hands.of_size(size).filter(|&hand| self.has_all_demanded(hand))
    }

    /// Whether a canonical `hand` has every tile that must be used.
    pub fn has_all_demanded(&self, hand: Hand) -> bool {
        hand & self.demanded == self.demanded
    }

    /// Whether some values found with [`Self::signs`] may have no working that keeps the rules.
    pub fn finds_too_much(&self) -> bool {
        self.signs.allow(Op::Add) && !self.rules.allows(Op::Add)
    }

    /// Whether a working keeps the rules in only some of its groupings, as `a-(b-c)` does.
    pub fn grouping_matters(&self) -> bool {
        Signs::of(self.rules).restrict_grouping()
    }

    /// The tiles that no rule can miss if they are dropped as padding.
    pub fn spare_tiles(&self) -> Hand {
        let demanded = self.rules.demanded(self.tiles);
        let is_spare =
            |at: &usize| !self.grouping_matters() && !demanded.contains(&self.tiles[*at]);
        (0..self.tiles.len()).filter(is_spare).map(|at| 1 << at).sum()
    }

    /// Whether `working` could be shortened and still keep the rules.
    pub fn is_padded(&self, working: &Working) -> bool {
        working.is_padded(self.rules.demanded(self.tiles), self.rules.fractions)
    }
}
