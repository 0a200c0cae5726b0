//! Many short searches, to set beside the odds.

use std::ops::ControlFlow;

use super::draw::{Draw, words_from};
use super::{SearchError, Survey};
use crate::game::Seed;
use crate::parallel;

/// About how many attempts are made between two reports of progress.
const REPORT_EVERY: f64 = 1e6;

impl Survey {
    /// Runs `count` searches to their first hit, with the seeds from `seed` upwards, and gives the
    /// number of attempts that each took. There are none if no attempt can hit.
    ///
    /// They run on the current `rayon` pool. `progress` is told how many more are done.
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
    pub fn trials(
        &self,
        seed: Seed,
        count: usize,
        progress: impl Fn(usize) + Sync,
    ) -> Result<Vec<u64>, SearchError> {
        let mut trials = vec![0; if self.in_reach() == 0 { 0 } else { count }];
        let batch = (REPORT_EVERY * self.chance().get()).ceil().max(1.0) as usize;
        let done = parallel::map(trials.chunks_mut(batch).enumerate(), |(nth, trials)| {
            for (trial, attempts) in (nth * batch..).zip(&mut *trials) {
                *attempts = self.first_hit(seed.plus(trial as u64))?;
            }
            progress(trials.len());
            Ok(())
        });
        done.into_iter().collect::<Result<(), SearchError>>()?;
        Ok(trials)
    }

    fn first_hit(&self, seed: Seed) -> Result<u64, SearchError> {
        let mut first = None;
        self.kernel().sweep(words_from(seed, 1), u64::MAX, (self.round().target.get(), 0), |hit| {
            first = Some(hit);
            ControlFlow::Break(())
        });
        let hit = first.expect("a hit is in reach");
        self.verify(&Draw::of(hit.word).attempt(&self.round().tiles))?;
        Ok(hit.offset + 1)
    }
}
