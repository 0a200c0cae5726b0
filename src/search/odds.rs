//! The exact odds of the blind search. Every attempt is weighed, and none is sampled.

use std::f64::consts::LN_2;

use super::Mix;
use super::parts::{PartId, Parts};
use super::space::{Space, Tracer};
use crate::game::{Round, Target, Tiles};

/// The chance that one attempt succeeds. Attempts are independent, so the wait for the first
/// success is geometric.
///
/// ```
/// use countdown_explorer::search::Survey;
///
/// let chance = Survey::of("3 5 6 7 7 10 759".parse()?)?.chance();
/// assert_eq!(chance.expected_attempts().map(f64::round), Some(122_615.0));
/// assert_eq!(chance.median_attempts(), Some(84_991));
/// assert!((chance.within(84_991) - 0.5).abs() < 1e-5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Chance(pub(super) f64);

impl Chance {
    /// The chance itself, from 0 to 1.
    pub fn get(self) -> f64 {
        self.0
    }

    /// The mean number of attempts up to the first success. `None` if there can be none.
    pub fn expected_attempts(self) -> Option<f64> {
        (self.0 > 0.0).then(|| self.0.recip())
    }

    /// The number of attempts within which half of all searches succeed.
    pub fn median_attempts(self) -> Option<u64> {
        (self.0 > 0.0).then(|| (-LN_2 / self.log_of_failure()).ceil().max(1.0) as u64)
    }

    /// The chance of a success within so many attempts.
    pub fn within(self, attempts: u64) -> f64 {
        if attempts == 0 { 0.0 } else { libm::expm1(self.log_of_failure() * attempts as f64).abs() }
    }

    fn log_of_failure(self) -> f64 {
        libm::log1p(-self.0)
    }
}

impl std::iter::Sum for Chance {
    /// The chance of any of several outcomes that exclude each other.
    fn sum<I: Iterator<Item = Self>>(chances: I) -> Self {
        Self(chances.fold(0.0, |sum, chance| sum + chance.0).min(1.0))
    }
}

/// A number of equally likely draws. A draw is a length, an order of all six tiles and five
/// symbols, of which a short attempt uses only the first.
pub(super) type Weight = u128;

/// A length that a mix draws.
#[derive(Clone, Copy)]
struct Length {
    tiles: usize,
    /// What a weight in the [`Space`] is multiplied by, to make a [`Weight`].
    factor: Weight,
}

/// What a mix makes attempts weigh.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale(Mix);

impl Scale {
    pub fn of(mix: Mix) -> Self {
        Self(mix.in_lowest_terms())
    }

    fn space(self, tiles: Tiles) -> Space {
        Space::of(tiles, self.0.symbols)
    }

    fn lengths(self) -> impl Iterator<Item = Length> {
        let weighted = Mix::LENGTHS.into_iter().zip(self.0.lengths.get());
        weighted.filter(|&(_, weight)| weight > 0).map(move |(tiles, weight)| {
            let unused = Tiles::USUAL - tiles;
            Length { tiles, factor: Weight::from(weight) * self.draws(unused, unused) }
        })
    }

    /// The weight of every draw.
    fn whole(self) -> Weight {
        Weight::from(self.0.lengths.total()) * self.draws(Tiles::USUAL, Tiles::USUAL - 1)
    }

    /// The ways in which so many tiles and symbols can fall.
    fn draws(self, tiles: usize, symbols: usize) -> Weight {
        let orders: Weight = (1..=tiles as Weight).product();
        orders * Weight::from(self.0.symbols.total()).pow(symbols as u32)
    }

    pub fn chance(self, weight: Weight) -> Chance {
        Chance(weight as f64 / self.whole() as f64)
    }
}

/// The weights of what matters about a round's attempts.
#[derive(Default)]
pub(super) struct Weighing {
    pub negative: Weight,
    pub void: Weight,
    /// The least distance of any attempt from the target. `None` if all are void.
    pub away: Option<u64>,
    /// The hits, each as one of `parts`. One may come more than once.
    pub hits: Vec<(PartId, Weight)>,
    pub parts: Parts,
}

