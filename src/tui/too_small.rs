//! What stands in for every screen in a window that is too small.

use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::prelude::*;

use super::screen::{Reply, Request, Screen};
use super::theme::{WHITE, YELLOW};
use super::widgets::wrapped;

const LEAST: Size = Size::new(60, 20);

pub fn is(window: Rect) -> bool {
    window.width < LEAST.width || window.height < LEAST.height
}

pub struct TooSmall;

impl Screen for TooSmall {
    fn handle(&mut self, event: &Event, _: Rect) -> Reply {
        let is_q = event.as_key_press_event().is_some_and(|key| key.code == KeyCode::Char('q'));
        Ok(is_q.then_some(Request::Quit))
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let Rect { width, height, .. } = frame.area();
        let advice = format!("Enlarge the window to {} × {}.", LEAST.width, LEAST.height);
        let size = format!("It is {width} × {height}. Everything waits for you, or q quits.");
        let text = wrapped(vec![advice.fg(YELLOW).bold().into(), size.fg(WHITE).into()]).centered();
        let rows = Constraint::Length(text.line_count(width) as u16);
        frame.render_widget(text, frame.area().centered_vertically(rows));
    }
}
