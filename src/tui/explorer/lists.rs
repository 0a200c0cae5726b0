//! Lists to pick from: the verifier's workings, and the neighbours of an attempt.

use countdown_explorer::explore::{Exploration, Neighbours, Revealed};
use countdown_explorer::search::strategy::Record;
use ratatui::prelude::*;
use ratatui::widgets::Block;

use super::rows_in;
use crate::tui::theme::{CYAN, GREEN, WHITE, YELLOW};
use crate::tui::widgets::{first_that_fits, highlight, panel, record_line};

/// A list turns a page at a time, so that a click never moves it.
pub fn top_row(area: Rect, selected: usize) -> usize {
    selected - selected % rows_in(area) as usize
}

/// The index of the row that is drawn at `at`, in a list whose top row is `top`.
pub fn row_at(area: Rect, top: usize, at: Position) -> Option<usize> {
    let rows = area.inner(Margin::new(1, 1));
    rows.contains(at).then(|| top + usize::from(at.y - rows.y))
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
    let more = if !inner.is_empty() && count > inner.height.into() { " more ↑↓ " } else { "" };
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
        let record = Record { attempt: list[index].attempt, from: Some(from), kept: None };
        let width = width.saturating_sub(2).min(44);
        record_line(&record, width, width) + if index < nearer { " ↑" } else { "" }.fg(GREEN)
    });
}
