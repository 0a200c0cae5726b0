//! An order for rounds: what is asked for, and whether a round meets it.

use std::iter::repeat_n;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Difficulty, Rating};
use crate::game::{
    BackwardTargets, Dealer, LARGE_TILES, LargeCount, LargeCounts, Op, Round, Rules, RulesError,
    SMALL_TILES, Target, Targets, Tiles, TilesError, each_selection, is_large, read_number,
    read_range,
};
use crate::verifier::{MAX_FRACTION_TILES, MAX_LISTED_TILES, SolveError};

/// A request for rounds. The default is one round as on television.
///
/// The number of tiles, each tile and the target are drawn evenly. A round that misses the order
/// is thrown back, as is a repeat. So a longer order with the same seed starts with the same rounds.
/// A round that one tile solves is thrown back too, unless the order is plainly the show's.
///
/// ```
/// use countdown_explorer::difficulty::{Difficulty, Order, Pool};
/// use countdown_explorer::game::Seed;
///
/// let order = Order { count: 3, difficulty: Some(Difficulty::Hard), ..Order::default() };
/// for dealt in order.deal(Seed(1))? {
///     assert!(dealt?.rating.unwrap().get() < 0.4);
/// }
///
/// let order = Order { tiles: "3-4".parse()?, pool: Pool::Range("1-99".parse()?), ..order };
/// assert_eq!(order.deal(Seed(1))?.collect::<Result<Vec<_>, _>>()?.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    /// How many rounds.
    pub count: usize,
    /// How many tiles each has.
    pub tiles: TileCounts,
    /// Where they come from.
    pub pool: Pool,
    /// What the target may be.
    pub targets: Targets,
    /// The rules under which a round is solved and rated. It holds any tiles that they require.
    pub rules: Rules,
    /// Whether each must have a solution.
    pub solvable: bool,
    /// How hard each is, if that matters.
    pub difficulty: Option<Difficulty>,
}

/// One round of an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealt {
    /// The round.
    pub round: Round,
    /// Under the order's rules. `None` if it is impossible.
    pub rating: Option<Rating>,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            count: 1,
            tiles: TileCounts::default(),
            pool: Pool::default(),
            targets: Targets::USUAL,
            rules: Rules::default(),
            solvable: false,
            difficulty: None,
        }
    }
}

impl Order {
    /// Finds what is wrong with the order, as far as that can be seen without dealing.
    pub(super) fn check(&self) -> Result<(), OrderError> {
        if self.solvable && self.wants_impossible() {
            return Err(OrderError::SolvableAndImpossible);
        }
        for count in self.tiles.range() {
            self.pool.highest_set(count)?;
            self.rules.admit_size(count)?;
        }
        if self.rules.fractions && self.tiles.most > MAX_FRACTION_TILES {
            return Err(SolveError::TooManyForFractions.into());
        }
        if let Some(cause) = self.pool.cannot_supply(&self.rules.require, self.tiles.most) {
            return Err(OrderError::NotInPool(cause));
        }
        let tiles = self.pool.highest_set(self.tiles.most)?;
        let used = tiles.iter().rev().take(self.rules.most_tiles(&tiles));
        let can_multiply = self.rules.allows(Op::Multiply) || self.rules.fractions;
        let highest_result =
            if can_multiply { used.map(|tile| tile + 1).product::<u64>() - 1 } else { used.sum() };
        let lowest = self.targets.iter().next().expect("there is a target");
        if lowest.get() > highest_result && !self.wants(None) {
            return Err(OrderError::OutOfReach(lowest));
        }
        Ok(())
    }

    /// Whether its tiles, targets and rules are the show's, with one number of large tiles.
    pub(super) fn is_televised(&self) -> bool {
        self.broadcast_sets().is_some_and(|large| large.fewest == large.most)
            && self.targets == Targets::USUAL
    }