impl Weighing {
    pub fn of(round: &Round, scale: Scale) -> Self {
        let space = scale.space(round.tiles);
        let mut tracer = Tracer::new(&space, Parts::default());
        let mut weighing = Self { void: scale.whole(), ..Self::default() };
        let mut least_away = u64::MAX;
        for length in scale.lengths() {
            let (mut negative, mut not_void) = (0, 0);
            space.each_value(length.tiles, |value, weight| {
                not_void += weight;
                negative += if value < 0 { weight } else { 0 };
                let away = round.target.away(value.unsigned_abs());
                if away < least_away && value != 0 {
                    least_away = away;
                }
            });
            weighing.negative += Weight::from(negative) * length.factor;
            weighing.void -= Weight::from(not_void) * length.factor;
            for (hit, weight) in tracer.hits(length.tiles, round.target) {
                weighing.hits.push((hit, Weight::from(weight) * length.factor));
            }
        }
        let away = (least_away < u64::MAX).then_some(least_away);
        Self { away, parts: tracer.accounts, ..weighing }
    }
}

/// The exact distribution of the blind search's attempts, from
/// [`Survey::spread`](crate::search::Survey::spread). Void attempts land nowhere.
///
/// Each call goes through every value, which takes some milliseconds. Ask for all the ranges of a
/// chart at once, and keep the answer.
///
/// ```
/// use countdown_explorer::search::Survey;
///
/// let survey = Survey::of("100 2 5 9 8 4 710".parse()?)?;
/// let spread = survey.spread();
/// assert_eq!(spread.values(&[i64::MIN, 0]), [survey.negative()]);
/// assert_eq!(spread.within(&[0, 10])[0], survey.chance());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Spread {
    space: Space,
    scale: Scale,
    target: Target,
}

impl Spread {
    pub(super) fn of(round: Round, scale: Scale) -> Self {
        Self { space: scale.space(round.tiles), scale, target: round.target }
    }

    /// The chance of a value from each of `edges` to just below the next. There is one fewer chance
    /// than there are edges.
    ///
    /// # Panics
    ///
    /// If the edges are not in order.
    pub fn values(&self, edges: &[i64]) -> Vec<Chance> {
        let weights = self.weigh(edges, Some);
        (1..edges.len()).map(|range| self.scale.chance(weights[range])).collect()
    }

    /// The chance of landing no further from the target than each of `distances`. As in the search,
    /// signs are ignored and 0 is never close.
    ///
    /// # Panics
    ///
    /// If the distances are not in order.
    pub fn within(&self, distances: &[u64]) -> Vec<Chance> {
        let edges = Vec::from_iter(distances.iter().map(|distance| distance.saturating_add(1)));
        let away = |value: i64| (value != 0).then(|| self.target.away(value.unsigned_abs()));
        let (mut total, weights) = (0, self.weigh(&edges, away));
        let running_totals = weights[..edges.len()].iter().map(|weight| {
            total += weight;
            self.scale.chance(total)
        });
        running_totals.collect()
    }

    /// The weight of the values whose keys are below the first edge, between each two, and beyond.
    fn weigh<K: Ord>(&self, edges: &[K], key: impl Fn(i64) -> Option<K>) -> Vec<Weight> {
        assert!(edges.is_sorted(), "the edges are not in order");
        let mut weights = vec![0; edges.len() + 1];
        for length in self.scale.lengths() {
            let mut range = 0;
            self.space.each_value(length.tiles, |value, weight| {
                let Some(key) = key(value) else { return };
                // Values come in runs that rise or fall, so most are in the range of the one before.
                let is_too_low = range > 0 && key < edges[range - 1];
                if is_too_low || edges.get(range).is_some_and(|edge| *edge <= key) {
                    range = edges.partition_point(|edge| *edge <= key);
                }
                weights[range] += Weight::from(weight) * length.factor;
            });
        }
        weights
    }
}
