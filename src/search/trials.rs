//! Many short searches, to set beside the odds.

use super::blind::FirstHits;
use super::survey::{SearchError, Survey};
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
        let mut trials = vec![0; if self.in_reach() == 0 { 0 } else { count }];
        let batch = (REPORT_EVERY * self.chance().get()).ceil().max(1.0) as usize;
        let first_hits = FirstHits::new(self);
        let done = parallel::map(trials.chunks_mut(batch).enumerate(), |(nth, trials)| {
            for (trial, attempts) in (nth * batch..).zip(&mut *trials) {
                let hit = first_hits.within(seed.plus(trial as u64), u64::MAX)?;
                *attempts = hit.expect("a hit is in reach");
            }
            progress(trials.len());
            Ok(())
        });
        done.into_iter().collect::<Result<(), SearchError>>()?;
        Ok(trials)
    }
}
