//! The game, in a pseudo-terminal.

use crate::pty::Pty;

const ROUND: &str = "play 100 2 5 9 8 4 710 --seed 4471";

#[test]
fn a_round_is_played_by_keys() {
    let mut pty = Pty::start("--seed 1");
    pty.shows("Options").types("g").shows("Pick six tiles");
    pty.types("ccccvvvvv").shows("Clock: off").shows("Versus: nobody");
    pty.types("llllss").shows("Choose a target").types("i").shows("is impossible");
    pty.types("175\r").shows("175 is easy").types("\r").shows("No clock");
    pty.types("100+").shows("100, 75 away").types("75\r").shows("You: 10 points");
    pty.types("r").shows("Solution 1 of").types("r").shows("Solution 2 of");
    pty.types("n").shows("Pick six tiles").shows("You 10").types("q").ends();
    pty.shows("After 1 round: you 10 out of 10.");
}

#[test]
fn a_round_is_played_by_mouse() {
    let mut pty = Pty::start("play --seed 1 --seconds 3600");
    pty.clicks("Face up", 16);
    for (tile, row) in [(" 25", 7), (" 50", 7), (" 75", 7), ("100", 7), (" 3 ", 10), (" 6 ", 13)] {
        pty.clicks(tile, row);
    }
    pty.shows("Choose a target").clicks("Difficult", 14).shows("is hard");
    pty.clicks_at(2, 9).shows("100 is easy").clicks("Start", 16).clicks("Hint", 19).shows("Hint:");
    for key in [" 75 ", " + ", " 6 ", "Erase", " 25 "] {
        pty.clicks(key, 11);
    }
    pty.shows("100, exact").clicks("Hand in", 19).shows("You: 10 points, with 1 hint");
    pty.clicks("Reveal", 19).shows("Solution 1 of 17");
    assert!(pty.clicks("Quit", 23).ends().success());
}

#[test]
fn the_clock_is_redrawn_with_no_key_pressed_and_rings_when_it_stops() {
    let mut pty = Pty::start(&format!("{ROUND} --seconds 2"));
    pty.shows("Time's up!").until(|pty| pty.bells == 1);
}

#[test]
fn a_working_pasted_as_plain_keys_is_judged_whole() {
    for line_break in ["\r", "\n", "\r\n"] {
        let working = ["100x8=800", "9x5x2=90", "800-90=710", ""].join(line_break);
        Pty::start(&format!("{ROUND} --seconds 0"))
            .shows("No clock")
            .types(&working)
            .shows("You: 10 points");
    }
}

#[test]
fn a_long_paste_is_taken() {
    let mut pty = Pty::start(&format!("{ROUND} --seconds 0"));
    pty.shows("No clock")
        .types(&format!("\x1b[200~{:>1200}\x1b[201~", "100*8-9*5*2"))
        .shows("710, exact");
}

#[test]
fn keys_are_read_while_a_very_fast_opponent_works_on_a_rare_round() {
    let rare = "play 3 6 25 50 75 100 952 --seed 1 --symbols 100,100,100,100,100,100,1";
    let mut pty =
        Pty::start(&format!("{rare} --lengths 100,100,1 --opponent 999999999999999 --seconds 0"));
    pty.shows("No clock").types("100+3\r").shows("Still at work");
    pty.types("s").shows("You: 0 points");
}

#[test]
fn bad_terms_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("--tiles 7", "from 2 to 6 tiles"),
        ("1 2 3 4 5 6 7 -t 100", "two to six tiles, and this round has 7"),
        ("--seconds 3601", "from 0 to 3,600"),
        ("--rounds 0", "give a number of rounds"),
        ("--rounds 7=7", "this round has 1"),
        ("--rounds 2 1 2 3 -t 6", "not both"),
        ("--from 2000", "from 2000 down to 999"),
        ("--to 20000", "10,000 targets at most"),
        ("--tiles 2 --difficulty hard", "no hard round turned up"),
        ("--require 37", "37 is required"),
        ("--use-all --at-most 3", "allow 3 at most"),
        ("--tiles 2 --large 0 -t 97", "no tiles turned up that can make 97"),
    ] {
        let error = crate::run(&format!("play {arguments}")).err;
        assert!(error.contains(cause), "{arguments}: {error}");
    }
}

/// The tiles and the target, from the top of the screen.
fn round_on(pty: &Pty) -> Vec<u64> {
    let row = pty.screen().rows(0, 66).nth(1).unwrap();
    row.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn the_command_printed_on_leaving_gives_a_friend_the_same_rounds() {
    /// Starts each round with its keys, gives it up, and notes what was dealt.
    fn play(pty: &mut Pty, starts: &[&str]) -> Vec<Vec<u64>> {
        let mut rounds = Vec::new();
        for (start, number) in starts.iter().zip(1..) {
            pty.shows("Round").types(start).shows("No clock").shows(&format!("Round {number}"));
            rounds.push(round_on(pty.types("\x1br").shows("You: 0 points")));
        }
        pty.types("q").ends();
        rounds
    }
    for terms in [
        "--strategy climb --lengths 1,2,3 --large 1-3 --difficulty hard",
        "--tiles 4 --without divide --to 50",
    ] {
        let mut pty = Pty::start(&format!("play --seconds 0 {terms}"));
        let played = play(&mut pty, &["d", "nanllld", "d"]);
        let printed = pty.shows("After 3 rounds: you 0 out of").screen().contents();
        let command = printed.split_once("countdown ").unwrap().1.trim();
        assert!(played.iter().all(|round| round.len() >= 5), "{played:?}");
        assert_eq!(play(&mut Pty::start(command), &["d"; 3]), played, "{command}");
    }
}

#[test]
fn a_key_typed_straight_after_enter_is_obeyed() {
    let mut pty = Pty::start(&format!("{ROUND} --seconds 0"));
    assert!(pty.shows("No clock").types("100*8-9*5*2\rq").ends().success());
    pty.shows("After 1 round: you 10 out of 10, the search 0.");
}
