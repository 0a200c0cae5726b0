//! The body of the explorer. The sample has its whole height, and everything else stands beside it
//! or takes its place.

use countdown_explorer::explore::{Chart, Exploration, Mood};
use countdown_explorer::prose::{self, Passage};
use countdown_explorer::search::{NEAR, Search};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Explorer, Page, lists, sample};
use crate::tui::theme::{CYAN, GREEN, GREY, MAGENTA, RED, WHITE, YELLOW};
use crate::tui::widgets::{ChartBox, PassageBox, Spacing};

/// The rows that a box with one line takes, and the fewest that are any use to a chart.
const LEAST_BOX: u16 = 3;
const LEAST_CHART: u16 = 9;
/// The rows that the boxes have above the charts: while the first hit is sought, and from then on.
const BOXES_BEFORE_A_HIT: u16 = 11;
const BOXES_AFTER_A_HIT: u16 = 18;

pub fn has_room_for_charts(body: Rect) -> bool {
    body.width >= 108 && body.height >= 26
}

/// Where the parts go. One that is not showing has no area.
#[derive(Default)]
pub struct Places {
    pub sample: Rect,
    /// The verifier's workings, or the neighbours of an inspected attempt.
    pub list: Rect,
    /// The boxes and the charts, or whatever is being worked out in full.
    side: Rect,
}

impl Explorer {
    pub(super) fn places(&self, exploration: &Exploration, body: Rect) -> Places {
        let width = (body.width / 2).min(40.max(body.width * 3 / 8));
        let [sample, side] = body.layout(&Layout::horizontal([Fill(1), Length(width)]));
        if exploration.revealed().is_some() {
            let [list, side] = match body.width {
                ..80 => body.layout(&Layout::vertical([Fill(1), Length(6)])),
                all => body.layout(&Layout::horizontal([Fill(1), Length((all / 3).max(25))])),
            };
            return Places { list, side, ..Places::default() };
        }
        let Some(passage) = &exploration.inspection() else {
            return match self.page {
                Page::Chart(index) if index < exploration.charts().len() => Places::default(),
                Page::Readings => Places { sample: body, ..Places::default() },
                _ => Places { sample, side, ..Places::default() },
            };
        };
        let inspection = PassageBox { passage, colour: WHITE };
        let fits_beside = inspection.height(width, Spacing::Tight) < body.height;
        if fits_beside && self.neighbour.is_some() {
            return Places { list: sample, side, ..Places::default() };
        }
        // The neighbours have what is left under it, which is at least a row for their title.
        let (sample, column) = if fits_beside { (sample, side) } else { (Rect::ZERO, body) };
        let least_list = if self.neighbour.is_some() { LEAST_BOX + 2 } else { 1 };
        let height =
            inspection.height_within(column.width, column.height.saturating_sub(LEAST_BOX));
        let height = height.min(column.height.saturating_sub(least_list));
        let [side, list] = column.layout(&Layout::vertical([Length(height), Fill(1)]));
        Places { sample, list, side }
    }

    pub fn draw(&self, frame: &mut Frame<'_>, body: Rect, exploration: &Exploration) {
        if let Some(panel) = &self.mix_panel {
            return panel.draw(frame, body, exploration);
        }
        let Places { sample, list, side } = self.places(exploration, body);
        if !sample.is_empty() {
            sample::draw(frame, sample, exploration, self.top_row(exploration, body));
        }
        if let Some(revealed) = exploration.revealed() {
            lists::draw_workings(frame, list, exploration, &revealed);
            frame.render_widget(PassageBox { passage: &revealed.detail, colour: WHITE }, side);
        } else if let Some(passage) = &exploration.inspection() {
            lists::draw_neighbours(frame, list, exploration, self.neighbour);
            frame.render_widget(PassageBox { passage, colour: WHITE }, side);
        } else if let (Page::Chart(index), true) = (self.page, sample.is_empty()) {
            draw_charts(frame, body, &exploration.charts()[index..=index], exploration.search());
        } else if self.page == Page::Usual && has_room_for_charts(body) {
            draw_boxes_and_charts(frame, side, exploration);
        } else {
            draw_boxes(frame, side, exploration);
        }
    }
}

