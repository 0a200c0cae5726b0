//! What a watcher can ask for, and why it may be refused.

use crate::search::{Mix, Pace, SearchError, StrategySpec};

/// Something that the watcher of a search, a race or a landscape does. The first few are for any
/// of them, the last three for a race, and the rest for a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Holds what is running.
    Pause,
    /// Lets what is paused go on.
    Resume,
    /// Pauses, and makes one more attempt. A search also inspects it.
    Step,
    /// Changes the pace.
    SetPace(Pace),
    /// Holds the steady pace next below the present one.
    Slower,
    /// Holds the steady pace next above it.
    Faster,
    /// Silences the bell, or lets it ring.
    SetMuted(bool),
    /// Sets [`Setup::is_endless`](super::Setup::is_endless).
    SetEndless(bool),
    /// Goes on from a stop to a solution not yet found or, if there can be none, until paused.
    Continue,
    /// Goes on through every solution that is left.
    ContinueToAll,
    /// Shows more of the attempts: 1 in 10 becomes 1 in 5.
    SampleMore,
    /// Shows fewer of the attempts.
    SampleFewer,
    /// Sets [`Setup::sample`](super::Setup::sample).
    SetSample(Option<u64>),
    /// Selects the sample's row of this index, while the search is still.
    Select(u64),
    /// Works the selected row out in full, or the newest if none is selected.
    Inspect,
    /// Inspects the [neighbour](super::Exploration::neighbours) of this index. No attempt is counted.
    InspectNeighbour(usize),
    /// Goes back from a neighbour to the attempt that was inspected before it.
    InspectPrevious,
    /// Puts the inspection away.
    StopInspecting,
    /// Shows the verifier's workings, with the one of this index selected.
    Reveal(usize),
    /// Puts the verifier's workings away.
    Hide,
    /// Starts the run again with another mix.
    SetMix(Mix),
    /// Starts the run again with one of the [`dials`](super::Exploration::dials) turned.
    Weigh {
        /// Its index.
        dial: usize,
        /// Its new weight.
        weight: u8,
    },
    /// Starts the run again with the mix that is likeliest to hit, for this round only.
    BestMix,
    /// Starts the run again with another strategy, or other parameters.
    SetStrategy(StrategySpec),
    /// Starts another race on the round, with the next seed.
    Again,
    /// Puts a race's lanes aside, and runs each strategy this many times.
    ShowTrials(usize),
    /// Goes back from the trials to the lanes.
    HideTrials,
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
    /// A race's trials would have nothing to measure.
    #[error("no attempt can hit on this round, so there are no trials to run")]
    NothingToTry,
    /// It belongs to another view.
    #[error("that cannot be done here")]
    NotHere,
    /// It would change nothing.
    #[error("that is how it is already")]
    Unchanged,
}

impl Refusal {
    /// Refuses for this reason, unless the action `is_open`.
    pub(crate) fn unless(self, is_open: bool) -> Result<(), Self> {
        if is_open { Ok(()) } else { Err(self) }
    }
}

/// Why an action was not done.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// It is not open now. Nothing has changed.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The search failed.
    #[error(transparent)]
    Search(#[from] SearchError),
}
