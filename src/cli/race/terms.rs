//! What is the same for every round of a race.

use std::sync::Arc;

use anyhow::Context;
use countdown_explorer::game::Round;
use countdown_explorer::search::strategy::trials::{Entrants, Trials};
use countdown_explorer::search::{Mix, Survey};

pub struct Terms {
    pub entrants: Entrants,
    pub mix: Mix,
    pub trials: usize,
}

impl Terms {
    /// Makes every run on `round`.
    pub fn run(&self, round: Round, progress: impl Fn(usize) + Sync) -> anyhow::Result<Trials> {
        let survey = Arc::new(Survey::with_mix(round, self.mix)?);
        let mut trials = Trials::new(survey, &self.entrants, self.trials);
        trials.finish(progress).with_context(|| format!("with seeds from {}", trials.seed()))?;
        Ok(trials)
    }

    pub fn runs_in_a_round(&self) -> u64 {
        (self.trials * self.entrants.strategies().len()) as u64
    }
}
