//! Where an order's tiles come from, and the different sets that can come from there.

use std::iter::repeat_n;

use super::{OrderError, TileRange};
use crate::game::{Dealer, LARGE_TILES, LargeCount, SMALL_TILES, Tiles, each_selection, is_large};

/// Where tiles are drawn from. The default is the show's pool, with one large tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    /// The show's 24 tiles, without replacement, with this many large ones in each round.
    Show(LargeCount),
    /// Any whole numbers in a range, with repeats.
    Range(TileRange),
}

impl Default for Pool {
    fn default() -> Self {
        Self::Show(LargeCount::default())
    }
}

/// A set of tiles in one word: they are its digits, in a base above the pool's highest tile. That
/// always fits, since [`Tiles`] are limited by much the same product.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SetKey(u64);

impl Pool {
    /// The pool that is meant by a number of large tiles, a range, or neither.
    ///
    /// # Errors
    ///
    /// If both are given.
    pub fn new(large: Option<LargeCount>, range: Option<TileRange>) -> Result<Self, OrderError> {
        match (large, range) {
            (Some(_), Some(_)) => Err(OrderError::TwoPools),
            (None, Some(range)) => Ok(Self::Range(range)),
            (large, None) => Ok(Self::Show(large.unwrap_or_default())),
        }
    }

    /// Its highest tile.
    pub fn highest(self) -> u64 {
        match self {
            Self::Show(_) => LARGE_TILES[LARGE_TILES.len() - 1],
            Self::Range(range) => *range.range().end(),
        }
    }

    /// The highest set of `count` tiles that it can deal. If there is one, it can deal any.
    pub(super) fn highest_set(self, count: usize) -> Result<Tiles, OrderError> {
        let tiles = match self {
            Self::Range(_) => vec![self.highest(); count],
            Self::Show(large) => {
                let large = large.get();
                let too_many = OrderError::TooManyLarge { large, tiles: count };
                let small =
                    SMALL_TILES.iter().rev().take(count.checked_sub(large).ok_or(too_many)?);
                small.chain(LARGE_TILES.iter().rev().take(large)).copied().collect()
            }
        };
        Ok(Tiles::new(&tiles)?)
    }

    /// Why no set of `count` tiles holds all of `wanted`, if none does.
    pub(super) fn cannot_supply(self, wanted: &[u64], count: usize) -> Option<&'static str> {
        let copies = |tile: u64| wanted.iter().filter(|&&it| it == tile).count();
        let large_wanted = wanted.iter().filter(|&&tile| is_large(tile)).count();
        if wanted.iter().any(|&tile| copies(tile) > self.copies(tile)) {
            return Some("the pool does not have them all");
        }
        match self {
            Self::Show(large) if large_wanted > large.get() => Some("it has too few large tiles"),
            Self::Show(large) if wanted.len() - large_wanted > count - large.get() => {
                Some("it has too few small tiles")
            }
            _ => (wanted.len() > count).then_some("it has too few tiles"),
        }
    }

    fn copies(self, tile: u64) -> usize {
        match self {
            Self::Show(_) => {
                LARGE_TILES.iter().chain(&SMALL_TILES).filter(|&&it| it == tile).count()
            }
            Self::Range(range) if range.range().contains(&tile) => usize::MAX,
            Self::Range(_) => 0,
        }
    }

    /// Draws `count` tiles, for which there is a [`Self::highest_set`].
    pub(super) fn draw(self, dealer: &mut Dealer, count: usize) -> Tiles {
        let drawn = match self {
            Self::Show(large) => dealer.some_tiles(large, count),
            Self::Range(range) => {
                let mut tiles = [0; Tiles::MAX];
                tiles[..count].fill_with(|| dealer.within(range.range()));
                Tiles::new(&tiles[..count]).ok()
            }
        };
        drawn.expect("the pool can deal this many")
    }

    /// How many different sets of `count` tiles it has, or `u64::MAX` if more.
    pub(super) fn count_sets(self, count: usize) -> u64 {
        let count = count as u64;
        match self {
            Self::Range(range) => {
                let (lowest, highest) = range.range().into_inner();
                binomial(highest - lowest + count, count)
            }
            Self::Show(large) => {
                let (large, kinds) = (large.get() as u64, SMALL_TILES.len() as u64 / 2);
                let small = count - large;
                let with_pairs =
                    |pairs| binomial(kinds, pairs) * binomial(kinds - pairs, small - 2 * pairs);
                binomial(LARGE_TILES.len() as u64, large)
                    * (0..=small / 2).map(with_pairs).sum::<u64>()
            }
        }
    }

    /// Each different set of `count` tiles, in order.
    pub(super) fn sets(self, count: usize) -> Vec<SetKey> {
        let mut sets = Vec::new();
        match self {
            Self::Range(range) => {
                let pool = Vec::from_iter(range.range().flat_map(|tile| repeat_n(tile, count)));
                each_selection(&pool, count, |tiles| sets.push(self.key(tiles)));
            }
            Self::Show(large) => each_selection(&SMALL_TILES, count - large.get(), |small| {
                each_selection(&LARGE_TILES, large.get(), |large| {
                    sets.push(self.key(&[small, large].concat()));
                });
            }),
        }
        sets
    }

    /// The chance that a draw of as many tiles gives `tiles`.
    pub(super) fn chance_of(self, tiles: &Tiles) -> f64 {
        let equals = tiles.chunk_by(|a, b| a == b);
        match self {
            Self::Show(large) => {
                let ways = |it: &[u64]| binomial(self.copies(it[0]) as u64, it.len() as u64);
                let draws = binomial(LARGE_TILES.len() as u64, large.get() as u64)
                    * binomial(SMALL_TILES.len() as u64, (tiles.len() - large.get()) as u64);
                equals.map(ways).product::<u64>() as f64 / draws as f64
            }
            Self::Range(range) => {
                let orders = |count: usize| (1..=count as u64).product::<u64>();
                let ways = orders(tiles.len()) / equals.map(|it| orders(it.len())).product::<u64>();
                let width = self.highest() - range.range().start() + 1;
                ways as f64 / width.pow(tiles.len() as u32) as f64
            }
        }
    }

    pub(super) fn key(self, sorted: &[u64]) -> SetKey {
        let base = self.highest() + 1;
        SetKey(sorted.iter().fold(0, |key, tile| key * base + tile))
    }

    pub(super) fn tiles(self, SetKey(mut key): SetKey) -> Tiles {
        let (base, mut tiles, mut count) = (self.highest() + 1, [0; Tiles::MAX], 0);
        while key > 0 {
            (tiles[count], key) = (key % base, key / base);
            count += 1;
        }
        Tiles::new(&tiles[..count]).expect("a key is made from a set of tiles")
    }
}

/// The ways of choosing `some` of `all`, or `u64::MAX` if more.
fn binomial(all: u64, some: u64) -> u64 {
    let ways = (0..some).try_fold(1_u64, |ways, chosen| {
        u64::try_from(u128::from(ways) * u128::from(all - chosen) / u128::from(chosen + 1)).ok()
    });
    ways.unwrap_or(u64::MAX)
}
