//! Answering one round, by searching its hands from the smallest up, in a window that widens about
//! the target, and then listing the workings behind the nearest values.

use std::ops::ControlFlow;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::number::{Arithmetic, Fraction};
use super::reach::{Ending, Made, Reach};
use super::scope::{MAX_LISTED_TILES, Scope, SolveError};
use super::window::Window;
use crate::game::{
    Hand, InRunOrder, Op, Round, Rules, Target, Value, Working, ceiling, size_of_hand,
};

/// The solutions of a round or, where it has none, the closest workings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    away: u64,
    workings: Vec<Working>,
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
///
/// # Errors
///
/// If the rules do not fit the tiles or each other, or leave no working at all; or if there are more
/// than [`MAX_SOLVED_TILES`](super::MAX_SOLVED_TILES), or with fractions more than
/// [`MAX_FRACTION_TILES`](super::MAX_FRACTION_TILES).
pub fn solve(round: &Round, rules: &Rules) -> Result<Answer, SolveError> {
    answer(&Scope::new(&round.tiles, rules)?, round, Wanted::Simplest)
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
///
/// # Errors
///
/// As [`solve`], or if there are more than [`MAX_LISTED_TILES`].
pub fn solve_all(round: &Round, rules: &Rules) -> Result<Answer, SolveError> {
    answer(&scope_for_listing(round, rules)?, round, Wanted::All)
}

/// Tells `visit` the solutions that [`solve_all`] lists, until it says to stop. They come fewest
/// tiles first, and none is looked for before its turn.
///
/// # Errors
///
/// As [`solve_all`], except that having no working at all is no error.
pub fn each_solution(
    round: &Round,
    rules: &Rules,
    visit: impl FnMut(&Working) -> ControlFlow<()>,
) -> Result<(), SolveError> {
    let scope = scope_for_listing(round, rules)?;
    if rules.fractions {
        Solver::<Fraction>::new(&scope, round.target, Wanted::All).each_solution(visit);
    } else {
        Solver::<u64>::new(&scope, round.target, Wanted::All).each_solution(visit);
    }
    Ok(())
}

fn scope_for_listing<'a>(round: &'a Round, rules: &'a Rules) -> Result<Scope<'a>, SolveError> {
    let scope = Scope::new(&round.tiles, rules)?;
    if round.tiles.len() > MAX_LISTED_TILES { Err(SolveError::TooManyToList) } else { Ok(scope) }
}

fn answer(scope: &Scope<'_>, round: &Round, wanted: Wanted) -> Result<Answer, SolveError> {
    let answer = if scope.rules.fractions {
        Solver::<Fraction>::new(scope, round.target, wanted).answer()
    } else {
        Solver::<u64>::new(scope, round.target, wanted).answer()
    };
    answer.ok_or(SolveError::NoWorking)
}

/// With this many tiles to be used, a solution is first looked for under a cap on its numbers.
const MANY_TILES: usize = 7;
/// Each cap is twice the last. Higher ones would leave out too little to save time.
const CAPS_TRIED: usize = 3;
const HIGHEST_CAP: u64 = 20_000;

/// Which of the nearest workings are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Simplest,
    All,
}

/// Which of the workings of each hand and value are kept on the way to an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Keep {
    /// Every one.
    All,
    /// Those without padding. Whatever is built on a padded working is padded, unless a house rule
    /// stands in the way of shortening it.
    Unpadded,
    /// One with the lowest peak, since putting it in another's place never raises a peak.
    Simplest,
}

/// The nearest that the tiles come to the target.
struct Nearest<N> {
    away: u64,
    endings: Vec<Ending<N>>,
}

/// The search for one target.
struct Solver<'a, N> {
    scope: &'a Scope<'a>,
    target: Target,
    wanted: Wanted,
    keep: Keep,
    reach: Reach<N>,
    /// The workings that go into others.
    cache: FxHashMap<(Hand, Value), Rc<[Working]>>,
}