    /// Whether it is the plain television order, which throws back nothing but a repeat.
    pub(super) fn takes_any_round(&self) -> bool {
        self.is_televised() && !self.solvable && self.difficulty.is_none()
    }

    /// How many large tiles it has, if it is for six of the show's tiles under the usual rules.
    pub(super) fn broadcast_sets(&self) -> Option<LargeCounts> {
        let Pool::Show(large) = self.pool else { return None };
        (self.tiles == TileCounts::default() && self.rules == Rules::default()).then_some(large)
    }

    /// Draws a round, which may not meet the order.
    pub(super) fn draw(&self, dealer: &mut Dealer) -> Round {
        let count = dealer.within(self.tiles.fewest as u64..=self.tiles.most as u64);
        let tiles = self.pool.draw(dealer, count as usize);
        Round { tiles, target: dealer.target_among(self.targets) }
    }

    /// Whether `round` meets the order, apart from its rating.
    pub(super) fn admits(&self, Round { tiles, target }: &Round) -> bool {
        let one_tile = [target.get()];
        let demanded = self.rules.demanded(tiles);
        let is_trivial =
            tiles.contains(&target.get()) && (demanded.is_empty() || demanded == one_tile);
        self.rules.admit(tiles).is_ok() && (!is_trivial || self.takes_any_round())
    }

    /// Whether a round with this rating meets the order. An impossible round has none.
    pub(super) fn wants(&self, rating: Option<Rating>) -> bool {
        (rating.is_some() || !self.solvable)
            && self.difficulty.is_none_or(|wanted| wanted == Difficulty::of(rating))
    }

    pub(super) fn wants_impossible(&self) -> bool {
        self.difficulty == Some(Difficulty::Impossible)
    }
}

/// How many tiles a dealt round may have: from 2 to 7, and six by default. It is read from
/// `4` or `3-4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileCounts {
    fewest: usize,
    most: usize,
}

impl TileCounts {
    /// The highest of them.
    pub fn most(self) -> usize {
        self.most
    }

    /// Each of them, in order.
    pub fn range(self) -> RangeInclusive<usize> {
        self.fewest..=self.most
    }

    /// The [usual targets](Targets::usual_for) for so many tiles, with
    /// [either end moved](Targets::with_ends).
    ///
    /// # Errors
    ///
    /// If they would run backwards.
    pub fn targets(
        self,
        from: Option<Target>,
        to: Option<Target>,
    ) -> Result<Targets, BackwardTargets> {
        Targets::usual_for(self.most).with_ends(from, to)
    }
}

impl Default for TileCounts {
    fn default() -> Self {
        Self { fewest: Tiles::USUAL, most: Tiles::USUAL }
    }
}

impl FromStr for TileCounts {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        let (fewest, most) = read_range(text).ok_or(OrderError::TileCount)?.into_inner();
        let is_valid = [2, fewest, most, MAX_LISTED_TILES as u64].is_sorted();
        let counts = Self { fewest: fewest as usize, most: most as usize };
        is_valid.then_some(counts).ok_or(OrderError::TileCount)
    }
}

/// Every whole number from one tile to another. It is read from `1-99`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileRange {
    lowest: u64,
    highest: u64,
}

impl FromStr for TileRange {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        if let Ok(only) = read_number(text) {
            return Err(OrderError::PoolOfOne(only));
        }
        let (lowest, highest) = read_range(text).ok_or(OrderError::NotARange)?.into_inner();
        Tiles::new(&[lowest, highest])?;
        Ok(Self { lowest, highest })
    }
}

/// Where tiles are drawn from. The default is the show's pool, with one large tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    /// The show's 24 tiles, without replacement, with this many large ones in each round.
    Show(LargeCounts),
    /// Any whole numbers in a range, with repeats.
    Range(TileRange),
}

impl Default for Pool {
    fn default() -> Self {
        Self::Show(LargeCounts::default())
    }
}

