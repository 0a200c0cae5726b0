//! The search's events, for people.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use countdown_explorer::explore::Exploration;
use countdown_explorer::game::Round;
use countdown_explorer::notation::Attempt;
use countdown_explorer::prose::{self, distance, grouped};
use countdown_explorer::search::Event;

use super::printer::Printer;
use super::summary;
use crate::cli::output::Printout;

pub struct TextPrinter {
    notation_width: usize,
    notation: String,
}

impl TextPrinter {
    pub fn new(round: &Round) -> Self {
        Self { notation_width: round.tiles.to_string().len(), notation: String::new() }
    }

    fn row(&mut self, out: &mut Printout, n: u64, attempt: &Attempt) {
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
    fn start(&mut self, out: &mut Printout, exploration: &Exploration) {
        summary::heading(out, exploration);
        writeln!(out);
    }

    fn attempt(&mut self, out: &mut Printout, n: u64, attempt: &Attempt) {
        self.row(out, n, attempt);
        out.push("\n");
    }

    fn event(&mut self, out: &mut Printout, exploration: &Exploration, event: &Event) {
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
            summary::hit(out, exploration, index);
            writeln!(out);
        }
    }

    fn end(&mut self, out: &mut Printout, exploration: &Exploration) {
        if exploration.hits().is_empty() {
            writeln!(out);
        }
        summary::footing(out, exploration);
    }
}
