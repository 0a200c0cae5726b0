//! What stands in for every screen in a window that is too small.

use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::prelude::*;

use super::request::Request;
use super::theme::{WHITE, YELLOW};
use super::widgets::wrapped;

const LEAST: Size = Size::new(60, 20);

pub fn is(window: Rect) -> bool {
    window.width < LEAST.width || window.height < LEAST.height
}

pub fn key(key: KeyEvent) -> Option<Request> {
    (key.code == KeyCode::Char('q')).then_some(Request::Quit)
}

pub fn draw(frame: &mut Frame<'_>) {
    let Rect { width, height, .. } = frame.area();
    let lines = vec![
        format!("Enlarge the window to {} × {}.", LEAST.width, LEAST.height)
            .fg(YELLOW)
            .bold()
            .into(),
        format!("It is {width} × {height}. Everything waits for you, or q quits.").fg(WHITE).into(),
    ];
    let text = wrapped(lines).centered();
    let rows = Constraint::Length(text.line_count(width) as u16);
    frame.render_widget(text, frame.area().centered_vertically(rows));
}
