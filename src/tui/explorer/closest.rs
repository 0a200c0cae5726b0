//! The box for the closest so far, which at a hit shows the hit.

use countdown_explorer::prose::{self, distance, grouped};
use countdown_explorer::search::{Finding, NEAR};
use ratatui::prelude::*;

use super::run::Run;
use crate::tui::theme::{self, CYAN, GREEN, WHITE, YELLOW};
use crate::tui::widgets::{panel, wrapped};

/// Draws at the top of `area`, and gives back the rest. The box takes what its lines need, or
/// `least` rows, and fills them up with alternatives and earlier closests.
pub fn draw(frame: &mut Frame<'_>, area: Rect, least: u16, run: &Run) -> Rect {
    let survey = run.search.survey();
    let (title, colour, mut lines) = match (run.hits.last(), run.closests.last()) {
        (Some(&(finding, solution)), _) => {
            let title =
                format!("Solution {} of {}, verified", solution + 1, survey.solutions().len());
            (title, GREEN, hit(run, &finding, solution))
        }
        (None, finding) => {
            ("Closest so far".to_owned(), YELLOW, finding.map(closest).unwrap_or_default())
        }
    };
    // Once it is told to run on, the room goes to alternatives.
    if run.hits.is_empty() && run.search.is_finished() && run.is_stopped() {
        let best = survey.answer().simplest();
        lines.extend([Line::default(), prose::ending(survey).fg(YELLOW).into()]);
        lines.push(format!("The verifier makes {}:", best.value()).fg(CYAN).into());
        lines.push(format!("{best:#}").fg(GREEN).bold().into());
    }
    let shown = run.hits.last().map(|hit| &hit.0).or(run.closests.last());
    let block = panel(&title, colour).title_bottom(shown.map(attempt_number).unwrap_or_default());
    let width = usize::from(block.inner(area).width.max(1));
    let needed: usize = lines.iter().map(|line| line.width().div_ceil(width).max(1)).sum();
    let height = (needed as u16 + 2).max(least).min(area.height.saturating_sub(3).max(least));
    let [own, rest] =
        area.layout(&Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]));

    let earlier = run.closests.split_last().map_or(&[][..], |(_, earlier)| earlier);
    for (title, findings) in [("Alternatives", &run.alternatives[..]), ("Earlier", earlier)] {
        if !findings.is_empty() && lines.len() + 5 <= own.height.into() {
            lines.extend([Line::default(), format!("{title}: {}", findings.len()).fg(CYAN).into()]);
            lines.extend(
                findings.iter().rev().take(own.height.into()).map(|it| notation(it).into()),
            );
        }
    }
    frame.render_widget(wrapped(lines).block(block), own);
    rest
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
    lines.push(prose::luck(run.chance_after(earlier), wait).fg(YELLOW).into());
    lines
}