impl Pool {
    /// The pool that is meant by a number of large tiles, a range, or neither.
    ///
    /// # Errors
    ///
    /// If both are given.
    pub fn new(large: Option<LargeCounts>, range: Option<TileRange>) -> Result<Self, OrderError> {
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
            Self::Range(range) => range.highest,
        }
    }

    /// The highest set of `count` tiles that it can deal. If there is one, it can deal any.
    fn highest_set(self, count: usize) -> Result<Tiles, OrderError> {
        let Self::Show(large) = self else { return Ok(Tiles::new(&vec![self.highest(); count])?) };
        let large = large.most.get();
        let small = count.checked_sub(large).ok_or(OrderError::TooManyLarge(count, large))?;
        let tiles =
            SMALL_TILES.iter().rev().take(small).chain(LARGE_TILES.iter().rev().take(large));
        Ok(Tiles::new(&Vec::from_iter(tiles.copied()))?)
    }

    /// Why no set of `count` tiles holds all of `wanted`, if none does.
    fn cannot_supply(self, wanted: &[u64], count: usize) -> Option<&'static str> {
        let copies = |tiles: &[u64], tile| tiles.iter().filter(|&it| it == tile).count();
        let is_missing = |tile| match self {
            Self::Show(_) => copies(wanted, tile) > copies(&show_tiles(), tile),
            Self::Range(range) => !(range.lowest..=range.highest).contains(tile),
        };
        let large = wanted.iter().filter(|&&tile| is_large(tile)).count();
        match self {
            _ if wanted.iter().any(is_missing) => Some("the pool does not have them all"),
            Self::Show(dealt) if large > dealt.most.get() => Some("it has too few large tiles"),
            Self::Show(dealt) if wanted.len() - large > count - dealt.fewest.get() => {
                Some("it has too few small tiles")
            }
            _ => (wanted.len() > count).then_some("it has too few tiles"),
        }
    }

    fn draw(self, dealer: &mut Dealer, count: usize) -> Tiles {
        let drawn = match self {
            Self::Show(large) => {
                let large = dealer.large_among(large);
                dealer.some_tiles(large, count)
            }
            Self::Range(range) => {
                let mut tiles = [0; Tiles::MAX];
                tiles[..count].fill_with(|| dealer.within(range.lowest..=range.highest));
                Tiles::new(&tiles[..count]).ok()
            }
        };
        drawn.expect("the order has been checked")
    }

    /// How many different sets of `count` tiles it has.
    pub(super) fn count_sets(self, count: usize) -> f64 {
        let Self::Range(range) = self else { return self.sets(count).len() as f64 };
        binomial(range.highest - range.lowest + count as u64, count)
    }

    /// The [key](Self::key) of each different set of `count` tiles, in order.
    pub(super) fn sets(self, count: usize) -> Vec<u64> {
        let mut sets = Vec::new();
        match self {
            Self::Show(large) => each_selection(&show_tiles(), count, |tiles| {
                if (large.fewest..=large.most).contains(&LargeCount::among(tiles)) {
                    sets.push(self.key(tiles));
                }
            }),
            Self::Range(TileRange { lowest, highest }) => {
                let pool = Vec::from_iter((lowest..=highest).flat_map(|it| repeat_n(it, count)));
                each_selection(&pool, count, |tiles| sets.push(self.key(tiles)));
            }
        }
        sets
    }

    /// The chance that a draw of as many tiles, and as many large ones, gives `tiles`.
    pub(super) fn chance_of(self, tiles: &Tiles) -> f64 {
        let copies = tiles.chunk_by(|a, b| a == b).map(<[_]>::len);
        if let Self::Range(TileRange { lowest, highest }) = self {
            let factorial = |count: usize| (1..=count).product::<usize>() as f64;
            let orders = factorial(tiles.len()) / copies.map(factorial).product::<f64>();
            return orders / (highest - lowest + 1).pow(tiles.len() as u32) as f64;
        }
        // A small tile that is drawn just once may be either of the pool's two.
        let large = LargeCount::among(tiles).get();
        let ways = 1 << (copies.filter(|&copies| copies == 1).count() - large);
        let of_large = binomial(LARGE_TILES.len() as u64, large);
        f64::from(ways) / (of_large * binomial(SMALL_TILES.len() as u64, tiles.len() - large))
    }

    /// A set of its tiles in one word, as digits in a base above its highest. That always fits,
    /// since [`Tiles`] are limited by much the same product.
    pub(super) fn key(self, sorted: &[u64]) -> u64 {
        sorted.iter().fold(0, |key, tile| key * (self.highest() + 1) + tile)
    }

    /// The set that has this [key](Self::key).
    pub(super) fn tiles(self, key: u64) -> Tiles {
        let base = self.highest() + 1;
        let rests = std::iter::successors(Some(key), |rest| Some(rest / base).filter(|&it| it > 0));
        Tiles::new(&Vec::from_iter(rests.map(|rest| rest % base))).expect("a key is of some tiles")
    }
}

