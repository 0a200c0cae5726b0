//! A box that shows one of the library's charts.

use countdown_explorer::explore::{Chart, Role, Series};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::canvas::{Canvas, Context, Line as Stroke, Points};

use super::panel::panel;
use super::text::wrapped;
use crate::tui::theme::{self, CYAN, GREEN, GREY, SILVER};

/// A box this tall has room for the chart's caption.
const TALL_ENOUGH_FOR_CAPTION: u16 = 13;

pub struct ChartBox<'a>(pub &'a Chart);

impl Widget for ChartBox<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let chart = self.0;
        let block = panel(&chart.title, CYAN).title_bottom(legend(chart, area.width));
        let inner = block.inner(area);
        block.render(area, buffer);

        let caption = wrapped(vec![chart.caption.as_str().fg(CYAN).into()]);
        let caption_rows =
            if area.height < TALL_ENOUGH_FOR_CAPTION { 0 } else { caption.line_count(inner.width) };
        let rows = Layout::vertical([Length(caption_rows as u16), Fill(1), Length(1)]);
        let [caption_area, middle, foot] = inner.layout(&rows);
        let widest = chart.y.ticks.iter().map(|tick| tick.label.len()).max().unwrap_or_default();
        let [side, plot] = middle.layout(&Layout::horizontal([Length(widest as u16 + 1), Fill(1)]));
        if plot.is_empty() {
            return;
        }
        caption.render(caption_area, buffer);
        label_upwards(chart, side, buffer);
        label_across(chart, Rect { x: plot.x, width: plot.width, ..foot }, buffer);
        let canvas = Canvas::default().x_bounds([0.0, 1.0]).y_bounds([0.0, 1.0]);
        let canvas = canvas.paint(|context| {
            paint(chart, plot, context);
            name_strategies(chart, plot, context);
        });
        canvas.render(plot, buffer);
    }
}

/// Names as many of the curves as there is room for. Each sort has its own mark, besides its colour.
fn legend(chart: &Chart, width: u16) -> Line<'static> {
    let curves = chart.series.iter().filter(|series| !series.name.is_empty()).map(|series| {
        let mark = match series.role {
            Role::Expected => "⠂⠂",
            Role::Positive | Role::Negative => "⣿",
            Role::Seen | Role::Strategy(_) => "⠒⠒",
        };
        format!(" {mark} {} ", series.name).fg(theme::of_role(series.role))
    });
    let marks = chart.marks.first().map(|mark| format!(" ⡇{} ", mark.label).fg(GREEN));
    let across = format!(" {} → ", chart.x.label).fg(SILVER);
    let mut line = Line::default();
    for entry in curves.chain(marks).chain([across]) {
        if line.width() + entry.width() + 2 <= width.into() {
            line.push_span(entry);
        }
    }
    line
}

fn label_upwards(chart: &Chart, side: Rect, buffer: &mut Buffer) {
    let mut taken = None;
    for tick in &chart.y.ticks {
        let y = side.bottom() - 1 - (tick.at * f64::from(side.height - 1)).round() as u16;
        if taken.replace(y) != Some(y) {
            let label = Line::from(format!("{} ", tick.label).fg(SILVER)).right_aligned();
            label.render(Rect { y, height: 1, ..side }, buffer);
        }
    }
}

/// Shows every tick, or every second or third, so that no two labels touch.
fn label_across(chart: &Chart, foot: Rect, buffer: &mut Buffer) {
    let placed = Vec::from_iter(chart.x.ticks.iter().map(|tick| {
        let width = (tick.label.chars().count() as u16).min(foot.width);
        let middle = (tick.at * f64::from(foot.width - 1)).round() as u16;
        let x = foot.x + middle.saturating_sub(width / 2).min(foot.width - width);
        (Rect { x, width, ..foot }, tick.label.as_str())
    }));
    // Thinning from the middle keeps a scale that has 0 there even on both sides.
    let thinned = |every: usize| placed.iter().skip(placed.len() / 2 % every).step_by(every);
    let is_clear = |&every: &usize| {
        thinned(every).zip(thinned(every).skip(1)).all(|((one, _), (next, _))| one.right() < next.x)
    };
    for (area, label) in thinned((1..=placed.len()).find(is_clear).unwrap_or(1)) {
        label.fg(SILVER).render(*area, buffer);
    }
}

fn paint(chart: &Chart, plot: Rect, context: &mut Context<'_>) {
    // A cell of Braille is two dots wide.
    let columns = 2 * plot.width;
    let across = (0..columns).map(|column| f64::from(column) / f64::from(columns - 1));
    context.draw(&Stroke::new(0.0, 0.0, 1.0, 0.0, GREY));
    // A cell has one colour, which is that of the last thing drawn in it.
    for mark in &chart.marks {
        context.draw(&Stroke::new(mark.at, 0.0, mark.at, 1.0, GREEN));
    }
    for series in &chart.series {
        let colour = theme::of_role(series.role);
        let heights = across.clone().filter_map(|x| Some((x, height_at(series, x)?)));
        if series.role.is_filled() {
            for (x, y) in heights {
                context.draw(&Stroke::new(x, 0.0, x, y, colour));
            }
        } else if series.role == Role::Expected {
            // Dots would be lost on a filled area, so there it is an outline.
            let is_outline = chart.series.iter().any(|series| series.role.is_filled());
            let dots = Vec::from_iter(heights.step_by(if is_outline { 1 } else { 2 }));
            context.draw(&Points { coords: &dots, color: colour });
        } else {
            for &[(x1, y1), (x2, y2)] in series.points.array_windows() {
                context.draw(&Stroke::new(x1, y1, x2, y2, colour));
            }
        }
    }
}

/// Colour alone would not tell strategies apart, so each is named on its curve, at its own height.
fn name_strategies(chart: &Chart, plot: Rect, context: &mut Context<'_>) {
    let strategies = chart.series.iter().filter(|series| matches!(series.role, Role::Strategy(_)));
    for (rank, series) in (1..).zip(strategies) {
        let height = 1.0 - f64::from(rank) / (chart.series.len() + 1) as f64;
        let starts_below = series.points.first().is_some_and(|&(_, y)| y < height);
        let crossing = series.points.iter().find(|&&(_, y)| (y < height) != starts_below);
        let place = crossing.map(|&(x, _)| (x, height)).or(series.points.last().copied());
        let Some((x, y)) = place else { continue };
        let last_start = 1.0 - series.name.len() as f64 / f64::from(plot.width);
        context.print(x.min(last_start), y, series.name.clone().fg(theme::of_role(series.role)));
    }
}

fn height_at(series: &Series, x: f64) -> Option<f64> {
    let [(x1, y1), (x2, y2)] =
        series.points.array_windows().find(|&&[(x1, _), (x2, _)]| x1 <= x && x <= x2 && x1 < x2)?;
    Some(y1 + (y2 - y1) * (x - x1) / (x2 - x1))
}
