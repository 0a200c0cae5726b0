//! The verifier's solutions, revealed.

use countdown_explorer::explore::{Exploration, Revealed};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use crate::tui::theme::{BLUE, CYAN, GREEN, WHITE};
use crate::tui::widgets::{PassageBox, first_that_fits, panel};

/// The list, and the selected working's steps: beside it, or under it in a narrow window.
pub fn layout(area: Rect) -> [Rect; 2] {
    match area.width {
        ..80 => area.layout(&Layout::vertical([Fill(1), Length(6)])),
        width => area.layout(&Layout::horizontal([Fill(1), Length((width / 3).max(25))])),
    }
}

/// The list turns a page at a time, so that a click never moves it.
pub fn top_row(list: Rect, selected: usize) -> usize {
    selected - selected % usize::from(list.height.saturating_sub(2).max(1))
}

pub fn draw(frame: &mut Frame<'_>, area: Rect, exploration: &Exploration, revealed: &Revealed) {
    let [list, detail] = layout(area);
    let workings = exploration.search().survey().answer().workings();
    let block = panel(&revealed.title, GREEN);
    let (inner, top) = (block.inner(list), top_row(list, revealed.selected));
    let page = usize::from(inner.height);
    let rows = workings.iter().enumerate().skip(top).take(page).map(|(index, working)| {
        let is_found = exploration.hits().iter().any(|hit| hit.solution == index);
        let number = format!("{:>3}{} ", index + 1, if is_found { '✓' } else { ' ' });
        let chance = exploration.chance_of(index).unwrap_or(format!("= {}", working.value()));
        let width =
            usize::from(inner.width).saturating_sub(number.chars().count() + chance.len() + 1);
        let spaced = format!("{working:#}");
        let working = first_that_fits([spaced.clone(), spaced.replace(' ', "")], width);
        let line = Line::from_iter([
            number.fg(if is_found { GREEN } else { CYAN }),
            format!("{working:<width$} ").fg(if is_found { GREEN } else { WHITE }),
            chance.fg(CYAN),
        ]);
        if index == revealed.selected { line.bg(BLUE).bold() } else { line }
    });
    let more = match (top > 0, top + page < workings.len()) {
        (true, true) => " more ↑↓ ",
        (true, false) => " more ↑ ",
        (false, true) => " more ↓ ",
        (false, false) => "",
    };
    let key = if exploration.hits().is_empty() { "" } else { " ✓ found " };
    let block = block.title_bottom(key).title_bottom(Line::from(more).right_aligned());
    frame.render_widget(Paragraph::new(Text::from_iter(rows)).block(block), list);
    frame.render_widget(PassageBox { passage: &revealed.detail, colour: WHITE }, detail);
}
