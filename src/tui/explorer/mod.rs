//! The explorer: the search, watched.

mod draw;
mod footer;
mod keys;
mod layout;
mod mix;
mod near_misses;
mod reveal;
mod sample;

use std::time::Duration;

use anyhow::Context;
use countdown_explorer::explore::{Exploration, Refusal, Setup};
use countdown_explorer::game::{Round, Seed};

use super::stint::budgets;
use super::widgets::Field;
use mix::MixPanel;

#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    /// The sample and the boxes, as on the Beeb.
    Original,
    /// The chart of this index.
    Chart(usize),
    /// The sample alone, with room for how each row reads.
    Readings,
}

impl View {
    /// In the order of Tab.
    const ALL: [Self; 5] =
        [Self::Original, Self::Chart(0), Self::Chart(1), Self::Chart(2), Self::Readings];

    fn after(self, places: usize) -> Self {
        let at = Self::ALL.iter().position(|&view| view == self).unwrap_or_default();
        Self::ALL[(at + places) % Self::ALL.len()]
    }
}

pub struct Explorer {
    exploration: Exploration,
    /// The sample's top row, while a row is selected.
    sample_top: u64,
    /// What Tab has brought up, in a window with no room for everything at once.
    view: View,
    /// The search waits while this is open.
    mix_panel: Option<MixPanel>,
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
            view: View::Original,
            mix_panel: None,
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
        if self.mix_panel.is_some() {
            return Ok(());
        }
        self.exploration.pass(time);
        let mut budgets = budgets();
        while self.exploration.has_work()
            && let Some(budget) = budgets.next()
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
        self.exploration.until_due().filter(|_| self.mix_panel.is_none())
    }

    /// While the sample scrolls, the mouse is left to the terminal, for copying text.
    pub fn wants_mouse(&self) -> bool {
        self.next_change().is_none() || self.exploration.revealed().is_some()
    }
}
