//! The screens. They turn keys and clicks into the commands of the library's `App`, and draw what
//! they read back from it.

mod explorer;
mod game;
mod info;
mod input;
mod options;
mod race;
mod screen;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod watching;
mod widgets;

pub use session::{Leaving, is_possible, run};
