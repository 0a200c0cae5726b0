//! The three charts of a search. Each sets what has happened against what exact odds expect.

mod closest;
mod landings;
mod solutions;

use std::sync::OnceLock;

use super::chart::LogScale;
use super::{Chart, Exploration};
use crate::search::{Search, StrategyKind};
use landings::Landings;

/// What the charts need besides the history.
#[derive(Clone, Debug)]
pub(super) struct Charting {
    landings: Landings,
    /// Worked out when a chart is first drawn.
    expected: OnceLock<Expected>,
}

#[derive(Clone, Debug)]
struct Expected {
    /// The chance of each bin of the landings.
    shares: Vec<f64>,
    approach: Vec<closest::Milestone>,
}

impl Charting {
    pub fn new(search: &Search) -> Self {
        Self { landings: Landings::new(search.survey().round().target), expected: OnceLock::new() }
    }

    /// Takes in the attempts that `search` has made since the last call.
    pub fn catch_up(&mut self, search: &Search) {
        self.landings.catch_up(search);
    }
}

impl Exploration {
    /// Where attempts land, how the closest has closed in, and how many solutions have been found.
    /// `None` unless it is [`charted`](Self::charted).
    pub fn charts(&self) -> Option<[Chart; 3]> {
        let (charting, survey) = (self.charting.as_ref()?, self.search.survey());
        let expected = charting.expected.get_or_init(|| {
            let spread = survey.spread();
            Expected {
                shares: charting.landings.expected(&spread),
                approach: closest::approach(survey, &spread),
            }
        });
        // The axis of attempts starts long enough for the usual wait, and grows with the run.
        let wait = expected.approach.last().map_or(0, |milestone| milestone.attempts);
        let attempts = self.search.totals().attempts;
        let across = LogScale::up_to(attempts.max(wait.saturating_mul(3)).max(100) as f64);
        let odds =
            if self.setup.strategy == StrategyKind::Blind { "expected" } else { "blind's odds" };
        Some([
            charting.landings.chart(&expected.shares, odds),
            closest::chart(&self.history.closests, attempts, &expected.approach, across, odds),
            solutions::chart(survey, self.hits(), attempts, across, odds),
        ])
    }
}
