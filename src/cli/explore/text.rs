//! The search's events, for people.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use countdown_explorer::game::Round;
use countdown_explorer::notation::Attempt;
use countdown_explorer::search::{Event, Finding, Search};

use super::printer::Printer;
use crate::cli::output::Page;
use crate::prose::{self, distance, equation, grouped};

pub struct TextPrinter {
    notation_width: usize,
    rings: bool,
    notation: String,
}

impl TextPrinter {
    pub fn new(round: &Round, rings: bool) -> Self {
        Self { notation_width: round.tiles.to_string().len(), rings, notation: String::new() }
    }

    fn row(&mut self, page: &mut Page, n: u64, attempt: &Attempt) {
        let value = attempt.value();
        let style = page.ink().style(match value {
            Some(0..) => AnsiColor::Red.on_default(),
            Some(_) => AnsiColor::Magenta.on_default(),
            None => Style::new().dimmed(),
        });
        self.notation.clear();
        write!(self.notation, "  {attempt}").ok();
        page.push_aligned(&grouped(n), 13, true);
        if !style.is_plain() {
            write!(page, "{style}");
        }
        page.push_aligned(&self.notation, self.notation_width + 3, false);
        page.push_aligned(&prose::value(value), 11, true);
        if !style.is_plain() {
            write!(page, "{style:#}");
        }
    }
}

impl Printer for TextPrinter {
    fn start(&mut self, page: &mut Page, search: &Search) {
        heading(page, search);
        writeln!(page);
    }

    fn attempt(&mut self, page: &mut Page, n: u64, attempt: &Attempt) {
        self.row(page, n, attempt);
        page.push("\n");
    }

    fn event(&mut self, page: &mut Page, search: &Search, event: &Event) {
        let (finding, ink) = (event.finding(), page.ink());
        let note = match event {
            Event::Closest(_) if finding.away == 0 => return,
            Event::Closest(_) => format!("closest so far: {}", distance(finding.away)),
            Event::Alternative(_) => format!("alternative: {}", distance(finding.away)),
            Event::Hit { .. } => "hit!".to_owned(),
        };
        self.row(page, finding.n, &finding.attempt);
        writeln!(
            page,
            "  {}{}",
            ink.bold(note),
            if self.rings && event.rings() { "\x07" } else { "" }
        );
        if let Event::Hit { solution, .. } = *event {
            writeln!(page);
            hit(page, search, finding, solution);
            writeln!(page);
        }
    }

    fn end(&mut self, page: &mut Page, search: &Search) {
        if search.found() == 0 {
            writeln!(page);
        }
        footing(page, search);
    }
}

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

fn heading(page: &mut Page, search: &Search) {
    let (survey, ink) = (search.survey(), page.ink());
    writeln!(page, "{}   seed {}", ink.bold(survey.round()), search.seed());
    writeln!(page, "{}", prose::outlook(survey).join(" "));
}

fn hit(page: &mut Page, search: &Search, finding: &Finding, solution: usize) {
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

fn footing(page: &mut Page, search: &Search) {
    let survey = search.survey();
    if let Some(closest) = search.closest().filter(|closest| closest.away > 0) {
        let working = closest.attempt.shortened().as_ref().map(equation).unwrap_or_default();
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
