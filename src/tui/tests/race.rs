//! The race and the landscape.

use super::*;

fn racing() -> User {
    User::in_view(ViewName::Race, ROUND)
}

#[test]
fn the_lanes_and_the_trials_look_as_they_should_and_fit_any_window() {
    let mut user = racing();
    user.waits(6);
    insta::assert_snapshot!("racing", user.sees());
    user.tries_every_size();
    user.types("t").finishes().expect("Recalled");
    insta::assert_snapshot!("trials", user.sees());
    user.tries_every_size();
}

#[test]
fn a_race_ends_with_a_place_for_every_lane_and_can_be_run_again() {
    let mut user = racing();
    user.types("f").finishes();
    user.expect("5th, in 184,281 attempts").expect("Breed won");
    assert!(user.0.take_bell());
    user.types(".").expect("The search is not running.");
    user.types("c").expect("seed 4472").expect("1 win");
    user.types("n").expect("seed 4473");
    assert_ne!(user.0.app.race().unwrap().survey().round(), ROUND.parse().unwrap());
}

#[test]
fn leaving_a_race_goes_to_the_explorer_on_its_round() {
    let mut user = racing();
    user.press(KeyCode::Esc).expect("Explorer").expect("seed 4471");
    assert_eq!(user.0.app.exploration().unwrap().round(), ROUND.parse().unwrap());
}

#[test]
fn a_race_of_many_lanes_fits_any_window() {
    let lanes = Vec::from_iter((1..=30).map(|it| format!("climb:patience={it}"))).join(",");
    let mut user = User::at(&format!("#race?tiles=2,4,5,8,9,100&target=710&strategies={lanes}"));
    user.waits(3).expect("climb:patience=1 ").tries_every_size();
}

#[test]
fn the_landscape_fills_in_and_leads_back_to_the_search_as_it_was() {
    let mut user = User::exploring("3 6 25 50 75 100 952");
    let search = user.waits(3).sees();
    user.types("w").expect("0 of 100,000 climbs").tries_every_size();
    user.waits(1).expect("8 of 100,000 climbs").waits(19);
    insta::assert_snapshot!("landscape", user.expect("stick at 950, 2 away").sees());
    insta::assert_snapshot!("small_landscape", user.sees_at(60, 20));
    user.tries_every_size();
    assert_eq!(user.types("w").sees(), search);
}
