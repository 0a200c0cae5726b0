use rustix::process::Signal;

use crate::pty::Pty;

const ROUND: &str = "100 2 5 9 8 4 710 --seed 4471";

#[test]
fn the_search_is_watched_paused_resampled_continued_and_left() {
    let mut pty = Pty::start(&format!("{ROUND} --pace beeb"));
    pty.shows("Sample: 1 in 5").shows("5  8+4+2p100").shows("One attempt in 8,685 hits");
    pty.types(" ")
        .shows("Paused")
        .types("-")
        .shows("Sample: 1 in 10")
        .types("3\r")
        .shows("3  8+5t9+4p2-100");
    assert_eq!(pty.bells, 0);
    pty.types(" f")
        .shows("Solution 17 of 25, verified")
        .shows("712 − 2 = 710")
        .until(|pty| pty.bells > 0);
    let bells = pty.bells;
    pty.types("c").shows("2 of 25 found").until(|pty| pty.bells > bells);
    assert_eq!(pty.types("q").ends().exit_code(), 0);
    pty.shows("2 4 5 8 9 100 → 710   seed 4471").shows("Solution 17: 2p8+4t5m100t9");
}

#[test]
fn options_lead_to_info_and_to_a_typed_round_with_its_errors_in_place() {
    let mut pty = Pty::start("--pace max --mute");
    pty.shows("Random round")
        .types("?")
        .shows("The search")
        .types("\x1b[6~")
        .shows("Random brackets");
    pty.types(" ")
        .clicks("Type your own", 12)
        .shows("Type six tiles")
        .types("1 3 7 q\r")
        .shows("\"q\" is not a number");
    pty.types("\x7f10 25 50 831\r").shows("This round is impossible").types("q").ends();
    assert_eq!(pty.bells, 0);
}

#[test]
fn the_terminal_is_restored_however_the_program_is_stopped() {
    assert_eq!(Pty::start(ROUND).shows("Sample").types("\x03").ends().exit_code(), 130);
    assert_eq!(Pty::start("play").shows("Pick six").signal(Signal::INT).ends().exit_code(), 130);
    assert!(Pty::start("play").shows("Pick six").signal(Signal::TERM).ends().signal().is_some());
}

#[test]
fn ctrl_z_suspends_and_the_screen_comes_back() {
    let mut pty = Pty::start(&format!("{ROUND} --pace beeb"));
    pty.shows("Sample").types(" ").shows("Paused").types("\x1a").until(Pty::is_as_it_was);
    // It may not have stopped yet, and would then miss a single signal.
    pty.until(|pty| pty.resume() && pty.screen().alternate_screen())
        .shows("Paused")
        .shows("Sample: 1 in 5");
    assert!(pty.types("q").ends().success());
}

#[test]
fn the_screen_follows_the_window() {
    let mut pty = Pty::start(&format!("{ROUND} --pace max"));
    pty.shows("Hit!").resize(2, 2).resize(120, 40);
    pty.until(|pty| pty.screen().rows(0, 120).last().unwrap().contains("q quit")).shows("5,800");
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
    assert_eq!(pty.shows("of 999,999,999,999 attempts").types("\x03").ends().exit_code(), 130);
    assert!(pty.shows("To replay").bells >= 4);
}

#[test]
fn a_round_is_played_by_keys() {
    let mut pty = Pty::start("--seed 1");
    pty.shows("Options")
        .types("g")
        .shows("Pick six tiles")
        .types("ccccvvvvv")
        .shows("Clock: off")
        .shows("Versus: nobody");
    pty.types("llllss")
        .shows("Choose a target")
        .types("i")
        .shows("is impossible")
        .types("175\r")
        .shows("175 is easy");
    pty.types("\r")
        .shows("No clock")
        .types("100+")
        .shows("= 100, 75 away")
        .types("75\r")
        .shows("You: 10 points");
    pty.types("r")
        .shows("Solution 1 of")
        .types("r")
        .shows("Solution 2 of")
        .types("n")
        .shows("Pick six tiles")
        .shows("You 10");
    pty.types("q").ends();
    pty.shows("After 1 round: you 10");
}

#[test]
fn a_round_is_played_by_mouse() {
    let mut pty = Pty::start("play --seed 1 --seconds 3600");
    pty.clicks("Face up", 17);
    for (tile, row) in [(" 25", 7), (" 50", 7), (" 75", 7), ("100", 7), (" 3 ", 10), (" 6 ", 13)] {
        pty.clicks(tile, row);
    }
    pty.shows("Choose a target")
        .clicks("Difficult", 15)
        .shows("is hard")
        .clicks_at(2, 9)
        .shows("100 is easy");
    pty.clicks("Start", 17).clicks("Hint", 19).shows("one tile is enough");
    for key in [" 75 ", " + ", " 6 ", "Erase", " 25 "] {
        pty.clicks(key, 12);
    }
    pty.shows("= 100, exact")
        .clicks("Hand in", 19)
        .shows("You: 10 points")
        .clicks("Reveal", 19)
        .shows("Solution 1 of 17");
    assert!(pty.clicks("Quit", 23).ends().success());
}

#[test]
fn the_program_ends_when_its_terminal_goes_away() {
    use std::os::fd::OwnedFd;
    use std::process::Command;

    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

    // This is not its controlling terminal, so no SIGHUP comes: it has to notice for itself.
    let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let path = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    let slave =
        || OwnedFd::from(std::fs::File::options().read(true).write(true).open(&path).unwrap());
    let mut command = Command::new(crate::PROGRAM);
    let mut child = command
        .env("TERM", "xterm")
        .stdin(slave())
        .stdout(slave())
        .stderr(slave())
        .spawn()
        .unwrap();
    assert!(rustix::io::read(&master, &mut [0; 8]).unwrap() > 0);
    drop(master);
    assert_eq!(crate::wait(&mut child), Some(2));
}
