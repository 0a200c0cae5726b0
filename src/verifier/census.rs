//! Every set of six tiles against every target.
//!
//! The 13,243 sets have few different hands between them, so each hand's table is built once and
//! shared. A set's own table is never built: only the last steps that land on a target are taken.

use super::TooManyTargets;
use super::shared::SharedTables;
use crate::game::{
    LARGE_TILES, LargeCount, Target, Targets, Tiles, TilesError, hands_of_pool, is_large,
};
use crate::parallel;

/// Why a census cannot be taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CensusError {
    /// The large tiles repeat, or one could be taken for a small one.
    #[error("the large tiles must be four different numbers above 10")]
    NotLarge,
    /// A working could overflow.
    #[error(transparent)]
    Tiles(#[from] TilesError),
    /// There are more than [`CensusPlan::MAX_TARGETS`].
    #[error(transparent)]
    Targets(#[from] TooManyTargets),
}

/// A census that is ready to be taken.
///
/// ```
/// use countdown_explorer::game::{LARGE_TILES, Targets};
/// use countdown_explorer::verifier::CensusPlan;
///
/// let census = CensusPlan::new(LARGE_TILES, Targets::USUAL)?.take(|_sets_done| {});
/// assert_eq!(census.totals(None).sets, 13_243);
/// assert_eq!(census.totals(None).solvable, 10_871_986);
/// assert_eq!(census.totals(None).perfect, 1_226);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct CensusPlan {
    targets: Targets,
    /// The different hands of each size that the pool holds. The sets are last.
    hands: Vec<Vec<Tiles>>,
}

/// What a census found.
#[derive(Clone, Debug)]
pub struct Census {
    targets: Targets,
    sets: Vec<SetCount>,
    by_target: Vec<u32>,
}

/// How many of the targets one set can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct SetCount {
    /// The set.
    pub tiles: Tiles,
    /// How many targets it makes.
    pub targets: u32,
}

/// Sums over some of the sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SetTotals {
    /// How many sets there are.
    pub sets: u64,
    /// How many rounds they make with the targets.
    pub rounds: u64,
    /// How many of those rounds have a solution.
    pub solvable: u64,
    /// How many sets make every target.
    pub perfect: u64,
}

impl CensusPlan {
    /// The most targets in a census.
    pub const MAX_TARGETS: usize = 10_000;

    /// Plans a census of the pool that has these large tiles.
    ///
    /// # Errors
    ///
    /// If they are not four different large tiles, or there are more than [`Self::MAX_TARGETS`].
    pub fn new(mut large: [u64; LARGE_TILES.len()], targets: Targets) -> Result<Self, CensusError> {
        large.sort_unstable();
        if !is_large(large[0]) || !large.is_sorted_by(|a, b| a < b) {
            return Err(CensusError::NotLarge);
        } else if targets.count() > Self::MAX_TARGETS {
            return Err(TooManyTargets(Self::MAX_TARGETS).into());
        }
        Ok(Self { targets, hands: hands_of_pool(large)? })
    }

    /// How many sets there are to examine.
    pub fn sets(&self) -> usize {
        self.hands[Tiles::USUAL - 1].len()
    }

    /// Takes it, on several threads if the `parallel` feature is on. `progress` is told how many more
    /// sets are done.
    pub fn take(&self, progress: impl Fn(usize) + Sync) -> Census {
        let (sets, smaller) = self.hands.split_last().expect("there are six sizes of hand");
        let tables = SharedTables::of(smaller);
        let examine = |sets: &[Tiles]| {
            let mut share = Census::of_no_sets(self.targets);
            for &tiles in sets {
                let made = tables.made(&tiles, self.targets);
                add(&mut share.by_target, &made);
                let targets = made.iter().map(|&is_made| u32::from(is_made)).sum();
                share.sets.push(SetCount { tiles, targets });
            }
            progress(sets.len());
            share
        };
        let mut census = Census::of_no_sets(self.targets);
        for share in parallel::map(sets.chunks(128), examine) {
            census.sets.extend(share.sets);
            add(&mut census.by_target, &share.by_target);
        }
        census
    }
}

fn add(totals: &mut [u32], more: &[impl Copy + Into<u32>]) {
    for (total, &more) in totals.iter_mut().zip(more) {
        *total += more.into();
    }
}

impl Census {
    fn of_no_sets(targets: Targets) -> Self {
        Self { targets, sets: Vec::new(), by_target: vec![0; targets.count()] }
    }

    /// Every set, in order of its tiles.
    pub fn sets(&self) -> &[SetCount] {
        &self.sets
    }

    /// Each target, with the number of sets that make it.
    pub fn by_target(&self) -> impl Iterator<Item = (Target, u32)> {
        self.targets.iter().zip(self.by_target.iter().copied())
    }

    /// Sums over the sets with this many large tiles, or over all.
    pub fn totals(&self, large: Option<LargeCount>) -> SetTotals {
        let mut totals = SetTotals::default();
        for set in self
            .sets
            .iter()
            .filter(|set| large.is_none_or(|large| large == LargeCount::among(&set.tiles)))
        {
            totals.sets += 1;
            totals.rounds += self.targets.count() as u64;
            totals.solvable += u64::from(set.targets);
            totals.perfect += u64::from(set.targets as usize == self.targets.count());
        }
        totals
    }
}
