//! The game's screen: its keys, clicks, pastes and drawing.

use super::*;

/// There is no doubt how a person would do this one.
const PLAIN_ROUND: &str = "25 100 9 6 2 5 602";
const EXACT: &str = "100*8-9*5*2";
const STEPS: &str = "100x8=800\n9x5x2=90\n800-90=710";

impl User {
    fn playing(round: &str) -> Self {
        Self::in_view(ViewName::Play, round)
    }

    /// Types `text` and Enter, and pauses as a person would.
    fn enters(&mut self, text: &str) -> &mut Self {
        self.types(text).press(KeyCode::Enter).waits(1)
    }

    fn pastes(&mut self, text: &str) -> &mut Self {
        self.0.handle(&Event::Paste(text.into())).unwrap();
        self
    }

    /// Clicks on the last place that shows `label`, in a window of this size.
    #[track_caller]
    fn clicks_label(&mut self, label: &str, (width, height): (u16, u16)) -> &mut Self {
        let screen = self.reads_at(width, height);
        let before =
            &screen[..screen.rfind(label).unwrap_or_else(|| panic!("no {label:?} in\n{screen}"))];
        let column =
            before.rsplit('\n').next().unwrap().chars().count() + label.chars().count() / 2;
        let row = before.matches('\n').count();
        self.points(CLICK, column as u16, row as u16)
    }
}

/// The game, in each of its states.
fn tour(mut visit: impl FnMut(&str, &mut User)) {
    let mut user = User::at("");
    user.types("n");
    visit("picking", user.types("gls"));
    visit("choosing", user.types("ad"));
    let mut user = User::playing(PLAIN_ROUND);
    visit("thinking", user.waits(8).types("100*6+").press(KeyCode::Esc).types("hh"));
    visit("declaring", user.waits(22));
    visit("scored", user.enters("605").enters("5").types("r"));
}

#[test]
fn every_screen_looks_as_it_should_at_80_by_24() {
    tour(|name, user| insta::assert_snapshot!(name, user.reads_at(80, 24)));
}

#[test]
fn every_screen_has_all_that_is_needed_at_60_by_20() {
    tour(|name, user| insta::assert_snapshot!(format!("small_{name}"), user.reads_at(60, 20)));
}

#[test]
fn no_window_is_too_small_or_too_large() {
    tour(|_, user| user.tries_every_size());
}

#[test]
fn a_round_is_played_by_clicks_in_a_window_of_any_size() {
    for size in [(60, 20), (80, 24), (120, 35), (200, 50)] {
        let mut user = User::playing(ROUND);
        for label in [" 100 ", " × ", " 8 ", " − ", " 100 ", "Erase", " 9 ", " × "] {
            user.clicks_label(label, size);
        }
        user.expect("100×8−9×").types("5*2").clicks_label("Hand in", size).expect("You: 10 points");
        user.clicks_label("d Deal", size).expect("Round 2").expect("30 s");
    }
}

#[test]
fn the_tiles_at_the_top_can_be_clicked_too() {
    let mut user = User::playing(ROUND);
    let column = user.sees().lines().nth(1).unwrap().find("100").unwrap();
    user.points(CLICK, column as u16, 1).expect("= 100, 610 away");
}

#[test]
fn one_key_deals_and_starts_the_clock_and_gives_nothing_away() {
    let screen = User::at("#play").types("d").waits(2).expect("28 s").sees();
    for secret in ["easy", "medium", "hard", "mpossible", "solution"] {
        assert!(!screen.contains(secret), "{screen}");
    }
}

#[test]
fn the_clock_asks_to_be_redrawn_and_waits_behind_info_and_in_a_tiny_window() {
    let mut user = User::playing(ROUND);
    assert!(user.0.until_due().is_some_and(|wait| wait < Duration::from_secs(1)));
    user.waits(8).expect("22 s").press(KeyCode::Esc).types("?").waits(60);
    assert_eq!(user.0.until_due(), None);
    user.press(KeyCode::Esc).expect("22 s").look(59, 20);
    user.waits(60).expect("22 s").waits(1).expect("21 s");
}

#[test]
fn the_cursor_moves_within_the_field() {
    let mut user = User::playing(ROUND);
    user.types("100×8").press(KeyCode::Left).press(KeyCode::Left).types("+2").expect("100+2×8");
    user.press(KeyCode::Right).press(KeyCode::Delete).types("9").expect("100+2×9 ");
    user.press(KeyCode::Home).types("4+").press(KeyCode::End).press(KeyCode::Delete).types("+5");
    user.expect("4+100+2×9+5");
}

#[test]
fn after_a_hint_typing_goes_on() {
    let mut user = User::playing(PLAIN_ROUND);
    user.types("100").press(KeyCode::Esc).types("h").expect("Get near with 100 × 6");
    user.types("x6").expect("= 600, 2 away");
    user.press(KeyCode::Esc).types("+2").expect("= 602, exact");
    user.press(KeyCode::Esc).types("x5").expect("100x6+2x5");
}

#[test]
fn the_spectrum_is_moved_along_by_keys_clicks_and_typing() {
    let mut user = User::at("#play");
    user.types("llllss").press(KeyCode::Home).expect("100 is easy");
    user.press(KeyCode::End).expect("is impossible");
    user.points(CLICK, 2, 8).expect("100 is easy");
    user.points(MouseEventKind::Drag(MouseButton::Left), 77, 8).expect("is impossible");
    user.enters("0").expect("a target is a whole number");
    user.press(KeyCode::Backspace).enters("150").expect("150 is easy");
}

