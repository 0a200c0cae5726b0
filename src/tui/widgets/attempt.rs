//! An attempt, with its groups set apart.

use countdown_explorer::game::Round;
use countdown_explorer::notation::Attempt;
use countdown_explorer::search::strategy::Record;
use ratatui::prelude::*;

use crate::tui::theme::{self, WHITE, YELLOW};

/// The most columns that an attempt on `round` takes: its tiles, and five signs with their spaces.
pub fn attempt_width(round: Round) -> usize {
    round.tiles.to_string().len() + 10
}

/// An attempt, with whatever a strategy changed underlined.
pub fn record_line(record: &Record) -> Line<'static> {
    let mut line = Line::default();
    for (span, piece) in attempt_spans(&record.attempt).into_iter().zip(record.pieces()) {
        line.push_span(if piece.is_changed { span.fg(YELLOW).underlined() } else { span });
    }
    line
}

/// The same without the room around its signs, for a row that would otherwise not fit.
pub fn squeezed(line: Line<'static>) -> Line<'static> {
    line.into_iter().map(|span| Span::styled(span.content.trim().to_owned(), span.style)).collect()
}

/// A span for each tile and each symbol, in turn. A sign has room around it and a letter has none,
/// so the groups show without colour.
pub fn attempt_spans(attempt: &Attempt) -> Vec<Span<'static>> {
    let style = theme::of_value(attempt.value());
    let sign_style = if attempt.value().is_some() { Style::new().fg(WHITE) } else { style };
    let mut symbols = attempt.symbols();
    let mut spans = Vec::new();
    for tile in attempt.tiles() {
        spans.push(Span::styled(tile.to_string(), style));
        let Some(symbol) = symbols.next() else { break };
        spans.push(match symbol.to_char() {
            letter if symbol.is_letter() => Span::styled(letter.to_string(), style),
            sign => Span::styled(format!(" {sign} "), sign_style),
        });
    }
    spans
}
