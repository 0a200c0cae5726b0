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
    /// Race the strategies on the explorer's round.
    Race,
    /// Race the same strategies on a new round.
    RandomRace,
    /// Go from the race to the explorer, on the same round.
    LeaveRace,
    Play,
    Info,
    /// Close what lies over the screen.
    Back,
    Quit,
}
