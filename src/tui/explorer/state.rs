//! What the explorer's screen holds beside the exploration.

use countdown_explorer::explore::{Exploration, Refusal, Setup};
use countdown_explorer::game::{Round, Seed};
use ratatui::layout::Rect;

use super::layout::Places;
use super::mix::MixPanel;
use crate::tui::widgets::Field;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    /// The sample and the boxes, as on the Beeb.
    Original,
    /// The chart of this index.
    Chart(usize),
    /// The sample alone, with room for how each row reads.
    Readings,
}

impl View {
    /// In the order of Tab.
    pub const ALL: [Self; 5] =
        [Self::Original, Self::Chart(0), Self::Chart(1), Self::Chart(2), Self::Readings];

    pub fn after(self, places: usize) -> Self {
        let at = Self::ALL.iter().position(|&view| view == self).unwrap_or_default();
        Self::ALL[(at + places) % Self::ALL.len()]
    }
}

pub struct Explorer {
    pub exploration: Exploration,
    /// The sample's top row, while a row is selected.
    pub sample_top: u64,
    /// What Tab has brought up, in a window with no room for everything at once.
    pub view: View,
    /// The search waits while this is open.
    pub mix_panel: Option<MixPanel>,
    /// A sample rate that is being typed.
    pub typed_rate: Option<Field>,
    /// Why the last key did nothing.
    pub refusal: Option<Refusal>,
    /// Whether there is a game to go back to.
    pub has_game: bool,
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
        })
    }

    pub fn places(&self, window: Rect) -> Places {
        let places = Places::of(window);
        if self.view == View::Readings && places.charts.is_none() {
            places.with_wide_sample()
        } else {
            places
        }
    }

    /// The index of the chart that Tab has put in the sample's place, if it has.
    pub fn chart_in_view(&self, places: &Places) -> Option<usize> {
        match self.view {
            View::Chart(index) if places.charts.is_none() => Some(index),
            _ => None,
        }
    }

    /// The sample's top row: the newest rows are in view, unless the selected one is older.
    pub fn top_row(&self, page: u64) -> u64 {
        let newest = self.exploration.rows().saturating_sub(page);
        match self.exploration.selected() {
            Some(row) => self.sample_top.clamp(row.saturating_sub(page - 1), row).min(newest),
            None => newest,
        }
    }
}
