//! What stands above and below the body of a screen: the round, the key to the notation, the status
//! and the keys.

use countdown_explorer::explore::{Mood, Status};
use countdown_explorer::game::{Round, Seed};
use countdown_explorer::prose::{LETTERS, ORDER_OF_WORK};
use ratatui::prelude::*;

use super::push_if_it_fits;
use crate::tui::theme::{BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW};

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

    /// As many of the remarks as fit whole in `width`.
    fn remarks(&self, width: usize) -> Line<'static> {
        let mut line = Line::default();
        for remark in self.remarks.iter().map(|it| format!(" {it} ").fg(YELLOW).bold()) {
            push_if_it_fits(&mut line, remark, width);
        }
        line
    }

    fn render_in_a_row(self, area: Rect, buffer: &mut Buffer) {
        let mut round = Line::default();
        for number in self.round.tiles.iter() {
            round.extend([" ".into(), format!(" {number} ").fg(WHITE).bg(BLUE).bold()]);
        }
        round.extend([" → ".into(), format!(" {} ", self.round.target).fg(BLACK).bg(GREEN).bold()]);
        let room = usize::from(area.width).saturating_sub(round.width());
        let mut aside = self.remarks(room);
        push_if_it_fits(&mut aside, format!(" seed {} ", self.seed).fg(CYAN), room);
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
        Text::from_iter([Line::default(), self.remarks(rest.width.into())])
            .right_aligned()
            .render(rest, buffer);
        if let Some(row) = seed_area.rows().nth(2) {
            seed.right_aligned().render(row, buffer);
        }
    }
}

/// What the letters mean and, as far as there is room, the order of work and the colours.
pub fn notation_key(width: u16) -> Line<'static> {
    let mut line = Line::default();
    for (letter, meaning) in LETTERS {
        line.extend([format!(" {letter}").fg(RED).bold(), format!(" {meaning} ").fg(WHITE)]);
    }
    let order =
        [format!(" · {}", if width < 80 { "left to right" } else { ORDER_OF_WORK }).fg(CYAN)];
    let colours = [
        " · ".fg(CYAN),
        "positive".fg(RED),
        " and ".fg(CYAN),
        "negative".fg(MAGENTA),
        " both count".fg(CYAN),
    ];
    let void = [" · void: a division is not whole".fg(CYAN)];
    for more in [&order[..], &colours, &void] {
        if line.width() + more.iter().map(Span::width).sum::<usize>() > width.into() {
            break;
        }
        line.extend(more.to_vec());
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
