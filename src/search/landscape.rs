//! Why a search sticks: an attempt's neighbours, and the local optima where climbs end.

use std::collections::BTreeMap;
use std::ops::Range;

use rand::Rng;

use super::strategy::packed::{Evaluator, Layout};
use super::strategy::{Drafter, NotAnAttempt, distance};
use super::{Mix, SearchError, StrategySpec, Survey};
use crate::game::{Round, Seed, Target};
use crate::notation::Attempt;
use crate::parallel;

/// How many climbs a landscape has, unless another number is asked for.
pub const USUAL_CLIMBS: u64 = 100_000;
/// About how many attempts one climb evaluates.
const CLIMB_COST: u64 = 250;
/// The climbs that one thread makes at a time: some milliseconds.
const BATCH: u64 = 4_000;
const BATCHES_AT_ONCE: usize = 1_024;

/// An attempt, with what it comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Valued {
    /// The attempt.
    #[cfg_attr(feature = "serde", serde(rename = "notation"))]
    pub attempt: Attempt,
    /// `None` if it is void.
    pub value: Option<i64>,
    /// How far its magnitude is from the target. `None` if it is void or 0.
    pub away: Option<u64>,
}

impl Valued {
    /// Works out `attempt`, and how far it is from `target`.
    pub fn of(attempt: Attempt, target: Target) -> Self {
        let value = attempt.value();
        let away = value.filter(|&it| it != 0).map(|it| target.away(it.unsigned_abs()));
        Self { attempt, value, away }
    }

    fn rank(&self) -> u64 {
        self.away.unwrap_or(u64::MAX)
    }
}

/// An attempt and its [`neighbours`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Neighbourhood {
    /// The attempt.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub centre: Valued,
    /// Each neighbour once, the nearest first.
    pub neighbours: Vec<Valued>,
}

impl Neighbourhood {
    /// How many neighbours are strictly nearer. With none, the centre is a hit or a local optimum.
    pub fn nearer(&self) -> usize {
        self.neighbours.partition_point(|it| it.rank() < self.centre.rank())
    }
}

/// Every other attempt that [one change](Drafter::vary) can make of `attempt`, within the mix.
///
/// # Errors
///
/// If `attempt` is not of this round and mix, as none is of a round without six tiles.
pub fn neighbours(
    round: Round,
    mix: Mix,
    attempt: &Attempt,
) -> Result<Neighbourhood, NotAnAttempt> {
    Survey::admit(&round.tiles).map_err(|_| NotAnAttempt::Length(attempt.tiles().count()))?;
    let valued = |attempt| Valued::of(attempt, round.target);
    let drafter = Drafter::new(round, mix, Seed(0), &StrategySpec::default());
    let (centre, mut neighbours) = (valued(*attempt), Vec::new());
    drafter.each_neighbour(drafter.copy(attempt)?.layout, |layout| {
        let neighbour = valued(layout.attempt(&round.tiles));
        if neighbour != centre && !neighbours.contains(&neighbour) {
            neighbours.push(neighbour);
        }
    });
    neighbours.sort_by_key(Valued::rank);
    Ok(Neighbourhood { centre, neighbours })
}

/// A magnitude that climbs ended on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct End {
    /// The magnitude.
    pub value: u64,
    /// How far it is from the target. Unless this is 0, it is a local optimum.
    pub away: u64,
    /// The share of the climbs so far that ended there.
    pub share: f64,
    /// The first attempt that one of them ended on.
    pub attempt: Attempt,
}

/// Where steepest climbs end. Each starts from a blind draw, and moves to its nearest neighbour,
/// with ties broken at random, until none is strictly nearer.
///
/// ```
/// use countdown_explorer::game::Seed;
/// use countdown_explorer::search::{Landscape, Mix};
///
/// let mut landscape = Landscape::new("3 6 25 50 75 100 952".parse()?, Mix::USUAL, Seed(1), 2_000)?;
/// landscape.finish(|_done| {});
/// assert_eq!(landscape.ends()[0].value, 950);
/// assert!(landscape.hit_share() < 0.01);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Landscape {
    drafter: Drafter,
    evaluator: Evaluator,
    count: u64,
    tally: Tally,
}

#[derive(Clone, Debug, Default)]
struct Tally {
    climbs: u64,
    steps: u64,
    /// For each magnitude, how many climbs ended there, and where the first did.
    ends: BTreeMap<u64, (u64, Layout)>,
}

impl Tally {
    fn add(&mut self, later: Self) {
        self.climbs += later.climbs;
        self.steps += later.steps;
        for (magnitude, (climbs, layout)) in later.ends {
            self.ends.entry(magnitude).or_insert((0, layout)).0 += climbs;
        }
    }
}

