//! The box for the closest so far, which at a hit shows the hit.

use countdown_explorer::search::{Finding, NEAR};
use ratatui::prelude::*;

use super::run::Run;
use crate::prose::{self, distance, grouped};
use crate::tui::theme::{self, CYAN, GREEN, WHITE, YELLOW};
use crate::tui::widgets::{panel, wrapped};

pub fn draw(frame: &mut Frame<'_>, area: Rect, run: &Run) {
    let (block, mut lines) = match (run.hits.last(), run.search.closest()) {
        (Some(&(finding, solution)), _) => {
            let of = run.search.survey().solutions().len();
            let title = format!("Solution {} of {of}, verified", solution + 1);
            (
                panel(&title, GREEN).title_bottom(attempt_number(&finding)),
                hit(run, &finding, solution),
            )
        }
        (None, Some(finding)) => (
            panel("Closest so far", YELLOW).title_bottom(attempt_number(&finding)),
            closest(&finding),
        ),
        (None, None) => (panel("Closest so far", YELLOW), vec!["Nothing yet.".into()]),
    };
    let inner = block.inner(area);
    if run.hits.is_empty() && run.search.is_finished() {
        let survey = run.search.survey();
        let best = survey.answer().simplest();
        lines.push(prose::ending(survey).fg(YELLOW).into());
        lines.push(Line::from_iter([
            "Verifier: ".fg(CYAN),
            format!("{best:#} = {}", best.value()).fg(GREEN),
        ]));
    }
    if !run.alternatives.is_empty() {
        lines.push(format!("Alternatives: {}", run.alternatives.len()).fg(CYAN).into());
        lines.extend(
            run.alternatives.iter().rev().take(inner.height.into()).map(|it| notation(it).into()),
        );
    }
    frame.render_widget(wrapped(lines).block(block), area);
}

fn attempt_number(finding: &Finding) -> Line<'static> {
    Line::from(format!(" attempt {} ", grouped(finding.n))).right_aligned()
}

fn notation(finding: &Finding) -> Span<'static> {
    Span::styled(
        format!("{} = {}", finding.attempt, grouped(finding.value)),
        theme::of_value(Some(finding.value)),
    )
}

fn closest(finding: &Finding) -> Vec<Line<'static>> {
    let bell = if finding.away <= NEAR { "  ♪" } else { "" };
    let value = grouped(finding.value.unsigned_abs()).fg(WHITE).bold();
    let working =
        finding.attempt.working().map(|working| format!("{working:#}")).unwrap_or_default();
    vec![
        Line::from_iter([value, format!("   {}{bell}", distance(finding.away)).fg(YELLOW).bold()]),
        notation(finding).into(),
        working.fg(WHITE).into(),
        Line::default(),
    ]
}

fn hit(run: &Run, finding: &Finding, solution: usize) -> Vec<Line<'static>> {
    let working = &run.search.survey().solutions()[solution];
    let mut lines = vec![notation(finding).bold().into()];
    if let Some(padded) = finding.attempt.working().filter(|padded| padded != working) {
        lines.push(format!("{padded:#}").fg(WHITE).into());
        lines.push("shortens to".fg(CYAN).into());
    }
    lines.push(format!("{working:#}").fg(GREEN).bold().into());
    lines.extend(working.steps().iter().map(|step| format!("  {step:#}").fg(WHITE).into()));
    let earlier = run.hits.len() - 1;
    let wait = finding.n - run.hits[..earlier].last().map_or(0, |hit| hit.0.n);
    lines.extend([Line::default(), prose::luck(run.chance_after(earlier), wait).fg(YELLOW).into()]);
    lines
}
