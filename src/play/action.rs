//! What a player can do, and what comes of it.

use crate::difficulty::Difficulty;
use crate::game::{LARGE_TILES, Round, SMALL_TILES, Seed};

/// The two sorts of tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    /// 25, 50, 75 or 100.
    Large,
    /// 1 to 10.
    Small,
}

impl Size {
    /// The size of the tile at a place on the board.
    pub fn at(place: usize) -> Self {
        if place < LARGE_TILES.len() { Self::Large } else { Self::Small }
    }
}

/// Something that a player asks of a [`Game`](super::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Picks any tiles that are still wanted, draws a target and starts the clock, as on
    /// television. After a round, it does so on a fresh board.
    Deal,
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

impl Action {
    /// One of each kind, with no text in those that take some. There is one for every tile on the
    /// board, but only for the first rank of target.
    pub(super) fn all() -> Vec<Self> {
        let mut all = vec![Self::Deal, Self::PickTheRest, Self::TurnOver];
        all.extend([Size::Large, Size::Small].map(Self::PickAny));
        all.extend((0..LARGE_TILES.len() + SMALL_TILES.len()).map(Self::Pick));
        all.extend([Self::NextHandSize, Self::NextClock, Self::NextOpponent, Self::ChooseRank(0)]);
        all.extend(Difficulty::ALL.map(|difficulty| Self::ChooseAny(Some(difficulty))));
        all.extend([
            Self::ChooseAny(None),
            Self::ChooseTyped(String::new()),
            Self::Start,
            Self::HandIn(String::new()),
            Self::Declare { number: String::new(), working: String::new() },
            Self::Hint,
            Self::Reveal,
            Self::GiveUp,
            Self::StopOpponent,
            Self::Explore,
            Self::NextRound,
        ]);
        all
    }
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
