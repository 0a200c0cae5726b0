//! A search told for people: its round, its events, its ending, and the command that replays it.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use countdown_explorer::app::Link;
use countdown_explorer::explore::Exploration;
use countdown_explorer::game::Round;
use countdown_explorer::notation::Attempt;
use countdown_explorer::prose::{self, Line, distance, equation, grouped, printable};
use countdown_explorer::search::Event;

use super::printer::Printer;
use crate::cli::output::Output;

pub struct TextPrinter {
    notation_width: usize,
    notation: String,
}

impl TextPrinter {
    pub fn new(round: &Round) -> Self {
        Self { notation_width: round.tiles.to_string().len(), notation: String::new() }
    }

    fn row(&mut self, out: &mut Output, n: u64, attempt: &Attempt) {
        let value = attempt.value();
        let style = out.ink().style(match value {
            Some(0..) => AnsiColor::Red.on_default(),
            Some(_) => AnsiColor::Magenta.on_default(),
            None => Style::new().dimmed(),
        });
        self.notation.clear();
        write!(self.notation, "  {attempt}").ok();
        out.push_aligned(&grouped(n), 13, true);
        if !style.is_plain() {
            write!(out, "{style}");
        }
        out.push_aligned(&self.notation, self.notation_width + 3, false);
        out.push_aligned(&prose::value(value), 11, true);
        if !style.is_plain() {
            write!(out, "{style:#}");
        }
    }
}

impl Printer for TextPrinter {
    fn start(&mut self, out: &mut Output, exploration: &Exploration) {
        heading(out, exploration);
        writeln!(out);
    }

    fn attempt(&mut self, out: &mut Output, _: &Exploration, n: u64, attempt: &Attempt) {
        self.row(out, n, attempt);
        out.push("\n");
    }

    fn event(&mut self, out: &mut Output, exploration: &Exploration, event: &Event) {
        let (finding, ink) = (event.finding(), out.ink());
        let note = match event {
            Event::Closest(_) if finding.away == 0 => return,
            Event::Closest(_) => format!("closest so far: {}", distance(finding.away)),
            Event::Alternative(_) => format!("alternative: {}", distance(finding.away)),
            Event::Hit { .. } => "hit!".to_owned(),
        };
        self.row(out, finding.n, &finding.attempt);
        let rings = event.rings() && out.is_terminal() && !exploration.setup().is_muted;
        writeln!(out, "  {}{}", ink.bold(note), if rings { "\x07" } else { "" });
        if let Some(index) = exploration.hits().iter().position(|hit| hit.finding.n == finding.n) {
            writeln!(out);
            hit(out, exploration, index);
            writeln!(out);
        }
    }

    fn end(&mut self, out: &mut Output, exploration: &Exploration) {
        if exploration.hits().is_empty() {
            writeln!(out);
        }
        footing(out, exploration);
    }
}

/// What the screen found, for the terminal to keep when the screen has gone.
pub fn summary(out: &mut Output, exploration: &Exploration) {
    heading(out, exploration);
    match exploration.hits() {
        [_] => hit(out, exploration, 0),
        hits => {
            for hit in hits {
                let working = equation(&exploration.search().survey().solutions()[hit.solution]);
                writeln!(out, "No. {}: {} is {working}", hit.solution + 1, hit.finding.attempt);
            }
        }
    }
    footing(out, exploration);
}

fn heading(out: &mut Output, exploration: &Exploration) {
    let (search, ink) = (exploration.search(), out.ink());
    let outlook = prose::outlook(search.survey(), search.spec().is_blind());
    writeln!(out, "{}   seed {}", ink.bold(exploration.round()), search.seed());
    writeln!(out, "{}", outlook.join(" "));
}

/// The account of the hit of this index.
fn hit(out: &mut Output, exploration: &Exploration, index: usize) {
    let (account, ink) = (exploration.account(index), out.ink());
    let number = exploration.hits()[index].solution + 1;
    let title = ink.paint(AnsiColor::Green, &account.title);
    writeln!(out, "{title} (no. {number} on the verifier's list):");
    for line in &account.lines {
        match line {
            Line::Solution(_) => writeln!(out, "  {}", ink.bold(line)),
            Line::Steps(_, steps) => {
                for step in steps {
                    writeln!(out, "    {step}");
                }
            }
            Line::Notice(_) => writeln!(out, "{line}"),
            _ => writeln!(out, "  {line}"),
        }
    }
}

fn footing(out: &mut Output, exploration: &Exploration) {
    let (search, survey) = (exploration.search(), exploration.search().survey());
    if let Some(closest) = search.closest().filter(|closest| closest.away > 0) {
        let working = closest.attempt.working().as_ref().map(equation).unwrap_or_default();
        writeln!(out, "Closest: {}, {}: {working}", closest.attempt, distance(closest.away));
    }
    if search.is_finished() {
        writeln!(out, "{}", prose::ending(survey));
        if search.found() == 0 {
            writeln!(out, "The verifier's answer: {}", equation(survey.answer().simplest()));
        }
    }
    writeln!(out, "{}", prose::totals(search));
    writeln!(out, "To replay: {}", printable(&Link::to_replay(exploration).command()));
}
