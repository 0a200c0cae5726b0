//! How far the dealing of an order has got.

/// What the dealer is busy with, and how far it has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// What it is doing, and so what the numbers count.
    pub task: Task,
    /// How many are done.
    pub done: usize,
    /// How many there are to do.
    pub total: usize,
}

/// A part of the work of dealing, which goes at a steady pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Finding rounds.
    Dealing,
    /// Going through sets of tiles, since the order is for a large part of all there is.
    TakingStock,
    /// Making draws, as many as are expected, since the last rounds are much rarer than the first.
    Drawing,
}
