//! A surface in the middle of the window, on which pieces are put by hand.

use ratatui::layout::Constraint::Max;
use ratatui::prelude::*;

use crate::tui::widgets::wrapped;

/// Draws at given places in the window, and cuts off whatever would fall outside it.
pub struct Card<'a, 'frame>(pub &'a mut Frame<'frame>);

impl Card<'_, '_> {
    /// The whole of a small window, and the middle of a large one.
    pub fn area_in(window: Rect) -> Rect {
        window.centered(Max(100), Max(32))
    }

    pub fn put(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.0.area());
        if !area.is_empty() {
            self.0.render_widget(widget, area);
        }
    }

    /// Puts `line` in the middle of `area`, on as many of its rows as it needs.
    pub fn centre<'a>(&mut self, area: Rect, line: impl Into<Line<'a>>) {
        self.put(area, wrapped(vec![line.into()]).centered());
    }

    /// The rows that [`centre`](Self::centre) needs for `text`.
    pub fn rows_for(text: &str, width: u16) -> u16 {
        wrapped(vec![text.into()]).line_count(width) as u16
    }

    pub fn show_cursor(&mut self, position: Position) {
        self.0.set_cursor_position(position);
    }
}
