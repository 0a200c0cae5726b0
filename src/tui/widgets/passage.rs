//! A box that shows one of the library's passages.

use countdown_explorer::prose::{self, Passage};
use ratatui::prelude::*;

use super::attempt::attempt_spans;
use super::panel::panel;
use super::text::{unbreakable, wrapped};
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
}

impl Widget for PassageBox<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let is_roomy = self.height(area.width, Spacing::Roomy) <= area.height;
        let spacing = if is_roomy { Spacing::Roomy } else { Spacing::Tight };
        let width = area.width.saturating_sub(BORDER.width);
        let mut lines = styled(&self.passage.lines, spacing, width);
        let mut room = area.height.saturating_sub(self.height(area.width, spacing));
        for extra in &self.passage.extras {
            let mut dressed = styled(std::slice::from_ref(extra), spacing, width);
            // A heading has a gap above it, and is no use without a line below.
            let is_heading = matches!(extra, prose::Line::Heading(_));
            if is_heading {
                dressed.insert(0, Line::default());
            }
            let rows = wrapped(dressed.clone()).line_count(width);
            if rows as u16 + u16::from(is_heading) > room {
                break;
            }
            room -= rows as u16;
            lines.extend(dressed);
        }
        let mut block = panel(&self.passage.title, self.colour);
        if !self.passage.footnote.is_empty() {
            let footnote = format!(" {} ", self.passage.footnote);
            block = block.title_bottom(Line::from(footnote).right_aligned());
        }
        wrapped(lines).block(block).render(area, buffer);
    }
}

pub fn styled(lines: &[prose::Line], spacing: Spacing, width: u16) -> Vec<Line<'static>> {
    use prose::Line::*;
    let mut dressed = Vec::new();
    for line in lines {
        let text = format!("{line:#}");
        match line {
            Heading(_) | Aside(_) => dressed.push(text.fg(CYAN).into()),
            Plain(_) | Reading(_) | Term(..) => dressed.push(unbreakable(&text).fg(WHITE).into()),
            Bad(_) => dressed.push(text.fg(RED).into()),
            Faint(_) => dressed.push(text.fg(SILVER).into()),
            Notice(_) => dressed.push(text.fg(YELLOW).bold().into()),
            Working(_) => dressed.push(unbreakable(&text).fg(WHITE).into()),
            Solution(_) | Good(_) => dressed.push(unbreakable(&text).fg(GREEN).bold().into()),
            Attempt(attempt) => {
                let result = text[attempt.to_string().len()..].to_owned();
                let result = Span::styled(result, theme::of_value(attempt.value()));
                dressed.push(Line::from_iter(attempt_spans(attempt).into_iter().chain([result])));
            }
            Steps(group, steps) => {
                let steps = Vec::from_iter(steps.iter().map(|step| format!("{step:#}")));
                let group = group.map(|group| group.to_string());
                dressed.extend(set_out(group, &steps, spacing, width));
            }
        }
    }
    dressed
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
    if spacing == Spacing::Tight {
        let steps = Vec::from_iter(steps.iter().map(|step| step.replace(' ', "")));
        vec![line(label.trim_start(), &steps.join(",  "))]
    } else if steps.iter().all(|step| label.len() + step.chars().count() <= width.into()) {
        // The first step shares the label's line, and the rest stand under it.
        let indent = " ".repeat(label.len());
        steps
            .iter()
            .enumerate()
            .map(|(at, step)| line(if at == 0 { &label } else { &indent }, step))
            .collect()
    } else if group.is_some() {
        [line(&label, "")].into_iter().chain(steps.iter().map(|step| line("    ", step))).collect()
    } else {
        steps.iter().map(|step| line("", step)).collect()
    }
}
