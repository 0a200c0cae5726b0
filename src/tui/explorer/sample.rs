//! The scrolling sample.

use countdown_explorer::explore::{Exploration, Row};
use countdown_explorer::prose::grouped;
use countdown_explorer::search::NEAR;
use ratatui::prelude::*;

use crate::tui::theme::{BLACK, CYAN, GREEN, GREY, YELLOW};
use crate::tui::widgets::{attempt_width, first_that_fits, highlight, panel, record_line};

/// The columns for a value of five figures, with its sign and comma.
const VALUE: usize = 7;

/// The columns between two parts of a row.
const GAP: usize = 2;

/// How wide each part of a row is.
struct Columns {
    /// 0 if the numbers do not fit whole.
    number: usize,
    /// The attempt and its value.
    text: usize,
    has_readings: bool,
    whole: usize,
}

impl Columns {
    fn of(exploration: &Exploration, whole: usize) -> Self {
        let attempt = attempt_width(exploration.round());
        let text = attempt + VALUE;
        // Few attempts have more than three signs, and those can be squeezed.
        let room = whole.saturating_sub(text - 4 + GAP);
        let newest = exploration.search().totals().attempts.max(9_999);
        let widths = [grouped(newest).len(), newest.to_string().len()];
        let number = widths.into_iter().find(|&width| width <= room).unwrap_or(0);
        let beside_number = whole - if number == 0 { 0 } else { number + GAP };
        // The numbers come before the readings, which leave them room to grow.
        let has_readings = whole >= number.max(VALUE) + GAP + text + GAP + attempt;
        let text = if has_readings { text } else { beside_number.min(text + 4) };
        Self { number, text, has_readings, whole }
    }
}

pub fn draw(frame: &mut Frame<'_>, area: Rect, exploration: &Exploration, top: u64) {
    let title = exploration.sample_title();
    let shorter = ["Thinned to ", ""].map(|start| title.replace("Sample: thinned to ", start));
    let title =
        first_that_fits([title].into_iter().chain(shorter), area.width.saturating_sub(4).into());
    let mut block = panel(&title, CYAN);
    let inner = block.inner(area);
    let columns = Columns::of(exploration, inner.width.into());
    if let newer @ 1.. = exploration.rows().saturating_sub(top + u64::from(inner.height)) {
        let note = format!(" {} newer ↓ ", grouped(newer));
        block = block.title_bottom(Line::from(note).right_aligned());
    }
    let newest = exploration.row(exploration.rows().saturating_sub(1));
    if newest.is_some_and(|row| row.record.kept.is_some()) {
        let key = [" ".into(), "changed".fg(YELLOW).underlined(), " ✓ kept ".fg(GREEN)];
        block = block.title_bottom(Line::from_iter(key));
    }
    if columns.has_readings {
        block = block.title(Line::from(" and how each reads ".fg(GREY)).right_aligned());
    }
    frame.render_widget(block, area);
    for (index, place) in (top..).zip(inner.rows()) {
        let Some(row) = exploration.row(index) else { break };
        frame.render_widget(line(&row, &columns), place);
        if exploration.selected() == Some(index) {
            highlight(frame, place);
        } else if row.record.kept == Some(true) {
            frame.render_widget("✓".fg(GREEN).bold(), Rect { x: place.x - 1, width: 1, ..place });
        }
    }
}

fn line(row: &Row, columns: &Columns) -> Line<'static> {
    let text = record_line(&row.record, columns.text, columns.whole);
    let stress = match row.away {
        Some(0) => Style::new().fg(BLACK).bg(GREEN).bold(),
        Some(..=NEAR) => Style::new().bold(),
        _ => Style::new(),
    };
    // A number loses its commas to fit, and gives way to an attempt that is very long.
    let width = columns.number.min(columns.whole.saturating_sub(text.width() + GAP));
    let number = first_that_fits([grouped(row.n), row.n.to_string(), String::new()], width);
    let gap = if width == 0 { 0 } else { GAP };
    let mut line = Line::from(format!("{number:>width$}{:gap$}", "").fg(GREY));
    line.extend(text.into_iter().map(|span| span.patch_style(stress)));
    if columns.has_readings {
        let reading = format!("{:#}", row.record.attempt.literal());
        let room = columns.whole.saturating_sub(line.width() + GAP);
        let reading = first_that_fits([reading.clone(), reading.replace(' ', "")], room);
        line.push_span(format!("{:GAP$}{reading}", "").fg(GREY));
    }
    line
}
