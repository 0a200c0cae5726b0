//! One run of the search: making attempts, counting them, and when to stop.

use std::ops::AddAssign;
use std::sync::Arc;

use super::blind::Blind;
use super::judge::Judge;
use super::strategy::driver::Driver;
use super::strategy::history::History;
use super::strategy::packed::Layout;
use super::strategy::{Position, Record, Strategy};
use super::{Event, Finding, SearchError, StrategySpec, Survey};
use crate::game::{Seed, read_number};
use crate::notation::Attempt;
use crate::search::bit_set::BitSet;

/// A search in progress.
///
/// Attempt *n* depends on the round, the mix, the strategy, the seed and *n* alone. So the events
/// are the same however the calls to [`advance`](Self::advance) are cut, and on any number of
/// threads.
#[derive(Debug)]
pub struct Search {
    judge: Judge,
    source: Source,
    spec: StrategySpec,
    seed: Seed,
    totals: Totals,
    landings: bool,
    is_waiting: bool,
}

/// Where the attempts come from.
#[derive(Debug)]
enum Source {
    Blind(Box<Blind>),
    Strategy {
        driver: Box<Driver>,
        history: History,
        /// The layouts that the judge has seen. A climber can make the same hit very often.
        judged: BitSet,
    },
}

impl Search {
    /// A blind search that has made no attempts.
    pub fn new(survey: Arc<Survey>, seed: Seed) -> Self {
        Self::using(survey, seed, StrategySpec::default())
    }

    /// A search by any strategy.
    pub fn using(survey: Arc<Survey>, seed: Seed, strategy: impl Into<StrategySpec>) -> Self {
        let spec = strategy.into();
        let source = match Driver::new(&spec, &survey, seed) {
            Some(driver) => {
                let (history, judged) = (History::default(), BitSet::new(Layout::NUMBERS));
                Source::Strategy { driver, history, judged }
            }
            None => Source::Blind(Box::new(Blind::new(&survey, seed))),
        };
        let (judge, totals) = (Judge::new(survey), Totals::default());
        Self { judge, source, spec, seed, totals, landings: false, is_waiting: false }
    }

