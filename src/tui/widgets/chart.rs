//! A box that shows one of the library's charts.

use countdown_explorer::explore::{Chart, Role, Series};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::canvas::{Canvas, Context, Line as Stroke, Points};

use super::{panel, push_if_it_fits, wrapped};
use crate::tui::theme::{self, CYAN, GREEN, GREY, SILVER, WHITE};

/// A box this tall has room for the chart's caption.
const TALL_ENOUGH_FOR_CAPTION: u16 = 16;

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
            write_notes(chart, plot, context);
        });
        canvas.render(plot, buffer);
    }
}

/// Names as many of the curves as there is room for. Each sort has its own mark, besides its colour.
fn legend(chart: &Chart, width: u16) -> Line<'static> {
    let curves = chart.series.iter().filter(|series| !series.name.is_empty()).map(|series| {
        let mark = match series.role {
            Role::Expected => "⠂⠂",
            role if role.is_filled() => "⣿",
            _ => "⠒⠒",
        };
        format!(" {mark} {} ", series.name).fg(theme::of_role(series.role))
    });
    let marks = chart.marks.first().map(|mark| format!(" ⠅{} ", mark.label).fg(GREEN));
    let across = format!(" {} → ", chart.x.label).fg(SILVER);
    let mut line = Line::default();
    for entry in curves.chain(marks).chain([across]) {
        push_if_it_fits(&mut line, entry, width.saturating_sub(2).into());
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
    // A strategy's restarts are many, and would hide its curve if they were as tall as the plot.
    let has_restarts = chart.series.iter().any(|series| series.role == Role::Current);
    let mark_height = if has_restarts { 3 } else { 2 * plot.height };
    // A cell has one colour, which is that of the last thing drawn in it.
    for mark in &chart.marks {
        let dots =
            (0..mark_height).map(|dot| (mark.at, f64::from(dot) / f64::from(2 * plot.height)));
        let dots = Vec::from_iter(dots);
        context.draw(&Points { coords: &dots, color: GREEN });
    }
    for series in &chart.series {
        let colour = theme::of_role(series.role);
        let heights = across.clone().filter_map(|x| Some((x, height_at(series, x)?)));
        if series.role == Role::Ground {
            paint_pits(chart, series, columns, context);
        } else if series.role.is_filled() {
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

/// In Braille a narrow gap in solid ground cannot be seen, so it is the pits that are filled in.
fn paint_pits(chart: &Chart, ground: &Series, columns: u16, context: &mut Context<'_>) {
    context.draw(&Stroke::new(0.0, 1.0, 1.0, 1.0, GREY));
    let last = f64::from(columns - 1);
    let floors = ground.points.array_windows().filter(|[(x1, y), (x2, _)]| x1 < x2 && *y < 1.0);
    let is_marked = |x1, x2| chart.marks.iter().any(|mark| (x1..x2).contains(&mark.at));
    let (marked, others): (Vec<_>, Vec<_>) = floors.partition(|[from, to]| is_marked(from.0, to.0));
    for (pits, colour) in [(others, theme::of_role(ground.role)), (marked, GREEN)] {
        for &[(x1, y), (x2, _)] in pits {
            let [first, end] = [x1, x2].map(|x| (x * last).round() as u16);
            for x in (first..end.max(first + 1)).map(|column| f64::from(column) / last) {
                context.draw(&Stroke::new(x, y, x, 1.0, colour));
            }
        }
    }
}

/// Each note stands beside its place, on the side away from the middle, unless it would touch an earlier one.
fn write_notes(chart: &Chart, plot: Rect, context: &mut Context<'_>) {
    let [across, up] = [plot.width, plot.height].map(|cells| f64::from(cells.max(2) - 1));
    let mut taken: Vec<(f64, f64)> = Vec::new();
    for (words, (x, y)) in &chart.notes {
        let width = words.chars().count() as f64;
        let column = (x * across).round() + if *x < 0.5 { -1.0 - width } else { 2.0 };
        let (column, row) = (column.min(across + 1.0 - width).max(0.0), (y * up).round());
        if taken.iter().all(|other| other.1 != row || (other.0 - column).abs() > width + 1.0) {
            // The canvas rounds down, so this is a little inside the cell.
            let (x, y) = ((column + 0.1) / across, (row - 0.1).max(0.0) / up);
            context.print(x, y, words.clone().fg(WHITE).bold());
            taken.push((column, row));
        }
    }
}

/// Colour alone would not tell strategies apart, so each is named on its curve, at its own height.
fn name_strategies(chart: &Chart, plot: Rect, context: &mut Context<'_>) {
    let strategies = chart.series.iter().filter(|series| matches!(series.role, Role::Lane(_)));
    for (rank, series) in (1..).zip(strategies) {
        let height = 1.0 - f64::from(rank) / (chart.series.len() + 1) as f64;
        let starts_below = series.points.first().is_some_and(|&(_, y)| y < height);
        let crossing = series.points.iter().find(|&&(_, y)| (y < height) != starts_below);
        let place = crossing.map(|&(x, _)| (x, height)).or(series.points.last().copied());
        let Some((x, y)) = place else { continue };
        let last_start = 1.0 - series.name.len() as f64 / f64::from(plot.width);
        context.print(
            x.min(last_start).max(0.0),
            y,
            series.name.clone().fg(theme::of_role(series.role)),
        );
    }
}

fn height_at(series: &Series, x: f64) -> Option<f64> {
    let [(x1, y1), (x2, y2)] =
        series.points.array_windows().find(|&&[(x1, _), (x2, _)]| x1 <= x && x <= x2 && x1 < x2)?;
    Some(y1 + (y2 - y1) * (x - x1) / (x2 - x1))
}
