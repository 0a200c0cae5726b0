//! The strategies' standings over many rounds.

use super::{Entrants, Statistics, Trials};
use crate::search::StrategyKind;

/// Trials on many rounds, added up. A round in which no hit is in reach is left out.
#[derive(Clone, Debug, PartialEq)]
pub struct League {
    standings: Vec<Standing>,
}

/// How one strategy has done in a [`League`].
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The strategy.
    pub strategy: StrategyKind,
    /// Its runs on all the rounds together.
    pub statistics: Statistics,
    /// On how many rounds no other strategy had fewer expected attempts.
    pub wins: u64,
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
}

impl League {
    /// A league of no rounds.
    pub fn new(entrants: &Entrants) -> Self {
        let standing = |&strategy| Standing {
            strategy,
            statistics: Statistics::default(),
            wins: 0,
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
        for (standing, statistics) in self.standings.iter_mut().zip(&by_strategy) {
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
