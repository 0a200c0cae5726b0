//! Measuring strategies: many runs of each to its first hit, and their statistics.
//!
//! [`Trials`] runs some [`Entrants`] on one round. Each strategy's [`Runs`] give a [`Statistics`],
//! and a [`League`] adds up the trials of many rounds.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::game::Seed;
use crate::parallel;
use crate::search::blind::FirstHits;
use crate::search::strategy::driver::Driver;
use crate::search::{Event, Finding, Goal, Search, SearchError, StrategySpec, Survey};

/// How many runs each strategy gets, unless another number is asked for.
pub const USUAL_TRIALS: usize = 100;
/// Where a program's runs are cut off, unless a cut-off is given.
const PROGRAM_CUT_OFF: u64 = 100_000;
/// Starting a run takes about as long as this many attempts.
const START_COST: u64 = 1_000;
/// The most attempts that a run makes between two reports of progress.
const SLICE: u64 = 1 << 22;

/// The strategies in a race, and what they all share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrants {
    strategies: Vec<StrategySpec>,
    /// The seed of each strategy's first run.
    pub seed: Seed,
    /// A run that has not hit after this many attempts is stopped, and is a failure.
    pub cut_off: Option<u64>,
}

impl Entrants {
    /// Every built-in strategy, with no cut-off.
    pub fn all(seed: Seed) -> Self {
        Self { strategies: StrategySpec::built_in(), seed, cut_off: None }
    }

    /// Each of `named` once, in the order given, or [all](Self::all) if none is named.
    pub fn of(named: &[StrategySpec], seed: Seed) -> Self {
        let firsts = named.iter().enumerate().filter(|&(at, it)| !named[..at].contains(it));
        let strategies = firsts.map(|(_, strategy)| strategy.clone()).collect();
        if named.is_empty() { Self::all(seed) } else { Self { strategies, seed, cut_off: None } }
    }

    /// The strategies: at least one, and none twice.
    pub fn strategies(&self) -> &[StrategySpec] {
        &self.strategies
    }

    /// Where a strategy's runs are cut off. Unless one is given, only a program's are: at 100,000.
    pub fn cut_off_for(&self, strategy: &StrategySpec) -> Option<u64> {
        self.cut_off.or(strategy.is_program().then_some(PROGRAM_CUT_OFF))
    }

    /// For a run with each of `seeds`, each new closest up to its first hit or its cut-off. The runs
    /// are made on the threads of the current `rayon` pool.
    ///
    /// # Errors
    ///
    /// As for [`Search::advance`].
    pub fn trace(
        &self,
        survey: &Arc<Survey>,
        strategy: &StrategySpec,
        seeds: &[Seed],
    ) -> Result<Vec<Vec<Finding>>, SearchError> {
        let goal = Goal { attempts: self.cut_off_for(strategy), ..Goal::FIRST_HIT };
        // A strategy that takes no chances would only make its first run again.
        let different = if strategy.is_random() { seeds.len() } else { 1 };
        let runs = parallel::try_map(seeds.iter().take(different), |&seed| {
            let mut search = Search::using(Arc::clone(survey), seed, strategy);
            let mut events = Vec::new();
            while let left @ 1.. = goal.attempts_left(&search) {
                events.extend(search.advance(left)?);
            }
            events.retain(|event| matches!(event, Event::Closest(_)));
            Ok(Vec::from_iter(events.iter().map(Event::finding).copied()))
        })?;
        Ok(runs.into_iter().cycle().take(seeds.len()).collect())
    }
}

/// One strategy's runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Runs {
    /// The strategy.
    pub strategy: StrategySpec,
    /// For each seed in turn, the attempts to its first hit, or `None` if it was cut off.
    pub trials: Vec<Option<u64>>,
    /// The attempts made by each run that did not hit: 0 where no hit is in reach.
    pub cut_off: u64,
    /// The proposals, over all the runs, that memory answered for free.
    pub recalled: u64,
}

impl Runs {
    /// Their statistics.
    pub fn statistics(&self) -> Statistics {
        Statistics::of(&self.trials, self.cut_off)
    }

