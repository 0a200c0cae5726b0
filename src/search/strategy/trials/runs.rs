//! Many runs of each strategy on one round.

use std::sync::Arc;

use super::{Entrants, Statistics};
use crate::game::Seed;
use crate::search::{Search, SearchError, StrategyKind, Survey};

/// How many runs each strategy gets, unless another number is asked for.
pub const USUAL_TRIALS: usize = 100;
/// Starting a run takes about as long as this many attempts.
const START_COST: u64 = 1_000;

/// One strategy's runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Runs {
    /// The strategy.
    pub strategy: StrategyKind,
    /// For each seed in turn, the attempts to its first hit, or `None` if it was cut off.
    pub trials: Vec<Option<u64>>,
    /// The attempts made by each run that did not hit: 0 where no hit is in reach.
    pub cut_off: u64,
}

impl Runs {
    /// Their statistics.
    pub fn statistics(&self) -> Statistics {
        Statistics::of(&self.trials, self.cut_off)
    }
}

/// Runs of each strategy to its first hit, with the seeds from the entrants' upwards. Each is the
/// run that a [`Search`](crate::search::Search) makes with that strategy and seed.
///
/// ```
/// use std::sync::Arc;
/// use countdown_explorer::search::strategy::trials::{Entrants, Trials};
/// use countdown_explorer::game::Seed;
/// use countdown_explorer::search::Survey;
///
/// let survey = Arc::new(Survey::of("100 2 5 9 8 4 710".parse()?)?);
/// let mut trials = Trials::new(survey, &Entrants::all(Seed(1)), 200);
/// trials.finish(|_done| {})?;
/// let [blind, _methodical, climb, ..] = trials.runs() else { unreachable!() };
/// assert!(trials.gain(&blind.statistics()).unwrap() < 1.3);
/// assert!(trials.gain(&climb.statistics()).unwrap() > 4.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trials {
    survey: Arc<Survey>,
    seed: Seed,
    count: usize,
    runs: Vec<Runs>,
    /// The run that the last budget did not see to its end.
    under_way: Option<Search>,
}

impl Trials {
    /// `count` runs of each strategy, none yet made. Where no hit is in reach, all fail at once.
    pub fn new(survey: Arc<Survey>, entrants: &Entrants, count: usize) -> Self {
        let (trials, cut_off) = match survey.in_reach() {
            0 => (vec![None; count], 0),
            _ => (Vec::new(), entrants.cut_off.unwrap_or(u64::MAX)),
        };
        let runs = |&strategy| Runs { strategy, trials: trials.clone(), cut_off };
        let runs = entrants.strategies().iter().map(runs).collect();
        Self { survey, seed: entrants.seed, count, runs, under_way: None }
    }

    /// What is known of the round.
    pub fn survey(&self) -> &Survey {
        &self.survey
    }

    /// The seed of each strategy's first run.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// How many runs each strategy is to have.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The runs so far, by strategy.
    pub fn runs(&self) -> &[Runs] {
        &self.runs
    }

    /// Each strategy, with the statistics of its runs so far.
    pub fn statistics(&self) -> Vec<(StrategyKind, Statistics)> {
        self.runs.iter().map(|runs| (runs.strategy, runs.statistics())).collect()
    }

    /// How many runs every strategy has had.
    pub fn done(&self) -> usize {
        self.runs.iter().map(|runs| runs.trials.len()).min().unwrap_or(self.count)
    }

    /// Whether every run has been made.
    pub fn is_finished(&self) -> bool {
        self.done() == self.count
    }

    /// Whether any run has hit.
    pub fn has_hit(&self) -> bool {
        self.runs.iter().any(|runs| runs.trials.iter().any(Option::is_some))
    }

    /// `blind`'s exact expected attempts, divided by those in `statistics`. `None` if it has no hits.
    pub fn gain(&self, statistics: &Statistics) -> Option<f64> {
        Some(self.survey.chance().expected_attempts()? / statistics.expected_attempts()?)
    }

    /// Makes up to `budget` attempts on this thread. The strategies take turns at a run.
    ///
    /// # Errors
    ///
    /// [`SearchError::FalseHit`], which is a bug.
    pub fn advance(&mut self, mut budget: u64) -> Result<(), SearchError> {
        while budget > 0 && !self.is_finished() {
            let trial = self.done();
            let seed = self.seed.plus(trial as u64);
            let runs = self.runs.iter_mut().find(|runs| runs.trials.len() == trial);
            let runs = runs.expect("some strategy has had the fewest runs");
            budget = budget.saturating_sub(START_COST).max(1);
            if trial > 0 && !runs.strategy.is_random() {
                runs.trials.push(runs.trials[0]);
                budget -= 1;
                continue;
            }
            let start = || Search::using(Arc::clone(&self.survey), seed, runs.strategy);
            let search = self.under_way.get_or_insert_with(start);
            let before = search.totals().attempts;
            search.advance(budget.min(runs.cut_off - before))?;
            let made = search.totals().attempts;
            budget -= made - before;
            if search.found() > 0 || made == runs.cut_off {
                runs.trials.push((search.found() > 0).then_some(made));
                self.under_way = None;
            }
        }
        Ok(())
    }

    /// Makes all the runs that are left.
    ///
    /// # Errors
    ///
    /// [`SearchError::FalseHit`], which is a bug.
    pub fn finish(&mut self, _: impl Fn(usize) + Sync) -> Result<(), SearchError> {
        self.advance(u64::MAX)
    }
}
