//! Why a game will not do something.

use crate::check::Unreadable;
use crate::game::{RulesError, Targets};
use crate::search::SearchError;
use crate::verifier::SolveError;

/// Why an [`Action`](super::Action) cannot be done. The game is left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The next round is set beforehand, and has only to be dealt.
    #[error("the next round is set, and waits to be dealt")]
    RoundsAreSet,
    /// It must wait until the tiles are picked.
    #[error("the tiles are still being picked")]
    StillPicking,
    /// The tiles are picked, and the round has not begun.
    #[error("a target is being chosen")]
    StillChoosing,
    /// The player is still working on the round.
    #[error("the round is still being played")]
    StillPlaying,
    /// The clock has stopped, and nothing has been declared.
    #[error("the time is up, so a number must be declared first")]
    NotDeclared,
    /// The opponent has attempts left to make.
    #[error("the search has not finished")]
    StillSearching,
    /// The round has been scored.
    #[error("the round is over")]
    RoundIsOver,
    /// The board has no such place.
    #[error("there is no tile there")]
    NoSuchPlace,
    /// A tile that was picked face down stays picked.
    #[error("that tile has been picked already")]
    AlreadyPicked,
    /// A tile that the house rules require cannot be put back.
    #[error("the house rules require that tile")]
    Required,
    /// The tiles that have been picked leave no room for it.
    #[error("too many tiles have been picked for that")]
    TooManyPicked,
    /// No tile of the size asked for is left.
    #[error("every large tile has been picked")]
    NoLargeTile,
    /// No target, or no other target, is of the rank or difficulty asked for.
    #[error("there is no other target of that kind")]
    NoSuchTarget,
    /// What was typed is not a target.
    #[error("a target is a whole number from 1 to 1,000,000,000")]
    NotATarget,
    /// What was declared is not a number.
    #[error("declare one whole number")]
    NotANumber,
    /// A number that is not a tile was handed in, as if it were being declared.
    #[error("that is only a number, so show how it is made")]
    OnlyANumber,
    /// The hints have told the whole answer.
    #[error("there are no more hints")]
    NoMoreHints,
    /// The one answer is on show already.
    #[error("there is no other answer to show")]
    NoOtherAnswer,
    /// The round is not one for the search.
    #[error("the search plays only six tiles, with no house rules")]
    SearchCannotPlay,
    /// A round has this many tiles.
    #[error("the game takes two to six tiles, and this round has {0}")]
    WrongSize(usize),
    /// There are more than [`Settings::MAX_TARGETS`](super::Settings::MAX_TARGETS).
    #[error("the game can choose among 10,000 targets at most")]
    TooManyTargets,
    /// No tiles were found that make one of these targets under the rules.
    #[error("no tiles turned up that can make {}", any_of(*.0))]
    NoRound(Targets),
    /// The house rules do not fit the tiles.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The working cannot be read. The player may mend it.
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    /// The round cannot be answered under the rules.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// The opponent's search failed. This is a bug, and no fault of the player's.
    #[error(transparent)]
    Search(#[from] SearchError),
}

fn any_of(targets: Targets) -> String {
    match targets.range().into_inner() {
        (from, to) if from == to => from.to_string(),
        (from, to) => format!("a target from {from} to {to}"),
    }
}