impl Landscape {
    /// A landscape of so many climbs, none yet made.
    ///
    /// # Errors
    ///
    /// If the round does not have six tiles.
    pub fn new(round: Round, mix: Mix, seed: Seed, climbs: u64) -> Result<Self, SearchError> {
        Survey::admit(&round.tiles)?;
        let drafter = Drafter::new(round, mix, seed, &StrategySpec::default());
        let evaluator = Evaluator::new(&round.tiles);
        Ok(Self { drafter, evaluator, count: climbs, tally: Tally::default() })
    }

    /// The round.
    pub fn round(&self) -> Round {
        *self.drafter.round()
    }

    /// The mix.
    pub fn mix(&self) -> Mix {
        self.drafter.mix()
    }

    /// The seed that replays it.
    pub fn seed(&self) -> Seed {
        self.drafter.seed()
    }

    /// How many climbs it is to have.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// How many have been made.
    pub fn done(&self) -> u64 {
        self.tally.climbs
    }

    /// Whether all have.
    pub fn is_finished(&self) -> bool {
        self.done() == self.count
    }

    /// The mean number of steps in a climb.
    pub fn steps(&self) -> f64 {
        self.per_climb(self.tally.steps)
    }

    /// The share of the climbs that hit.
    pub fn hit_share(&self) -> f64 {
        self.per_climb(self.tally.ends.get(&self.round().target.get()).map_or(0, |it| it.0))
    }

    /// Every magnitude that a climb ended on, the likeliest first. A climb that never found a value
    /// has none.
    pub fn ends(&self) -> Vec<End> {
        let Round { tiles, target } = self.round();
        let mut ends =
            Vec::from_iter(self.tally.ends.range(1..).map(|(&value, &(climbs, layout))| {
                let (share, attempt) = (self.per_climb(climbs), layout.attempt(&tiles));
                End { value, away: target.away(value), share, attempt }
            }));
        ends.sort_by(|a, b| b.share.total_cmp(&a.share));
        ends
    }

    /// Makes at least one climb on this thread, and as many as evaluate about `budget` attempts.
    pub fn advance(&mut self, budget: u64) {
        let end = self.done().saturating_add((budget / CLIMB_COST).max(1)).min(self.count);
        self.tally.add(self.climb(self.done()..end));
    }

    /// Makes all the climbs that are left, on the threads of the current `rayon` pool. `progress`
    /// is told how many more are done.
    pub fn finish(&mut self, progress: impl Fn(u64) + Sync) {
        while !self.is_finished() {
            let batches = (self.done()..self.count).step_by(BATCH as usize).take(BATCHES_AT_ONCE);
            let tallies = parallel::map(batches, |first| {
                let tally = self.climb(first..self.count.min(first + BATCH));
                progress(tally.climbs);
                tally
            });
            tallies.into_iter().for_each(|tally| self.tally.add(tally));
        }
    }

    fn per_climb(&self, total: u64) -> f64 {
        total as f64 / self.done().max(1) as f64
    }

    /// Climb *n* is seeded by word *n* of the landscape's seed, so it needs none of the others.
    fn climb(&self, climbs: Range<u64>) -> Tally {
        let (Round { tiles, target }, mut drafter) = (self.round(), self.drafter.clone());
        let magnitude = |layout| self.evaluator.value(layout).map_or(0, i64::unsigned_abs);
        let (mut seeds, mut tally, mut nearest) =
            (self.seed().for_attempts(), Tally::default(), Vec::new());
        seeds.advance(climbs.start.into());
        for _ in climbs {
            drafter.reseed(Seed(seeds.next_u64()));
            let mut current = drafter.fresh().layout;
            let mut away = distance(target, magnitude(current));
            while away > 0 {
                let mut least = away - 1;
                nearest.clear();
                drafter.each_neighbour(current, |neighbour| {
                    let away = distance(target, magnitude(neighbour));
                    if away <= least {
                        if away < least {
                            nearest.clear();
                        }
                        nearest.push(neighbour);
                        least = away;
                    }
                });
                if nearest.is_empty() {
                    break;
                }
                nearest.sort_unstable_by_key(|it| it.key(&tiles));
                nearest.dedup_by_key(|it| it.key(&tiles));
                (current, away) = (nearest[drafter.below(nearest.len())], least);
                tally.steps += 1;
            }
            tally.climbs += 1;
            tally.ends.entry(magnitude(current)).or_insert((0, current)).0 += 1;
        }
        tally
    }
}
