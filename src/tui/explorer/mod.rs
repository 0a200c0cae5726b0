//! The explorer: the search, watched.

mod body;
mod footer;
mod keys;
mod layout;
mod mix;
mod near_misses;
mod reveal;
mod sample;
mod state;

use std::time::Duration;

use anyhow::Context;
use ratatui::Frame;
use ratatui::crossterm::event::Event;
use ratatui::layout::Rect;

use super::screen::{Reply, Request, Screen};
use super::stint::budgets;
use super::widgets::{ChartBox, Header, notation_key};
pub use state::Explorer;

impl Screen for Explorer {
    fn handle(&mut self, event: &Event, window: Rect) -> Reply {
        let places = self.places(window);
        self.sample_top = self.top_row(places.page());
        let action = if let Some(key) = event.as_key_press_event() {
            self.refusal = None;
            if let Some(request) = self.way_out(key) {
                return Ok(Some(request));
            }
            self.key(key, &places)
        } else {
            event.as_mouse_event().and_then(|mouse| self.mouse(mouse, &places))
        };
        action.map_or(Ok(None), |action| self.act(action, &places))
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (places, exploration) = (self.places(frame.area()), &self.exploration);
        let (round, seed) = (exploration.round(), exploration.search().seed());
        let header = Header { title: "Explorer", round, seed, setup: exploration.setup() };
        frame.render_widget(header, places.header);
        frame.render_widget(notation_key(places.notation_key.width), places.notation_key);
        body::draw(frame, self, &places);
        if let Some(areas) = places.charts {
            for (chart, area) in exploration.charts().iter().flatten().zip(areas) {
                frame.render_widget(ChartBox(chart), area);
            }
        }
        near_misses::draw(frame, places.near_misses, exploration.search());
        footer::draw(frame, self, &places);
    }

    fn pass(&mut self, time: Duration) -> Reply {
        if self.mix_panel.is_some() {
            return Ok(None);
        }
        self.exploration.pass(time);
        let seed = self.exploration.search().seed();
        let (mut budgets, mut rings) = (budgets(), false);
        while self.exploration.has_work()
            && let Some(budget) = budgets.next()
        {
            let news =
                self.exploration.work(budget).with_context(|| format!("with seed {seed}"))?;
            rings |= news.rings;
            self.refusal = self.refusal.filter(|_| news.events.is_empty());
        }
        Ok(rings.then_some(Request::Bell))
    }

    fn next_change(&self) -> Option<Duration> {
        self.exploration.until_due().filter(|_| self.mix_panel.is_none())
    }

    /// The rows of a scrolling sample cannot be clicked.
    fn wants_mouse(&self) -> bool {
        self.next_change().is_none() || self.exploration.revealed().is_some()
    }
}
