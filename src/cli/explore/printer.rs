//! The search's events, for programs.

use countdown_explorer::explore::Exploration;
use countdown_explorer::game::{Seed, Target, Tiles, Working};
use countdown_explorer::notation::Attempt;
use countdown_explorer::prose::equation;
use countdown_explorer::search::{Event, Finding, Mix, StrategySpec, Totals};
use serde::Serialize;

use crate::cli::output::{Output, cell};

/// Prints a search in one format.
pub trait Printer {
    fn start(&mut self, out: &mut Output, exploration: &Exploration);
    fn attempt(&mut self, out: &mut Output, exploration: &Exploration, n: u64, attempt: &Attempt);
    fn event(&mut self, out: &mut Output, exploration: &Exploration, event: &Event);
    fn end(&mut self, out: &mut Output, exploration: &Exploration);
}

fn name(event: &Event) -> &'static str {
    match event {
        Event::Closest(_) => "closest",
        Event::Alternative(_) => "alternative",
        Event::Hit { .. } => "hit",
    }
}

/// One line of JSON.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Line<'a> {
    Start {
        tiles: Tiles,
        target: Target,
        seed: Seed,
        solutions: usize,
        in_reach: usize,
        away: u64,
        search_away: Option<u64>,
        strategy: &'a StrategySpec,
        #[serde(flatten)]
        mix: Mix,
    },
    Attempt {
        n: u64,
        notation: &'a Attempt,
        value: Option<i64>,
        #[serde(flatten)]
        origin: Option<Origin>,
    },
    Closest {
        n: u64,
        notation: &'a Attempt,
        value: i64,
        away: u64,
        bell: bool,
    },
    Alternative {
        n: u64,
        notation: &'a Attempt,
        value: i64,
        away: u64,
    },
    Hit {
        n: u64,
        notation: &'a Attempt,
        value: i64,
        solution: usize,
        working: &'a Working,
    },
    End {
        attempts: u64,
        negative: u64,
        void: u64,
        found: usize,
    },
}

/// What became of an attempt under a strategy that builds on them, and what it was made from.
#[derive(Serialize)]
struct Origin {
    kept: bool,
    from: Option<Attempt>,
}

pub struct JsonPrinter;

impl Printer for JsonPrinter {
    fn start(&mut self, out: &mut Output, exploration: &Exploration) {
        let survey = exploration.search().survey();
        out.json_line(&Line::Start {
            tiles: survey.round().tiles,
            target: survey.round().target,
            seed: exploration.seed(),
            solutions: survey.solutions().len(),
            in_reach: survey.in_reach(),
            away: survey.answer().away(),
            search_away: (!survey.is_all_void()).then(|| survey.search_away()),
            strategy: exploration.search().spec(),
            mix: exploration.mix(),
        });
    }

    fn attempt(&mut self, out: &mut Output, exploration: &Exploration, n: u64, attempt: &Attempt) {
        let search = exploration.search();
        // A blind search builds on nothing, and would have to draw the attempt again to say so.
        let record = if search.spec().is_blind() { None } else { search.recall(n) };
        let origin = record.and_then(|it| Some(Origin { kept: it.kept?, from: it.from }));
        out.json_line(&Line::Attempt { n, notation: attempt, value: attempt.value(), origin });
    }

    fn event(&mut self, out: &mut Output, exploration: &Exploration, event: &Event) {
        let Finding { n, attempt: ref notation, value, away } = *event.finding();
        out.json_line(&match *event {
            Event::Closest(_) => Line::Closest { n, notation, value, away, bell: event.rings() },
            Event::Alternative(_) => Line::Alternative { n, notation, value, away },
            Event::Hit { solution, .. } => {
                let working = &exploration.search().survey().solutions()[solution];
                Line::Hit { n, notation, value, solution: solution + 1, working }
            }
        });
    }

    fn end(&mut self, out: &mut Output, exploration: &Exploration) {
        let Totals { attempts, negative, void, .. } = *exploration.search().totals();
        out.json_line(&Line::End { attempts, negative, void, found: exploration.search().found() });
    }
}

pub struct CsvPrinter;

impl CsvPrinter {
    const COLUMNS: [&str; 10] = [
        "event", "n", "notation", "value", "away", "solution", "working", "tiles", "target", "seed",
    ];

    /// A row whose later cells are empty.
    fn row(out: &mut Output, cells: &[&str]) {
        out.csv((0..Self::COLUMNS.len()).map(|at| cells.get(at).unwrap_or(&"")));
    }
}

impl Printer for CsvPrinter {
    fn start(&mut self, out: &mut Output, exploration: &Exploration) {
        let round = exploration.round();
        let (tiles, target) = (round.tiles.to_string(), round.target.to_string());
        out.csv(Self::COLUMNS);
        let seed = exploration.seed().to_string();
        out.csv(["start", "", "", "", "", "", "", &tiles, &target, &seed]);
    }

    fn attempt(&mut self, out: &mut Output, _: &Exploration, n: u64, attempt: &Attempt) {
        Self::row(out, &["attempt", &n.to_string(), &attempt.to_string(), &cell(attempt.value())]);
    }

    fn event(&mut self, out: &mut Output, exploration: &Exploration, event: &Event) {
        let finding = event.finding();
        let solution = if let Event::Hit { solution, .. } = *event { Some(solution) } else { None };
        let working =
            solution.map(|solution| equation(&exploration.search().survey().solutions()[solution]));
        Self::row(
            out,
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

    fn end(&mut self, out: &mut Output, exploration: &Exploration) {
        Self::row(out, &["end", &exploration.search().totals().attempts.to_string()]);
    }
}