    /// The share of all proposals that were recalled.
    pub fn recalled_share(&self) -> f64 {
        self.statistics().share_beside_attempts(self.recalled)
    }
}

/// A run to its first hit, without the judge and the history that a whole search keeps.
#[derive(Debug)]
struct Run {
    seed: Seed,
    /// `None` for `blind`.
    driver: Option<Box<Driver>>,
    made: u64,
    cut_off: u64,
    has_hit: bool,
}

impl Run {
    fn is_over(&self) -> bool {
        self.has_hit || self.made == self.cut_off
    }

    fn recalled(&self) -> u64 {
        self.driver.as_ref().map_or(0, |driver| driver.context.recalled)
    }

    /// Makes up to `count` attempts, and says how many. It makes fewer to wait for its strategy.
    fn advance(
        &mut self,
        count: u64,
        survey: &Survey,
        blind: &FirstHits,
    ) -> Result<u64, SearchError> {
        let (start, end) = (self.made, self.cut_off.min(self.made.saturating_add(count)));
        let Some(driver) = &mut self.driver else {
            let hit = blind.between(self.seed, start..end)?;
            (self.made, self.has_hit) = (hit.unwrap_or(end), hit.is_some());
            return Ok(self.made - start);
        };
        while self.made < end
            && let Some(made) = driver.next_attempt()
        {
            self.made += 1;
            if made.away == 0 {
                survey.verify(&driver.spell(&made))?;
                self.has_hit = true;
                break;
            }
        }
        driver.check().map(|()| self.made - start)
    }
}

/// Runs of each strategy to its first hit, with the seeds from the entrants' upwards. Each is the
/// run that a [`Search`] makes with that strategy and seed.
///
/// ```
/// use std::sync::Arc;
/// use countdown_explorer::game::Seed;
/// use countdown_explorer::search::{Entrants, Survey, Trials};
///
/// let survey = Arc::new(Survey::of("100 2 5 9 8 4 710".parse()?)?);
/// let mut trials = Trials::new(survey, &Entrants::all(Seed(1)), 200);
/// trials.finish(|_done| {})?;
/// let [blind, _methodical, climb, ..] = trials.runs() else { unreachable!() };
/// assert!(trials.gain(&blind.statistics()).unwrap() < 1.3);
/// assert!(trials.gain(&climb.statistics()).unwrap() > 4.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Trials {
    survey: Arc<Survey>,
    seed: Seed,
    count: usize,
    runs: Vec<Runs>,
    /// The run that the last budget did not see to its end.
    under_way: Option<Run>,
}

