//! The strategies, and the race.

#[path = "../../../examples/best_first.rs"]
#[expect(dead_code, reason = "its main is not run here")]
mod best_first;
mod fair_play;
mod landscape;
mod parameters;
mod race;
mod searches;
mod trials;

use std::sync::Arc;

use countdown_explorer::search::strategy::Record;
use countdown_explorer::search::{Event, Mix, Search, StrategySpec, Survey};

use crate::round;

const USUAL: &str = "100 2 5 9 8 4 710";
const LEARNERS: [&str; 3] = ["climb", "anneal", "breed"];

fn spec(text: &str) -> StrategySpec {
    text.parse().unwrap()
}

fn mix(lengths: &str, symbols: &str) -> Mix {
    Mix { lengths: lengths.parse().unwrap(), symbols: symbols.parse().unwrap() }
}

fn survey(text: &str, mix: Mix) -> Arc<Survey> {
    Arc::new(Survey::with_mix(round(text), mix).unwrap())
}

/// Makes attempts up to number `last`, asking for at most `stride` at a time.
fn run(search: &mut Search, last: u64, stride: u64) -> Vec<Event> {
    let mut events = Vec::new();
    while let left @ 1.. = last - search.totals().attempts {
        events.extend(search.advance(left.min(stride)).unwrap());
    }
    events
}

fn records(search: &Search) -> Vec<Record> {
    (1..=search.totals().attempts).map(|n| search.recall(n).unwrap()).collect()
}

fn run_to_the_end(search: &mut Search) {
    while !search.is_finished() {
        search.advance(u64::MAX).unwrap();
    }
}
