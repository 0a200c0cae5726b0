//! Trials, and their statistics.

use std::sync::Arc;

use countdown_explorer::game::{Dealer, LargeCount, Seed};
use countdown_explorer::search::{Entrants, League, Mix, Search, Statistics, StrategySpec, Trials};

use super::best_first::BestFirst;
use super::{LEARNERS, USUAL, mix, spec, survey};

fn finished(text: &str, entrants: &Entrants, count: usize) -> Trials {
    let mut trials = Trials::new(survey(text, Mix::USUAL), entrants, count);
    trials.finish(|_| {}).unwrap();
    trials
}

#[test]
fn each_trial_is_the_search_with_its_seed_and_fails_if_it_is_cut_off() {
    let survey = survey("10 8 25 5 4 1 104", mix("1,2,5", "3,1,1,4,1,5,2"));
    let mut entrants = Entrants::all(Seed(u64::MAX - 3));
    entrants.cut_off = Some(150);
    let mut trials = Trials::new(Arc::clone(&survey), &entrants, 12);
    trials.finish(|_| {}).unwrap();
    for runs in trials.runs() {
        let mut recalled = 0;
        for (trial, &attempts) in (0..).zip(&runs.trials) {
            let seed = entrants.seed.plus(trial);
            let mut search = Search::using(Arc::clone(&survey), seed, &runs.strategy);
            search.advance(150).unwrap();
            assert_eq!(attempts, (search.found() == 1).then_some(search.totals().attempts));
            recalled += search.recalled();
        }
        assert_eq!(runs.recalled, recalled);
    }
    assert!((1..12).contains(&trials.runs()[0].statistics().hits()));
}

#[test]
fn trials_are_the_same_on_any_budget() {
    let mut entrants = Entrants::all(Seed(5));
    entrants.cut_off = Some(3_000);
    let whole = finished(USUAL, &entrants, 6);
    for budget in [1, 777, u64::MAX] {
        let mut trials = Trials::new(survey(USUAL, Mix::USUAL), &entrants, 6);
        while !trials.is_finished() {
            trials.advance(budget).unwrap();
        }
        assert_eq!(trials.runs(), whole.runs());
    }
    let mut resumed = Trials::new(survey(USUAL, Mix::USUAL), &entrants, 6);
    resumed.advance(10_000).unwrap();
    assert!(resumed.done() < 6);
    resumed.finish(|_| {}).unwrap();
    assert_eq!(resumed.runs(), whole.runs());
}

#[test]
fn where_no_attempt_can_hit_every_trial_fails_at_once() {
    let trials = finished("100 9 6 6 3 1 374", &Entrants::all(Seed(1)), 3);
    assert!(trials.runs().iter().all(|runs| runs.trials == [None; 3] && runs.cut_off == 0));
}

#[test]
fn with_most_runs_cut_off_there_is_no_median_but_their_attempts_count() {
    let statistics = Statistics::of(&[None, Some(40), None], 100);
    assert_eq!((statistics.median_attempts(), statistics.expected_attempts()), (None, Some(240.0)));
    assert_eq!(statistics.interval(), None);
    assert_eq!(Statistics::of(&[None], 100).expected_attempts(), None);
}

#[test]
fn the_interval_holds_blinds_exact_expectation_about_19_times_in_20() {
    for cut_off in [None, Some(60)] {
        let mut entrants = Entrants::of(&[spec("blind")], Seed(1));
        entrants.cut_off = cut_off;
        let trials = finished("100 4 7 8 2 1 -t 100", &entrants, 40_000);
        let exact = trials.survey().chance().expected_attempts().unwrap();
        let runs = &trials.runs()[0];
        let intervals =
            runs.trials.chunks(40).map(|it| Statistics::of(it, runs.cut_off).interval());
        let held = intervals.flatten().filter(|it| (it.low..it.high).contains(&exact)).count();
        assert!((925..=985).contains(&held), "{held} of 1,000");
    }
}

#[test]
fn each_learner_gains_on_dealt_rounds_and_the_best_first_example_gains_most() {
    let strategies = [
        &[spec("blind")],
        &LEARNERS.map(spec)[..],
        &[StrategySpec::own("best-first", BestFirst::default)],
    ]
    .concat();
    let entrants = Entrants::of(&strategies, Seed(1));
    let (mut league, mut dealer) = (League::new(&entrants), Dealer::new(Seed(7)));
    for _ in 0..20 {
        league.add(&finished(&dealer.round(LargeCount::default()).to_string(), &entrants, 20));
    }
    let gains = Vec::from_iter(league.standings().iter().map(|it| it.gain().unwrap()));
    assert!((0.8..1.25).contains(&gains[0]), "{gains:?}");
    assert!(gains[1..].iter().all(|&gain| gain > 5.5) && gains[3] > 8.0, "{gains:?}");
    assert!(gains[4] > gains[3], "{gains:?}");
    assert_eq!(league.standings().iter().map(|it| it.wins).sum::<u64>(), league.rounds());
}
