//! The middle of the explorer: the sample and the boxes, or whatever has taken their place.

use countdown_explorer::explore::{Exploration, Mood};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::layout::Places;
use super::state::Explorer;
use super::{reveal, sample};
use crate::tui::theme::{GREEN, MAGENTA, WHITE, YELLOW};
use crate::tui::widgets::{ChartBox, PassageBox, Spacing};

/// The rows that the box takes for most hits.
const TALLEST_HIT: u16 = 14;

pub fn draw(frame: &mut Frame<'_>, explorer: &Explorer, places: &Places) {
    let exploration = &explorer.exploration;
    if let Some(panel) = &explorer.mix_panel {
        return panel.draw(frame, places.body, exploration);
    }
    if let Some(revealed) = exploration.revealed() {
        return reveal::draw(frame, places.body, exploration, &revealed);
    }
    if let Some(index) = explorer.chart_in_view(places)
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
    sample::draw(frame, places.sample, exploration, explorer.top_row(places.page()));
}

/// The closest takes the rows that it needs, and the solutions have the rest.
fn draw_boxes(frame: &mut Frame<'_>, area: Rect, exploration: &Exploration) {
    let is_hit = exploration.status().mood == Mood::Triumphant;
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
