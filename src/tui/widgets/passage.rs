//! The library's styled text: its attempts, its lines, and a box that shows a passage.

use countdown_explorer::game::Round;
use countdown_explorer::notation::Attempt;
use countdown_explorer::prose::{self, Passage};
use countdown_explorer::search::strategy::Record;
use ratatui::prelude::*;

use super::{first_that_fits, panel, unbreakable, wrapped};
use crate::tui::theme::{self, CYAN, GREEN, RED, SILVER, WHITE, YELLOW};

/// The columns and rows that a box's border and padding take.
const BORDER: Size = Size::new(4, 2);

/// How steps are set out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// A line to each.
    Roomy,
    /// Run together.
    Tight,
}

pub struct PassageBox<'a> {
    pub passage: &'a Passage,
    pub colour: Color,
}

impl PassageBox<'_> {
    /// The rows that it needs at this width, without its extras.
    pub fn height(&self, width: u16, spacing: Spacing) -> u16 {
        let width = width.saturating_sub(BORDER.width);
        wrapped(styled(&self.passage.lines, spacing, width)).line_count(width) as u16
            + BORDER.height
    }

    /// The rows that it needs at this width: roomy if that takes no more than `most`, or else tight.
    pub fn height_within(&self, width: u16, most: u16) -> u16 {
        let roomy = self.height(width, Spacing::Roomy);
        if roomy <= most { roomy } else { self.height(width, Spacing::Tight) }
    }
}

impl Widget for PassageBox<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let is_roomy = self.height(area.width, Spacing::Roomy) <= area.height;
        let spacing = if is_roomy { Spacing::Roomy } else { Spacing::Tight };
        let width = area.width.saturating_sub(BORDER.width);
        let mut lines = styled(&self.passage.lines, spacing, width);
        let mut room = area.height.saturating_sub(self.height(area.width, spacing));
        for extra in &self.passage.extras {
            let mut rows = styled(std::slice::from_ref(extra), spacing, width);
            // A heading has a gap above it, and is no use without a line below.
            let is_heading = matches!(extra, prose::Line::Heading(_));
            if is_heading {
                rows.insert(0, Line::default());
            }
            let height = wrapped(rows.clone()).line_count(width);
            if height as u16 + u16::from(is_heading) > room {
                break;
            }
            room -= height as u16;
            lines.extend(rows);
        }
        let mut block = panel(&self.passage.title, self.colour);
        if !self.passage.footnote.is_empty() {
            let footnote = format!(" {} ", self.passage.footnote);
            block = block.title_bottom(Line::from(footnote).right_aligned());
        }
        wrapped(lines).block(block).render(area, buffer);
    }
}

/// The one renderer of the library's styled text.
pub fn styled(lines: &[prose::Line], spacing: Spacing, width: u16) -> Vec<Line<'static>> {
    use prose::Line::*;
    let term_width =
        |line: &prose::Line| if let Term(term, _) = line { term.chars().count() } else { 0 };
    let indent = lines.iter().map(term_width).max().unwrap_or_default();
    let mut rows = Vec::new();
    for line in lines {
        let text = format!("{line:#}");
        match line {
            Heading(_) | Aside(_) => rows.push(text.fg(CYAN).into()),
            Plain(_) | Reading(_) => rows.push(unbreakable(&text).fg(WHITE).into()),
            Term(term, meaning) => rows.extend(definition(term, indent, meaning, width)),
            Bad(_) => rows.push(text.fg(RED).into()),
            Faint(_) => rows.push(text.fg(SILVER).into()),
            Notice(_) => rows.push(text.fg(YELLOW).bold().into()),
            Working(_) => rows.push(unbreakable(&text).fg(WHITE).into()),
            Solution(_) | Good(_) => rows.push(unbreakable(&text).fg(GREEN).bold().into()),
            Attempt(attempt) => {
                let result = text[attempt.to_string().len()..].to_owned();
                let result = Span::styled(result, theme::of_value(attempt.value()));
                rows.push(Line::from_iter(attempt_spans(attempt).into_iter().chain([result])));
            }
            Steps(group, steps) => {
                let steps = Vec::from_iter(steps.iter().map(|step| format!("{step:#}")));
                let group = group.map(|group| group.to_string());
                rows.extend(set_out(group, &steps, spacing, width));
            }
        }
    }
    rows
}

fn set_out(
    group: Option<String>,
    steps: &[String],
    spacing: Spacing,
    width: u16,
) -> Vec<Line<'static>> {
    let label = group.as_ref().map_or_else(|| "  ".to_owned(), |group| format!("  {group}: "));
    let line = |margin: &str, text: &str| {
        Line::from_iter([margin.to_owned().fg(YELLOW), text.to_owned().fg(WHITE)])
    };
    let fits = |step: &String| label.len() + step.chars().count() <= width.into();
    if spacing == Spacing::Tight || !steps.iter().all(fits) {
        let steps = Vec::from_iter(steps.iter().map(|step| step.replace(' ', "")));
        return vec![line(label.trim_start(), &steps.join(",  "))];
    }
    // The first step shares the label's line, and the rest stand under it.
    let indent = " ".repeat(label.len());
    let margins = [&label].into_iter().chain(std::iter::repeat(&indent));
    margins.zip(steps).map(|(margin, step)| line(margin, step)).collect()
}

/// A term in a column of `indent`, and its meaning wrapped beside it.
fn definition(term: &str, indent: usize, meaning: &str, width: u16) -> Vec<Line<'static>> {
    let mut lines = vec![Line::from(format!("  {term:<indent$} ").fg(GREEN))];
    for word in meaning.split(' ').map(|word| format!(" {word}").fg(WHITE)) {
        match lines.last_mut().filter(|line| line.width() + word.width() <= width.into()) {
            Some(line) => line.push_span(word),
            None => lines.push(Line::from_iter([" ".repeat(indent + 3).into(), word])),
        }
    }
    lines
}

/// The most columns that an attempt on `round` takes: its tiles, and five signs with their spaces.
pub fn attempt_width(round: Round) -> usize {
    round.tiles.to_string().len() + 10
}

/// An attempt with whatever a strategy changed underlined, and its value at the right of `width`.
/// To fit, it loses the room around its signs, and then takes up to `most` columns.
pub fn record_line(record: &Record, width: usize, most: usize) -> Line<'static> {
    let mut line = Line::default();
    for (span, piece) in attempt_spans(&record.attempt).into_iter().zip(record.pieces()) {
        line.push_span(if piece.is_changed { span.fg(YELLOW).underlined() } else { span });
    }
    let value = record.attempt.value();
    let in_full = prose::value(value);
    if line.width() + in_full.len() >= width {
        line.spans.iter_mut().for_each(|span| span.content = span.content.trim().to_owned().into());
    }
    let forms = [in_full].into_iter().chain(value.map(|value| format!("{value:.0e}")));
    let text = first_that_fits(forms, most.saturating_sub(line.width() + 1));
    let room = width.saturating_sub(line.width() + 1);
    line + Span::styled(format!(" {text:>room$}"), theme::of_value(value))
}

/// A span for each tile and each symbol, in turn. A sign has room around it and a letter has none,
/// so the groups show without colour.
fn attempt_spans(attempt: &Attempt) -> Vec<Span<'static>> {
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