/// The box under the closest: the odds until there is a hit, and then the solutions.
fn outlook(exploration: &Exploration) -> (Passage, Color) {
    match (exploration.solutions_box(), exploration.odds()) {
        (Some(solutions), _) => (solutions, MAGENTA),
        (_, odds @ Some(prose::Line::Bad(_))) => (Passage::new("No hit can come", odds), RED),
        (_, odds) => (Passage::new("The odds", odds), CYAN),
    }
}

fn draw_boxes(frame: &mut Frame<'_>, area: Rect, exploration: &Exploration) {
    let is_hit = exploration.status().mood == Mood::Triumphant;
    let (closest, (outlook, colour)) = (exploration.closest_box(), outlook(exploration));
    let closest = PassageBox { passage: &closest, colour: if is_hit { GREEN } else { YELLOW } };
    let outlook = PassageBox { passage: &outlook, colour };
    let room = area.height.saturating_sub(outlook.height(area.width, Spacing::Tight));
    // The closest keeps one height as it changes, and gives way to a list of solutions.
    let steady = if exploration.hits().is_empty() { room } else { room.min(12) };
    let height = closest.height_within(area.width, room).max(steady);
    // The other is whole, or left out.
    let height = if height > room { area.height } else { height };
    let [top, bottom] = area.layout(&Layout::vertical([Length(height), Fill(1)]));
    frame.render_widget(closest, top);
    frame.render_widget(outlook, bottom);
}

/// Under the boxes go as many of the charts as fit, with that of the distance first.
fn draw_boxes_and_charts(frame: &mut Frame<'_>, area: Rect, exploration: &Exploration) {
    let is_hunting = exploration.hits().is_empty() && !exploration.search().is_finished();
    let boxes = if is_hunting { BOXES_BEFORE_A_HIT } else { BOXES_AFTER_A_HIT };
    let mut charts = exploration.charts();
    if charts.len() > 1 {
        charts.swap(0, 1);
    }
    charts.truncate(((area.height - boxes - 1) / LEAST_CHART).into());
    let boxes = if charts.is_empty() { area.height } else { boxes };
    let [top, bottom] = area.layout(&Layout::vertical([Length(boxes), Fill(1)]));
    draw_boxes(frame, top, exploration);
    draw_charts(frame, bottom, &charts, exploration.search());
}

/// The charts, one above another, and under them the near misses if there are any.
fn draw_charts(frame: &mut Frame<'_>, area: Rect, charts: &[Chart], search: &Search) {
    let has_near_misses = search.totals().landings.iter().any(|&count| count > 0);
    let [area, foot] = area.layout(&Layout::vertical([Fill(1), Length(has_near_misses.into())]));
    let places = Layout::vertical(charts.iter().map(|_| Fill(1))).split(area);
    for (chart, &place) in charts.iter().zip(places.iter()) {
        frame.render_widget(ChartBox(chart), place);
    }
    frame.render_widget(near_misses(search, foot.width).centered(), foot);
}

/// A bar for each value near the target, as tall as the number of attempts that have landed on it.
fn near_misses(search: &Search, width: u16) -> Line<'static> {
    const BARS: [&str; 9] = ["·", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
    let (landings, target) = (search.totals().landings, search.survey().round().target.get());
    let low = format!("near misses {} ", target as i64 - NEAR as i64).fg(CYAN);
    let high = format!(" {}", target + NEAR).fg(CYAN);
    let room = usize::from(width).saturating_sub(low.width() + high.width());
    let pitch = (room / landings.len()).clamp(1, 3);
    // The scale starts at 8, so that the first landings are small. Any landing at all shows.
    let most = landings.into_iter().fold(8, u64::max) as f64;
    let bars = (0..).zip(landings).map(|(at, count)| {
        let (bar, colour) = match count {
            _ if at == NEAR => (if search.totals().hits > 0 { "◆" } else { "│" }, GREEN),
            0 => (BARS[0], GREY),
            _ => (BARS[(count as f64 * 8.0 / most).ceil() as usize], YELLOW),
        };
        format!("{bar:pitch$}").fg(colour)
    });
    [low].into_iter().chain(bars).chain([high]).collect()
}
