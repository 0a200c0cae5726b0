//! Drawing the explorer.

use countdown_explorer::explore::{Exploration, State};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::layout::Places;
use super::{Explorer, View, near_misses, reveal, sample};
use crate::tui::theme::{GREEN, MAGENTA, WHITE, YELLOW};
use crate::tui::widgets::{ChartBox, Header, PassageBox, Spacing, notation_key};

/// The rows that the box takes for most hits.
const TALLEST_HIT: u16 = 14;

impl Explorer {
    pub fn draw(&self, frame: &mut Frame<'_>) {
        let (places, exploration) = (self.places(frame.area()), &self.exploration);
        let (round, seed) = (exploration.round(), exploration.search().seed());
        let header = Header { title: "Explorer", round, seed, setup: exploration.setup() };
        frame.render_widget(header, places.header);
        frame.render_widget(notation_key(places.notation_key.width), places.notation_key);
        self.draw_body(frame, &places);
        if let Some(areas) = places.charts {
            for (chart, area) in exploration.charts().iter().flatten().zip(areas) {
                frame.render_widget(ChartBox(chart), area);
            }
        }
        near_misses::draw(frame, places.near_misses, exploration.search());
        self.draw_footer(frame, &places);
    }

    pub(super) fn places(&self, window: Rect) -> Places {
        let places = Places::of(window);
        if self.view == View::Readings && places.charts.is_none() {
            places.with_wide_sample()
        } else {
            places
        }
    }

    /// The index of the chart that Tab has put in the sample's place, if it has.
    pub(super) fn chart_in_view(&self, places: &Places) -> Option<usize> {
        match self.view {
            View::Chart(index) if places.charts.is_none() => Some(index),
            _ => None,
        }
    }

    fn draw_body(&self, frame: &mut Frame<'_>, places: &Places) {
        let exploration = &self.exploration;
        if let Some(panel) = &self.mix_panel {
            return panel.draw(frame, places.body, exploration);
        }
        if let Some(revealed) = exploration.revealed() {
            return reveal::draw(frame, places.body, exploration, &revealed);
        }
        if let Some(index) = self.chart_in_view(places)
            && let Some(charts) = exploration.charts()
        {
            return frame.render_widget(ChartBox(&charts[index]), places.body);
        }
        if let Some(passage) = &exploration.inspection() {
            let inspection = PassageBox { passage, colour: WHITE };
            if places.boxes.is_empty()
                || inspection.height(places.boxes.width, Spacing::Tight) > places.boxes.height
            {
                return frame.render_widget(inspection, places.body);
            }
            frame.render_widget(inspection, places.boxes);
        } else {
            draw_boxes(frame, places.boxes, exploration);
        }
        sample::draw(frame, places.sample, exploration, self.top_row(places.page()));
    }

    /// The sample's top row: the newest rows are in view, unless the selected one is older.
    pub(super) fn top_row(&self, page: u64) -> u64 {
        let newest = self.exploration.rows().saturating_sub(page);
        match self.exploration.selected() {
            Some(row) => self.sample_top.clamp(row.saturating_sub(page - 1), row).min(newest),
            None => newest,
        }
    }
}

/// The closest takes the rows that it needs, and the solutions have the rest.
fn draw_boxes(frame: &mut Frame<'_>, area: Rect, exploration: &Exploration) {
    let is_hit = exploration.state() == State::Stopped && !exploration.hits().is_empty();
    let closest = exploration.closest_box();
    let closest = PassageBox { passage: &closest, colour: if is_hit { GREEN } else { YELLOW } };
    let solutions = PassageBox { passage: &exploration.solutions_box(), colour: MAGENTA };
    let beside_solutions = area.height.saturating_sub(solutions.height(area.width, Spacing::Tight));
    let needed = match closest.height(area.width, Spacing::Roomy) {
        roomy if roomy <= beside_solutions => roomy,
        _ => closest.height(area.width, Spacing::Tight),
    };
    // It keeps one height as the closest changes, and gives way to the solutions once there are any.
    let steady = if exploration.hits().is_empty() { area.height * 2 / 3 } else { TALLEST_HIT };
    let height = needed.max(steady.min(area.height * 2 / 3).min(beside_solutions));
    // A box with no room for a line is left out.
    let height = if height + 3 > area.height { area.height } else { height };
    let [top, bottom] = area.layout(&Layout::vertical([Length(height), Fill(1)]));
    frame.render_widget(closest, top);
    frame.render_widget(solutions, bottom);
}
