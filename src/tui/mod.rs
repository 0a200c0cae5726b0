//! The screens. On each, keys and time change state, and drawing only reads it.

mod app;
mod entry;
mod explorer;
mod game;
mod info;
mod input;
mod options;
mod race;
mod screen;
mod session;
mod stint;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod too_small;
mod widgets;

pub use app::{App, Opening};
pub use session::{Leaving, is_possible, run};
