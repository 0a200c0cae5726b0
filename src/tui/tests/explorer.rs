//! The explorer, and the screens that lead to it. What actions do is tested in the library.

use super::*;

/// Every screen, in each of its states.
fn tour(mut visit: impl FnMut(&str, &mut User)) {
    let mut user = User::at("");
    visit("options", &mut user);
    visit("info", user.types("?"));
    visit("entry_refused", user.types(" e100 2 5 x\n"));
    visit("searching", user.press(KeyCode::Backspace).types("9 8 4 710\n").waits(18));
    visit("typing_a_rate", user.types(" 25"));
    visit("hit", user.types("\n ").waits(5));
    visit("inspecting", user.types("\n"));
    visit("reveal", user.types("\nr"));
    user.types("r");
    for view in ["landings", "closing_in", "solutions_found", "readings"] {
        visit(view, user.press(KeyCode::Tab));
    }
    visit("looking_for_another", user.press(KeyCode::Tab).types("c"));
    visit("keys", user.types("?"));
    visit("mix", user.types(" x").press(KeyCode::Down).press(KeyCode::PageUp));
    let mut user = User::exploring(ROUND);
    visit("climbing", user.types("ss++").waits(4));
    visit("neighbours", user.types(".").press(KeyCode::Right).press(KeyCode::Down));
    visit("parameters", user.types("x").press(KeyCode::Tab).press(KeyCode::Down));
    let mut user = User::at("#explore?tiles=3,6,25,50,75,100&target=952&seed=1&strategy=climb");
    visit("course", user.waits(12).press(KeyCode::Tab).press(KeyCode::Tab));
    visit("impossible", User::exploring("1 3 7 10 25 50 831").waits(2));
    visit("beyond_the_notation", User::exploring("100 9 6 6 3 1 374").waits(40));
    visit("large_tiles", User::exploring("1 1 2 3 4 10000000000000000 = 999999999").waits(3));
}

#[test]
fn every_screen_looks_as_it_should_at_80_by_24() {
    tour(|name, user| insta::assert_snapshot!(name, user.sees()));
}

#[test]
fn a_small_window_keeps_what_matters_and_a_large_one_shows_everything() {
    for (width, height) in [(60, 20), (120, 35), (160, 48)] {
        let picture = User::exploring(ROUND).waits(30).sees_at(width, height);
        insta::assert_snapshot!(format!("hit_at_{width}_by_{height}"), picture);
    }
}

#[test]
fn no_window_is_too_small_or_too_large() {
    tour(|_, user| user.tries_every_size());
}

#[test]
fn an_inspection_is_never_cut_short_in_the_smallest_window() {
    let mut user = User::exploring("25 50 75 100 9 10 813");
    for _ in 0..300 {
        let picture = user.types(".").sees_at(60, 20);
        assert!(picture.contains("That ") || picture.contains("count."), "{picture}");
    }
}

#[test]
fn below_60_by_20_it_says_so_and_time_waits() {
    let mut user = User::exploring(ROUND);
    assert!(user.sees_at(59, 20).contains("Enlarge the window to 60 × 20"));
    assert_eq!((user.waits(5).attempts(), user.0.until_due()), (0, None));
    user.look(60, 20);
    assert_eq!(user.waits(1).attempts(), 8);

    let mut player = User::in_view(ViewName::Play, ROUND);
    let before = player.sees();
    player.look(80, 19);
    assert_eq!(player.waits(40).sees(), before);
}

#[test]
fn the_pace_and_the_sample_rate_carry_over_to_the_next_round() {
    let mut user = User::exploring(ROUND);
    user.types("b]]").expect("20 a second").types("[[[--").expect(" 2 a second");
    assert_eq!(user.types("n").waits(10).attempts(), 20);
    user.expect("seed 4472").expect("1 in 20").types("a").expect("7 a second");
}

#[test]
fn rows_are_picked_by_keys_and_by_mouse_and_the_sample_follows() {
    let mut user = User::exploring(ROUND);
    user.types("-+").waits(12).press(KeyCode::Up).expect("Pause the search first.").types(" ");
    user.press(KeyCode::Home).expect("▸    5  8 + 4 + 2p100").expect("119 newer ↓");
    user.points(CLICK, 10, 7)
        .expect("▸   15")
        .points(CLICK, 10, 7)
        .expect("Attempt 15, worked out");
    user.points(MouseEventKind::ScrollDown, 0, 0).expect("Attempt 20, worked out");
    user.press(KeyCode::PageDown)
        .expect("116 newer ↓")
        .press(KeyCode::Esc)
        .expect("Closest so far");
    assert!(!user.press(KeyCode::End).sees().contains("newer ↓"));
}

#[test]
fn a_round_typed_on_the_screen_gets_advice_for_the_screen() {
    let picture = User::at("").types("e100 2 5 9 8 4 -\n").sees();
    assert!(picture.contains("end with =") && !picture.contains("shell"), "{picture}");
}

