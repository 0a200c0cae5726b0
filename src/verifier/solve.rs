//! Answering one round.

use std::ops::ControlFlow;

use super::fraction::Fraction;
use super::scope::{MAX_LISTED_TILES, Scope, SolveError};
use super::solver::{Solver, Wanted};
use crate::game::{Round, Rules, Working};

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

/// Whether `round` has a solution. It is quicker than finding one.
///
/// # Errors
///
/// As [`solve`], except that having no working at all is no error.
pub fn is_solvable(round: &Round, rules: &Rules) -> Result<bool, SolveError> {
    let scope = Scope::new(&round.tiles, rules)?;
    Ok(if rules.fractions {
        Solver::<Fraction>::new(&scope, round.target, Wanted::Simplest).is_solvable()
    } else {
        Solver::<u64>::new(&scope, round.target, Wanted::Simplest).is_solvable()
    })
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
    let (away, workings) = answer.ok_or(SolveError::NoWorking)?;
    Ok(Answer { away, workings })
}
