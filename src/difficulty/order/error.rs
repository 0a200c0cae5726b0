//! Why an order cannot be read or met.

use crate::game::{EntryError, RulesError, Target, TilesError};
use crate::verifier::SolveError;

/// What is wrong with an order.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OrderError {
    /// An end of a range is not a whole number.
    #[error(transparent)]
    Number(#[from] EntryError),
    /// A range has an end missing.
    #[error("a range needs a number at each end, as in 3-5")]
    OpenRange,
    /// Several numbers stand where a range should.
    #[error("that is a list: give a range, such as 3-5")]
    List,
    /// A range runs from high to low.
    #[error("{0}-{1} runs backwards: put the lower number first")]
    Backwards(u64, u64),
    /// The number of tiles is out of range.
    #[error("a dealt round has 2 to 7 tiles")]
    TileCount,
    /// The pool is one number, which could be the only tile or the highest.
    #[error(
        "a pool is a range: give 1-{0} for every number up to {0}, or {0}-{0} for that one alone"
    )]
    PoolOfOne(u64),
    /// The pool holds 0, or tiles that could overflow together.
    #[error(transparent)]
    Tiles(#[from] TilesError),
    /// A number of large tiles is asked of a pool that has no such thing.
    #[error(
        "large tiles belong to the show's pool: give a range of tiles or a number of large ones"
    )]
    TwoPools,
    /// A round would have more large tiles than tiles.
    #[error("a round of {tiles} tiles cannot have {large} large ones")]
    TooManyLarge {
        /// How many are to be large.
        large: usize,
        /// The fewest tiles in a round of the order.
        tiles: usize,
    },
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
    /// The rounds are too many to go through, and too few of those drawn meet the order.
    #[error(
        "rounds of that kind are too rare to deal: drawing {drawn} found {found}, so widen the order"
    )]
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
