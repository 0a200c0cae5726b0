use crate::pty::Pty;

const ROUND: &str = "100 2 5 9 8 4 710 --seed 4471";

#[test]
fn the_search_is_watched_paused_resampled_continued_and_left() {
    let mut pty = Pty::start(&format!("{ROUND} --pace beeb"));
    pty.shows("Sample: 1 in 5").shows("5  8 + 4 + 2p100").shows("One attempt in 8,685 hits");
    pty.types(" ")
        .shows("Paused")
        .types("-")
        .shows("Sample: 1 in 10")
        .types("3\r")
        .shows("3  8 + 5t9 + 4p2 - 100");
    assert_eq!(pty.bells, 0);
    pty.types(" f")
        .shows("Found 1 of 25, verified")
        .shows("712 − 2 = 710")
        .until(|pty| pty.bells > 0);
    let bells = pty.bells;
    pty.types("c").shows("2 of 25 found").until(|pty| pty.bells > bells);
    assert_eq!(pty.types("q").ends().exit_code(), 0);
    pty.shows("2 4 5 8 9 100 → 710   seed 4471").shows("No. 17: 2p8+4t5m100t9");
}

#[test]
fn options_lead_to_info_and_to_a_typed_round_with_its_errors_in_place() {
    let mut pty = Pty::start("--pace max --mute");
    pty.shows("Random round")
        .types("?")
        .shows("Reading an attempt")
        .types("\x1b[6~")
        .shows("Some to try");
    pty.types(" ")
        .clicks("Type your own", 12)
        .shows("Type six tiles")
        .types("1 3 7 q\r")
        .shows("\"q\" is not a number");
    pty.types("\x7f10 25 50 831\r").shows("This round is impossible").types("q").ends();
    assert_eq!(pty.bells, 0);
}

#[test]
fn the_screen_follows_the_window() {
    let mut pty = Pty::start(&format!("{ROUND} --pace max"));
    pty.shows("Hit!").resize(2, 2).resize(120, 40);
    pty.until(|pty| pty.screen().rows(0, 120).last().unwrap().contains("q quit"))
        .shows("How far away the closest is");
    assert!(pty.types("q").ends().success());
}

#[test]
fn no_color_leaves_no_colour() {
    let is_coloured = |no_color| {
        let mut pty = Pty::with(&format!("{ROUND} --pace max"), ("NO_COLOR", no_color));
        let screen = pty.shows("Hit!").screen();
        (0..24).any(|row| {
            (0..80)
                .any(|column| screen.cell(row, column).unwrap().fgcolor() != vt100::Color::Default)
        })
    };
    assert_eq!(["", "1"].map(is_coloured), [true, false]);
}

#[test]
fn lines_on_a_terminal_ring_the_bell_and_show_progress() {
    let mut pty = Pty::start(&format!("{ROUND} --plain --attempts 999999999999"));
    assert!(pty.shows("of 999,999,999,999 attempts").types("\x03").is_interrupted());
    assert!(pty.shows("To replay").bells >= 4);
}

#[test]
fn a_row_is_clicked_and_inspected_and_the_run_is_resumed_from_options() {
    let mut pty = Pty::start(&format!("{ROUND} --pace max --sample 5"));
    pty.shows("Hit!").clicks("5,915", 19).clicks("5,915", 19).shows("Attempt 5,915, worked out");
    pty.types(".").shows("Attempt 5,918, worked out");
    pty.types("o").shows("Resume").types("r").shows("5,918 attempts");
    pty.types("C").shows("24 of 25 found").types("q").ends();
    pty.shows("--seed 4471 --hits all");
}

#[test]
fn the_mix_and_the_strategy_are_changed_and_the_replay_line_carries_them() {
    let mut pty = Pty::start(&format!("{ROUND} --pace max"));
    pty.shows("Hit!").types("x").shows("This is the 8BS mix").types("0").shows("times the 8BS mix");
    pty.types("x").shows("Hit!").types("s").shows("methodical").types("q").ends();
    pty.shows("--seed 4471 --strategy methodical").shows("0,40,40");
}

#[test]
fn a_person_climbs_by_hand_and_looks_at_the_landscape() {
    let mut pty = Pty::start("3 6 25 50 75 100 952 --seed 1 --pace 1");
    pty.shows("Sample").types(".").shows("nearer").types("\x1b[C\r").shows("after 1 change");
    pty.types("wf").shows("stick at 950, 2 away").types("w").shows("after 1 change");
    assert!(pty.types("q").ends().success());
}

/// The explorer, or a race, with a strategy that is this script of the shell's.
fn running(command: &str, script: &str) -> Pty {
    Pty::start(&format!("{command} {ROUND} --pace max --program \"sh -c '{script}'\""))
}

#[test]
fn keys_are_read_while_a_program_is_slow_or_stuck() {
    let slow = "read round; while echo 2+4+5+8; do read value; sleep 0.3; done";
    for (script, seen) in [(slow, "691 away"), ("sleep 600", "0 attempts")] {
        let mut pty = running("", script);
        pty.shows("program").types("?").shows("Keys").types(" ").shows("Sample");
        pty.shows(seen).types(" ").shows("Paused").types(" v").shows("Racing").shows(seen);
        // Had the screen waited for the stuck one, its silence would have been an error by now.
        assert!(pty.types("q").ends().success());
    }
}

#[test]
fn a_program_that_dies_leaves_the_terminal_whole_with_its_last_words() {
    for command in ["", "race"] {
        let mut pty = running(command, "read round; echo 2+4+5+8; echo no more >&2; exit 3");
        assert_eq!(pty.ends().exit_code(), 2);
        let error = pty.screen().contents().replace('\n', "");
        assert!(error.contains("(exit status: 3): no more"), "{error}");
    }
}

#[test]
fn a_programs_standard_error_stays_off_the_screen() {
    let noisy = "read round; for n in 1 2 3; do seq 70000 90000 >&2; echo 2+4+5+8; read value; done; \
        echo 2p8+4t5m100t9; seq 70000 90000 >&2; read value; read end";
    let mut pty = running("", noisy);
    pty.until(|pty| {
        let screen = pty.screen().contents();
        assert!(!screen.contains("8999"), "{screen}");
        screen.contains("Found 1 of 25, verified") && screen.contains("4 attempts")
    });
    assert!(pty.shows("COUNTDOWN").types("q").ends().success());
}
