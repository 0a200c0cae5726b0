//! The game's screen.

use super::*;

/// The game, in each of its states.
fn tour(mut visit: impl FnMut(&str, &mut User)) {
    let mut user = User::at(Opening::Options);
    user.types("n");
    visit("picking", user.types("gls"));
    visit("choosing", user.types("ad"));
    let mut user = User::at(Opening::Game(ROUND.parse().ok()));
    visit("thinking", user.waits(8).types("(5+2)*100+").press(KeyCode::Esc).types("h"));
    visit("declaring", user.waits(22));
    visit("scored", user.types("708\n8\nr"));
}

#[test]
fn every_screen_looks_as_it_should_at_80_by_24() {
    tour(|name, user| insta::assert_snapshot!(name, user.sees()));
}

#[test]
fn no_window_is_too_small_or_too_large() {
    tour(|_, user| user.tries_every_size());
}

#[test]
fn the_spectrum_is_moved_along_by_keys_clicks_and_typing() {
    let mut user = User::at(Opening::Game(None));
    user.types("llll")
        .types("ss")
        .press(KeyCode::Home)
        .expect("100 is easy")
        .press(KeyCode::End)
        .expect("is impossible");
    user.points(MouseEventKind::Down(MouseButton::Left), 2, 8).expect("100 is easy");
    user.points(MouseEventKind::Drag(MouseButton::Left), 76, 8).expect("is impossible");
    user.types("0\n")
        .expect("a target is a whole number")
        .press(KeyCode::Backspace)
        .types("150\n")
        .expect("150 is easy");
}

#[test]
fn impossible_is_off_when_every_target_can_be_made() {
    let mut user = User::at(Opening::Game(None));
    user.types("f");
    for tile in [5, 6, 7, 8, 9, 10] {
        user.points(MouseEventKind::Down(MouseButton::Left), 7 * tile, 10);
    }
    user.expect(" 0 impossible").types("i").expect("there is no other target of that kind");
    user.types("r").points(MouseEventKind::Moved, 50, 15).expect("It is off if there is none.");
}

#[test]
fn enter_just_after_the_clock_stops_declares_the_working() {
    let mut user = User::at(Opening::Game(ROUND.parse().ok()));
    user.types("100*8-9*5*2").waits(30).expect("Time's up").types("\n").expect("You declared 710");
    assert!(user.0.take_bell());
    user.types("\n").expect("You: 10 points");
}

#[test]
fn a_round_goes_to_the_explorer_and_the_game_waits() {
    let mut user = User::at(Opening::Game(ROUND.parse().ok()));
    user.types("100*8-9*5*2\nx")
        .waits(30)
        .expect("attempt 5,917")
        .types("g")
        .expect("You 10 Search 0");
}

#[test]
fn what_is_typed_as_the_clock_stops_is_not_declared() {
    let mut user = User::at(Opening::Game(ROUND.parse().ok()));
    user.0.pass(Duration::from_millis(29_900)).unwrap();
    user.types("100*8-9*5*").0.pass(Duration::from_millis(200)).unwrap();
    user.types("2")
        .waits(2)
        .types("710\n")
        .expect("You declared 710")
        .types("2\n")
        .expect("You: 10 points");
}

#[test]
fn pasted_lines_stay_in_their_field() {
    let mut user = User::at(Opening::Game(ROUND.parse().ok()));
    user.0.handle(&Event::Paste("100*8=800\r9*5*2=90\r800-90=710\r".into())).unwrap();
    user.expect("= 710, exact")
        .types("\noe")
        .0
        .handle(&Event::Paste("100 2 5 9 8 4\nTarget: 711".into()))
        .unwrap();
    user.expect("2 4 5 8 9 100 → 711");
}
