//! The explorer, and the screens that lead to it.

use super::*;

/// Every screen, in each of its states.
fn tour(mut visit: impl FnMut(&str, &mut User)) {
    let mut user = User::at(Opening::Options);
    visit("options", &mut user);
    visit("info", user.types("?"));
    visit("entry_refused", user.types(" e100 2 5 x\n"));
    visit("searching", user.press(KeyCode::Backspace).types("9 8 4 710\n").waits(18));
    visit("typing_a_rate", user.types(" 25"));
    visit("hit", user.types("\n ").waits(5));
    visit("reveal", user.types("r"));
    visit("beyond_the_notation", User::exploring("100 9 6 6 3 1 374").waits(40));
    visit("large_tiles", User::exploring("1 1 2 3 4 10000000000000000 = 999999999").waits(3));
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
fn the_pace_ramps_until_one_is_chosen_and_ramps_afresh_on_continue() {
    let mut user = User::exploring(ROUND);
    assert_eq!(user.waits(10).attempts(), Pace::Ramp.attempts_in(Duration::from_secs(10)));
    assert_eq!(user.waits(20).attempts(), 5_917);
    assert_eq!(user.types("c").waits(1).attempts(), 5_917 + 8);
    assert_eq!(user.types("b").waits(10).attempts(), 5_925 + 70);
    user.types("]]").expect("20 a second").types("[[[").expect(" 2 a second");
    assert_eq!(user.types("n").waits(10).attempts(), 20);
    user.expect("seed 4472").types("a").expect("7 a second");
}

#[test]
fn a_paused_or_finished_search_asks_for_no_time() {
    let mut user = User::exploring(ROUND);
    let attempts = user.waits(2).types(" ").attempts();
    assert_eq!((user.waits(5).attempts(), user.0.next_change()), (attempts, None));
    assert_eq!(user.types(" ").waits(30).0.next_change(), None);
}

#[test]
fn the_sample_steps_through_its_rates_and_scrolls_back_while_paused() {
    let mut user = User::exploring(ROUND);
    user.waits(12).types("--").expect("1 in 20").types("+++++").expect("1 in 1 ").types(" 5\n");
    user.press(KeyCode::Home).expect("5  8+4+2p100").press(KeyCode::PageDown).expect("newer ↓");
    assert!(!user.press(KeyCode::End).sees().contains("newer ↓"));
    user.types("7q\n").expect("Type a whole number").press(KeyCode::Esc).expect("1 in 5 ");
    assert!(!user.0.is_over);
}

#[test]
fn the_bell_rings_for_a_closest_within_ten_unless_muted() {
    let mut user = User::exploring(ROUND);
    assert!(!user.waits(10).expect("14 away").0.take_bell());
    assert!(user.waits(1).expect("8 away").0.take_bell());
    assert!(!user.types("m").waits(20).expect("Hit!").0.take_bell());
}

#[test]
fn continue_after_the_last_solution_runs_on_and_counts_repeats() {
    let watching = Setup { goal: Goal::of(Some(Goal::ALL_HITS), None), ..Setup::default() };
    let opening = Opening::Explorer("100 4 7 8 2 1 100".parse().unwrap());
    let mut user = User(App::new(opening, Seed(1), watching, Settings::default()).unwrap());
    user.settle();
    let attempts =
        user.waits(50).expect("5 of 5 found").expect("Every solution has been found").attempts();
    assert!(user.types("c").waits(12).expect("repeats").attempts() > attempts + 500);
}

#[test]
fn values_are_red_or_magenta_and_nothing_is_lost_without_colour() {
    let mut user = User::exploring(ROUND);
    let mut buffer = user.waits(30).look(80, 24);
    for (row, line) in user.sees().lines().enumerate().skip(4).take(14) {
        let value = line.split('│').nth(1).unwrap().split_whitespace().last().unwrap();
        let colour = match value.as_bytes()[0] {
            b'-' => theme::MAGENTA,
            b'v' => theme::GREY,
            _ => theme::RED,
        };
        assert_eq!(buffer[(20, row as u16)].fg, colour, "{line}");
    }
    theme::finish(&mut buffer, false);
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    assert!(buffer[(20, 18)].modifier.contains(Modifier::REVERSED), "the hit stands out");
}

#[test]
fn continue_on_an_impossible_round_shows_alternatives() {
    User::exploring("1 3 7 10 25 50 831")
        .waits(30)
        .expect("This round is impossible")
        .types("c")
        .waits(30)
        .expect("Alternatives: ");
}

#[test]
fn a_long_value_is_shown_whole_and_its_number_gives_way() {
    let mut user = User::exploring("25 50 75 100 9 10 813");
    user.types("+++b");
    let search = user.0.exploration().unwrap().search();
    let values = search.sample(1, 1).map(|attempt| attempt.value().unwrap_or(0));
    let (n, value) = (1..).zip(values).find(|(_, value)| *value > 10_000_000).unwrap();
    user.waits(n / 7 + 1).expect(&countdown_explorer::prose::grouped(value));
}