impl Trials {
    /// `count` runs of each strategy, none yet made. Where no hit is in reach, all fail at once.
    pub fn new(survey: Arc<Survey>, entrants: &Entrants, count: usize) -> Self {
        let runs = entrants.strategies().iter().map(|strategy| {
            let (trials, cut_off) = match survey.in_reach() {
                0 => (vec![None; count], 0),
                _ => (Vec::new(), entrants.cut_off_for(strategy).unwrap_or(u64::MAX)),
            };
            Runs { strategy: strategy.clone(), trials, cut_off, recalled: 0 }
        });
        Self { runs: runs.collect(), survey, seed: entrants.seed, count, under_way: None }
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
    pub fn statistics(&self) -> Vec<(StrategySpec, Statistics)> {
        self.runs.iter().map(|runs| (runs.strategy.clone(), runs.statistics())).collect()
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

    fn start(&self, lane: usize, trial: usize) -> Run {
        let (runs, seed) = (&self.runs[lane], self.seed.plus(trial as u64));
        let driver = Driver::new(&runs.strategy, &self.survey, seed);
        Run { seed, driver, made: 0, cut_off: runs.cut_off, has_hit: false }
    }

    /// Makes up to `budget` attempts on this thread. The strategies take turns at a run, and it
    /// returns early if one is not ready.
    ///
    /// # Errors
    ///
    /// If a strategy fails, or the verifier does not know a hit, which is a bug.
    pub fn advance(&mut self, mut budget: u64) -> Result<(), SearchError> {
        let survey = Arc::clone(&self.survey);
        let blind = FirstHits::new(&survey);
        while budget > 0 && !self.is_finished() {
            let trial = self.done();
            let lane = self.runs.iter().take_while(|runs| runs.trials.len() > trial).count();
            budget = budget.saturating_sub(START_COST).max(1);
            // A strategy that takes no chances would only make its first run again.
            if trial > 0 && !self.runs[lane].strategy.is_random() {
                self.runs[lane].trials.extend_from_within(..1);
                budget -= 1;
                continue;
            }
            let mut run = self.under_way.take().unwrap_or_else(|| self.start(lane, trial));
            budget -= run.advance(budget, &survey, &blind)?;
            if !run.is_over() {
                self.under_way = Some(run);
                break;
            }
            self.runs[lane].trials.push(run.has_hit.then_some(run.made));
            self.runs[lane].recalled += run.recalled();
        }
        Ok(())
    }

    /// Makes all the runs that are left, on the threads of the current `rayon` pool. `progress` is
    /// told how many more are done, of [`count`](Self::count) for each strategy.
    ///
    /// # Errors
    ///
    /// As for [`advance`](Self::advance).
    pub fn finish(&mut self, progress: impl Fn(usize) + Sync) -> Result<(), SearchError> {
        self.finish_counting(|runs, _| progress(runs))
    }

    /// Does as [`finish`](Self::finish), but tells `progress` how many more attempts have been made
    /// too, even in the middle of a long run.
    ///
    /// # Errors
    ///
    /// As for [`advance`](Self::advance).
    pub fn finish_counting(
        &mut self,
        progress: impl Fn(usize, u64) + Sync,
    ) -> Result<(), SearchError> {
        self.under_way = None;
        // Small enough that the threads end together, and large enough to be worth sharing out.
        let batch = (self.count / 256).clamp(1, 4_096);
        let mut batches = Vec::new();
        for (lane, runs) in self.runs.iter().enumerate() {
            let wanted = if runs.strategy.is_random() { self.count } else { self.count.min(1) };
            let firsts = (runs.trials.len()..wanted).step_by(batch);
            batches.extend(firsts.map(|first| (lane, first..wanted.min(first + batch))));
        }
        // A program is the likeliest to fail, and its user should not wait for the rest to hear.
        batches.sort_by_key(|(lane, _)| !self.runs[*lane].strategy.is_program());
        let (blind, failure) = (FirstHits::new(&self.survey), OnceLock::new());
        let made = parallel::map(batches, |(lane, trials)| {
            let (mut hits, mut recalled, mut unreported) = (Vec::with_capacity(trials.len()), 0, 0);
            for trial in trials.take_while(|_| failure.get().is_none()) {
                let mut run = self.start(lane, trial);
                while !run.is_over() && failure.get().is_none() {
                    match run.advance(SLICE, &self.survey, &blind) {
                        Ok(made) => unreported += made,
                        Err(error) => _ = failure.set(error),
                    }
                    if !run.is_over() {
                        progress(0, std::mem::take(&mut unreported));
                    }
                }
                hits.push(run.has_hit.then_some(run.made));
                recalled += run.recalled();
            }
            progress(hits.len(), unreported);
            (lane, hits, recalled)
        });
        failure.into_inner().map_or(Ok(()), Err)?;
        for (lane, hits, recalled) in made {
            self.runs[lane].trials.extend(hits);
            self.runs[lane].recalled += recalled;
        }
        for runs in self.runs.iter_mut().filter(|runs| runs.trials.len() < self.count) {
            progress(self.count - runs.trials.len(), 0);
            runs.trials.resize(self.count, runs.trials[0]);
        }
        Ok(())
    }
}

impl Survey {
    /// [`Trials`] of `blind` alone: the attempts that each of `count` runs took, with the seeds
    /// from `seed` upwards. There are none if no attempt can hit.
    ///
    /// ```
    /// use countdown_explorer::{game::Seed, search::Survey};
    ///
    /// let survey = Survey::of("100 2 5 9 8 4 710".parse()?)?;
    /// let trials = survey.trials(Seed(1), 1_000, |_done| {})?;
    /// let mean = trials.iter().sum::<u64>() as f64 / 1_000.0;
    /// assert!((mean * survey.chance().get() - 1.0).abs() < 0.1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the verifier does not know a hit, which is a bug.
    pub fn trials(
        &self,
        seed: Seed,
        count: usize,
        progress: impl Fn(usize) + Sync,
    ) -> Result<Vec<u64>, SearchError> {
        let blind = Entrants::of(&[StrategySpec::default()], seed);
        let mut trials = Trials::new(Arc::new(self.clone()), &blind, count);
        trials.finish(progress)?;
        Ok(trials.runs[0].trials.iter().flatten().copied().collect())
    }
}

/// Trials on many rounds, added up. A round in which no hit is in reach is left out.
#[derive(Clone, Debug, PartialEq)]
pub struct League {
    standings: Vec<Standing>,
}

/// How one strategy has done in a [`League`].
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The strategy.
    pub strategy: StrategySpec,
    /// Its runs on all the rounds together.
    pub statistics: Statistics,
    /// On how many rounds no other strategy had fewer expected attempts.
    pub wins: u64,
    /// The proposals that memory answered for free.
    pub recalled: u64,
    rounds: u64,
    /// The sum of the logarithms of its gains: minus infinity after a round in which it never hit.
    log_gains: f64,
}

impl Standing {
    /// The geometric mean of its [gains](Trials::gain). `None` unless it hit in every round.
    pub fn gain(&self) -> Option<f64> {
        let mean = self.log_gains / self.rounds as f64;
        mean.is_finite().then(|| libm::exp(mean))
    }