#[test]
fn a_button_that_is_off_says_why() {
    let mut user = User::at("#play");
    user.types("f");
    for tile in 5..=10 {
        user.points(CLICK, 7 * tile, 11);
    }
    user.expect(" 0 impossible").types("i").expect("there is no other target of that kind");
}

#[test]
fn enter_just_after_the_clock_stops_declares_the_working() {
    let mut user = User::playing(ROUND);
    user.types(EXACT).waits(30).expect("Time's up").enters("").expect("You declared 710");
    assert!(user.0.take_bell());
    user.enters("").expect("You: 10 points");
}

#[test]
fn enter_just_before_the_clock_stops_is_in_time() {
    let mut user = User::playing(ROUND);
    user.0.pass(Duration::from_millis(29_990)).unwrap();
    user.enters(EXACT).expect("You: 10 points");
}

#[test]
fn what_is_typed_as_the_clock_stops_is_not_declared() {
    let mut user = User::playing(ROUND);
    user.0.pass(Duration::from_millis(29_900)).unwrap();
    user.types("100*8-9*5*").0.pass(Duration::from_millis(200)).unwrap();
    user.types("2")
        .waits(2)
        .enters("710")
        .expect("You declared 710")
        .enters("2")
        .expect("You: 10 points");
}

#[test]
fn a_round_goes_to_the_explorer_and_the_game_waits() {
    let mut user = User::playing(ROUND);
    assert_eq!(user.enters(EXACT).types("x").waits(30).attempts(), 5_917);
    user.types("g").expect("You: 10 points");
}

#[test]
fn pasted_lines_keep_their_meaning() {
    User::playing(ROUND)
        .pastes("100*8=800\r\n")
        .pastes("9*5*2=90\r800-90=710\r")
        .expect("= 710, exact");
    User::playing("100 9 5 -t 545").pastes("100+9\nx5=545").expect("= 545, exact");
    User::playing("100 9 5 -t 545")
        .pastes("100+9\nx5")
        .enters("")
        .expect("Not taken")
        .expect("145");
}

#[test]
fn a_paste_is_taken_up_to_the_limit_and_past_it_is_refused_whole() {
    let padded = |bytes: usize| format!("{EXACT:>bytes$}");
    User::playing(ROUND).pastes(&padded(4_096)).enters("").expect("You: 10 points");
    let mut user = User::playing(ROUND);
    user.pastes(&padded(4_097)).expect("Not taken: the text would be longer than 4,096 bytes.");
    user.enters(EXACT).expect("You: 10 points");
}

#[test]
fn lines_pasted_as_keys_are_judged_whole() {
    User::playing(ROUND).enters(STEPS).expect("You: 10 points");
    User::playing(ROUND)
        .types(STEPS)
        .waits(1)
        .expect("= 710, exact")
        .enters("")
        .expect("You: 10 points");
    User::playing(ROUND).enters(&format!("{STEPS}\nthat is exact")).expect("You: 10 points");
}

#[test]
fn lines_pasted_as_keys_past_the_limit_are_not_handed_in() {
    let mut user = User::playing(ROUND);
    for c in format!("100x8=800\r{}\r", "1+1 ".repeat(1_100)).chars() {
        let key = if c == '\r' { KeyCode::Enter } else { KeyCode::Char(c) };
        user.0.handle(&Event::Key(key.into())).unwrap();
    }
    user.waits(1).expect("longer than 4,096 bytes").expect("Your working");
}

#[test]
fn a_key_typed_straight_after_enter_is_still_a_command() {
    User::playing(ROUND)
        .types(EXACT)
        .types("\nr")
        .waits(1)
        .expect("You: 10 points")
        .expect("Solution 1 of 25");
}

#[test]
fn a_pasted_round_is_one_line() {
    let mut user = User::at("");
    user.types("e").pastes("100 2 5 9 8 4\nTarget: 711").expect("2 4 5 8 9 100 → 711");
}

#[test]
fn the_search_does_not_give_its_hit_away_by_stopping() {
    let mut user = User::playing("1 2 3 4 5 6 = 7");
    assert!(user.waits(20).sees().contains("The search has had 140 attempts."));
}

#[test]
fn a_bare_number_is_handed_back_and_reveal_follows_the_last_hint() {
    let mut user = User::playing(ROUND);
    assert!(user.types("587\n").waits(1).sees().contains("only a number"));
    assert!(user.press(KeyCode::Esc).types("hhhhhhh").sees().contains("no more hints"));
    assert!(user.types("r").sees().contains("and how to find it"));
}

#[test]
fn a_working_in_calculator_order_is_told_why_it_missed() {
    let mut user = User::playing("2 3 7 8 50 75 812");
    assert!(user.types("50+8x7x2\n").waits(1).sees().contains("Left to right it is exact"));
}

#[test]
fn a_match_ends_with_its_rounds_listed() {
    let mut user = User::at("#play?rounds=2,4,5,8,9,100=710/2&seed=1&difficulty=hard");
    user.types("d").expect("Exact scores 10").enters(EXACT);
    user.types("d").press(KeyCode::Esc).types("rd").enters("1+1").expect("Round 3 of 3");
    insta::assert_snapshot!("match", user.reads_at(80, 24));
    insta::assert_snapshot!("small_match", user.reads_at(60, 20));
}