fn show_tiles() -> Vec<u64> {
    [&SMALL_TILES[..], &LARGE_TILES].concat()
}

/// The ways of choosing `some` of `all`. It is exact for as many as could be enumerated.
fn binomial(all: u64, some: usize) -> f64 {
    (0..some as u64).fold(1.0, |ways, chosen| ways * (all - chosen) as f64 / (chosen + 1) as f64)
}

/// What is wrong with an order.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OrderError {
    /// Some text is not a [`TileCounts`].
    #[error(
        "a dealt round has 2 to 7 tiles: give a number, or a range from low to high, as in 3-5"
    )]
    TileCount,
    /// Some text is not a [`TileRange`].
    #[error("give a range of whole numbers from low to high, as in 1-99")]
    NotARange,
    /// The pool is one number, which could be the only tile or the highest.
    #[error("a pool is a range: give 1-{0} for every number up to {0}, or {0}-{0} for that alone")]
    PoolOfOne(u64),
    /// The pool holds 0, or tiles that could overflow together.
    #[error(transparent)]
    Tiles(#[from] TilesError),
    /// A number of large tiles is asked of a pool that has no such thing.
    #[error("large tiles belong to the show's pool: give a range or a number of large tiles")]
    TwoPools,
    /// A round of so many tiles would have more large ones than that.
    #[error("a round of {0} tiles cannot have {1} large ones")]
    TooManyLarge(usize, usize),
    /// No round of the order holds all the tiles that the rules require.
    #[error("no round of that kind holds the required tiles: {0}")]
    NotInPool(&'static str),
    /// The rules clash.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The rounds are beyond the solver under these rules.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// The rounds are to be solvable, and impossible.
    #[error("no round is both solvable and impossible")]
    SolvableAndImpossible,
    /// The rounds are to be solvable, but the lowest target is too high for any tiles.
    #[error("those tiles cannot make a target as high as {0}: lower the targets")]
    OutOfReach(Target),
    /// There are exactly this many rounds of the kind ordered.
    #[error("{}", too_few(*.0))]
    TooFewRounds(usize),
    /// There are about this many, going by a fair sample, and the order is far above that.
    #[error("there are only about {0} different rounds of that kind: ask for fewer")]
    FarTooFewRounds(usize),
    /// The rounds are too many to enumerate, and too few of those drawn meet the order.
    #[error("rounds of that kind are too rare: drawing {drawn} found {found}, so widen the order")]
    TooRare {
        /// How many rounds were drawn.
        drawn: u64,
        /// How many different ones met the order.
        found: usize,
    },
}

fn too_few(rounds: usize) -> String {
    match rounds {
        0 => "there is no round of that kind: widen the order".to_owned(),
        1 => "there is only 1 round of that kind: ask for fewer".to_owned(),
        _ => format!("there are only {rounds} different rounds of that kind: ask for fewer"),
    }
}
