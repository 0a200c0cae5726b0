//! The statistics of many races: their curves, above a table.

use countdown_explorer::explore::Chart;
use countdown_explorer::prose::race::{TRIAL_HEADINGS, TRIAL_KEY, table, trial_rows};
use countdown_explorer::search::strategy::trials::Trials;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::tui::theme::{self, CYAN, SILVER};
use crate::tui::widgets::ChartBox;

/// An area this tall has room to say what the columns mean.
const TALL_ENOUGH_FOR_KEY: u16 = 24;

pub fn draw(frame: &mut Frame<'_>, area: Rect, trials: &Trials, chart: &Chart) {
    let colours = trials.runs().iter().map(|runs| theme::of_strategy(runs.strategy));
    let lines = table(TRIAL_HEADINGS, &trial_rows(trials), area.width.saturating_sub(2).into());
    let mut text = Text::default();
    for (line, colour) in lines.into_iter().zip([CYAN].into_iter().chain(colours)) {
        text.push_line(line.fg(colour));
    }
    if area.height >= TALL_ENOUGH_FOR_KEY {
        text.extend(TRIAL_KEY.map(|line| line.fg(SILVER)));
    }
    let [above, below] = area.layout(&Layout::vertical([Fill(1), Length(text.height() as u16)]));
    frame.render_widget(ChartBox(chart), above);
    frame.render_widget(text, below.inner(Margin::new(1, 0)));
}
