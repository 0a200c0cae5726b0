//! Watching the search: the state that every front end reads.

pub mod race;
