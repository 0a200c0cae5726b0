//! How often each opponent gets a round exactly.
//!
//! Finding out takes seconds, so the answer is a table. The test below measures it afresh.

use super::{Settings, USUAL_CLOCK};
use crate::search::Pace;

/// The rounds that were measured: those that seeds 0 to 499 deal, as on television.
const ROUNDS: u16 = 500;

/// How many of those rounds each strategy has hit within 1, 4, 16, 64 and so on attempts, with its
/// usual parameters and mix, and the round's own seed.
const HITS: [(&str, [u16; 12]); 5] = [
    ("blind", [0, 0, 1, 10, 42, 123, 243, 387, 458, 481, 487, 490]),
    ("methodical", [0, 2, 4, 9, 18, 49, 108, 194, 213, 401, 454, 491]),
    ("climb", [1, 1, 7, 67, 190, 360, 452, 480, 486, 487, 489, 491]),
    ("anneal", [1, 1, 7, 46, 175, 358, 448, 475, 486, 489, 491, 491]),
    ("breed", [0, 0, 3, 48, 240, 399, 473, 487, 490, 491, 491, 491]),
];

impl Settings {
    /// The share of television rounds that the opponent hits before the clock stops. `None` if
    /// there is no opponent, or its parameters or its mix are not those that were measured.
    pub(crate) fn opponent_hit_rate(&self) -> Option<f64> {
        let rate = self.next_round_opponent().filter(|_| self.mix.is_usual())?;
        let (_, hits) = HITS.iter().find(|(name, _)| *name == self.strategy.to_string())?;
        let attempts = Pace::Steady(rate).attempts_in(self.clock.unwrap_or(USUAL_CLOCK));
        // Between two columns, the hits grow in step with the logarithm of the attempts.
        let column = (attempts as f64).log(4.0).clamp(0.0, (hits.len() - 1) as f64);
        let [below, above] = [column.floor(), column.ceil()].map(|at| f64::from(hits[at as usize]));
        Some((below + (above - below) * column.fract()) / f64::from(ROUNDS))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::game::Seed;
    use crate::search::{Goal, Search, StrategySpec, Survey};

    #[test]
    fn the_table_of_hits_is_what_the_strategies_do() {
        let mut measured = HITS.map(|(name, hits)| (name, hits.map(|_| 0)));
        for seed in (0..ROUNDS.into()).map(Seed) {
            let survey = Arc::new(Survey::of(Settings::default().deal(seed).unwrap()).unwrap());
            for (name, hits) in measured.iter_mut().filter(|_| survey.in_reach() > 0) {
                let strategy: StrategySpec = name.parse().unwrap();
                let mut search = Search::using(Arc::clone(&survey), seed, strategy);
                for (hits, power) in hits.iter_mut().zip(0..) {
                    let goal = Goal { attempts: Some(4_u64.pow(power)), ..Goal::FIRST_HIT };
                    while let left @ 1.. = goal.attempts_left(&search) {
                        search.advance(left).unwrap();
                    }
                    *hits += search.found() as u16;
                }
            }
        }
        assert_eq!(measured, HITS);
    }
}
