//! Answering one round.

use super::listing::{Keep, Listing};
use super::reach::Reach;
use super::table::Tabled;
use super::window::Window;
use crate::game::{Hand, size_of_hand};
use crate::game::{Round, Rules, RulesError, Value, Working};

/// The most tiles for which every solution is listed or counted.
pub const MAX_LISTED_TILES: usize = 7;
/// The most tiles that are solved.
pub const MAX_SOLVED_TILES: usize = 9;
/// The most tiles that are solved with fractions.
pub const MAX_FRACTION_TILES: usize = 6;

/// The solutions of a round or, where it has none, the closest workings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    away: u64,
    workings: Vec<Working>,
}

/// Why a round cannot be answered as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// The rules do not fit the tiles.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// There are more than [`MAX_LISTED_TILES`].
    #[error("every solution can be listed for seven tiles at most: ask for the simplest instead")]
    TooManyToList,
    /// There are more than [`MAX_SOLVED_TILES`].
    #[error("there are too many tiles to solve: give nine at most")]
    TooManyToSolve,
    /// There are more than [`MAX_FRACTION_TILES`].
    #[error("fractions are allowed with six tiles at most: drop a tile, or the rule")]
    TooManyForFractions,
    /// The rules leave no legal working at all, as with 2 and 3, both used, by division alone.
    #[error("no working of these tiles keeps the house rules")]
    NoWorking,
}

impl Answer {
    /// How far the workings are from the target: 0 if they are solutions.
    pub fn away(&self) -> u64 {
        self.away
    }

    /// The workings, simplest first: fewest tiles, then the smallest largest number on the way.
    pub fn workings(&self) -> &[Working] {
        &self.workings
    }

    /// The first of them. There is always one.
    pub fn simplest(&self) -> &Working {
        &self.workings[0]
    }

    /// The workings if they reach the target, and otherwise none.
    pub fn solutions(&self) -> &[Working] {
        if self.away == 0 { &self.workings } else { &[] }
    }
}

/// The simplest solution of `round`, or else the simplest of the closest workings.
///
/// ```
/// use countdown_explorer::{game::Rules, verifier::solve};
///
/// let rules = Rules { use_all: true, fractions: true, ..Rules::default() };
/// let answer = solve(&"3 3 8 8 = 24".parse()?, &rules)?;
/// assert_eq!(answer.simplest().to_string(), "8 / (3 - 8 / 3)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(round: &Round, rules: &Rules) -> Result<Answer, SolveError> {
    answer(round, rules, Wanted::Simplest)
}

/// Every solution of `round`, once each, or else every closest working on either side.
///
/// ```
/// use countdown_explorer::{game::Rules, verifier::solve_all};
///
/// let answer = solve_all(&"3 5 6 7 7 10 759".parse()?, &Rules::default())?;
/// assert_eq!(answer.solutions().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_all(round: &Round, rules: &Rules) -> Result<Answer, SolveError> {
    if round.tiles.len() > MAX_LISTED_TILES {
        return Err(SolveError::TooManyToList);
    }
    answer(round, rules, Wanted::All)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Simplest,
    All,
}

fn answer(round: &Round, rules: &Rules, wanted: Wanted) -> Result<Answer, SolveError> {
    rules.admit(&round.tiles)?;
    if round.tiles.len() > MAX_SOLVED_TILES {
        return Err(SolveError::TooManyToSolve);
    } else if rules.fractions && round.tiles.len() > MAX_FRACTION_TILES {
        return Err(SolveError::TooManyForFractions);
    }
    let demanded = rules.demanded(&round.tiles);
    Ok(if rules.fractions {
        Solver::<Value>::new(round, demanded, wanted).answer()
    } else {
        Solver::<u64>::new(round, demanded, wanted).answer()
    })
}

struct Solver<'a, N> {
    reach: Reach<N>,
    target: u64,
    demanded: &'a [u64],
    wanted: Wanted,
}

impl<'a, N: Tabled> Solver<'a, N> {
    fn new(round: &Round, demanded: &'a [u64], wanted: Wanted) -> Self {
        Self { reach: Reach::new(round.tiles), target: round.target.get(), demanded, wanted }
    }

    fn answer(mut self) -> Answer {
        // Most impossible rounds are 1 away, and asking for that too costs little more than asking
        // for the target alone.
        let (mut least, mut radius) = (0, 1);
        let (away, ends) = loop {
            match self.nearest_within(least, radius) {
                Some(nearest) => break nearest,
                None => (least, radius) = (radius + 1, self.widen(radius)),
            }
        };
        // Nothing of the fewest tiles is padded, so the simplest needs no test for it.
        let keep = match self.wanted {
            Wanted::Simplest if self.reach.tiles.len() > MAX_LISTED_TILES => Keep::Simplest,
            Wanted::All if self.demanded.is_empty() => Keep::Unpadded,
            _ => Keep::All,
        };
        let mut listing = Listing::new(&self.reach, keep);
        let mut workings = Vec::new();
        for (hand, value) in ends {
            workings.extend(listing.workings(hand, value).iter().cloned());
        }
        if self.wanted == Wanted::All && keep == Keep::All {
            workings.retain(|working| !working.is_padded(self.demanded, N::FRACTIONS));
        }
        Working::sort_simplest_first(&mut workings);
        if self.wanted == Wanted::Simplest {
            workings.truncate(1);
        }
        Answer { away, workings }
    }

    /// The least distance within `radius` of the target, with the hands and values at it. Nothing
    /// is nearer than `least`.
    fn nearest_within(&mut self, least: u64, radius: u64) -> Option<(u64, Vec<(Hand, N)>)> {
        let (mut away, mut ends) = (radius, Vec::<(Hand, N)>::new());
        for size in self.demanded.len().max(1)..=self.reach.tiles.len() {
            self.reach.prepare_for(size);
            for hand in self.reach.hands.of_size(size).filter(|&hand| self.obeys(hand)) {
                let high = (self.target + away).min(i64::MAX as u64);
                let window = Window::between(self.target.saturating_sub(away).max(1), high);
                for &value in self.reach.within(hand, window).iter() {
                    let Some(distance) = value.whole().map(|it| it.abs_diff(self.target)) else {
                        continue;
                    };
                    if distance < away {
                        away = distance;
                        ends.clear();
                    }
                    let longer = ends.first().is_some_and(|&(first, _)| size_of_hand(first) < size);
                    if distance == away && (self.wanted == Wanted::All || !longer) {
                        ends.push((hand, value));
                    }
                }
            }
            if self.wanted == Wanted::Simplest && away == least && !ends.is_empty() {
                break;
            }
        }
        (!ends.is_empty()).then_some((away, ends))
    }

    /// The next radius to try. Values crowd together towards 0, so while the window's foot is
    /// above 0 it comes down by a third at most; otherwise it could take in every value at once.
    fn widen(&self, radius: u64) -> u64 {
        let eightfold = radius.saturating_mul(8).min(i64::MAX as u64);
        match self.target.checked_sub(radius) {
            Some(foot @ 64..) => eightfold.min(radius + foot / 3),
            _ => eightfold,
        }
    }

    fn obeys(&self, hand: Hand) -> bool {
        self.reach.tiles.subset(hand).lacks(self.demanded).is_empty()
    }
}
