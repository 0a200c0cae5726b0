//! The search's events, for programs.

use countdown_explorer::notation::Attempt;
use countdown_explorer::prose::equation;
use countdown_explorer::search::{Event, Search};

use crate::cli::output::{Page, WorkingJson, cell};

/// Prints a search in one format.
pub trait Printer {
    fn start(&mut self, page: &mut Page, search: &Search);
    fn attempt(&mut self, page: &mut Page, n: u64, attempt: &Attempt);
    fn event(&mut self, page: &mut Page, search: &Search, event: &Event);
    fn end(&mut self, page: &mut Page, search: &Search);
}

fn name(event: &Event) -> &'static str {
    match event {
        Event::Closest(_) => "closest",
        Event::Alternative(_) => "alternative",
        Event::Hit { .. } => "hit",
    }
}

pub struct JsonPrinter;

impl Printer for JsonPrinter {
    fn start(&mut self, page: &mut Page, search: &Search) {
        let survey = search.survey();
        page.json(|json| {
            json.field("event", "start").round(&survey.round()).field("seed", search.seed().0);
            json.field("solutions", survey.solutions().len()).field("in_reach", survey.in_reach());
            json.field("away", survey.answer().away()).field("search_away", survey.search_away());
        });
    }

    fn attempt(&mut self, page: &mut Page, n: u64, attempt: &Attempt) {
        page.json(|json| {
            json.field("event", "attempt").field("n", n);
            json.field("notation", format_args!("{attempt}")).field("value", attempt.value());
        });
    }

    fn event(&mut self, page: &mut Page, search: &Search, event: &Event) {
        let finding = event.finding();
        page.json(|json| {
            json.field("event", name(event)).field("n", finding.n);
            json.field("notation", finding.attempt.to_string()).field("value", finding.value);
            match *event {
                Event::Closest(_) => json.field("away", finding.away).field("bell", event.rings()),
                Event::Alternative(_) => json.field("away", finding.away),
                Event::Hit { solution, .. } => json
                    .field("solution", solution + 1)
                    .field("working", WorkingJson::from(&search.survey().solutions()[solution])),
            };
        });
    }

    fn end(&mut self, page: &mut Page, search: &Search) {
        let totals = search.totals();
        page.json(|json| {
            json.field("event", "end").field("attempts", totals.attempts);
            json.field("negative", totals.negative)
                .field("void", totals.void)
                .field("found", search.found());
        });
    }
}

pub struct CsvPrinter;

impl CsvPrinter {
    const COLUMNS: [&str; 10] = [
        "event", "n", "notation", "value", "away", "solution", "working", "tiles", "target", "seed",
    ];

    /// A row whose later cells are empty.
    fn row(page: &mut Page, cells: &[&str]) {
        page.csv((0..Self::COLUMNS.len()).map(|at| cells.get(at).unwrap_or(&"")));
    }
}

impl Printer for CsvPrinter {
    fn start(&mut self, page: &mut Page, search: &Search) {
        let round = search.survey().round();
        let (tiles, target) = (round.tiles.to_string(), round.target.to_string());
        page.csv(Self::COLUMNS);
        page.csv(["start", "", "", "", "", "", "", &tiles, &target, &search.seed().to_string()]);
    }

    fn attempt(&mut self, page: &mut Page, n: u64, attempt: &Attempt) {
        Self::row(page, &["attempt", &n.to_string(), &attempt.to_string(), &cell(attempt.value())]);
    }

    fn event(&mut self, page: &mut Page, search: &Search, event: &Event) {
        let finding = event.finding();
        let solution = if let Event::Hit { solution, .. } = *event { Some(solution) } else { None };
        let working = solution.map(|solution| equation(&search.survey().solutions()[solution]));
        Self::row(
            page,
            &[
                name(event),
                &finding.n.to_string(),
                &finding.attempt.to_string(),
                &finding.value.to_string(),
                &finding.away.to_string(),
                &cell(solution.map(|solution| solution + 1)),
                &cell(working),
            ],
        );
    }

    fn end(&mut self, page: &mut Page, search: &Search) {
        Self::row(page, &["end", &search.totals().attempts.to_string()]);
    }
}
