//! A search told in words: its round, its hits and its ending.

use anstyle::AnsiColor;
use countdown_explorer::prose::{self, distance, equation};
use countdown_explorer::search::{Finding, Search};

use super::output::Page;

/// What the screen found, for the terminal to keep when the screen has gone.
pub fn recap(page: &mut Page, search: &Search, hits: &[(Finding, usize)]) {
    heading(page, search);
    if let [(finding, solution)] = hits {
        hit(page, search, finding, *solution);
    } else {
        for (finding, solution) in hits {
            let working = equation(&search.survey().solutions()[*solution]);
            writeln!(page, "Solution {}: {} is {working}", solution + 1, finding.attempt);
        }
    }
    footing(page, search);
}

pub fn heading(page: &mut Page, search: &Search) {
    let (survey, ink) = (search.survey(), page.ink());
    writeln!(page, "{}   seed {}", ink.bold(survey.round()), search.seed());
    writeln!(page, "{}", prose::outlook(survey).join(" "));
}

pub fn hit(page: &mut Page, search: &Search, finding: &Finding, solution: usize) {
    let (solutions, ink) = (search.survey().solutions(), page.ink());
    let title = format!("Solution {} of {}", solution + 1, solutions.len());
    writeln!(
        page,
        "{}, verified: {} = {}",
        ink.paint(AnsiColor::Green, title),
        finding.attempt,
        finding.value
    );
    if let Some(padded) =
        finding.attempt.working().filter(|working| *working != solutions[solution])
    {
        writeln!(page, "  {}, which shortens to", equation(&padded));
    }
    writeln!(page, "  {}", ink.bold(equation(&solutions[solution])));
    solutions[solution].steps().iter().for_each(|step| writeln!(page, "    {step}"));
    if search.closest().is_some_and(|first_hit| first_hit.n == finding.n) {
        writeln!(page, "{}", prose::luck(search.survey().chance(), finding.n));
    }
}

pub fn footing(page: &mut Page, search: &Search) {
    let survey = search.survey();
    if let Some(closest) = search.closest().filter(|closest| closest.away > 0) {
        let working = closest.attempt.working().as_ref().map(equation).unwrap_or_default();
        writeln!(page, "Closest: {}, {}: {working}", closest.attempt, distance(closest.away));
    }
    if search.is_finished() {
        writeln!(page, "{}", prose::ending(survey));
        if search.found() == 0 {
            writeln!(page, "The verifier's answer: {}", equation(survey.answer().simplest()));
        }
    }
    writeln!(page, "{}", prose::totals(search));
    writeln!(page, "To replay: {}", prose::replay(survey.round(), search.seed()));
}