impl<'a, N: Arithmetic> Solver<'a, N> {
    fn new(scope: &'a Scope<'a>, target: Target, wanted: Wanted) -> Self {
        // Nothing of the fewest tiles is padded, so the simplest needs no test for it.
        let keep = match wanted {
            Wanted::Simplest if scope.tiles.len() > MAX_LISTED_TILES => Keep::Simplest,
            Wanted::All if scope.spare_tiles() == scope.hands.all => Keep::Unpadded,
            _ => Keep::All,
        };
        Self { scope, target, wanted, keep, reach: Reach::new(scope), cache: FxHashMap::default() }
    }

    /// `None` if there is no working at all.
    fn answer(mut self) -> Option<Answer> {
        if let Some(solution) = self.simplest_in_small_numbers() {
            return Some(Answer { away: 0, workings: vec![solution] });
        }
        let Nearest { away, endings } = self.nearest()?;
        let mut workings = self.workings_with(&endings);
        self.drop_padded(&mut workings);
        // Sorting needs room, so the search gives its own back first.
        drop((endings, self.reach, self.cache));
        Working::sort_simplest_first(&mut workings);
        if self.wanted == Wanted::Simplest {
            workings.truncate(1);
        }
        workings.shrink_to_fit();
        Some(Answer { away, workings })
    }

    /// Where the rules demand many tiles, a low target has millions of solutions. The simplest has
    /// the lowest peak, so it is among any that keep their numbers small, and those are far fewer.
    fn simplest_in_small_numbers(&self) -> Option<Working> {
        let (tiles, size) = (self.scope.tiles, *self.scope.sizes().start());
        // Without times, the numbers are small already.
        if self.keep != Keep::Simplest
            || size < MANY_TILES
            || !self.scope.rules.allows(Op::Multiply)
        {
            return None;
        }
        let lowest_cap = self.target.get().max(tiles[tiles.len() - 1]);
        let caps = std::iter::successors(Some(lowest_cap), |cap| cap.checked_mul(2));
        caps.take(CAPS_TRIED).filter(|&cap| cap <= HIGHEST_CAP).find_map(|cap| {
            let mut capped = Self::new(self.scope, self.target, self.wanted);
            capped.reach.cap_at(cap);
            capped.reach.prepare_for(size);
            let solutions = |hand| capped.solutions_from(hand);
            let mut solutions = Vec::from_iter(self.scope.hands_of_size(size).flat_map(solutions));
            Working::sort_simplest_first(&mut solutions);
            solutions.into_iter().next()
        })
    }

    /// Tells `visit` each solution, fewest tiles first, until it says to stop.
    fn each_solution(mut self, mut visit: impl FnMut(&Working) -> ControlFlow<()>) {
        for size in self.scope.sizes() {
            self.reach.prepare_for(size);
            for hand in self.scope.hands_of_size(size) {
                let mut workings = self.solutions_from(hand);
                self.drop_padded(&mut workings);
                if workings.iter().try_for_each(&mut visit).is_break() {
                    return;
                }
            }
        }
    }

    fn solutions_from(&mut self, hand: Hand) -> Vec<Working> {
        self.workings_of(Made { hand, value: N::of(self.target.get()) })
    }

    fn drop_padded(&self, workings: &mut Vec<Working>) {
        if self.wanted == Wanted::All && self.keep == Keep::All {
            workings.retain(|working| !self.scope.is_padded(working));
        }
    }

    fn nearest(&mut self) -> Option<Nearest<N>> {
        // Most impossible rounds are 1 away. In whole numbers, asking for that too costs little more
        // than asking for the target alone; but a great many fractions lie between.
        let (mut least, mut radius) = (0, u64::from(!N::FRACTIONS));
        let farthest = ceiling(self.scope.tiles).max(self.target.get());
        while least <= farthest {
            if let Some(nearest) = self.nearest_within(least, radius) {
                return Some(nearest);
            }
            (least, radius) = (radius + 1, self.widen(radius).min(farthest));
        }
        None
    }

