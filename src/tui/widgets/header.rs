//! The tiles and the target, across the top of a screen.

use countdown_explorer::game::{Seed, Target, Tiles};
use ratatui::prelude::*;

use crate::tui::theme::{BLACK, BLUE, CYAN, GREEN, GREY, WHITE, YELLOW};

/// A tile three rows tall, with a margin of half a row above and below.
pub fn tile(face: &str, ink: Color, ground: Color) -> Text<'static> {
    let width = (face.chars().count() + 2).max(5);
    let face = format!("{face:^width$}").fg(ink).bg(ground).bold();
    Text::from_iter(["▄".repeat(width).fg(ground), face, "▀".repeat(width).fg(ground)])
}

pub struct Header<'a> {
    /// Under the program's name.
    pub title: &'a str,
    /// Those that have been picked, each with whether it is used up.
    pub tiles: Vec<(u64, bool)>,
    pub target: Option<Target>,
    pub seed: Seed,
    /// Above the seed.
    pub remark: Line<'a>,
}

impl Header<'_> {
    pub const HEIGHT: u16 = 3;

    /// In a small window it takes one row.
    pub fn height(window: Rect) -> u16 {
        if window.width < 72 || window.height < 24 { 1 } else { Self::HEIGHT }
    }

    fn render_in_a_row(self, area: Rect, buffer: &mut Buffer) {
        let mut round = Line::default();
        for (number, _) in self.tiles {
            round.extend([" ".into(), format!(" {number} ").fg(WHITE).bg(BLUE).bold()]);
        }
        if let Some(target) = self.target {
            round.extend([" → ".into(), format!(" {target} ").fg(BLACK).bg(GREEN).bold()]);
        }
        let mut aside = self.remark;
        let seed = format!("seed {} ", self.seed).fg(CYAN);
        if round.width() + aside.width() + seed.width() < area.width.into() {
            aside.push_span(seed);
        }
        aside.right_aligned().render(area, buffer);
        round.render(area, buffer);
    }
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height < Self::HEIGHT {
            return self.render_in_a_row(area, buffer);
        }
        let name = Text::from_iter([
            Span::raw(""),
            " COUNTDOWN".fg(YELLOW).bold(),
            format!(" {}", self.title).fg(CYAN),
        ]);
        let tiles = (0..Tiles::USUAL).map(|at| match self.tiles.get(at) {
            Some(&(number, is_used)) => {
                tile(&number.to_string(), WHITE, if is_used { GREY } else { BLUE })
            }
            None => tile("", WHITE, GREY),
        });
        let target = self
            .target
            .map(|target| [Text::from("\n → "), tile(&target.to_string(), BLACK, GREEN)]);
        let mut rest = area;
        for piece in std::iter::once(name).chain(tiles).chain(target.into_iter().flatten()) {
            let width = (piece.width() as u16 + 1).min(rest.width);
            piece.render(Rect { width, ..rest }, buffer);
            rest = Rect { x: rest.x + width, width: rest.width - width, ..rest };
        }
        let seed = Line::from(format!(" seed {} ", self.seed).fg(CYAN));
        // A long seed goes over the tiles' margin, since a part of it would be no use.
        let seed_area = if seed.width() > rest.width.into() { area } else { rest };
        Text::from_iter([Line::default(), self.remark]).right_aligned().render(rest, buffer);
        if let Some(row) = seed_area.rows().nth(2) {
            seed.right_aligned().render(row, buffer);
        }
    }
}
