//! What a player can do, what comes of it, and why it may be refused.

use super::Size;
use crate::check::Unreadable;
use crate::difficulty::Difficulty;
use crate::game::{Round, RulesError, Seed, Targets};
use crate::search::SearchError;
use crate::verifier::SolveError;

/// Something that a player asks of a [`Game`](super::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Picks any tiles that are still wanted, draws a target and starts the clock, as on
    /// television. After a round, it does so on a fresh board.
    Deal,
    /// Deals the round of the day, whose seed is the date, such as 20270102. The rounds after it
    /// follow the game's own seed, so that none of them is tomorrow's.
    DealDay(Seed),
    /// Picks the tile at this place on the board. Face up, a picked tile is put back instead.
    Pick(usize),
    /// Picks a large tile, or a small one, at random.
    PickAny(Size),
    /// Picks the rest of the tiles at random, and goes on to choose a target.
    PickTheRest,
    /// Turns the board's tiles over, for this round and those after it.
    TurnOver,
    /// Changes how many tiles there are, for this round and those after it.
    NextHandSize,
    /// Lengthens the clock, or turns it off.
    NextClock,
    /// Speeds the opponent up, or sends it away.
    NextOpponent,
    /// Chooses the target at this place in [`Chooser::ranked`](super::Chooser::ranked).
    ChooseRank(usize),
    /// Chooses another target at random, of one difficulty or of any.
    ChooseAny(Option<Difficulty>),
    /// Chooses the target that was typed.
    ChooseTyped(String),
    /// Starts the clock on the chosen target.
    Start,
    /// Hands in a working.
    HandIn(String),
    /// Declares a number, once the clock has stopped.
    Declare {
        /// The number, as typed. If it is blank, the value of `working` is declared.
        number: String,
        /// The working so far. If it too has no value, the player passes.
        working: String,
    },
    /// Gives away the next part of an answer.
    Hint,
    /// Shows an answer, and then each of the others. It gives up a round that is still open.
    Reveal,
    /// Ends the round with no answer.
    GiveUp,
    /// Scores the round at once, without waiting for the opponent's remaining attempts.
    StopOpponent,
    /// Leaves to watch the search on this round. It gives up a round that is still open.
    Explore,
    /// Goes to the beginning of another round.
    NextRound,
}

/// What an action, or the passing of time, has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// There is a fresh board, or the next of the rounds that are set.
    NewBoard,
    /// A tile was picked or put back, or the tiles were turned over.
    Board,
    /// The terms of the next round changed.
    Settings,
    /// The last tile was picked, and a target is to be chosen.
    Picked,
    /// Another target was chosen.
    Target,
    /// A round began.
    Started,
    /// The clock ran out. This is the one change that rings the bell.
    TimeUp,
    /// A number was declared.
    Declared,
    /// There is another hint.
    Hinted,
    /// The player has finished, and the opponent has not.
    Waiting,
    /// The round was scored.
    Scored,
    /// Another working is on show.
    Revealed,
    /// The player leaves to watch this search, which is the opponent's.
    Explore(Round, Seed),
}

/// Why an [`Action`] cannot be done. The game is left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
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
    /// The settings have too many targets.
    #[error("the game can choose among 10,000 targets at most")]
    TooManyTargets,
    /// No tiles were found that make one of these targets under the rules.
    #[error("no tiles turned up that can make {}", any_of(*.0))]
    NoRound(Targets),
    /// No tiles were found for which one of the targets is of this difficulty.
    #[error("no {0} round turned up")]
    NoRoundOfDifficulty(Difficulty),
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