    /// The nearest within `radius` of the target. Nothing is nearer than `least`.
    fn nearest_within(&mut self, least: u64, radius: u64) -> Option<Nearest<N>> {
        let mut nearest = Nearest { away: radius, endings: Vec::new() };
        let mut found = Vec::new();
        for size in self.scope.sizes() {
            self.reach.prepare_for(size);
            for hand in self.scope.hands_of_size(size) {
                let target = self.target.get();
                let low = target.saturating_sub(nearest.away).max(1);
                let window = Window::between(low, target + nearest.away);
                self.reach.endings(hand, window, |ending| {
                    if let Some(value) = ending.result.value.whole() {
                        found.push((self.target.away(value), ending));
                    }
                });
                for (away, ending) in found.drain(..) {
                    self.consider(away, ending, &mut nearest);
                }
            }
            if self.wanted == Wanted::Simplest
                && nearest.away == least
                && !nearest.endings.is_empty()
            {
                break;
            }
        }
        (!nearest.endings.is_empty()).then_some(nearest)
    }

    /// Adds `ending` to `nearest` if it belongs there.
    fn consider(&mut self, away: u64, ending: Ending<N>, nearest: &mut Nearest<N>) {
        if away > nearest.away
            || self.scope.finds_too_much() && self.workings_with(&[ending]).is_empty()
        {
            return;
        }
        if away < nearest.away {
            nearest.away = away;
            nearest.endings.clear();
        }
        let size = |ending: &Ending<N>| size_of_hand(ending.result.hand);
        let is_longer = nearest.endings.first().is_some_and(|first| size(first) < size(&ending));
        if self.wanted == Wanted::All || !is_longer {
            nearest.endings.push(ending);
        }
    }

    /// The next radius to try. Values crowd together towards 0, so while the window's low end is
    /// above 0 it comes down by a third at most; otherwise it could take in every value at once.
    fn widen(&self, radius: u64) -> u64 {
        let eightfold = radius.saturating_mul(8).max(1);
        match self.target.get().checked_sub(radius) {
            Some(low @ 64..) => eightfold.min(radius + low / 3),
            _ => eightfold,
        }
    }

    /// The different workings that make a value from all of a hand.
    fn workings_of(&mut self, made: Made<N>) -> Vec<Working> {
        let mut endings = Vec::new();
        self.reach.endings(made.hand, Window::only(made.value), |ending| endings.push(ending));
        self.workings_with(&endings)
    }

    /// The different workings that have one of these endings.
    fn workings_with(&mut self, endings: &[Ending<N>]) -> Vec<Working> {
        // Where any grouping of a working will do, it is enough to build one of them.
        let builds_every_grouping = self.keep == Keep::Simplest || self.scope.grouping_matters();
        let mut workings = Vec::new();
        for &Ending { result, step } in endings {
            let Some((left, op, right)) = step else {
                workings.push(Working::tile(self.scope.tiles[result.hand.ilog2() as usize]));
                continue;
            };
            let repeats = result.value == left.value || result.value == right.value;
            if repeats && self.keep == Keep::Unpadded {
                continue;
            }
            let (lefts, rights) = (self.cached_workings_of(left), self.cached_workings_of(right));
            for a in lefts.iter() {
                for b in rights.iter() {
                    if builds_every_grouping
                        || a.can_end_with(op, b)
                        || !op.inverts() && b.can_end_with(op, a)
                    {
                        workings.extend(a.join(op, b));
                    }
                }
            }
        }
        workings.sort_unstable();
        workings.dedup();
        if self.scope.grouping_matters() {
            workings = workings.iter().filter_map(|it| it.keeping(self.scope.rules)).collect();
        }
        match self.keep {
            Keep::All => {}
            Keep::Unpadded => workings.retain(|working| !self.scope.is_padded(working)),
            Keep::Simplest => {
                Working::sort_simplest_first(&mut workings);
                workings.truncate(1);
            }
        }
        workings
    }

    fn cached_workings_of(&mut self, made: Made<N>) -> Rc<[Working]> {
        let key = (made.hand, made.value.value());
        if let Some(workings) = self.cache.get(&key) {
            return Rc::clone(workings);
        }
        let workings: Rc<[Working]> = self.workings_of(made).into();
        self.cache.insert(key, Rc::clone(&workings));
        workings
    }
}
