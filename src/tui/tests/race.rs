//! The race.

use countdown_explorer::search::strategy::trials::Entrants;

use super::*;

fn racing() -> User {
    User::at(Opening::Race(ROUND.parse().unwrap(), Entrants::all(Seed(4471))))
}

/// Lets flat-out work run to its end.
fn finish(user: &mut User) {
    while user.0.next_change().is_some() {
        user.0.pass(Duration::ZERO).unwrap();
    }
}

#[test]
fn the_lanes_and_the_trials_look_as_they_should_and_fit_any_window() {
    let mut user = racing();
    user.waits(6);
    insta::assert_snapshot!("racing", user.sees());
    user.tries_every_size();
    finish(user.types("t"));
    insta::assert_snapshot!("trials", user.sees());
    user.tries_every_size();
}

#[test]
fn a_race_ends_with_a_place_for_every_lane_and_can_be_run_again() {
    let mut user = racing();
    finish(user.types("f"));
    user.expect("5th, in 184,281 attempts").expect("Breed won");
    assert!(user.0.take_bell());
    user.types(".").expect("The search is not running.");
    user.types("c").expect("seed 4472").expect("1 win");
    user.types("n").expect("seed 4473");
    assert_ne!(user.0.race().unwrap().survey().round(), ROUND.parse().unwrap());
}

#[test]
fn leaving_a_race_goes_to_the_explorer_on_its_round() {
    let mut user = racing();
    user.press(KeyCode::Esc).expect("Explorer").expect("seed 4471");
    assert_eq!(user.0.exploration().unwrap().round(), ROUND.parse().unwrap());
}
