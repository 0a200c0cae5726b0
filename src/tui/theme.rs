//! The BBC Micro's Mode 7: a few full colours on black.

use countdown_explorer::difficulty::Difficulty;
use countdown_explorer::explore::Role;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

pub const RED: Color = Color::LightRed;
pub const GREEN: Color = Color::LightGreen;
pub const YELLOW: Color = Color::LightYellow;
pub const BLUE: Color = Color::Blue;
pub const MAGENTA: Color = Color::LightMagenta;
pub const CYAN: Color = Color::LightCyan;
pub const WHITE: Color = Color::White;
pub const BLACK: Color = Color::Black;
/// For what should be read second.
pub const SILVER: Color = Color::Gray;
/// For what should recede.
pub const GREY: Color = Color::DarkGray;

/// Red if it is positive and magenta if it is negative, as on the Beeb. A void one is dimmed.
pub fn of_value(value: Option<i64>) -> Style {
    Style::new().fg(value.map_or(GREY, |value| if value < 0 { MAGENTA } else { RED }))
}

pub fn of_difficulty(difficulty: Difficulty) -> Color {
    [GREEN, YELLOW, RED, MAGENTA][difficulty as usize]
}

const LANES: [Color; 7] = [RED, WHITE, GREEN, YELLOW, MAGENTA, CYAN, Color::LightBlue];

pub fn of_role(role: Role) -> Color {
    match role {
        Role::Seen => YELLOW,
        Role::Positive => RED,
        Role::Negative => MAGENTA,
        Role::Expected => WHITE,
        Role::Current => CYAN,
        Role::Ground => YELLOW,
        Role::Lane(index) => LANES[index % LANES.len()],
    }
}

/// Puts a drawn frame on black. Without colour, a background becomes reverse video and grey becomes
/// dim, so that nothing is lost.
pub fn finish(buffer: &mut Buffer, is_coloured: bool) {
    for cell in &mut buffer.content {
        if is_coloured {
            cell.fg = if cell.fg == Color::Reset { WHITE } else { cell.fg };
            cell.bg = if cell.bg == Color::Reset { BLACK } else { cell.bg };
        } else {
            cell.modifier.set(Modifier::REVERSED, cell.bg != Color::Reset);
            cell.modifier.set(Modifier::DIM, cell.fg == GREY || cell.bg == GREY);
            (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
        }
    }
}
