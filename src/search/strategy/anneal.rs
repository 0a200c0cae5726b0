//! `anneal`: simulated annealing, with a restart whenever it has cooled.
//!
//! It moves to a worse neighbour with the Metropolis probability, exp(−ΔE / T), and so can cross a
//! dip to a higher hill. The energy E is ln(distance + slack). The temperature T is 1 / beta, and
//! beta rises by 1 at each stage.

use super::spec::{BuiltIn, Tunable};
use super::{Draft, Drafter, Strategy, Tried};

pub const ANNEAL: BuiltIn = BuiltIn {
    name: "anneal",
    summary: "climbs, but sometimes keeps a worse attempt",
    is_random: true,
    parameters: &[STAGE, STAGES, BETA, SLACK],
    start: Some(|spec| {
        let [stage, stages, first_beta, slack] =
            [STAGE, STAGES, BETA, SLACK].map(|it| spec.get(it));
        Box::new(Anneal { stage, stages, first_beta, slack, ..Anneal::default() })
    }),
};

const STAGE: Tunable = Tunable::number("stage", 50, 1, 1_000_000, "changes at each temperature");
const STAGES: Tunable =
    Tunable::number("stages", 6, 1, 1_000, "temperatures that it cools through before a restart");
const BETA: Tunable =
    Tunable::number("beta", 4, 0, 1_000, "1 over the first temperature: the higher, the colder");
const SLACK: Tunable =
    Tunable::number("slack", 100, 0, 1_000_000, "added to distances, so small ones count alike");

#[derive(Default)]
struct Anneal {
    stage: u64,
    stages: u64,
    first_beta: u64,
    slack: u64,
    current: Option<Tried>,
    /// Since the restart.
    time: u64,
}

impl Strategy for Anneal {
    fn propose(&mut self, drafter: &mut Drafter) -> Draft {
        self.time += 1;
        if self.time == self.stage * self.stages {
            (self.current, self.time) = (None, 0);
            return drafter.restart();
        }
        match self.current {
            Some(current) => drafter.vary(current),
            None => drafter.fresh(),
        }
    }

    fn keeps(&mut self, tried: Tried, drafter: &mut Drafter) -> bool {
        let old = self.current.map_or(u64::MAX, |it| it.away()).saturating_add(self.slack);
        let new = tried.away().saturating_add(self.slack);
        let beta = self.first_beta + self.time / self.stage;
        // exp(−ΔE / T) is (old / new) ^ beta: the chance of winning beta rolls at those odds.
        let is_accepted = new <= old || (0..beta).all(|_| drafter.chance(old, new));
        if is_accepted {
            self.current = Some(tried);
        }
        is_accepted
    }
}
