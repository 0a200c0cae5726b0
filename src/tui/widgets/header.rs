//! The round, across the top of a search's screen.

use countdown_explorer::explore::Setup;
use countdown_explorer::game::{Round, Seed};
use countdown_explorer::search::StrategyKind;
use ratatui::prelude::*;

use crate::tui::theme::{BLACK, BLUE, CYAN, GREEN, WHITE, YELLOW};

/// A tile three rows tall, with a margin of half a row above and below.
pub fn tile(face: &str, ink: Color, ground: Color) -> Text<'static> {
    let width = (face.chars().count() + 2).max(5);
    let face = format!("{face:^width$}").fg(ink).bg(ground).bold();
    Text::from_iter(["▄".repeat(width).fg(ground), face, "▀".repeat(width).fg(ground)])
}

/// The program's name, above that of the screen.
pub fn nameplate(title: &str) -> Text<'static> {
    Text::from_iter(["".into(), " COUNTDOWN".fg(YELLOW).bold(), format!(" {title}").fg(CYAN)])
}

pub struct Header {
    pub title: &'static str,
    pub round: Round,
    pub seed: Seed,
    /// Where it differs from the 8BS program's, the header says so.
    pub setup: Setup,
}

impl Header {
    /// In a small window it takes one row.
    pub fn height(window: Rect) -> u16 {
        if window.width < 72 || window.height < 24 { 1 } else { 3 }
    }

    fn remarks(&self) -> Line<'static> {
        let Setup { strategy, mix, is_muted, .. } = self.setup;
        let remarks = [
            (strategy != StrategyKind::Blind).then(|| strategy.name().fg(YELLOW).bold()),
            (!mix.is_usual()).then(|| "own mix".fg(YELLOW).bold()),
            is_muted.then(|| "muted".fg(WHITE)),
        ];
        remarks.into_iter().flatten().flat_map(|remark| [remark, " ".into()]).collect()
    }

    fn render_in_a_row(self, area: Rect, buffer: &mut Buffer) {
        let mut round = Line::default();
        for number in self.round.tiles.iter() {
            round.extend([" ".into(), format!(" {number} ").fg(WHITE).bg(BLUE).bold()]);
        }
        round.extend([" → ".into(), format!(" {} ", self.round.target).fg(BLACK).bg(GREEN).bold()]);
        let (mut aside, seed) = (self.remarks(), format!("seed {} ", self.seed).fg(CYAN));
        if round.width() + aside.width() + seed.width() < area.width.into() {
            aside.push_span(seed);
        }
        aside.right_aligned().render(area, buffer);
        round.render(area, buffer);
    }
}

impl Widget for Header {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height == 1 {
            return self.render_in_a_row(area, buffer);
        }
        let tiles = self.round.tiles.iter().map(|number| tile(&number.to_string(), WHITE, BLUE));
        let target = [Text::from("\n → "), tile(&self.round.target.to_string(), BLACK, GREEN)];
        let mut rest = area;
        for piece in std::iter::once(nameplate(self.title)).chain(tiles).chain(target) {
            let width = (piece.width() as u16 + 1).min(rest.width);
            piece.render(Rect { width, ..rest }, buffer);
            rest = Rect { x: rest.x + width, width: rest.width - width, ..rest };
        }
        let seed = Line::from(format!(" seed {} ", self.seed).fg(CYAN));
        // A long seed goes over the tiles' margin, since a part of it would be no use.
        let seed_area = if seed.width() > rest.width.into() { area } else { rest };
        Text::from_iter([Line::default(), self.remarks()]).right_aligned().render(rest, buffer);
        if let Some(row) = seed_area.rows().nth(2) {
            seed.right_aligned().render(row, buffer);
        }
    }
}
