//! The race: a lane to each strategy, or the statistics of many trials.

use countdown_explorer::explore::race::{Lane, LaneState, Race};
use countdown_explorer::explore::{Chart, Role};
use countdown_explorer::prose::race::{TRIAL_HEADINGS, TRIAL_KEY, fate, table, trial_rows};
use countdown_explorer::prose::{counted, printable};
use countdown_explorer::search::Trials;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{RenderDirection, Sparkline};

use super::theme::{self, BLACK, CYAN, GREEN, GREY, SILVER, WHITE, YELLOW};
use super::widgets::{ChartBox, attempt_width, badge, push_if_it_fits, record_line};

/// A window this wide has room for the chart beside the lanes.
const WIDE_ENOUGH_FOR_CHART: u16 = 140;

pub fn draw(frame: &mut Frame<'_>, area: Rect, race: &Race) {
    if let Some(trials) = race.trials() {
        return draw_trials(frame, area, trials, &race.chart());
    }
    let [lanes, commentary] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
    draw_lanes(frame, race, lanes);
    frame.render_widget(format!(" {}", printable(&race.commentary())).fg(YELLOW), commentary);
}

fn draw_lanes(frame: &mut Frame<'_>, race: &Race, body: Rect) {
    let lanes = race.lanes();
    let count = lanes.len() as u16;
    let chart = if body.width >= WIDE_ENOUGH_FOR_CHART { body.width * 2 / 5 } else { 0 };
    let [track, chart] = body.layout(&Layout::horizontal([Fill(1), Length(chart)]));
    // Every lane has the same height, so a few rows may be left over, or a few lanes left out.
    let height = (track.height / count).max(1);
    let rows = track.rows().skip(usize::from(track.height.saturating_sub(height * count) / 2));
    for (index, (lane, row)) in lanes.iter().zip(rows.step_by(height.into())).enumerate() {
        let colour = theme::of_role(Role::Lane(index));
        frame.render_widget(LaneBox { race, lane, colour }, Rect { height, ..row });
    }
    if !chart.is_empty() {
        frame.render_widget(ChartBox(&race.chart()), chart);
    }
}

/// An area this tall has room to say what the columns mean.
const TALL_ENOUGH_FOR_KEY: u16 = 24;

/// The statistics of many races: their curves, above a table.
fn draw_trials(frame: &mut Frame<'_>, area: Rect, trials: &Trials, chart: &Chart) {
    let colours = (0..).map(|index| theme::of_role(Role::Lane(index)));
    let lines = table(TRIAL_HEADINGS, &trial_rows(trials), area.width.saturating_sub(2).into());
    let mut text = Text::default();
    for (line, colour) in lines.into_iter().zip([CYAN].into_iter().chain(colours)) {
        text.push_line(printable(&line).into_owned().fg(colour));
    }
    if area.height >= TALL_ENOUGH_FOR_KEY {
        text.extend(TRIAL_KEY.map(|line| line.fg(SILVER)));
    }
    let [above, below] = area.layout(&Layout::vertical([Fill(1), Length(text.height() as u16)]));
    frame.render_widget(ChartBox(chart), above);
    frame.render_widget(text, below.inner(Margin::new(1, 0)));
}

const VALUE_WIDTH: usize = 10;
const FATE_WIDTH: usize = 10;

/// One lane: its track, its latest attempts, and how near each of those came.
struct LaneBox<'a> {
    race: &'a Race,
    lane: &'a Lane,
    colour: Color,
}

impl Widget for LaneBox<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (strategy, standing) = (self.lane.strategy(), self.standing());
        let name = badge(&printable(strategy.name()), self.colour);
        let rows = Layout::vertical([Length(1), Length(1), Fill(1)]);
        // A lane that is tall enough leaves a row free under it.
        let area = Rect { height: area.height - u16::from(area.height > 4), ..area };
        let [heading, track, rest] = area.inner(Margin::new(1, 0)).layout(&rows);
        let mut title = Line::from(name);
        let room = usize::from(heading.width).saturating_sub(standing.width());
        push_if_it_fits(&mut title, format!(" {}", strategy.summary()).fg(SILVER), room);
        title.render(heading, buffer);
        standing.render(heading, buffer);
        self.track(track.width.into(), self.colour).render(track, buffer);

        let width = attempt_width(self.race.round()) + VALUE_WIDTH;
        let columns = Layout::horizontal([Length((width + FATE_WIDTH) as u16), Fill(1)]);
        let [sample, trace] = rest.layout(&columns);
        for ((_, record), row) in self.lane.latest().zip(sample.rows().rev()) {
            let colour = if record.kept == Some(true) { GREEN } else { GREY };
            let fate = format!("  {}", fate(&record)).fg(colour);
            (record_line(&record, width, width) + fate).render(row, buffer);
        }
        // In one row, the bars would be too short to tell apart.
        if trace.height > 1 {
            self.trace(trace.width.into(), self.colour).render(trace, buffer);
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
