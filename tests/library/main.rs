//! The library, through its public interface.

mod app;
mod check;
mod difficulty;
mod entry;
mod explore;
mod game;
mod notation;
mod play;
mod reference;
mod search;
mod strategies;
mod verifier;

use countdown_explorer::game::Round;
use proptest::test_runner::{Config, RngSeed};

/// Property tests are seeded, so that a failure comes back on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

fn round(text: &str) -> Round {
    text.parse().unwrap()
}
