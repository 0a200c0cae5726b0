//! The live race.

use std::time::Duration;

use countdown_explorer::app::Link;
use countdown_explorer::explore::race::{LaneState, Race, RaceAction};
use countdown_explorer::explore::{ActionError, Setup, State};
use countdown_explorer::game::Seed;
use countdown_explorer::search::{Entrants, Mix, Pace, Trials};
use proptest::prelude::*;
use proptest::sample::select;

use super::{USUAL, mix, survey};
use crate::{round, seeded};

fn flat_out(text: &str, entrants: Entrants, mix: Mix) -> Race {
    Race::new(round(text), entrants, Setup { pace: Pace::Max, mix, ..Setup::default() }).unwrap()
}

/// Does all the work that is due, and says how often the bell rang.
fn work(race: &mut Race, budget: u64) -> usize {
    let mut bells = 0;
    while race.has_work() {
        bells += usize::from(race.work(budget).unwrap().rings);
    }
    bells
}

fn standings(race: &Race) -> Vec<String> {
    race.lanes().iter().map(|lane| race.standing(lane)).collect()
}

#[test]
fn lanes_go_attempt_for_attempt_at_the_pace() {
    let setup = Setup { pace: Pace::BEEB, ..Setup::default() };
    let mut race = Race::new(round(USUAL), Entrants::all(Seed(4471)), setup).unwrap();
    race.pass(Duration::from_secs(16));
    assert_eq!(work(&mut race, 1), 1);
    let attempts = Vec::from_iter(race.lanes().iter().map(|lane| lane.attempts()));
    assert_eq!(attempts, [112, 112, 112, 112, 104]);
}

#[test]
fn the_places_are_the_same_on_any_budget() {
    for budget in [50, u64::MAX] {
        let mut race = flat_out(USUAL, Entrants::all(Seed(4471)), Mix::USUAL);
        work(&mut race, budget);
        let places = Vec::from_iter(race.lanes().iter().map(|lane| race.place(lane).unwrap()));
        assert_eq!(places, [4, 5, 3, 2, 1]);
        assert_eq!(standings(&race)[0], "4th, in 5,917 attempts");
    }
}

#[test]
fn where_no_attempt_can_hit_the_race_is_to_the_nearest() {
    let mut race = flat_out("1 1 2 2 3 3 999", Entrants::all(Seed(1)), Mix::USUAL);
    work(&mut race, u64::MAX);
    for lane in race.lanes() {
        assert_eq!((lane.search().closest().unwrap().away, lane.progress()), (918, 1.0));
    }
    assert!(race.commentary().starts_with("No hit: ") && race.commentary().contains("918 away"));
    assert!(race.act(RaceAction::ShowTrials(30)).is_err());
}

#[test]
fn a_lane_is_out_at_the_cut_off_or_if_every_attempt_is_void() {
    let mut entrants = Entrants::of(&["blind", "breed"].map(|it| it.parse().unwrap()), Seed(4471));
    entrants.cut_off = Some(200);
    let mut race = flat_out(USUAL, entrants.clone(), Mix::USUAL);
    work(&mut race, 64);
    let states = Vec::from_iter(race.lanes().iter().map(|lane| (lane.state(), lane.attempts())));
    assert_eq!(states, [(LaneState::Out, 200), (LaneState::Home, 104)]);

    entrants.cut_off = Some(20);
    let mut race = flat_out(USUAL, entrants.clone(), Mix::USUAL);
    work(&mut race, 64);
    assert_eq!(race.commentary(), "Nobody won: every lane was cut off.");

    entrants.cut_off = Some(200);
    let race = flat_out("2 3 5 7 11 13 710", entrants, mix("1,1,1", "0,0,0,0,0,0,1"));
    assert_eq!((race.state(), race.attempts()), (State::Stopped, 0));
    assert_eq!(
        Link::to_race(&race).command(),
        "countdown race 2 3 5 7 11 13 -t 710 --seed 4471 --strategies blind,breed --attempts 200 \
         --lengths 1,1,1 --symbols 0,0,0,0,0,0,1"
    );
}

#[test]
fn racing_again_takes_the_next_seed_and_counts_the_wins() {
    let entrants = Entrants::of(&["climb", "anneal"].map(|it| it.parse().unwrap()), Seed(1));
    let mut race = flat_out(USUAL, entrants.clone(), Mix::USUAL);
    for _ in 0..9 {
        work(&mut race, u64::MAX);
        race.act(RaceAction::Again).unwrap();
    }
    let mut trials = Trials::new(survey(USUAL, Mix::USUAL), &entrants, 9);
    trials.finish(|_| {}).unwrap();
    let [climb, anneal] = trials.runs() else { unreachable!() };
    let wins = climb.trials.iter().zip(&anneal.trials).filter(|(climb, anneal)| climb <= anneal);
    assert_eq!(race.wins(&race.lanes()[0]), wins.count() as u64);
    assert_eq!(race.entrants().seed, Seed(10));
}

#[test]
fn the_lanes_wait_while_trials_show() {
    let mut race = flat_out("100 4 7 8 2 1 -t 100", Entrants::all(Seed(1)), Mix::USUAL);
    race.act(RaceAction::ShowTrials(30)).unwrap();
    work(&mut race, 10_000);
    assert_eq!((race.trials().unwrap().done(), race.attempts()), (30, 0));
    for series in race.chart().series {
        assert!(series.points.is_sorted() && series.points.last() == Some(&(1.0, 1.0)));
    }
    race.act(RaceAction::HideTrials).unwrap();
    assert_eq!(race.state(), State::Running);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_key_works_exactly_when_its_action_is_open(
        keys in proptest::collection::vec(select(&[' ', ' ', 't', 'c', '.', 'b', 'f', 'a', '[', ']', 'm']), 30),
    ) {
        let mut race = flat_out("100 4 7 8 2 1 -t 100", Entrants::all(Seed(1)), Mix::USUAL);
        for key in keys {
            let action = race.action_for(key).unwrap();
            let (is_open, before) = (race.allows(&action).is_ok(), (race.status(), race.setup().clone()));
            match race.act(action) {
                Ok(_) => prop_assert!(is_open),
                Err(error) => {
                    prop_assert!(matches!(error, ActionError::Refused(_)) && !is_open);
                    prop_assert_eq!((race.status(), race.setup().clone()), before);
                }
            }
            race.pass(Duration::from_secs(1));
            race.work(2_000).unwrap();
        }
    }
}
