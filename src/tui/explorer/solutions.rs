//! The box for the odds and the solutions found.

use countdown_explorer::prose::{self, beeb_time, counted, grouped, one_in};
use ratatui::prelude::*;

use super::run::Run;
use crate::tui::theme::{CYAN, GREEN, MAGENTA, WHITE, YELLOW};
use crate::tui::widgets::{panel, wrapped};

pub fn draw(frame: &mut Frame<'_>, area: Rect, run: &Run) {
    let (survey, found) = (run.search.survey(), run.hits.len());
    let title = match survey.solutions().len() {
        0 => "No solution".to_owned(),
        solutions => format!("Solutions: {found} of {solutions} found"),
    };
    let mut lines: Vec<Line<'_>> = Vec::new();
    let [reach, odds] = prose::outlook(survey);
    match one_in(run.chance_after(found)) {
        wait if found == 0 => {
            lines.extend([reach.fg(WHITE).into(), odds.fg(WHITE).into()]);
            lines.extend(
                wait.map(|wait| {
                    format!("A Beeb would expect {}.", beeb_time(wait)).fg(CYAN).into()
                }),
            );
        }
        Some(wait) => {
            lines.push(format!("One attempt in {} finds another.", grouped(wait)).fg(WHITE).into())
        }
        None => lines.push(prose::ending(survey).fg(YELLOW).into()),
    }
    lines.extend(run.hits.iter().rev().take(area.height.into()).map(|&(_, solution)| {
        let working = &survey.solutions()[solution];
        Line::from_iter([
            format!("{:>2} ", solution + 1).fg(CYAN),
            format!("{working:#}").fg(GREEN),
        ])
    }));
    let repeats = match run.search.totals().hits - found as u64 {
        0 => String::new(),
        repeats => format!(" {} ", counted(repeats, "repeat")),
    };
    let block = panel(&title, MAGENTA).title_bottom(Line::from(repeats).right_aligned());
    frame.render_widget(wrapped(lines).block(block), area);
}
