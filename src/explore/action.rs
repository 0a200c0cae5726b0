//! What can be asked of an exploration, and why it may refuse.

use crate::search::{Mix, Pace, SearchError, StrategyKind};

/// Something that the watcher does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Holds a running search.
    Pause,
    /// Lets a paused one go on.
    Resume,
    /// Goes on from a stop to a solution not yet found or, if there can be none, until paused.
    Continue,
    /// Goes on through every solution that is left.
    ContinueToAll,
    /// Makes one more attempt and selects it. A running search is paused first.
    Step,
    /// Shows more of the attempts: 1 in 10 becomes 1 in 5.
    SampleMore,
    /// Shows fewer of them.
    SampleFewer,
    /// Shows one attempt in this many, or none for 0.
    SetSample(u64),
    /// Changes the pace.
    SetPace(Pace),
    /// Holds the steady pace next below the present one.
    Slower,
    /// Holds the steady pace next above it.
    Faster,
    /// Selects the sample's row of this index, while the search is still.
    Select(u64),
    /// Works the selected row out in full, or the newest if none is selected.
    Inspect,
    /// Puts that working away.
    StopInspecting,
    /// Shows the verifier's workings, with the one of this index selected.
    Reveal(usize),
    /// Puts them away.
    Hide,
    /// Silences the bell, or lets it ring.
    SetMuted(bool),
    /// Starts the run again with another mix.
    SetMix(Mix),
    /// Starts the run again with one of the [`dials`](super::Exploration::dials) turned.
    Weigh {
        /// Its index.
        dial: usize,
        /// Its new weight.
        weight: u8,
    },
    /// Starts the run again with the mix that is likeliest to hit on this round.
    BestMix,
    /// Starts the run again with another strategy.
    SetStrategy(StrategyKind),
}

/// Why an action is not open. It prints as a sentence for the watcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// It needs a search that is paused or stopped.
    #[error("pause the search first")]
    Running,
    /// It needs a search that is running.
    #[error("the search is not running")]
    NotRunning,
    /// It needs a search that is paused.
    #[error("the search is not paused")]
    NotPaused,
    /// It needs a search that has stopped.
    #[error("the search has not stopped")]
    NotStopped,
    /// There is nothing more to find.
    #[error("no solution in reach is left to find")]
    NothingLeft,
    /// The sample rate or the pace is at the end of its range.
    #[error("it goes no further that way")]
    AtTheEnd,
    /// The sample or the list of workings is shorter than that.
    #[error("there is no such row")]
    NoSuchRow,
    /// What would be put away is not showing.
    #[error("that is not showing")]
    NotShowing,
    /// Every length, or every symbol, would have a weight of 0.
    #[error("there must be something left to draw")]
    NothingToDraw,
    /// No mix is better than another.
    #[error("no mix can hit on this round")]
    NoMixHits,
    /// It would change nothing.
    #[error("that is how it is already")]
    Unchanged,
}

/// Why an action was not done.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// It is not open now. Nothing has changed.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The search failed, which is a bug.
    #[error(transparent)]
    Search(#[from] SearchError),
}
