//! The strategies, and the race.

mod fair_play;
mod race;
mod searches;
mod trials;

use std::sync::Arc;

use countdown_explorer::search::{Event, Mix, Search, StrategyKind, Survey};

use crate::round;

const USUAL: &str = "100 2 5 9 8 4 710";
const LEARNERS: [StrategyKind; 3] =
    [StrategyKind::Climb, StrategyKind::Anneal, StrategyKind::Breed];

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

fn run_to_the_end(search: &mut Search) {
    while !search.is_finished() {
        search.advance(u64::MAX).unwrap();
    }
}
