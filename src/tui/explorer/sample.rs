//! The scrolling sample. Its rows are drawn again from the seed, so nothing is stored.

use countdown_explorer::notation::Attempt;
use countdown_explorer::prose::{self, grouped};
use countdown_explorer::search::NEAR;
use ratatui::prelude::*;

use super::run::Run;
use crate::tui::theme::{self, BLACK, CYAN, GREEN, GREY};
use crate::tui::widgets::panel;

/// The attempt at which the search has stopped, which is shown even if it is not in the sample.
fn stop(run: &Run, rate: u64) -> Option<u64> {
    Some(run.search.totals().attempts).filter(|n| run.is_stopped() && !n.is_multiple_of(rate))
}

fn sampled(run: &Run, rate: u64) -> u64 {
    run.search.totals().attempts.checked_div(rate).unwrap_or(0)
}

/// How many rows there are to scroll through.
pub fn rows(run: &Run, rate: u64) -> u64 {
    sampled(run, rate) + u64::from(stop(run, rate).is_some())
}

/// Shows the rows from `top`, or the newest.
pub fn draw(frame: &mut Frame<'_>, area: Rect, run: &Run, rate: u64, top: Option<u64>) {
    let title = if rate == 0 {
        "Sample: none".to_owned()
    } else {
        format!("Sample: 1 in {}", grouped(rate))
    };
    let mut block = panel(&title, CYAN);
    let inner = block.inner(area);
    let newest = rows(run, rate).saturating_sub(inner.height.into());
    let top = top.map_or(newest, |top| top.min(newest));
    if top < newest {
        block = block.title_bottom(
            Line::from(format!(" {} newer ↓ ", grouped(newest - top))).right_aligned(),
        );
    }
    let numbers = (top..sampled(run, rate)).map(|row| (row + 1) * rate).chain(stop(run, rate));
    let attempts = numbers
        .take(inner.height.into())
        .flat_map(|n| run.search.sample(n, 1).next().map(|it| (n, it)));
    frame.render_widget(block, area);
    frame.render_widget(
        Text::from_iter(attempts.map(|(n, it)| row(run, n, &it, inner.width.into()))),
        inner,
    );
}

fn row(run: &Run, n: u64, attempt: &Attempt, width: usize) -> Line<'static> {
    let round = run.search.survey().round();
    let notation = attempt.to_string();
    // The columns, with room for a value of six figures where the window allows.
    let notation_width = round.tiles.to_string().len();
    let number_width = width.saturating_sub(notation_width + 10).min(15);
    let text_width = (width - number_width).saturating_sub(2).min(notation_width + 15);
    // A long value takes room from the number. Cut short, it would read as a different one.
    let room = width.saturating_sub(notation.len() + 1);
    let rough = attempt.value().map(|value| format!("{value:.0e}"));
    let value = [prose::value(attempt.value())]
        .into_iter()
        .chain(rough)
        .find(|it| it.len() <= room)
        .unwrap_or("…".into());
    let rest = text_width.saturating_sub(notation.len() + 1).max(value.len());
    let number = match (number_width + 2).min(room.saturating_sub(rest)).checked_sub(2) {
        Some(width @ 1..) => format!("{:>width$}  ", fitted(n, width)),
        _ => String::new(),
    };
    let text = Span::styled(format!("{notation} {value:>rest$}"), theme::of_value(attempt.value()));
    let text = match attempt
        .value()
        .filter(|&value| value != 0)
        .map(|it| round.target.away(it.unsigned_abs()))
    {
        Some(0) => text.fg(BLACK).bg(GREEN).bold(),
        Some(..=NEAR) => text.bold(),
        _ => text,
    };
    Line::from_iter([number.fg(GREY), text])
}

/// An attempt's number in `width` columns. It loses its commas if it must, and then its first digits.
fn fitted(n: u64, width: usize) -> String {
    let digits = n.to_string();
    let tail = || format!("…{}", &digits[digits.len() + 1 - width..]);
    [grouped(n), digits.clone()].into_iter().find(|it| it.len() <= width).unwrap_or_else(tail)
}
