mod any_mix;
mod mix;
mod odds;

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use countdown_explorer::game::{Seed, Working};
use countdown_explorer::notation::{Attempt, Symbol};
use countdown_explorer::search::{
    Event, Finding, Mix, Pace, Pacer, Search, SearchError, Survey, Totals, Weights,
};
use proptest::prelude::*;

use self::any_mix::any_mix;
use crate::{round, seeded};

fn search(text: &str, seed: u64) -> Search {
    search_by(Mix::USUAL, text, seed)
}

fn search_by(mix: Mix, text: &str, seed: u64) -> Search {
    Search::new(Arc::new(Survey::with_mix(round(text), mix).unwrap()), Seed(seed))
}

fn mix(lengths: &str, symbols: &str) -> Mix {
    Mix { lengths: lengths.parse().unwrap(), symbols: symbols.parse().unwrap() }
}

/// Makes exactly `attempts`, asking for at most `stride` at a time.
fn run(search: &mut Search, attempts: u64, stride: u64) -> Vec<Event> {
    let mut events = Vec::new();
    while let left @ 1.. = attempts - search.totals().attempts {
        events.extend(search.advance(left.min(stride)).unwrap());
    }
    events
}

fn run_to_the_end(text: &str) -> (Search, Vec<Event>) {
    let (mut search, mut events) = (search(text, 1), Vec::new());
    while !search.is_finished() {
        events.extend(search.advance(u64::MAX).unwrap());
    }
    (search, events)
}

/// The search as the manual tells it, one attempt at a time.
fn plain_search(search: &Search, attempts: u64) -> (Vec<Event>, Totals) {
    let target = search.survey().round().target;
    let (mut events, mut totals) = (Vec::new(), Totals { attempts, ..Totals::default() });
    let (mut best, mut shown) = (u64::MAX, Vec::<Working>::new());
    for (n, attempt) in (1..=attempts).zip(search.sample(1, 1)) {
        totals.void += u64::from(attempt.value().is_none());
        let Some(value) = attempt.value().filter(|&value| value != 0) else { continue };
        let finding = Finding { n, attempt, value, away: target.away(value.unsigned_abs()) };
        totals.negative += u64::from(value < 0);
        totals.hits += u64::from(finding.away == 0);
        if finding.away <= 10 {
            totals.landings[(value.unsigned_abs() + 10 - target.get()) as usize] += 1;
        }
        if finding.away < best {
            (best, shown) = (finding.away, Vec::new());
            events.push(Event::Closest(finding));
        }
        let working = (finding.away == best).then(|| attempt.shortened().unwrap());
        let Some(working) = working.filter(|it| !shown.contains(it)) else { continue };
        if let Some(solution) = search.survey().solutions().iter().position(|it| *it == working) {
            events.push(Event::Hit { finding, solution });
        } else if (1..=100).contains(&shown.len()) {
            events.push(Event::Alternative(finding));
        }
        shown.push(working);
    }
    (events, totals)
}

#[test]
fn a_seed_always_draws_the_same_attempts() {
    let search = search("100 2 5 9 8 4 710", 1);
    let drawn =
        [1, 2, 3, 1_000_000_000_000].map(|n| search.sample(n, 1).next().unwrap().to_string());
    assert_eq!(drawn, ["5-8t100m2-4t9", "4-9-2d100t5", "2m100m9-5m4", "9t4m5m100"]);
}

/// Whether the counts of `key` are what `chance` makes likely, by a chi-squared test at five
/// standard deviations.
fn fits<K: Eq + Hash>(
    keys: impl Iterator<Item = K>,
    kinds: usize,
    chance: impl Fn(&K) -> f64,
) -> bool {
    let mut counts = HashMap::new();
    keys.for_each(|key| *counts.entry(key).or_insert(0.0) += 1.0);
    let total: f64 = counts.values().sum();
    let chi_squared: f64 = (counts.iter())
        .map(|(key, count)| (count - total * chance(key)).powi(2) / (total * chance(key)))
        .sum();
    let freedom = (kinds - 1) as f64;
    counts.len() == kinds && chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt()
}

#[test]
fn lengths_symbols_and_orders_come_in_their_proportions() {
    let attempts: Vec<Attempt> = search("1 2 3 4 5 6 500", 7).sample(1, 1).take(600_000).collect();
    let lengths = || attempts.iter().map(|attempt| attempt.tiles().count());
    assert!(fits(lengths(), 3, |length| [0.2, 0.4, 0.4][length - 4]));
    assert!(!fits(lengths(), 3, |length| [0.25, 0.35, 0.4][length - 4]));

    let weight = |symbol: &Symbol| if *symbol == Symbol::D { 0.04 } else { 0.16 };
    let sixes = || attempts.iter().filter(|attempt| attempt.tiles().count() == 6);
    for first in 0..3 {
        let triples = sixes().map(|attempt| Vec::from_iter(attempt.symbols().skip(first).take(3)));
        assert!(fits(triples, 343, |triple| triple.iter().map(weight).product()));
    }
    for (length, orders) in [(4, 360), (5, 720), (6, 720)] {
        let alike = attempts.iter().filter(|attempt| attempt.tiles().count() == length);
        let keys =
            alike.map(|it| (Vec::from_iter(it.tiles()), it.symbols().next().unwrap().is_letter()));
        assert!(
            fits(keys, 2 * orders, |(_, letter)| if *letter { 0.52 } else { 0.48 } / orders as f64)
        );
    }
}

