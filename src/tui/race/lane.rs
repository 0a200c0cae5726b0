//! One lane: its track, its latest attempts, and how near each of those came.

use countdown_explorer::explore::race::{Lane, LaneState, Race};
use countdown_explorer::prose::race::fate;
use countdown_explorer::prose::{self, counted};
use countdown_explorer::search::strategy::Record;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{RenderDirection, Sparkline};

use crate::tui::theme::{self, BLACK, GREEN, GREY, SILVER, WHITE};
use crate::tui::widgets::{attempt_width, badge, first_that_fits, panel, record_line};

/// A lane this tall has room for a border.
const TALL_ENOUGH_FOR_BORDER: u16 = 5;
const VALUE_WIDTH: usize = 10;
const FATE_WIDTH: usize = 9;

pub struct LaneBox<'a> {
    pub race: &'a Race,
    pub lane: &'a Lane,
}

impl Widget for LaneBox<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let strategy = self.lane.strategy();
        let (colour, standing) = (theme::of_strategy(strategy), self.standing());
        let name = badge(strategy.name(), colour);
        let room = usize::from(area.width).saturating_sub(name.width() + standing.width() + 5);
        let summary = Some(strategy.summary()).filter(|summary| summary.len() < room);
        let summary = summary.map(|summary| format!(" {summary} ")).unwrap_or_default().fg(SILVER);
        let inner = if area.height >= TALL_ENOUGH_FOR_BORDER {
            let block = panel(strategy.name(), colour).title(summary).title(standing);
            (&block).render(area, buffer);
            block.inner(area)
        } else {
            let [heading, rest] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
            Line::from_iter([" ".into(), name, summary]).render(heading, buffer);
            standing.render(heading, buffer);
            rest.inner(Margin::new(1, 0))
        };
        let [track, rest] = inner.layout(&Layout::vertical([Length(1), Fill(1)]));
        self.track(track.width.into(), colour).render(track, buffer);

        let attempt_width = attempt_width(self.race.survey().round());
        let sample_width = (attempt_width + VALUE_WIDTH + FATE_WIDTH + 1) as u16;
        let [sample, trace] = rest.layout(&Layout::horizontal([Length(sample_width), Fill(1)]));
        for ((_, record), row) in self.lane.latest().zip(sample.rows().rev()) {
            sample_line(&record, usize::from(sample.width).saturating_sub(FATE_WIDTH + 1))
                .render(row, buffer);
        }
        // In one row, the bars would be too short to tell apart.
        if trace.height > 1 {
            self.trace(trace.width.into(), colour).render(trace, buffer);
        }
    }
}

impl LaneBox<'_> {
    fn standing(&self) -> Line<'static> {
        let mut line = Line::default().right_aligned();
        let wins = self.race.wins(self.lane);
        let is_first = self.race.place(self.lane) == Some(1);
        if wins > 0 {
            line.push_span(format!(" {} ", counted(wins, "win")).fg(SILVER));
        }
        let standing = format!(" {} ", self.race.standing(self.lane)).bold();
        line.push_span(match self.lane.state() {
            LaneState::Home if is_first => standing.fg(BLACK).bg(GREEN),
            LaneState::Home => standing.fg(GREEN),
            LaneState::Racing => standing.fg(WHITE),
            LaneState::Out => standing.fg(SILVER),
        });
        line
    }

    /// A runner at the closest so far, on its way to the flag.
    fn track(&self, width: usize, colour: Color) -> Line<'static> {
        let length = width.saturating_sub(2);
        let run = (self.lane.progress() * length as f64) as usize;
        let flag = if self.lane.state() == LaneState::Home { GREEN } else { GREY };
        Line::from_iter([
            "━".repeat(run).fg(colour),
            "●".fg(colour).bold(),
            "·".repeat(length - run).fg(GREY),
            "▚".fg(flag),
        ])
    }

    /// A bar for each of the latest attempts: the nearer it came, the taller.
    fn trace(&self, count: usize, colour: Color) -> Sparkline<'static> {
        const TALLEST: u64 = 1_000;
        let latest = self.lane.latest().take(count);
        let heights = latest.map(|(_, record)| self.lane.progress_of(record.attempt.value()));
        Sparkline::default()
            .data(heights.map(|height| (height * TALLEST as f64) as u64))
            .max(TALLEST)
            .direction(RenderDirection::RightToLeft)
            .style(colour)
    }
}

/// The attempt and its value in `width` columns, and then whether it was kept.
fn sample_line(record: &Record, width: usize) -> Line<'static> {
    let mut line = record_line(record);
    let value = record.attempt.value();
    let room = width.saturating_sub(line.width() + 1);
    let text = first_that_fits([prose::value(value)], room);
    line.push_span(Span::styled(format!(" {text:>room$}"), theme::of_value(value)));
    let colour = if record.kept == Some(true) { GREEN } else { GREY };
    line.push_span(format!("  {}", fate(record)).fg(colour));
    line
}
