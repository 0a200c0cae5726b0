//! What stands above and below the body of a screen: the round, the key to the notation, the status
//! and the keys.

use countdown_explorer::explore::{Mood, Status};
use countdown_explorer::game::{Round, Seed};
use countdown_explorer::prose::{LETTERS, ORDER_OF_WORK};
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::push_if_it_fits;
use crate::tui::theme::{BLACK, BLUE, CYAN, GREEN, RED, WHITE, YELLOW};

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
    /// How the run differs from the 8BS program's.
    pub remarks: Vec<String>,
}

impl Header {
    /// In a small window it takes one row.
    pub fn height(window: Rect) -> u16 {
        if window.width < 72 || window.height < 24 { 1 } else { 3 }
    }
}

impl Widget for Header {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let is_tall = area.height > 1;
        let tiles = self.round.tiles.iter().map(|number| tile(&number.to_string(), WHITE, BLUE));
        let target = [Text::from("\n → "), tile(&self.round.target.to_string(), BLACK, GREEN)];
        let mut rest = area;
        for piece in is_tall.then(|| nameplate(self.title)).into_iter().chain(tiles).chain(target) {
            let width = (piece.width() as u16 + 1).min(rest.width);
            // In one row, only the faces of the tiles show.
            let piece = Paragraph::new(piece).scroll(((!is_tall).into(), 0));
            piece.render(Rect { width, ..rest }, buffer);
            rest = Rect { x: rest.x + width, width: rest.width - width, ..rest };
        }
        let mut remarks = Line::default().right_aligned();
        for remark in self.remarks.iter().map(|it| format!("{it} ").fg(YELLOW).bold()) {
            push_if_it_fits(&mut remarks, remark, rest.width.into());
        }
        let seed = format!("seed {} ", self.seed).fg(CYAN);
        if is_tall {
            // A long seed goes over the tiles' margin, since a part of it would be no use.
            Text::from_iter([Line::default(), remarks, seed.into_right_aligned_line()])
                .render(area, buffer);
        } else {
            push_if_it_fits(&mut remarks, seed, rest.width.into());
            remarks.render(rest, buffer);
        }
    }
}

/// What the letters mean and, as far as there is room, the order of work and what counts.
pub fn notation_key(width: u16) -> Line<'static> {
    let mut line = Line::default();
    for (letter, meaning) in LETTERS {
        line.extend([format!(" {letter}").fg(RED).bold(), format!(" {meaning} ").fg(WHITE)]);
    }
    let order = if width < 80 { "left to right" } else { ORDER_OF_WORK };
    for more in [order, "negatives count too", "void: a division is not whole"] {
        push_if_it_fits(&mut line, format!(" · {more}").fg(CYAN), width.into());
    }
    line
}

pub fn badge(label: &str, colour: Color) -> Span<'static> {
    format!(" {label} ").fg(BLACK).bg(colour).bold()
}

/// The status, with any refusal first, and as many of its figures as fit whole in `width`.
pub fn status_line(status: &Status, refusal: Option<&str>, width: u16) -> Line<'static> {
    let colour = match status.mood {
        Mood::Busy => CYAN,
        Mood::Waiting => YELLOW,
        Mood::Triumphant => GREEN,
        Mood::Done => WHITE,
    };
    let mut line = Line::from_iter([" ".into(), badge(status.label, colour)]);
    line.extend(refusal.map(|refusal| format!(" {refusal}").fg(WHITE).bold()));
    for (at, figure) in status.figures.iter().enumerate() {
        let figure = format!("{} {figure}", if at == 0 { "" } else { " ·" }).fg(WHITE);
        push_if_it_fits(&mut line, figure, width.into());
    }
    line
}

/// A key, and what it does.
pub type Key = (&'static str, &'static str);

/// A line that names `keys`.
pub fn keys(keys: &[Key]) -> Line<'static> {
    let spans =
        |(key, does): &Key| [format!(" {key} ").fg(YELLOW).bold(), format!("{does} ").fg(CYAN)];
    keys.iter().flat_map(spans).collect()
}