#[test]
fn every_solution_in_reach_is_found_once_and_then_the_search_ends() {
    for (text, count) in
        [("3 5 6 7 7 10 759", 3), ("3 6 25 50 75 100 952", 2), ("100 4 7 8 2 1 100", 5)]
    {
        let (search, events) = run_to_the_end(text);
        let mut found = Vec::from_iter(events.iter().filter_map(|event| match event {
            Event::Hit { solution, .. } => Some(*solution),
            _ => None,
        }));
        found.sort_unstable();
        assert_eq!(found, Vec::from_iter(0..count), "{text}");
        assert_eq!(search.totals().attempts, events.last().unwrap().finding().n);
    }
}

#[test]
fn a_round_that_cannot_be_hit_ends_as_near_as_the_notation_gets() {
    for (text, solutions, away) in
        [("1 3 7 10 25 50 831", 0, 1), ("100 9 6 6 3 1 374", 1, 1), ("1 1 2 2 3 3 999", 0, 918)]
    {
        let (search, _) = run_to_the_end(text);
        assert_eq!((search.survey().solutions().len(), search.survey().in_reach()), (solutions, 0));
        assert_eq!((search.survey().search_away(), search.closest().unwrap().away), (away, away));
        assert_eq!(search.survey().chance().expected_attempts(), None);
        assert_eq!(search.survey().trials(Seed(1), 5, |_| {}), Ok(vec![]));
    }
}

#[test]
fn the_odds_are_those_of_a_brute_force_count() {
    for (text, chance, negative, void) in [
        ("100 2 5 9 8 4 710", 1.151_394_7e-4, 0.274_573, 0.125_621),
        ("3 3 25 50 75 100 996", 5.825_422_2e-8, 0.249_261, 0.113_885),
        ("100 4 7 8 2 1 100", 9.140_850_7e-3, 0.288_237, 0.105_326),
    ] {
        let survey = Survey::of(round(text)).unwrap();
        assert!((survey.chance().get() / chance - 1.0).abs() < 1e-7, "{text}");
        assert!((survey.negative().get() - negative).abs() < 1e-6, "{text}");
        assert!((survey.void().get() - void).abs() < 1e-6, "{text}");
    }
}

#[test]
fn each_solution_comes_up_as_often_as_its_chance_says() {
    let search = search("100 4 7 8 2 1 100", 3);
    let survey = search.survey();
    let hits =
        search.sample(1, 1).take(1_500_000).filter(|it| it.value().map(i64::abs) == Some(100));
    let solutions = hits
        .map(|hit| survey.solutions().iter().position(|it| Some(it) == hit.shortened().as_ref()));
    let chances =
        Vec::from_iter(survey.solution_chances().map(|it| it.get() / survey.chance().get()));
    assert!(fits(solutions, 5, |solution| chances[solution.unwrap()]));
}

#[test]
fn a_trial_is_the_search_that_its_seed_replays() {
    let trials = search("3 5 6 7 7 10 759", 0).survey().trials(Seed(40), 12, |_| {}).unwrap();
    for (seed, attempts) in (40..).zip(trials) {
        let mut search = search("3 5 6 7 7 10 759", seed);
        search.advance(u64::MAX).unwrap();
        assert_eq!((search.found(), search.totals().attempts), (1, attempts));
    }
}

#[test]
fn threads_change_nothing() {
    let on = |threads| {
        let mut search = search("3 3 25 50 75 100 996", 5).recording_landings();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        (pool.install(|| run(&mut search, 20_000_003, u64::MAX)), *search.totals())
    };
    let alone = on(1);
    assert!(
        alone.0.last().unwrap().finding().n > 3_000_000,
        "no event came after threads were started"
    );
    assert_eq!(on(3), alone);
}

#[test]
fn the_search_takes_six_tiles() {
    assert_eq!(Survey::of(round("1 2 3 4 5 600")).err(), Some(SearchError::NotSixTiles(5)));
}

#[test]
fn a_pacer_gives_the_same_attempts_however_time_is_cut() {
    for pace in [Pace::BEEB, Pace::Ramp] {
        let mut pacer = Pacer::new(pace);
        let total: u64 = (0..1_000).map(|_| pacer.pass(Duration::from_millis(18))).sum();
        assert_eq!(total, pace.attempts_in(Duration::from_secs(18)));
        assert_eq!(pacer.pass(pacer.until_next() + Duration::from_micros(1)), 1);
    }
    let mut ramp = Pacer::new(Pace::Ramp);
    ramp.pass(Duration::from_secs(5));
    assert_eq!(ramp.rate(), 28.0);
    ramp.pass(Duration::from_secs(86_400));
    assert_eq!(
        (ramp.pass(Duration::from_millis(1)), ramp.until_next()),
        (u64::MAX, Duration::ZERO)
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_search_agrees_with_one_attempt_at_a_time(
        tiles in prop::array::uniform6(prop_oneof![3 => 1..=10_u64, 1 => 11..=1_000_u64]),
        target in 1..1_000_u64,
        mix in any_mix(),
        seed: u64,
        attempts in 1..60_000_u64,
        stride in prop_oneof![1..100_u64, Just(u64::MAX)],
    ) {
        let mut search = search_by(mix, &format!("{tiles:?} = {target}"), seed).recording_landings();
        let events = run(&mut search, attempts, stride);
        prop_assert_eq!((events, *search.totals()), plain_search(&search, attempts));
    }
}
