//! The explorer: the search, watched.

mod draw;
mod footer;
mod keys;
mod layout;
mod near_misses;
mod reveal;
mod sample;

use std::time::{Duration, Instant};

use anyhow::Context;
use countdown_explorer::explore::{Exploration, Refusal, Setup, State, Stint};
use countdown_explorer::game::{Round, Seed};

use super::widgets::Field;

/// The longest that the search runs before keys are read again.
const STINT: Duration = Duration::from_millis(25);

pub struct Explorer {
    exploration: Exploration,
    /// The sample's top row, while a row is selected.
    sample_top: u64,
    /// A sample rate that is being typed.
    typed_rate: Option<Field>,
    /// Why the last key did nothing.
    refusal: Option<Refusal>,
    /// Whether there is a game to go back to.
    pub has_game: bool,
    pub bell: bool,
}

impl Explorer {
    pub fn new(round: Round, seed: Seed, setup: Setup) -> anyhow::Result<Self> {
        Ok(Self {
            exploration: Exploration::new(round, seed, setup)?.charted(),
            sample_top: 0,
            typed_rate: None,
            refusal: None,
            has_game: false,
            bell: false,
        })
    }

    pub fn exploration(&self) -> &Exploration {
        &self.exploration
    }

    pub fn pass(&mut self, time: Duration) -> anyhow::Result<()> {
        self.exploration.pass(time);
        let (mut stint, start) = (Stint::new(STINT), Instant::now());
        while self.exploration.has_work()
            && let Some(budget) = stint.budget(start.elapsed())
        {
            let news = self.exploration.work(budget);
            let seed = self.exploration.search().seed();
            let news = news.with_context(|| format!("with seed {seed}"))?;
            self.bell |= news.rings;
            self.refusal = self.refusal.filter(|_| news.events.is_empty());
        }
        Ok(())
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.exploration.until_due()
    }

    /// While the sample scrolls, the mouse is left to the terminal, for copying text.
    pub fn wants_mouse(&self) -> bool {
        self.exploration.state() != State::Running || self.exploration.revealed().is_some()
    }
}
