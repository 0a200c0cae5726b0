//! What one screen asks of the others.

use countdown_explorer::game::{Entry, Round, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Options,
    /// Go back to the search that was left.
    Resume,
    RandomRound,
    TypeRound,
    /// Search what was typed.
    Typed(Entry),
    /// Search a round of the game, as its opponent did.
    Explore(Round, Seed),
    Play,
    Info,
    /// Close what lies over the screen.
    Back,
    Quit,
}
