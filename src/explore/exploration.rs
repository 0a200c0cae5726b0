//! One search, with its pace, its sample and what it has found.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::charts::Charting;
use super::history::History;
use super::sample::{Sample, memory_of};
use super::{Hit, Pacing, Row, Setup};
use crate::game::{Round, Seed};
use crate::search::{Event, Goal, HitCounts, Pacer, Search, SearchError, Survey};

/// Near misses are counted for this many attempts, and then in only one such stretch out of several.
/// Where they are common, counting them all would halve the search's speed and show nothing more.
const NEAR_MISS_STRETCH: u64 = 1 << 25;
const STRETCHES_TO_ONE_COUNTED: u64 = 8;

/// Whether attempts are being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// They are.
    Running,
    /// The watcher has paused it.
    Paused,
    /// It has met its goal, and waits to be told to continue.
    Stopped,
}

/// What came of some work, or of an action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    /// What the search found, in order.
    pub events: Vec<Event>,
    /// Whether the bell sounds: an event rings it, and it is not muted.
    pub rings: bool,
    /// Whether the run has started again from its first attempt.
    pub has_restarted: bool,
}

/// A search that somebody is watching. See the [module](super) for an example.
#[derive(Clone, Debug)]
pub struct Exploration {
    pub(super) search: Search,
    pub(super) setup: Setup,
    /// Where it next stops. Continue moves it on.
    pub(super) goal: Goal,
    pub(super) pacing: Pacing,
    pub(super) is_paused: bool,
    pub(super) history: History,
    pub(super) sample: Sample,
    /// The index of a row of the sample.
    pub(super) selected: Option<u64>,
    pub(super) is_inspecting: bool,
    /// The index of the verifier's working that is selected, while they are revealed.
    pub(super) revealed: Option<usize>,
    pub(super) charting: Option<Charting>,
    /// Worked out when the odds of another mix are first wanted.
    pub(super) hit_counts: OnceLock<HitCounts>,
}

impl Exploration {
    /// Weighs `round`, which takes a few milliseconds, and starts a search of it.
    ///
    /// # Errors
    ///
    /// If the round does not have six tiles.
    pub fn new(round: Round, seed: Seed, setup: Setup) -> Result<Self, SearchError> {
        Ok(Self::start(Arc::new(Survey::with_mix(round, setup.mix)?), seed, setup))
    }

    /// `survey` is for the mix of `setup`.
    pub(super) fn start(survey: Arc<Survey>, seed: Seed, setup: Setup) -> Self {
        Self {
            search: Search::using(survey, seed, setup.strategy),
            setup,
            goal: setup.goal,
            pacing: Pacing::new(Pacer::new(setup.pace)),
            is_paused: false,
            history: History::default(),
            sample: Sample::new(setup.sample),
            selected: None,
            is_inspecting: false,
            revealed: None,
            charting: None,
            hit_counts: OnceLock::new(),
        }
    }

    /// Also counts where attempts land, for the charts. That slows the search a little.
    #[must_use]
    pub fn charted(self) -> Self {
        Self { charting: Some(Charting::new(&self.search)), ..self }
    }

    /// The round.
    pub fn round(&self) -> Round {
        self.search.survey().round()
    }

    /// The search, with its seed, its totals and its survey of the round.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// The watcher's choices as they now stand, to carry over to another round.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Where it next stops.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether attempts are being made.
    pub fn state(&self) -> State {
        if self.goal.attempts_left(&self.search) == 0 {
            State::Stopped
        } else if self.is_paused {
            State::Paused
        } else {
            State::Running
        }
    }

    /// Each new solution, in the order found.
    pub fn hits(&self) -> &[Hit] {
        &self.history.hits
    }

    /// How many rows the sample has to scroll through.
    pub fn rows(&self) -> u64 {
        self.sample.rows_up_to(self.search.totals().attempts)
    }

    /// A row of the sample, counting from 0 for the oldest.
    pub fn row(&self, index: u64) -> Option<Row> {
        self.sample.row(&self.search, index)
    }

    /// The index of the selected row.
    pub fn selected(&self) -> Option<u64> {
        self.selected
    }

    /// Lets `time` pass, so that attempts fall due. It makes none: [`work`](Self::work) does.
    pub fn pass(&mut self, time: Duration) {
        if self.state() == State::Running {
            self.pacing.pass(time);
        }
    }

    /// How long it is until an attempt is due, or `None` while the search is still.
    pub fn until_due(&self) -> Option<Duration> {
        (self.state() == State::Running).then(|| self.pacing.until_due())
    }

    /// Whether any attempts are due.
    pub fn has_work(&self) -> bool {
        self.state() == State::Running && self.pacing.due() > 0
    }

    /// Makes the attempts that are due, but no more than `budget` of them.
    ///
    /// # Errors
    ///
    /// If the verifier rejects a hit, which is a bug.
    pub fn work(&mut self, mut budget: u64) -> Result<News, SearchError> {
        let mut news = News::default();
        while self.has_work() && budget > 0 {
            let wanted = budget.min(self.pacing.due()).min(self.goal.attempts_left(&self.search));
            let made = self.advance(wanted, &mut news)?;
            self.pacing.spend(made);
            budget -= made;
        }
        Ok(news)
    }

    /// Makes up to `count` attempts, remembers what they found, and says how many there were.
    pub(super) fn advance(&mut self, count: u64, news: &mut News) -> Result<u64, SearchError> {
        let (before, found) = (self.search.totals().attempts, self.search.found());
        let is_counted = (before / NEAR_MISS_STRETCH).is_multiple_of(STRETCHES_TO_ONE_COUNTED);
        self.search.record_landings(self.charting.is_some() && is_counted);
        for event in self.search.advance(count.min(memory_of(&self.search)))? {
            news.rings |= event.rings() && !self.setup.is_muted;
            news.events.push(event);
            self.history.record(event);
        }
        self.sample.catch_up(&self.search);
        if let Some(charting) = &mut self.charting {
            charting.catch_up(&self.search);
        }
        // A search breaks off at a new solution, so a hit is always its latest attempt.
        let is_hit = self.search.found() > found;
        if is_hit || self.state() == State::Stopped {
            self.sample.pin_latest(&self.search, is_hit);
        }
        Ok(self.search.totals().attempts - before)
    }
}
