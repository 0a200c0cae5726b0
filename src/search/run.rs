//! One run of the search.

use std::sync::Arc;

use super::blind::Blind;
use super::judge::Judge;
use super::strategy::{Record, Referee, Steered, Strategy};
use super::{Event, Finding, SearchError, StrategyKind, Survey, Totals};
use crate::game::Seed;
use crate::notation::Attempt;

/// A search in progress.
///
/// Attempt *n* depends on the round, the mix, the strategy, the seed and *n* alone. So the events
/// are the same however the calls to [`advance`](Self::advance) are cut, and on any number of
/// threads.
#[derive(Clone, Debug)]
pub struct Search {
    judge: Judge,
    method: Method,
    strategy: Option<StrategyKind>,
    seed: Seed,
    totals: Totals,
    landings: bool,
}

/// Where the attempts come from.
#[derive(Clone, Debug)]
enum Method {
    Blind(Box<Blind>),
    Steered(Box<Steered>),
}

impl Search {
    /// A blind search that has made no attempts.
    pub fn new(survey: Arc<Survey>, seed: Seed) -> Self {
        Self::using(survey, seed, StrategyKind::Blind)
    }

    /// A search by one of the strategies that come with the library.
    pub fn using(survey: Arc<Survey>, seed: Seed, strategy: StrategyKind) -> Self {
        let referee = strategy.referee(survey.round(), survey.mix(), seed);
        Self::start(survey, seed, Some(strategy), referee)
    }

    /// A search by a strategy of your own. [`strategy`](super::strategy) has an example.
    pub fn using_own(
        survey: Arc<Survey>,
        seed: Seed,
        strategy: impl Strategy + Clone + 'static,
    ) -> Self {
        let referee = Referee::new(strategy, survey.round(), survey.mix(), seed);
        Self::start(survey, seed, None, Some(referee))
    }

    fn start(
        survey: Arc<Survey>,
        seed: Seed,
        strategy: Option<StrategyKind>,
        referee: Option<Referee>,
    ) -> Self {
        let method = match referee {
            Some(referee) => Method::Steered(Box::new(Steered::new(referee))),
            None => Method::Blind(Box::new(Blind::new(&survey, seed))),
        };
        let (judge, totals) = (Judge::new(survey), Totals::default());
        Self { judge, method, strategy, seed, totals, landings: false }
    }

    /// Also fills [`Totals::landings`], which slows the search on low targets.
    #[must_use]
    pub fn recording_landings(self) -> Self {
        Self { landings: true, ..self }
    }

    /// Stops or starts filling [`Totals::landings`].
    pub(crate) fn record_landings(&mut self, is_recording: bool) {
        self.landings = is_recording;
    }

    /// What is known of the round.
    pub fn survey(&self) -> &Survey {
        self.judge.survey()
    }

    /// The same, for another search to share.
    pub(crate) fn shared_survey(&self) -> Arc<Survey> {
        Arc::clone(self.judge.survey())
    }

    /// The seed that replays it.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Its strategy, or `None` if that is the caller's own.
    pub fn strategy(&self) -> Option<StrategyKind> {
        self.strategy
    }

    /// Counts over the attempts so far.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// The closest so far.
    pub fn closest(&self) -> Option<Finding> {
        self.judge.closest()
    }

    /// How many different solutions have been found.
    pub fn found(&self) -> usize {
        self.judge.found()
    }

    /// Whether it has found every solution in reach or, with none, is as near as it can get.
    pub fn is_finished(&self) -> bool {
        self.judge.is_finished()
    }

    /// Attempt `n`, counting from 1, with where it came from and what became of it.
    ///
    /// A blind search can draw any attempt, even one that it has not made. Any other has only the
    /// latest [`RECALLED`](super::strategy::RECALLED) that it has made.
    pub fn recall(&self, n: u64) -> Option<Record> {
        match &self.method {
            Method::Blind(blind) => {
                let attempt = blind.sample(n, 1).next().filter(|_| n > 0)?;
                Some(Record { attempt, from: None, kept: None })
            }
            Method::Steered(steered) => steered.recall(n, &self.survey().round().tiles),
        }
    }

    /// Attempt `n` and every `stride`th after it, for as long as they can be
    /// [recalled](Self::recall): without end, for a blind search.
    pub fn sample(&self, n: u64, stride: u64) -> impl Iterator<Item = Attempt> {
        let (mut n, stride) = (n.max(1), stride.max(1));
        // Drawing in turn is much quicker than drawing each from the seed.
        let mut drawn = match &self.method {
            Method::Blind(blind) => Some(blind.sample(n, stride)),
            Method::Steered(_) => None,
        };
        std::iter::from_fn(move || {
            if let Some(drawn) = &mut drawn {
                return drawn.next();
            }
            let record = self.recall(n)?;
            n = n.saturating_add(stride);
            Some(record.attempt)
        })
    }

    /// Makes `count` more attempts, but stops early at a new solution, or on becoming finished.
    ///
    /// A long call on a blind search uses the threads of the current `rayon` pool.
    ///
    /// # Errors
    ///
    /// If the verifier does not know a hit, which is a bug.
    ///
    /// # Panics
    ///
    /// If the caller's own strategy comes closest with a draft that was written for another mix.
    pub fn advance(&mut self, count: u64) -> Result<Vec<Event>, SearchError> {
        let Self { judge, totals, landings, .. } = self;
        match &mut self.method {
            Method::Blind(blind) => blind.advance(count, judge, totals, *landings),
            Method::Steered(steered) => steered.advance(count, judge, totals, *landings),
        }
    }
}
