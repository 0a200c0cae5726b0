//! `Exploration`, with no terminal.

mod actions;
mod charts;
mod sample;
mod telling;

use std::time::Duration;

use countdown_explorer::explore::{Exploration, News, Setup};
use countdown_explorer::game::Seed;
use countdown_explorer::search::{Goal, Pace};

const ROUND: &str = "100 2 5 9 8 4 710";
/// The attempt at which that round is first hit, with the seed used here.
const FIRST_HIT: u64 = 5_917;

fn exploring(round: &str, setup: Setup) -> Exploration {
    Exploration::new(crate::round(round), Seed(4471), setup).unwrap().charted()
}

/// An exploration that has gone flat out to its goal.
fn stopped(round: &str, goal: Goal) -> Exploration {
    let mut exploration = exploring(round, Setup { goal, pace: Pace::Max, ..Setup::default() });
    exploration.work(u64::MAX).unwrap();
    exploration
}

fn wait(exploration: &mut Exploration, seconds: u64) -> News {
    exploration.pass(Duration::from_secs(seconds));
    exploration.work(u64::MAX).unwrap()
}

fn attempts(exploration: &Exploration) -> u64 {
    exploration.search().totals().attempts
}