    /// A search by a strategy of your own. [`strategy`](super::strategy) has an example.
    pub fn using_own(
        survey: Arc<Survey>,
        seed: Seed,
        strategy: impl Strategy + Clone + 'static,
    ) -> Self {
        Self::using(survey, seed, StrategySpec::own("own", move || strategy.clone()))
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

    /// The survey, for another search to share.
    pub(crate) fn shared_survey(&self) -> Arc<Survey> {
        Arc::clone(self.judge.survey())
    }

    /// The seed that replays it.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Its strategy.
    pub fn spec(&self) -> &StrategySpec {
        &self.spec
    }

    /// Counts over the attempts so far.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// How many proposals were answered from memory, and so are not among the attempts.
    pub fn recalled(&self) -> u64 {
        if let Source::Strategy { driver, .. } = &self.source { driver.context.recalled } else { 0 }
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

    /// Whether the last advance stopped short because the strategy was not
    /// [ready](Strategy::is_ready).
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// Where its strategy stood after each of its latest 600 attempts, the oldest first, but for
    /// those after which it had nothing with a distance. It is empty for `blind`.
    pub fn course(&self) -> Vec<Position> {
        let Source::Strategy { history, .. } = &self.source else { return Vec::new() };
        history.course(&self.survey().round())
    }

    /// Attempt `n`, counting from 1, with where it came from and what became of it.
    ///
    /// A blind search can draw any attempt, even one that it has not made. Any other has only the
    /// latest [`HISTORY`](super::strategy::HISTORY) that it has made.
    pub fn recall(&self, n: u64) -> Option<Record> {
        match &self.source {
            Source::Blind(blind) => {
                let attempt = blind.sample(n, 1).next().filter(|_| n > 0)?;
                Some(Record { attempt, from: None, kept: None })
            }
            Source::Strategy { history, .. } => history.get(n, &self.survey().round().tiles),
        }
    }

    /// Attempt `n` and every `stride`th after it, for as long as they can be
    /// [recalled](Self::recall): without end, for a blind search.
    pub fn sample(&self, n: u64, stride: u64) -> impl Iterator<Item = Attempt> {
        let (mut n, stride) = (n.max(1), stride.max(1));
        // Drawing in turn is much quicker than drawing each from the seed.
        let mut drawn = match &self.source {
            Source::Blind(blind) => Some(blind.sample(n, stride)),
            Source::Strategy { .. } => None,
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

    /// Makes `count` more attempts, but stops early at a new solution, on becoming finished, or to
    /// [wait](Self::is_waiting) for its strategy.
    ///
    /// A long call on a blind search uses the threads of the current `rayon` pool.
    ///
    /// # Errors
    ///
    /// If the strategy has failed, once all that it did before has been returned. Or if the
    /// verifier does not know a hit, which is a bug.
    ///
    /// # Panics
    ///
    /// If the caller's own strategy comes closest with a draft that was written for another mix.
    pub fn advance(&mut self, count: u64) -> Result<Vec<Event>, SearchError> {
        let Self { judge, source, totals, landings, is_waiting, .. } = self;
        let (driver, history, judged) = match source {
            Source::Blind(blind) => return blind.advance(count, judge, totals, *landings),
            Source::Strategy { driver, history, judged } => (driver, history, judged),
        };
        driver.check()?;
        *is_waiting = false;
        let (round, mut events) = (judge.survey().round(), Vec::new());
        for nth in 0..count {
            let Some(made) = driver.next_attempt() else {
                *is_waiting = driver.check().is_ok();
                return if nth == 0 { driver.check().map(|()| events) } else { Ok(events) };
            };
            history.push(&made, std::mem::take(&mut driver.context.drafter.has_restarted));
            let value = made.value.unwrap_or(0);
            totals.attempts += 1;
            totals.void += u64::from(made.value.is_none());
            totals.negative += u64::from(value < 0);
            if made.away <= NEAR {
                totals.count_near(value.unsigned_abs(), round.target.get(), *landings);
            }
            if made.away <= judge.radius()
                && judged.insert(made.draft.layout.number())
                && judge.judge(totals.attempts, driver.spell(&made), value, &mut events)?
            {
                break;
            }
        }
        Ok(events)
    }
}

/// Limits on a run. The first that is reached ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// Stop with this many different solutions, or when the search is finished.
    pub hits: Option<usize>,
    /// Stop after this many attempts.
    pub attempts: Option<u64>,
}

impl Goal {
    /// The 8BS program's: stop at a solution.
    pub const FIRST_HIT: Self = Self { hits: Some(1), attempts: None };

    /// A number of hits that stands for all that are in reach.
    pub const ALL_HITS: usize = usize::MAX;

    /// The goal for these limits. With neither, it is the first hit.
    pub fn of(hits: Option<usize>, attempts: Option<u64>) -> Self {
        if hits.is_none() && attempts.is_none() { Self::FIRST_HIT } else { Self { hits, attempts } }
    }

    /// Reads a number of hits from 1, or `all`.
    pub fn read_hits(text: &str) -> Option<usize> {
        let number = if text == "all" { u64::MAX } else { read_number(text).ok()? };
        (number > 0).then(|| number.try_into().unwrap_or(Self::ALL_HITS))
    }

    /// Writes a number of hits as [`read_hits`](Self::read_hits) reads it.
    pub fn write_hits(hits: usize) -> String {
        if hits == Self::ALL_HITS { "all".to_owned() } else { hits.to_string() }
    }

    /// The most attempts that `search` may still make: 0 once the goal is met.
    pub fn attempts_left(self, search: &Search) -> u64 {
        if self.hits.is_some_and(|hits| search.found() >= hits || search.is_finished()) {
            0
        } else {
            self.attempts.unwrap_or(u64::MAX).saturating_sub(search.totals().attempts)
        }
    }
}

/// Within this distance of the target, a new closest rings the bell and a landing is recorded.
pub const NEAR: u64 = 10;

/// Counts over all the attempts made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// How many there were.
    pub attempts: u64,
    /// How many were negative.
    pub negative: u64,
    /// How many were void.
    pub void: u64,
    /// How many hit, whether or not the solution was new.
    pub hits: u64,
    /// How many landed on each number from [`NEAR`] below the target to as far above. All 0 unless
    /// the search was [asked to record them](Search::recording_landings).
    pub landings: [u64; 2 * NEAR as usize + 1],
}

impl Totals {
    /// Counts an attempt of this magnitude, which is not 0, as a hit and a landing if it is one.
    #[inline]
    pub(super) fn count_near(&mut self, magnitude: u64, target: u64, records_landings: bool) {
        self.hits += u64::from(magnitude == target);
        if records_landings && magnitude.abs_diff(target) <= NEAR {
            self.landings[(magnitude + NEAR - target) as usize] += 1;
        }
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, more: Self) {
        self.attempts += more.attempts;
        self.negative += more.negative;
        self.void += more.void;
        self.hits += more.hits;
        for (landings, more) in self.landings.iter_mut().zip(more.landings) {
            *landings += more;
        }
    }
}
