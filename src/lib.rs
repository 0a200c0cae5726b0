//! The Countdown numbers game: a random search to watch, and an exhaustive verifier to check it.
//!
//! The library has no terminal, no printing and no clock. Depend on it with
//! `default-features = false` to leave out everything that only the `countdown` program needs.

pub mod check;
pub mod difficulty;
pub mod game;
pub mod notation;
pub mod play;
pub mod search;
pub mod verifier;
