//! A set of tiles.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

/// One to twelve tiles, smallest first, so that nothing depends on how they were typed.
///
/// The product of (tile + 1) is below 2^63. That product bounds every number that the tiles can
/// make, and the numerator plus the denominator of every fraction, so no working overflows.
///
/// ```
/// use countdown_explorer::game::Tiles;
///
/// let tiles: Tiles = "100, 2, 5, 9, 8, 4".parse()?;
/// assert_eq!(tiles.to_string(), "2 4 5 8 9 100");
/// assert_eq!(tiles.len(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiles {
    sorted: [u64; Tiles::MAX],
    len: usize,
}

/// Why some numbers are not a set of tiles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TilesError {
    /// There are none.
    #[error("there are no tiles")]
    None,
    /// There are more than [`Tiles::MAX`].
    #[error("there are too many tiles: give twelve at most")]
    TooMany,
    /// One of them is 0.
    #[error("a tile cannot be 0: tiles are whole numbers from 1")]
    Zero,
    /// A working could overflow.
    #[error("the tiles are too large: the product of (tile + 1) must be below 2^63")]
    TooLarge,
}

impl Tiles {
    /// The most tiles that a set can hold.
    pub const MAX: usize = 12;
    /// The number of tiles in a broadcast round.
    pub const USUAL: usize = 6;

    /// Checks and sorts `tiles`.
    ///
    /// # Errors
    ///
    /// If there are none or too many, or one is 0, or together they are too large.
    pub fn new(tiles: &[u64]) -> Result<Self, TilesError> {
        match tiles.len() {
            0 => return Err(TilesError::None),
            1..=Self::MAX => {}
            _ => return Err(TilesError::TooMany),
        }
        if tiles.contains(&0) {
            return Err(TilesError::Zero);
        }
        checked_ceiling(tiles).ok_or(TilesError::TooLarge)?;
        let mut sorted = [0; Self::MAX];
        sorted[..tiles.len()].copy_from_slice(tiles);
        sorted[..tiles.len()].sort_unstable();
        Ok(Self { sorted, len: tiles.len() })
    }

    /// Those of `wanted` that this set lacks, counting copies.
    pub fn lacks(&self, wanted: &[u64]) -> Vec<u64> {
        let mut lacking = wanted.to_vec();
        for tile in self.iter() {
            if let Some(at) = lacking.iter().position(|wanted| wanted == tile) {
                lacking.remove(at);
            }
        }
        lacking
    }

    /// A number above anything that the tiles can make.
    pub(crate) fn ceiling(&self) -> u64 {
        self.iter().map(|tile| tile + 1).product()
    }
}

fn checked_ceiling(tiles: &[u64]) -> Option<i64> {
    tiles.iter().try_fold(1_i64, |product, &tile| {
        product.checked_mul(i64::try_from(tile).ok()?.checked_add(1)?)
    })
}

impl Hash for Tiles {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self[..].hash(hasher);
    }
}

impl Deref for Tiles {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.sorted[..self.len]
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self[0])?;
        for tile in &self[1..] {
            write!(f, " {tile}")?;
        }
        Ok(())
    }
}
