//! The explorer: the search, watched.

mod closest;
mod draw;
mod keys;
mod reveal;
mod run;
mod sample;
mod solutions;
mod strip;
mod watching;

use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Context;
use countdown_explorer::game::{Round, Seed};
use countdown_explorer::search::{Finding, Pace, Pacer, Search, SearchError, Survey};

use super::widgets::Field;
use run::Run;
pub use watching::Watching;

pub struct Explorer {
    round: Round,
    seed: Seed,
    pub watching: Watching,
    /// The survey is made aside, so that the screen never waits for it. Then there is a run.
    surveying: Option<JoinHandle<Result<Survey, SearchError>>>,
    run: Option<Run>,
    pacer: Pacer,
    is_paused: bool,
    /// The sample's top row, while it is scrolled back.
    sample_top: Option<u64>,
    /// The top row of the solutions, while they are revealed.
    reveal_top: Option<u64>,
    /// A sample rate that is being typed.
    typed_rate: Option<Field>,
    /// Whether there is a game to go back to.
    has_game: bool,
    pub bell: bool,
}

impl Explorer {
    pub fn new(round: Round, seed: Seed, watching: Watching, has_game: bool) -> Self {
        Self {
            round,
            seed,
            watching,
            surveying: Some(thread::spawn(move || Survey::of(round))),
            run: None,
            pacer: Pacer::new(watching.pace),
            is_paused: false,
            sample_top: None,
            reveal_top: None,
            typed_rate: None,
            has_game,
            bell: false,
        }
    }

    pub fn exploration(&self) -> Option<(&Search, &[(Finding, usize)])> {
        self.run.as_ref().map(|run| (&run.search, &run.hits[..]))
    }

    fn is_stopped(&self) -> bool {
        self.run.as_ref().is_some_and(Run::is_stopped)
    }

    fn is_still(&self) -> bool {
        self.is_paused || self.is_stopped()
    }

    /// The attempts a second that it is making.
    fn rate(&self) -> f64 {
        self.run.as_ref().and_then(|run| run.top_speed).unwrap_or(self.pacer.rate())
    }

    fn set_pace(&mut self, pace: Pace) {
        self.watching.pace = pace;
        self.pacer = Pacer::new(pace);
        self.run.iter_mut().for_each(|run| run.top_speed = None);
    }

    pub fn pass(&mut self, time: Duration) -> anyhow::Result<()> {
        let with_seed = || format!("with seed {}", self.seed);
        if let Some(surveying) = self.surveying.take_if(|it| it.is_finished()) {
            let survey = surveying.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            self.run =
                Some(Run::new(survey.with_context(with_seed)?, self.seed, self.watching.goal));
        }
        if let Some(run) = self.run.as_mut().filter(|run| !self.is_paused && !run.is_stopped()) {
            self.bell |= run.advance(self.pacer.pass(time)).with_context(with_seed)?;
        }
        Ok(())
    }

    pub fn next_change(&self) -> Option<Duration> {
        match &self.run {
            None => Some(Duration::from_millis(1)),
            Some(_) if self.is_still() => None,
            Some(run) if run.top_speed.is_some() || self.watching.pace == Pace::Max => {
                Some(Duration::ZERO)
            }
            Some(_) => Some(self.pacer.until_next().max(Duration::from_millis(1))),
        }
    }
}
