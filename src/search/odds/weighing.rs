//! Weighing every attempt at a round.

use super::scale::{Scale, Weight};
use crate::game::{Round, Working};
use crate::notation::Signed;
use crate::search::space::Tracer;

/// The weights of what matters about a round's attempts.
pub(in crate::search) struct Weighing {
    pub negative: Weight,
    pub void: Weight,
    /// The least distance of any attempt from the target. `None` if all are void.
    pub away: Option<u64>,
    /// The hits, by their working with signs turned. One may come more than once.
    pub hits: Vec<(Working, Weight)>,
}

impl Weighing {
    pub fn of(round: &Round, scale: Scale) -> Self {
        let space = scale.space(round.tiles);
        let mut tracer = Tracer::<Signed>::new(&space);
        let mut weighing = Self { negative: 0, void: scale.whole(), away: None, hits: Vec::new() };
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
                let working = hit.magnitude().expect("no target is 0");
                weighing.hits.push((working, Weight::from(weight) * length.factor));
            }
        }
        Self { away: (least_away < u64::MAX).then_some(least_away), ..weighing }
    }
}
