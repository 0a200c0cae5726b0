//! Running the blind search to its first hit, and no further.

use std::ops::{ControlFlow, Range};

use super::kernel::Kernel;
use crate::game::Seed;
use crate::search::survey::{SearchError, Survey};

/// Many short searches on one round, which share a kernel and need no judge.
pub(crate) struct FirstHits<'a> {
    survey: &'a Survey,
    kernel: Kernel,
}

impl<'a> FirstHits<'a> {
    pub fn new(survey: &'a Survey) -> Self {
        Self { survey, kernel: Kernel::new(survey.round().tiles, survey.mix()) }
    }

    /// The number of the first attempt of `seed` that hits, among those after `made.start`
    /// and up to `made.end`.
    pub fn between(&self, seed: Seed, made: Range<u64>) -> Result<Option<u64>, SearchError> {
        if self.survey.in_reach() == 0 {
            return Ok(None);
        }
        let (round, mut first) = (self.survey.round(), None);
        let generator = self.kernel.dice.generator_after(seed, made.start);
        self.kernel.sweep(generator, made.end - made.start, round.target.get(), 0, |hit| {
            first = Some(hit);
            ControlFlow::Break(())
        });
        let Some(hit) = first else { return Ok(None) };
        self.survey.verify(&self.kernel.dice.draw(hit.words).attempt(&round.tiles))?;
        Ok(Some(made.start + hit.offset + 1))
    }
}
