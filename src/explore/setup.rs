//! How somebody likes to watch.

use crate::search::{Goal, Mix, Pace, StrategyKind, USUAL_SAMPLE};

/// The choices that last from one round to the next. The default is the 8BS program's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Where a new search first stops.
    pub goal: Goal,
    /// How fast it goes.
    pub pace: Pace,
    /// One attempt in this many is shown, or none for 0.
    pub sample: u64,
    /// Whether the bell is silent.
    pub is_muted: bool,
    /// How often each length and symbol is drawn.
    pub mix: Mix,
    /// How the next attempt is made.
    pub strategy: StrategyKind,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            goal: Goal::FIRST_HIT,
            pace: Pace::Ramp,
            sample: USUAL_SAMPLE,
            is_muted: false,
            mix: Mix::USUAL,
            strategy: StrategyKind::Blind,
        }
    }
}
