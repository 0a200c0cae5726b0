//! Every set of six tiles against every target.
//!
//! The 13,243 sets have few different hands between them, so each hand's table is built once and
//! shared. A set's own table is never built: only the last steps that land on a target are taken.

use rustc_hash::FxHashMap;

use super::TooManyTargets;
use super::number::Arithmetic;
use super::reach::combine;
use super::spectrum::Coverage;
use crate::game::{
    Hand, Hands, LARGE_TILES, LargeCount, LargeCounts, Op, SMALL_TILES, Signs, Target, Targets,
    Tiles, TilesError, each_selection, is_large,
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
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct SetTotals {
    /// How many sets there are.
    pub sets: u64,
    /// How many rounds they make with the targets.
    #[cfg_attr(feature = "serde", serde(skip))]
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
            let mut by_target = vec![0; self.targets.count()];
            let counts = Vec::from_iter(sets.iter().map(|&tiles| {
                let made = tables.solvable_targets(&tiles, self.targets);
                add(&mut by_target, &made);
                SetCount { tiles, targets: made.into_iter().map(u32::from).sum() }
            }));
            progress(sets.len());
            (counts, by_target)
        };
        let (counts, shares): (Vec<_>, Vec<_>) =
            parallel::map(sets.chunks(128), examine).into_iter().unzip();
        let mut by_target = vec![0; self.targets.count()];
        shares.iter().for_each(|share| add(&mut by_target, share));
        Census { targets: self.targets, sets: counts.concat(), by_target }
    }
}

/// The different hands of one tile, of two, and so on up to six, in a pool with these sorted
/// large tiles.
fn hands_of_pool(large: [u64; LARGE_TILES.len()]) -> Result<Vec<Vec<Tiles>>, TilesError> {
    let pool = [&SMALL_TILES[..], &large].concat();
    let of_size = |size| {
        let mut hands = Vec::new();
        each_selection(&pool, size, |hand| hands.push(Tiles::new(hand)));
        hands.into_iter().collect()
    };
    (1..=Tiles::USUAL).map(of_size).collect()
}

fn add(totals: &mut [u32], more: &[impl Copy + Into<u32>]) {
    for (total, &more) in totals.iter_mut().zip(more) {
        *total += more.into();
    }
}

impl Census {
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
        let is_wanted = |tiles| large.is_none_or(|large| large == LargeCount::among(tiles));
        for set in self.sets.iter().filter(|set| is_wanted(&set.tiles)) {
            totals.sets += 1;
            totals.rounds += self.targets.count() as u64;
            totals.solvable += u64::from(set.targets);
            totals.perfect += u64::from(set.targets as usize == self.targets.count());
        }
        totals
    }
}

/// Values below this are the ones that smaller hands often make too.
const OFTEN_MADE: usize = 2_048;

/// The table of each hand of up to five tiles from one pool.
///
/// A table may leave out a value that part of its hand makes. Whatever is built on that value is
/// then made by a smaller hand, whose table is consulted too.
#[derive(Debug)]
pub(crate) struct SharedTables {
    /// The pool's different tiles, in order.
    kinds: Vec<u64>,
    /// Keyed by how many a hand has of each kind of tile, in two bits each.
    tables: FxHashMap<u32, Box<[u64]>>,
}

impl SharedTables {
    /// Builds the tables of `hands`, which are those of one tile, of two, and so on.
    fn of(hands: &[Vec<Tiles>]) -> Self {
        let kinds = hands[0].iter().map(|hand| hand[0]).collect();
        let mut shared = Self { kinds, tables: FxHashMap::default() };
        for hands in hands {
            let built = parallel::map(hands, |tiles| {
                let set = shared.set(tiles);
                let table = if tiles.len() == 1 { tiles[..].into() } else { set.build() };
                (set.keys[usize::from(set.hands.all)], table)
            });
            shared.tables.extend(built);
        }
        shared
    }

    /// Just the tables that the show's sets with this many large tiles need.
    pub fn of_pool(large: LargeCounts) -> Self {
        let mut hands = hands_of_pool(LARGE_TILES).expect("the show's tiles are small");
        hands.truncate(Tiles::USUAL - 1);
        for hands in &mut hands {
            hands.retain(|hand| {
                let own = LargeCount::among(hand).get();
                own <= large.most.get() && hand.len() - own <= Tiles::USUAL - large.fewest.get()
            });
        }
        Self::of(&hands)
    }

    /// Whether one of the sets makes each of `targets`.
    pub fn solvable_targets(&self, tiles: &Tiles, targets: Targets) -> Vec<bool> {
        let mut coverage = Coverage::none(targets);
        self.set(tiles).cover(&mut coverage);
        coverage.is_made
    }

    fn set(&self, tiles: &Tiles) -> Set<'_> {
        let mut keys = [0; 1 << Tiles::USUAL];
        for (place, tile) in tiles.iter().enumerate() {
            let key = 1 << (2 * self.kinds.partition_point(|kind| kind < tile));
            for others in 0..1 << place {
                keys[1 << place | others] = keys[others] + key;
            }
        }
        Set { shared: self, hands: Hands::of(tiles), size: tiles.len(), keys }
    }
}

/// Some tiles, with the key to the shared table of each of their hands.
struct Set<'a> {
    shared: &'a SharedTables,
    hands: Hands,
    size: usize,
    /// Indexed by hand.
    keys: [u32; 1 << Tiles::USUAL],
}

impl Set<'_> {
    fn table(&self, hand: Hand) -> &[u64] {
        &self.shared.tables[&self.keys[usize::from(hand)]]
    }

    /// The tables of all but the whole hand, largest first.
    fn smaller_tables(&self) -> impl Iterator<Item = &[u64]> {
        (1..self.size).rev().flat_map(|size| self.hands.of_size(size)).map(|hand| self.table(hand))
    }

    fn pairs(&self) -> impl Iterator<Item = (&[u64], &[u64])> {
        self.hands.splits(self.hands.all).map(|(few, many)| (self.table(few), self.table(many)))
    }

    /// The table of the whole hand, less the small values that a part of it makes.
    fn build(&self) -> Box<[u64]> {
        let mut is_made = [false; OFTEN_MADE];
        for table in self.smaller_tables() {
            for &value in table.iter().take_while(|&&value| value < OFTEN_MADE as u64) {
                is_made[value as usize] = true;
            }
        }
        let most = self.pairs().map(|(few, many)| Op::ALL.len() * few.len() * many.len()).sum();
        let mut values = Vec::with_capacity(most);
        combine(self.pairs(), Signs::ALL, &mut values);
        u64::sort_distinct(&mut values);
        values.retain(|&value| value >= OFTEN_MADE as u64 || !is_made[value as usize]);
        values[..].into()
    }

    /// Marks the targets that any of its hands makes.
    fn cover(&self, coverage: &mut Coverage) {
        for table in self.smaller_tables() {
            let Some(window) = coverage.window() else { return };
            window.of(table).for_each(coverage.marker());
        }
        for (few, many) in self.pairs() {
            let Some(window) = coverage.window() else { return };
            let mut mark = coverage.marker();
            for &known in few {
                // Times or over 1, the larger side is unchanged, and is marked already.
                let signs = match known {
                    1 => Signs::ALL.without(Op::Multiply).without(Op::Divide),
                    _ => Signs::ALL,
                };
                window.steps_from(
                    known,
                    signs,
                    #[inline(always)]
                    |operands| operands.onwards(many),
                    #[inline(always)]
                    |_, _, result| mark(result),
                );
            }
        }
    }
}
