//! The game, by keys and by mouse. Each stage has a file that lays it out and draws it.

mod burst;
mod card;
mod choosing;
mod control;
mod draw;
mod header;
mod keys;
mod layout;
mod mouse;
mod picking;
mod playing;
mod results;
mod state;

use std::time::Duration;

use ratatui::Frame;
use ratatui::crossterm::event::Event;
use ratatui::layout::Rect;

use super::screen::{Reply, Screen};
use burst::Burst;
pub use state::GameScreen;

impl Screen for GameScreen {
    fn handle(&mut self, event: &Event, window: Rect) -> Reply {
        if let Some(key) = event.as_key_press_event() {
            if !self.burst.as_mut().is_some_and(|burst| burst.push(key)) {
                self.end_burst()?;
                self.press(key, window)?;
            }
        } else if let Event::Paste(text) = event {
            self.end_burst()?;
            self.paste(text, window);
        } else if let Some(mouse) = event.as_mouse_event()
            && self.burst.is_none()
            && let Some(command) = self.mouse(mouse, window)
        {
            self.obey(command)?;
        }
        Ok(self.request.take())
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        draw::draw(frame, self);
    }

    fn pass(&mut self, time: Duration) -> Reply {
        self.still_typing = self.still_typing.saturating_sub(time);
        if let Some(burst) = &mut self.burst {
            burst.pass(time);
            if burst.is_over() {
                self.end_burst()?;
            }
        } else {
            self.run_clock(time)?;
        }
        Ok(self.request.take())
    }

    fn next_change(&self) -> Option<Duration> {
        if self.burst.is_some() { Some(Burst::STEP) } else { self.game.next_change() }
    }

    fn wants_mouse(&self) -> bool {
        true
    }
}