    /// The share of all proposals that were recalled.
    pub fn recalled_share(&self) -> f64 {
        self.statistics.share_beside_attempts(self.recalled)
    }
}

impl League {
    /// A league of no rounds.
    pub fn new(entrants: &Entrants) -> Self {
        let standing = |strategy: &StrategySpec| Standing {
            strategy: strategy.clone(),
            statistics: Statistics::default(),
            wins: 0,
            recalled: 0,
            rounds: 0,
            log_gains: 0.0,
        };
        Self { standings: entrants.strategies().iter().map(standing).collect() }
    }

    /// Adds one round's trials, which are of the same entrants.
    pub fn add(&mut self, trials: &Trials) {
        if trials.survey().in_reach() == 0 {
            return;
        }
        let by_strategy = Vec::from_iter(trials.runs().iter().map(|runs| runs.statistics()));
        let best = by_strategy.iter().filter_map(|it| trials.gain(it)).reduce(f64::max);
        for ((standing, statistics), runs) in
            self.standings.iter_mut().zip(&by_strategy).zip(trials.runs())
        {
            standing.recalled += runs.recalled;
            standing.statistics.add(statistics);
            let gain = trials.gain(statistics);
            standing.wins += u64::from(gain.is_some() && gain == best);
            standing.rounds += 1;
            standing.log_gains += gain.map_or(f64::NEG_INFINITY, libm::log);
        }
    }

    /// How many rounds it counts.
    pub fn rounds(&self) -> u64 {
        self.standings[0].rounds
    }

    /// Each strategy's standing, in the order of the entrants.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }
}

/// How many attempts each run took to its first hit. A run that was cut off is a failure: it counts
/// among the runs, and its attempts among the attempts.
///
/// ```
/// use countdown_explorer::search::strategy::trials::Statistics;
///
/// let statistics = Statistics::of(&[Some(100), Some(300), None, Some(200)], 1_200);
/// assert_eq!(statistics.solved_within(250), 0.5);
/// assert_eq!(statistics.median_attempts(), Some(200));
/// assert_eq!(statistics.expected_attempts(), Some(600.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// How many runs hit at each number of attempts.
    hit_at: BTreeMap<u64, u64>,
    /// How many were cut off at each.
    cut_off_at: BTreeMap<u64, u64>,
}

/// A range that holds the true value 19 times in 20.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Interval {
    /// Its lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

/// A corner of the curve of runs solved against attempts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// A number of attempts at which some run hit.
    pub attempts: u64,
    /// The share of all runs that had hit by then.
    pub share: f64,
}

