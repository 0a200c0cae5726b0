//! The difficulty spectrum: every target, from easy on the left to impossible on the right.

use countdown_explorer::difficulty::Difficulty;
use countdown_explorer::game::Targets;
use countdown_explorer::play::Chooser;
use ratatui::prelude::*;
use ratatui::widgets::{Sparkline, SparklineBar};

use super::controls::SPECTRUM;
use crate::tui::theme::{self, WHITE, YELLOW};
use crate::tui::widgets::{Card, Field};

pub const TARGETS_A_COLUMN: usize = Targets::USUAL.count() / SPECTRUM.width as usize;

pub fn draw(card: &mut Card, chooser: &Chooser, typed: Option<&Field>) {
    let spectrum = chooser.spectrum();
    let legend = Difficulty::ALL
        .map(|it| format!("   {} {it}", chooser.count(it)).fg(theme::of_difficulty(it)));
    card.centre(
        3,
        Line::from_iter(std::iter::once("Choose a target:".fg(WHITE).bold()).chain(legend)),
    );

    // A column stands for its hardest target, so that even one that is impossible shows.
    let levels = 8 * u64::from(SPECTRUM.height);
    let ratings = Vec::from_iter(
        chooser
            .ranked()
            .chunks(TARGETS_A_COLUMN)
            .map(|column| spectrum.rating(column[column.len() - 1])),
    );
    let bars = ratings.iter().map(|&rating| {
        let height = rating.map_or(0, |rating| ((rating.get() * levels as f64) as u64).max(1));
        SparklineBar::from(height)
            .style(Style::new().fg(theme::of_difficulty(Difficulty::of(rating))))
    });
    card.put(SPECTRUM, Sparkline::default().data(bars).max(levels));
    let column = |at: usize, y| Rect::new(SPECTRUM.x + at as u16, y, 1, 1);
    for at in (0..ratings.len()).filter(|&at| ratings[at].is_none()) {
        card.put(
            column(at, SPECTRUM.bottom() - 1),
            "X".fg(theme::of_difficulty(Difficulty::Impossible)),
        );
    }
    if let Some(rank) = chooser.rank() {
        card.put(column(rank / TARGETS_A_COLUMN, SPECTRUM.bottom()), "▲".fg(WHITE).bold());
    }

    let Some(field) = typed else { return card.centre(13, chosen(chooser)) };
    card.put(Rect::new(30, 13, 8, 1), "Target:".fg(YELLOW).bold());
    let area = Rect::new(38, 13, 20, 1);
    let (text, cursor) = field.view(area);
    card.put(area, text);
    card.cursor = Some(cursor);
}

fn chosen(chooser: &Chooser) -> Span<'static> {
    chooser.description().fg(chooser.difficulty().map_or(WHITE, theme::of_difficulty))
}