#[test]
fn v_races_the_round_and_comes_back_to_the_run() {
    let mut user = User::exploring(ROUND);
    let attempts = user.waits(5).attempts();
    assert_eq!(
        user.types("v").expect("anneal").waits(2).types("v").expect("Sample").attempts(),
        attempts
    );
}

#[test]
fn keys_go_to_a_rate_that_is_being_typed() {
    let mut user = User::exploring(ROUND);
    user.types(" 7q\n").expect("Type a whole number").press(KeyCode::Esc).expect("1 in 5 ");
    assert!(!user.0.is_over);
}

#[test]
fn the_bell_is_rung_once_unless_muted() {
    let mut user = User::exploring(ROUND);
    assert!(!user.waits(10).expect("14 away").0.take_bell());
    assert!(user.waits(1).expect("8 away").0.take_bell() && !user.0.take_bell());
    assert!(!user.types("m").waits(20).expect("Hit!").0.take_bell());
}

#[test]
fn options_resume_the_run_and_info_starts_its_rounds() {
    let mut user = User::exploring(ROUND);
    let attempts = user.waits(5).attempts();
    assert_eq!(user.types("o").waits(5).types("\n").expect("Sample").attempts(), attempts);
    user.types("?")
        .press(KeyCode::End)
        .expect("Mark Heath")
        .types("2")
        .expect("759")
        .expect("Sample");
}

#[test]
fn the_search_waits_for_the_mix_and_one_key_gives_the_best_or_the_usual() {
    let mut user = User::exploring(ROUND);
    assert_eq!(user.types("xb").waits(5).expect("own mix").attempts(), 0);
    user.types("u").expect("This is the 8BS mix").types("x").waits(30).expect("attempt 5,917");
}

#[test]
fn values_are_red_or_magenta_and_nothing_is_lost_without_colour() {
    let mut user = User::exploring(ROUND);
    let mut buffer = user.waits(30).look(80, 24);
    for (row, line) in user.sees().lines().enumerate().skip(5).take(15) {
        let value = line.split('│').nth(1).unwrap().split_whitespace().last().unwrap();
        let colour = match value.as_bytes()[0] {
            b'-' => theme::MAGENTA,
            b'v' => theme::GREY,
            _ => theme::RED,
        };
        assert_eq!([9, 37].map(|x| buffer[(x, row as u16)].fg), [colour; 2], "{line}");
    }
    theme::finish(&mut buffer, false);
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    assert!(buffer[(20, 20)].modifier.contains(Modifier::REVERSED), "the hit stands out");
}

#[test]
fn a_long_value_is_shown_whole_and_its_number_gives_way() {
    let mut user = User::exploring("25 50 75 100 9 10 813");
    user.types("++b");
    let values =
        user.0.app.exploration().unwrap().search().sample(1, 1).map(|it| it.value().unwrap_or(0));
    let (n, value) = (1..).zip(values).find(|(_, value)| *value > 10_000_000).unwrap();
    user.waits(n / 7 + 1).expect(&countdown_explorer::prose::grouped(value));
}

#[test]
fn reveal_never_cuts_a_working_or_its_chance_short() {
    let mut user = User::exploring("3 6 25 50 75 100 952");
    let chance = user.types("r").0.app.exploration().unwrap().chance_of(1).unwrap();
    for (width, height) in [(60, 20), (80, 24)] {
        let picture = user.sees_at(width, height).replace(' ', "");
        assert!(picture.contains(&format!("÷25{}│", chance.replace(' ', ""))), "{picture}");
    }
}

#[test]
fn a_round_can_be_typed_straight_into_the_menu() {
    let mut user = User::at("");
    user.types(ROUND).types("\n");
    assert_eq!(user.0.app.exploration().unwrap().round(), ROUND.parse().unwrap());
}

#[test]
fn a_narrow_sample_keeps_its_values_whole() {
    let mut user = User::exploring("3 6 25 50 75 100 952");
    for _ in 0..10 {
        let screen = user.waits(1).sees_at(60, 20);
        assert!((3..6).all(|power| !screen.contains(&format!("e{power}"))), "{screen}");
    }
}

#[test]
fn options_resumes_a_race_or_a_game_as_it_was_left() {
    let mut user = User::exploring(ROUND);
    let race = user.types("v").waits(3).sees();
    assert_eq!(user.types("o").waits(3).types("r").sees(), race);
    let board = user.types("ogl").sees();
    assert_eq!(user.types("o").press(KeyCode::Esc).sees(), board);
}

/// The rows of the sample that are in view, from the left of each.
fn sample_rows(picture: &str) -> Vec<&str> {
    let rows = picture.lines().skip_while(|line| !line.contains("Sample")).skip(1);
    rows.map_while(|line| line.strip_prefix('│')?.split('│').next()).collect()
}

