//! Lists to pick from: the verifier's workings, and the neighbours of an attempt.

use countdown_explorer::explore::{Exploration, Neighbours, Revealed};
use countdown_explorer::prose::{self, distance};
use countdown_explorer::search::strategy::Record;
use ratatui::prelude::*;
use ratatui::widgets::Block;

use super::rows_in;
use crate::tui::theme::{self, CYAN, GREEN, GREY, WHITE, YELLOW};
use crate::tui::widgets::{first_that_fits, highlight, panel, record_line, squeezed};

/// A list turns a page at a time, so that a click never moves it.
pub fn top_row(area: Rect, selected: usize) -> usize {
    selected - selected % rows_in(area) as usize
}

/// Draws the page of a list that has the `selected` row. `row` is given an index and a width.
pub fn draw_list(
    frame: &mut Frame<'_>,
    area: Rect,
    block: Block<'_>,
    (selected, count): (Option<usize>, usize),
    row: impl Fn(usize, usize) -> Line<'static>,
) {
    let (inner, top) = (block.inner(area), top_row(area, selected.unwrap_or(0)));
    let more = match (top > 0, top + usize::from(inner.height) < count) {
        _ if inner.is_empty() => "",
        (true, true) => " more ↑↓ ",
        (true, false) => " more ↑ ",
        (false, true) => " more ↓ ",
        (false, false) => "",
    };
    frame.render_widget(block.title_bottom(Line::from(more).right_aligned()), area);
    for (index, place) in (top..count).zip(inner.rows()) {
        frame.render_widget(row(index, inner.width.into()), place);
        if selected == Some(index) {
            highlight(frame, place);
        }
    }
}

pub fn draw_workings(
    frame: &mut Frame<'_>,
    area: Rect,
    exploration: &Exploration,
    revealed: &Revealed,
) {
    let workings = exploration.search().survey().answer().workings();
    let key = if exploration.hits().is_empty() { "" } else { " ✓ found " };
    let block = panel(&revealed.title, GREEN).title_bottom(key);
    draw_list(frame, area, block, (Some(revealed.selected), workings.len()), |index, width| {
        let working = &workings[index];
        let is_found = exploration.hits().iter().any(|hit| hit.solution == index);
        let number = format!("{:>3}{} ", index + 1, if is_found { '✓' } else { ' ' });
        let chance = exploration.chance_of(index).unwrap_or(format!("= {}", working.value()));
        let width = width.saturating_sub(number.chars().count() + chance.len() + 1);
        let spaced = format!("{working:#}");
        let working = first_that_fits([spaced.clone(), spaced.replace(' ', "")], width);
        Line::from_iter([
            number.fg(if is_found { GREEN } else { CYAN }),
            format!("{working:<width$} ").fg(if is_found { GREEN } else { WHITE }),
            chance.fg(CYAN),
        ])
    });
}

pub fn draw_neighbours(
    frame: &mut Frame<'_>,
    area: Rect,
    exploration: &Exploration,
    selected: Option<usize>,
) {
    let Some(Neighbours { title, list, nearer, from }) = exploration.neighbours() else { return };
    let titles = [title.clone(), title.replace(" neighbours", "")];
    let block = panel(&first_that_fits(titles, area.width.saturating_sub(4).into()), YELLOW);
    draw_list(frame, area, block, (selected, list.len()), |index, width| {
        let neighbour = &list[index];
        let mut line =
            record_line(&Record { attempt: neighbour.attempt, from: Some(from), kept: None });
        let (value, away) = (prose::value(neighbour.value), neighbour.away.map(distance));
        let away =
            if width < 48 { String::new() } else { format!(" {:>12}", away.unwrap_or_default()) };
        let width = width.min(52).saturating_sub(away.len() + 2);
        if line.width() + value.len() >= width {
            line = squeezed(line);
        }
        let room = width.saturating_sub(line.width() + 1);
        let value = first_that_fits([value], room);
        line.push_span(Span::styled(format!(" {value:>room$}"), theme::of_value(neighbour.value)));
        let (mark, colour) = if index < nearer { (" ↑", GREEN) } else { ("  ", GREY) };
        line.push_span(format!("{away}{mark}").fg(colour));
        line
    });
}
