//! The game, by keys and by mouse. Each stage has a file that lays it out and draws it.

mod burst;
mod choosing;
mod control;
mod draw;
mod header;
mod keys;
mod mouse;
mod picking;
mod places;
mod playing;
mod results;
mod screen;

pub use screen::GameScreen;
