//! A best-first search, raced against `breed` on the rounds of standard input, one to a line.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::sync::Arc;

use countdown_explorer::game::Seed;
use countdown_explorer::search::strategy::{Draft, Drafter, Strategy, Tried};
use countdown_explorer::search::{Entrants, League, StrategySpec, Survey, Trials};

/// Keeps every new attempt, and varies the cheapest. An attempt costs more the further off it is,
/// the more attempts have come to the same value, and the more often it has been varied.
#[derive(Default)]
pub struct BestFirst {
    attempts: Vec<Tried>,
    /// Each attempt's cost and index, with the cheapest on top.
    frontier: BinaryHeap<(Reverse<u64>, usize)>,
    visits: HashMap<u64, u64>,
}

impl Strategy for BestFirst {
    fn propose(&mut self, drafter: &mut Drafter) -> Draft {
        if self.attempts.len() < 20 || drafter.chance(1, 12) {
            return drafter.fresh();
        }
        let (Reverse(cost), index) = self.frontier.pop().expect("it has twenty");
        self.frontier.push((Reverse(cost.saturating_add(cost / 4 + 5)), index));
        drafter.vary(self.attempts[index])
    }

    fn keeps(&mut self, tried: Tried, _: &mut Drafter) -> bool {
        let Some(value) = tried.magnitude().filter(|_| !tried.is_recalled()) else { return false };
        let visits = self.visits.entry(value).or_default();
        *visits += 1;
        self.frontier
            .push((Reverse(tried.away().saturating_mul(16 * *visits)), self.attempts.len()));
        self.attempts.push(tried);
        true
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rivals = [StrategySpec::own("best-first", BestFirst::default), "breed".parse()?];
    let entrants = Entrants::of(&rivals, Seed(1));
    let mut league = League::new(&entrants);
    for round in std::io::stdin().lines() {
        let mut trials = Trials::new(Arc::new(Survey::of(round?.parse()?)?), &entrants, 20);
        trials.finish(|_done| {})?;
        league.add(&trials);
    }
    for it in league.standings() {
        println!("{:12}gain {:.1}, {} wins", it.strategy, it.gain().unwrap_or(0.0), it.wins);
    }
    Ok(())
}
