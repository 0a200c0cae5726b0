//! The frame of the opening screens: the banner, a title, a body, help and keys.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::prelude::*;

use super::banner::Banner;
use crate::tui::theme::YELLOW;

pub struct Menu {
    banner: Rect,
    title: Rect,
    pub body: Rect,
    help: Rect,
    keys: Rect,
}

impl Menu {
    /// No larger than 80 × 24, in the middle of `window`.
    pub fn within(window: Rect) -> Self {
        let rows = [Length(1), Length(6), Length(1), Fill(1), Length(2), Length(1)];
        let [_, banner, title, body, help, keys] =
            window.centered(Max(80), Max(24)).layout(&Layout::vertical(rows));
        Self { banner, title, body, help, keys }
    }

    /// Draws all but the body.
    pub fn draw(&self, frame: &mut Frame<'_>, title: &str, help: Line<'_>, keys: Line<'_>) {
        frame.render_widget(Banner, self.banner);
        frame.render_widget(Line::from(title.fg(YELLOW).bold()).centered(), self.title);
        frame.render_widget(help.centered(), self.help);
        frame.render_widget(keys.centered(), self.keys);
    }
}
