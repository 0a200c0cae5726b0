//! What is asked for, and whether a round answers to it.

use super::{OrderError, Pool, TileCounts};
use crate::difficulty::{Difficulty, Rating};
use crate::game::{Dealer, Op, Round, Rules, Targets};
use crate::verifier::{MAX_FRACTION_TILES, SolveError};

/// A request for rounds. The default is one round as on television.
///
/// The number of tiles, each tile and the target are drawn evenly. A round that misses the order
/// is thrown back, as is a repeat. So a longer order with the same seed starts with the same rounds.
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

/// How much must be known of a round to say whether it meets an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Test {
    /// Any round will do.
    None,
    /// Whether it has a solution must be as given.
    Solvable(bool),
    /// Its rating must be in this band.
    Rated(Difficulty),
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
        if self.rules.fractions && self.tiles.most() > MAX_FRACTION_TILES {
            return Err(SolveError::TooManyForFractions.into());
        }
        if let Some(cause) = self.pool.cannot_supply(&self.rules.require, self.tiles.most()) {
            return Err(OrderError::NotInPool(cause));
        }
        let lowest = self.targets.iter().next().expect("there is a target");
        let needs_solution = !matches!(self.test(), Test::None | Test::Solvable(false));
        if needs_solution && lowest.get() > self.highest_result()? {
            return Err(OrderError::OutOfReach(lowest));
        }
        match usize::try_from(self.count_rounds()) {
            Ok(rounds) if self.takes_any_round() && rounds < self.count => {
                Err(OrderError::TooFewRounds(rounds))
            }
            _ => Ok(()),
        }
    }

    /// A number that no round of the order can exceed.
    fn highest_result(&self) -> Result<u64, OrderError> {
        let tiles = self.pool.highest_set(self.tiles.most())?;
        let used = tiles.iter().rev().take(self.rules.most_tiles(&tiles));
        let can_multiply = self.rules.allows(Op::Multiply) || self.rules.fractions;
        Ok(if can_multiply { used.map(|tile| tile + 1).product::<u64>() - 1 } else { used.sum() })
    }

    /// Whether its rounds are as on television, but perhaps for their targets.
    pub(super) fn has_usual_tiles_and_rules(&self) -> bool {
        matches!(self.pool, Pool::Show(_))
            && self.tiles == TileCounts::default()
            && self.rules == Rules::default()
    }

    /// Whether every round that it can draw meets it.
    pub(super) fn takes_any_round(&self) -> bool {
        self.test() == Test::None && self.rules.require.is_empty()
    }

    pub(super) fn wants_impossible(&self) -> bool {
        self.difficulty == Some(Difficulty::Impossible)
    }

    pub(super) fn test(&self) -> Test {
        match self.difficulty {
            Some(Difficulty::Impossible) => Test::Solvable(false),
            Some(band) => Test::Rated(band),
            None if self.solvable => Test::Solvable(true),
            None => Test::None,
        }
    }

    /// How many different sets of tiles can be drawn, or `u64::MAX` if more.
    pub(super) fn count_sets(&self) -> u64 {
        self.tiles.range().map(|count| self.pool.count_sets(count)).fold(0, u64::saturating_add)
    }

    /// The same for rounds.
    pub(super) fn count_rounds(&self) -> u64 {
        self.count_sets().saturating_mul(self.targets.count() as u64)
    }

    /// Draws a round, which may not meet the order.
    pub(super) fn draw(&self, dealer: &mut Dealer) -> Round {
        let count = dealer.within(self.tiles.fewest() as u64..=self.tiles.most() as u64);
        let tiles = self.pool.draw(dealer, count as usize);
        Round { tiles, target: dealer.target_among(self.targets) }
    }

    pub(super) fn wants(&self, rating: Option<Rating>) -> bool {
        match self.test() {
            Test::None => true,
            Test::Solvable(wanted) => rating.is_some() == wanted,
            Test::Rated(band) => Difficulty::of(rating) == band,
        }
    }
}
