//! Why a game will not do something.

use crate::check::Unreadable;
use crate::search::SearchError;
use crate::verifier::SolveError;

/// Why an [`Action`](super::Action) cannot be done. The game is left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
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
    /// The hints have told the whole answer.
    #[error("there are no more hints")]
    NoMoreHints,
    /// The one answer is on show already.
    #[error("there is no other answer to show")]
    NoOtherAnswer,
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
