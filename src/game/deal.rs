//! Random rounds from the show's pool.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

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
        self.some_tiles(large, Tiles::USUAL).expect("six tiles have room for every large one")
    }

    /// `count` tiles, drawn from the pool without replacement. `None` if that is no set of tiles,
    /// or is fewer than `large`.
    pub fn some_tiles(&mut self, large: LargeCount, count: usize) -> Option<Tiles> {
        let (large_row, small_rows) = (self.shuffled(LARGE_TILES), self.shuffled(SMALL_TILES));
        let small = small_rows.get(..count.checked_sub(large.get())?)?;
        Tiles::new(&[&large_row[..large.get()], small].concat()).ok()
    }

    /// A target from 100 to 999.
    #[inline]
    pub fn target(&mut self) -> Target {
        self.target_among(Targets::USUAL)
    }

    /// One of `targets`.
    #[inline]
    pub fn target_among(&mut self, targets: Targets) -> Target {
        Target::new(self.within(targets.range())).expect("it is one of the targets")
    }

    /// One of `numbers`, which are not all that there are. Choosing among one draws nothing.
    #[inline]
    pub(crate) fn within(&mut self, numbers: RangeInclusive<u64>) -> u64 {
        let (first, last) = numbers.into_inner();
        match last - first + 1 {
            1 => first,
            count @ ..=0xffff => first + self.below(count as usize) as u64,
            // Among so many, 32 bits would favour some.
            count => first + ((u128::from(self.0.next_u64()) * u128::from(count)) >> 64) as u64,
        }
    }

    /// A number between 0 and 1, and neither of them.
    pub(crate) fn fraction(&mut self) -> f64 {
        ((self.0.next_u64() >> 12) as f64 + 0.5) / (1_u64 << 52) as f64
    }

    #[inline]
    pub(crate) fn shuffled<T, Row: AsMut<[T]>>(&mut self, mut row: Row) -> Row {
        let things = row.as_mut();
        for last in (1..things.len()).rev() {
            things.swap(last, self.below(last + 1));
        }
        row
    }

    #[inline]
    pub(crate) fn below(&mut self, count: usize) -> usize {
        choose(&mut self.0.next_u32(), count)
    }

    /// The places in a row of `N`, as bits, of what [`Self::shuffled`] would put in its first
    /// `count`. It follows just those back through the swaps, and is several times quicker.
    #[inline(always)]
    pub(crate) fn first_places<const N: usize>(&mut self, count: usize) -> u32 {
        let mut swapped_with = [0; N];
        for last in (1..N).rev() {
            swapped_with[last] = self.below(last + 1);
        }
        let mut places = (1_u32 << count) - 1;
        for (last, &other) in swapped_with.iter().enumerate().skip(count) {
            let moved = places ^ (1 << other) ^ (1 << last);
            places = select_unpredictable(places & 1 << other != 0, moved, places);
        }
        places
    }

    /// A leap over this many choices.
    pub(crate) fn leap(choices: usize) -> Leap {
        let mut generator = Pcg64Mcg::new(1);
        generator.advance(choices as u128);
        Leap(generator.state())
    }

    /// The dealer as it will be after a leap.
    #[inline]
    pub(crate) fn after(&self, leap: Leap) -> Self {
        Self(Pcg64Mcg::new(self.0.state().wrapping_mul(leap.0)))
    }
}

/// Some number of a dealer's choices, to be passed over at once.
///
/// Each choice multiplies the generator's state by a constant, so a leap is a power of that.
#[derive(Clone, Copy)]
pub(crate) struct Leap(u128);