impl Statistics {
    /// Of runs that each hit after so many attempts or, if `None`, were stopped at `cut_off`.
    pub fn of(runs: &[Option<u64>], cut_off: u64) -> Self {
        let mut statistics = Self::default();
        for run in runs {
            match *run {
                Some(attempts) => *statistics.hit_at.entry(attempts).or_default() += 1,
                None => *statistics.cut_off_at.entry(cut_off).or_default() += 1,
            }
        }
        statistics
    }

    /// Adds the runs of `other`.
    pub fn add(&mut self, other: &Self) {
        for (own, more) in
            [(&mut self.hit_at, &other.hit_at), (&mut self.cut_off_at, &other.cut_off_at)]
        {
            for (&attempts, &runs) in more {
                *own.entry(attempts).or_default() += runs;
            }
        }
    }

    /// How many runs there were.
    pub fn runs(&self) -> u64 {
        self.hits() + self.cut_off_at.values().sum::<u64>()
    }

    /// How many of them hit.
    pub fn hits(&self) -> u64 {
        self.hit_at.values().sum()
    }

    /// The share of runs that hit within so many attempts.
    pub fn solved_within(&self, attempts: u64) -> f64 {
        let hits: u64 = self.hit_at.range(..=attempts).map(|(_, runs)| runs).sum();
        hits as f64 / self.runs().max(1) as f64
    }

    /// The share of runs solved against attempts, from the quickest run to the slowest that hit.
    pub fn curve(&self) -> impl Iterator<Item = Point> {
        let (mut hits, all) = (0, self.runs());
        self.hit_at.iter().map(move |(&attempts, runs)| {
            hits += runs;
            Point { attempts, share: hits as f64 / all as f64 }
        })
    }

    /// The fewest attempts within which this share of the runs hit. `None` if too many were cut off.
    pub fn attempts_for(&self, share: f64) -> Option<u64> {
        self.curve().find(|point| point.share >= share).map(|point| point.attempts)
    }

    /// The attempts within which half of the runs hit.
    pub fn median_attempts(&self) -> Option<u64> {
        self.attempts_for(0.5)
    }

    /// All attempts made, divided by the hits: what a hit costs if each run that is cut off is
    /// followed by another. `None` if none hit.
    pub fn expected_attempts(&self) -> Option<f64> {
        (self.hits() > 0).then(|| self.attempts() / self.hits() as f64)
    }

    fn attempts(&self) -> f64 {
        sum(&self.hit_at, |it| it) + sum(&self.cut_off_at, |it| it)
    }

    fn share_beside_attempts(&self, recalled: u64) -> f64 {
        recalled as f64 / (recalled as f64 + self.attempts()).max(1.0)
    }

    /// The interval of [`expected_attempts`](Self::expected_attempts). `None` under three hits.
    ///
    /// That is a ratio of two sums, whose error follows from how far each run's attempts are from
    /// what the ratio allows for its hit, or for none. Waits are skewed, so the error is applied as
    /// a factor.
    pub fn interval(&self) -> Option<Interval> {
        let (runs, hits) = (self.runs() as f64, self.hits() as f64);
        let expected = self.expected_attempts().filter(|_| hits >= 3.0)?;
        let squares = sum(&self.hit_at, |attempts| (attempts - expected) * (attempts - expected))
            + sum(&self.cut_off_at, |attempts| attempts * attempts);
        let relative_error = (squares * runs / (runs - 1.0)).sqrt() / (expected * hits);
        let factor = libm::exp(students_t(hits - 1.0) * relative_error);
        Some(Interval { low: expected / factor, high: expected * factor })
    }
}

/// The sum over some runs of a function of each one's attempts.
fn sum(runs_at: &BTreeMap<u64, u64>, of_attempts: impl Fn(f64) -> f64) -> f64 {
    runs_at.iter().map(|(&attempts, &runs)| of_attempts(attempts as f64) * runs as f64).sum()
}

/// How many standard errors hold 95 % of Student's distribution, by its series in 1 / `freedom`.
/// It is within 1 % from two degrees of freedom.
fn students_t(freedom: f64) -> f64 {
    [1.589, 2.556, 2.822, 2.372, 1.960].into_iter().fold(0.0, |sum, term| sum / freedom + term)
}
