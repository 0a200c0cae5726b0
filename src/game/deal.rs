//! Random rounds from the show's pool.

use rand::Rng;
use rand_pcg::Pcg64Mcg;

use super::{
    Entry, LARGE_TILES, LargeCount, Round, SMALL_TILES, Seed, Target, Targets, Tiles, choose,
};

/// Deals tiles and targets. The same seed deals the same ones.
///
/// ```
/// use countdown_explorer::game::{Dealer, LargeCount, Seed};
///
/// let round = Dealer::new(Seed(1)).round(LargeCount::default());
/// assert_eq!(round.tiles.iter().filter(|&&tile| tile > 10).count(), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Dealer(Pcg64Mcg);

impl Dealer {
    /// A dealer whose every choice follows from `seed`.
    pub fn new(seed: Seed) -> Self {
        Self(seed.for_dealing())
    }

    /// Six tiles and a target.
    pub fn round(&mut self, large: LargeCount) -> Round {
        Round { tiles: self.tiles(large), target: self.target() }
    }

    /// The round that was typed, with a dealt target if it has none.
    pub fn complete(&mut self, entry: Entry) -> Round {
        Round { tiles: entry.tiles, target: entry.target.unwrap_or_else(|| self.target()) }
    }

    /// Six tiles, drawn from the pool without replacement.
    pub fn tiles(&mut self, large: LargeCount) -> Tiles {
        let (large_row, small_rows) = (self.shuffled(LARGE_TILES), self.shuffled(SMALL_TILES));
        let drawn = [&large_row[..large.get()], &small_rows[..Tiles::USUAL - large.get()]].concat();
        Tiles::new(&drawn).expect("six tiles of the pool are a set")
    }

    /// A target from 100 to 999.
    pub fn target(&mut self) -> Target {
        let nth = self.below(Targets::USUAL.count());
        Target::new(Targets::USUAL.range().start() + nth as u64).expect("it is a usual target")
    }

    pub(crate) fn shuffled<const N: usize>(&mut self, mut tiles: [u64; N]) -> [u64; N] {
        for last in (1..N).rev() {
            tiles.swap(last, self.below(last + 1));
        }
        tiles
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        choose(&mut self.0.next_u32(), count)
    }
}