#[test]
fn the_first_screen_offers_one_line_of_keys_and_keeps_the_solutions_back() {
    let mut user = User::exploring(ROUND);
    for (width, height) in [(60, 20), (80, 24), (160, 48)] {
        let picture = user.waits(2).reads_at(width, height);
        let keys = " space pause  +/- sample  n new  ? more  q quit";
        assert_eq!(picture.lines().last(), Some(keys));
        assert!(picture.contains("One attempt in 8,685 hits."), "{picture}");
        assert!(!picture.contains("olution"), "{picture}");
    }
    user.waits(20).expect(" c Continue  +/- sample  n new").expect("1 of 25");
}

#[test]
fn the_sample_thins_until_a_rate_is_chosen_and_one_key_hands_it_back() {
    let mut user = User::exploring("3 6 25 50 75 100 952");
    user.waits(3).expect("Sample: 1 in 5 ").waits(15).expect("Sample: thinned to 1 in 200");
    user.types("+").waits(5).expect("Sample: 1 in 100 ").types("u").waits(1).expect("thinned");
}

#[test]
fn a_search_that_hits_in_its_first_frame_has_a_full_sample() {
    let picture = User::exploring(ROUND).types("f").finishes().expect("Hit!").sees_at(160, 48);
    assert_eq!(sample_rows(&picture).iter().filter(|row| !row.trim().is_empty()).count(), 40);
}

#[test]
fn rows_have_their_numbers_at_every_width_from_80() {
    let mut user = User::exploring("3 6 25 50 75 100 952");
    user.waits(20);
    let newest = user.0.app.exploration().map(|it| it.row(it.rows() - 1).unwrap().n).unwrap();
    for width in 80..=200 {
        let picture = user.sees_at(width, 40);
        let row = sample_rows(&picture).pop().unwrap().replace(',', "");
        assert!(row.trim_start().starts_with(&format!("{newest}  ")), "{picture}");
    }
}

#[test]
fn charts_take_no_room_until_they_have_something_to_show_and_tab_puts_them_away() {
    let has_charts = |user: &mut User| user.sees_at(160, 48).contains("⠂");
    let mut user = User::exploring(ROUND);
    assert!(!has_charts(&mut user));
    assert!(has_charts(user.waits(5)));
    assert!(!user.sees_at(200, 70).contains("Solutions found"));
    user.0.handle(&Event::Key(KeyCode::Tab.into())).unwrap();
    assert!(!has_charts(&mut user) && user.sees_at(160, 48).contains("Closest so far"));
}

#[test]
fn a_round_that_cannot_be_hit_says_so_from_first_to_last_in_any_window() {
    for (round, first, last) in [
        ("1 3 7 10 25 50 831", "Impossible", "impossible"),
        ("100 9 6 6 3 1 374", "Beyond the notation", "cannot write"),
    ] {
        for (width, height) in [(60, 20), (80, 24), (120, 35), (160, 48)] {
            let mut user = User::exploring(round);
            assert!(user.reads_at(width, height).contains(first));
            let picture = user.types("f").finishes().reads_at(width, height);
            assert!(picture.contains(first) || picture.contains(last), "{picture}");
        }
    }
}

#[test]
fn a_person_can_climb_by_hand_to_a_local_optimum_and_no_attempt_is_counted() {
    let mut user = User::at("#explore?tiles=3,6,25,50,75,100&target=952&seed=1");
    user.types(".").expect("are nearer").press(KeyCode::Right);
    let steps = (1..20).find(|_| user.press(KeyCode::Enter).sees().contains("Stuck: none of"));
    user.expect(&format!("after {} change", steps.unwrap()));
    assert_eq!(user.attempts(), 1);
    (0..steps.unwrap()).for_each(|_| _ = user.press(KeyCode::Left));
    user.expect("Attempt 1, worked out").press(KeyCode::Left).expect("Sample");
    user.press(KeyCode::Right).points(CLICK, 10, 6).expect("after 1 change");
    user.press(KeyCode::Esc).expect("Attempt 1, worked out").expect("Sample");
}

#[test]
fn a_parameter_is_changed_beside_the_mix_with_its_help_and_lasts_into_the_race() {
    let mut user = User::exploring(ROUND);
    user.types("xss").expect("‹ climb ›").press(KeyCode::Down);
    let spec = |user: &User| user.0.app.exploration().unwrap().search().spec().clone();
    let help = countdown_explorer::prose::sentence(spec(&user).parameters()[0].help);
    user.expect(&help[..30]).press(KeyCode::Right).expect("usually 50").expect("own climb");
    assert_eq!(spec(&user).name(), "climb:patience=100");
    user.types("v").expect("climb:patience=100").waits(1).expect("8 attempts");
}

#[test]
fn endless_deals_again_after_a_rest_at_each_hit() {
    let mut user = User::exploring(ROUND);
    user.types("lf").finishes().expect("endless").expect("next round in 8 s");
    user.waits(7).expect("seed 4471").waits(2).expect("seed 4472");
}

#[test]
fn the_bell_stays_muted_through_a_race_and_back() {
    let mut user = User::exploring(ROUND);
    assert!(!user.types("vmvf").finishes().expect("Hit!").0.take_bell());
}
