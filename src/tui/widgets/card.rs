//! A fixed layout, in the middle of any window.

use ratatui::prelude::*;

use crate::tui::theme::{BLACK, YELLOW};

/// An 80 × 24 surface, so that what is drawn and what is clicked share simple coordinates.
pub struct Card {
    buffer: Buffer,
    pub cursor: Option<Position>,
}

impl Card {
    pub const AREA: Rect = Rect::new(0, 0, 80, 24);

    pub fn new() -> Self {
        Self { buffer: Buffer::empty(Self::AREA), cursor: None }
    }

    pub fn put(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(Self::AREA), &mut self.buffer);
    }

    /// Puts `line` in the middle of row `y`.
    pub fn centre<'a>(&mut self, y: u16, line: impl Into<Line<'a>>) {
        self.put(Rect { y, height: 1, ..Self::AREA }, line.into().centered());
    }

    fn corner(window: Rect) -> Position {
        Position::new(
            window.width.saturating_sub(Self::AREA.width) / 2,
            window.height.saturating_sub(Self::AREA.height) / 2,
        )
    }

    /// Where on the card a place in the window is.
    pub fn under(window: Rect, column: u16, row: u16) -> Option<Position> {
        let corner = Self::corner(window);
        Some(Position::new(column.checked_sub(corner.x)?, row.checked_sub(corner.y)?))
    }

    pub fn show(self, frame: &mut Frame<'_>) {
        let (window, corner) = (frame.area(), Self::corner(frame.area()));
        let placed = |at: Position| Position::new(at.x + corner.x, at.y + corner.y);
        for at in Self::AREA.positions() {
            if let Some(cell) = frame.buffer_mut().cell_mut(placed(at)) {
                *cell = self.buffer[at].clone();
            }
        }
        if let Some(cursor) = self.cursor.map(placed).filter(|&cursor| window.contains(cursor)) {
            frame.set_cursor_position(cursor);
        }
        if window.union(Self::AREA) != window
            && let Some(last_row) = window.rows().next_back()
        {
            frame.render_widget(
                format!("{:^1$}", "Enlarge the window to 80 × 24", window.width.into())
                    .fg(BLACK)
                    .bg(YELLOW),
                last_row,
            );
        }
    }
}
