//! The name, in tall letters.

use ratatui::prelude::*;

use crate::tui::theme::{CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW};

const C: [&str; 3] = ["▄▀▀▀", "█   ", "▀▄▄▄"];
const O: [&str; 3] = ["▄▀▀▄", "█  █", "▀▄▄▀"];
const U: [&str; 3] = ["█  █", "█  █", "▀▄▄▀"];
const N: [&str; 3] = ["█▄ █", "█ ▀█", "█  █"];
const T: [&str; 3] = ["▀▀█▀▀", "  █  ", "  █  "];
const D: [&str; 3] = ["█▀▀▄", "█  █", "█▄▄▀"];
const W: [&str; 3] = ["█   █", "█ ▄ █", "▀▄▀▄▀"];

/// It takes five rows.
pub struct Banner;

impl Widget for Banner {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let row = |row: usize| {
            let colours = [RED, YELLOW, GREEN, CYAN, MAGENTA].into_iter().cycle();
            let letters = [C, O, U, N, T, D, O, W, N].into_iter().zip(colours);
            Line::from_iter(letters.map(|(letter, colour)| format!(" {} ", letter[row]).fg(colour)))
        };
        let rest = [Line::default(), "E X P L O R E R".fg(WHITE).bold().into()];
        Text::from_iter((0..3).map(row).chain(rest)).centered().render(area, buffer);
    }
}
