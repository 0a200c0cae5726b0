//! The verifier's solutions, revealed.

use countdown_explorer::prose::{counted, distance, grouped, one_in, pretty_equation};
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::run::Run;
use crate::tui::theme::{CYAN, GREEN, GREY, WHITE};
use crate::tui::widgets::panel;

pub fn draw(frame: &mut Frame<'_>, area: Rect, run: &Run, top: u64) {
    let survey = run.search.survey();
    let workings = survey.answer().workings();
    let title = match survey.answer().away() {
        0 => format!("The verifier's {}, simplest first", counted(workings.len(), "solution")),
        away => format!("Impossible: the verifier's closest, {}", distance(away)),
    };
    let block = panel(&title, GREEN);
    let page = usize::from(block.inner(area).height);
    let top = (top as usize).min(workings.len().saturating_sub(page));
    let chances = Vec::from_iter(survey.solution_chances());
    let rows = workings.iter().enumerate().skip(top).take(page).map(|(index, working)| {
        let is_found = run.hits.iter().any(|hit| hit.1 == index);
        let note = match chances.get(index).map(|&chance| one_in(chance)) {
            _ if is_found => "found".fg(GREEN).bold(),
            Some(Some(wait)) => format!("1 in {}", grouped(wait)).fg(CYAN),
            Some(None) => "beyond the notation".fg(GREY),
            None => Span::default(),
        };
        let working = pretty_equation(working);
        Line::from_iter([
            format!("{:>3}  ", index + 1).fg(CYAN),
            format!("{working:<48} ").fg(if is_found { GREEN } else { WHITE }),
            note,
        ])
    });
    let more =
        Line::from(if top + page < workings.len() { " more ↓ " } else { "" }).right_aligned();
    frame
        .render_widget(Paragraph::new(Text::from_iter(rows)).block(block.title_bottom(more)), area);
}
