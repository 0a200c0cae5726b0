//! Where attempts land.

use super::chance::Chance;
use super::scale::{Scale, Weight};
use crate::game::{Round, Target};
use crate::search::space::Space;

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
    pub(in crate::search) fn of(round: Round, scale: Scale) -> Self {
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
