//! `--program`: strategies that run as child processes.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::pty::Pty;
use crate::{PROGRAM, run};

const ROUND: &str = "100 2 5 9 8 4 710";
const CLIMBER: &str = "python3 examples/climber.py";

/// The argument that runs `script` in a shell.
fn shell(script: &str) -> String {
    let command = shlex::try_join(["sh", "-c", script]).unwrap();
    format!("--program {}", shlex::try_quote(&command).unwrap())
}

#[test]
fn a_program_is_told_the_round_and_each_value_and_every_line_is_an_attempt() {
    let script = "for attempt in 9d2t4+5 2+4+5+8 2+4+5+8 2t5t9-100t8 2+4+5+9
        do read line; echo $line >&2; echo $attempt; done; cat";
    let ran = run(&format!("{ROUND} --seed 1 --sample 1 --format json {}", shell(script)));
    let opening = r#"{"tiles":[2,4,5,8,9,100],"target":710,"seed":1,"lengths":[20,40,40],"symbols":[4,4,4,4,4,4,1]}"#;
    assert_eq!(Vec::from_iter(ran.err.lines()), [opening, "null", "19", "19", "-710"]);
    let hit = ran.json().into_iter().find(|event| event["event"] == "hit").unwrap();
    assert_eq!((ran.status, &hit["n"], &hit["notation"]), (0, &json!(4), &json!("2t5t9-100t8")));
}

#[test]
fn the_python_climber_beats_blind_and_explore_replays_its_runs() {
    let race =
        format!("race {ROUND} --strategies blind --program '{CLIMBER}' --trials 20 --seed 1");
    let ran = run(&format!("{race} --format json"));
    let climber = &ran.json()[0]["strategies"][1];
    assert_eq!((&climber["strategy"], &*ran.err), (&json!(CLIMBER), ""));
    assert!(climber["gain"].as_f64().unwrap() > 2.0, "{climber}");
    let events = run(&format!("{ROUND} --program '{CLIMBER}' --seed 2 --format json")).json();
    assert_eq!(events.last().unwrap()["attempts"], climber["trials"][1]);
}

#[test]
fn a_programs_run_in_a_race_is_cut_off_at_a_hundred_thousand() {
    let race = format!("race {ROUND} --strategies methodical --program 'yes 2+4+5+8' --trials 1");
    let rows = run(&format!("{race} --format csv")).csv();
    assert_eq!([&rows[1][4..], &rows[2][4..]], [["184281", "true"], ["100000", "false"]]);
    assert_eq!(run(&format!("{race} --format json")).json()[0]["cut_off"], Value::Null);
}

#[test]
fn a_program_that_fails_is_named_with_the_attempt_and_the_cause() {
    for (program, message) in [
        (shell("echo 2+4+5+8; exit 3"), "at attempt 2: it ended early (exit status: 3)"),
        (shell("printf 2+4+5+8"), "at attempt 2: it ended early"),
        (shell("echo hello"), "at attempt 1: it printed \"hello\", which is no attempt"),
        (shell("echo 2+4+5+7"), "there is no tile 7 left"),
        (shell("echo 2+4+5+8") + " --lengths 0,1,1", "no attempts of length 4"),
        (shell("echo 2+4+5d8") + " --symbols 1,1,1,1,1,1,0", "the mix has no d"),
        (
            "--program 'cat /dev/zero'".into(),
            "cat /dev/zero failed at attempt 1: it printed a line of",
        ),
        ("--program 'yes 100t9t8t5' --attempts 999999".into(), "it does not read the values"),
        ("--program ./no-such".into(), "./no-such failed at attempt 1: it cannot be started"),
        ("--program ''".into(), "--program needs a command"),
    ] {
        for command in ["explore --sample 0", "race --trials 2", "race --trials 2 --trace"] {
            let ran = run(&format!("{command} {ROUND} {program}"));
            assert!(ran.status == 2 && ran.err.contains(message), "{program}: {}", ran.err);
        }
    }
}

#[test]
fn ten_seconds_of_silence_is_an_error() {
    let ran = run(&format!("race {ROUND} --trials 100 --program 'sleep 600'"));
    assert!(ran.status == 2 && ran.err.contains("no line for 10 seconds"), "{}", ran.err);
}

#[test]
fn no_child_or_grandchild_outlives_the_run_however_it_ends() {
    let stubborn = shell("trap '' INT TERM HUP; sleep 600 & echo started >&2; wait");
    for (command, signal) in [
        ("explore", Signal::INT),
        ("race", Signal::INT),
        ("race", Signal::TERM),
        ("explore", Signal::KILL),
    ] {
        let arguments = shlex::split(&format!("{command} {ROUND} {stubborn}")).unwrap();
        let mut countdown = Command::new(PROGRAM);
        countdown.args(arguments).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut countdown = countdown.spawn().unwrap();
        let mut errors = BufReader::new(countdown.stderr.take().unwrap());
        errors.read_line(&mut String::new()).unwrap();
        kill_process(Pid::from_child(&countdown), signal).unwrap();
        countdown.wait().unwrap();
        // They all hold this pipe, so it ends only when the last of them has.
        let (ended, heard) = std::sync::mpsc::channel();
        std::thread::spawn(move || ended.send(errors.read_to_end(&mut Vec::new()).is_ok()));
        assert_eq!(heard.recv_timeout(crate::PATIENCE), Ok(true), "{command} {signal:?}");
    }
}

#[test]
fn a_stuck_and_noisy_program_neither_freezes_the_screen_nor_writes_on_it() {
    let stuck =
        shell("echo 2+4+5+8; seq 90000 99999 >&2; seq 90000 99999 >&2; echo 2+4+5+9; sleep 600");
    let mut pty = Pty::start(&format!("{ROUND} --pace max {stuck}"));
    pty.shows("2 attempts").types(" ").shows("Paused");
    assert!(!pty.screen().contents().contains("99998"));
    assert!(pty.types("q").ends().success());
}

#[test]
fn the_last_words_of_a_program_that_dies_on_the_screen_are_kept() {
    let mut pty = Pty::start(&format!("{ROUND} {}", shell("echo $((6 * 7))nd fault >&2; exit 1")));
    assert_eq!(pty.ends().exit_code(), 2);
    assert!(pty.screen().contents().replace('\n', "").contains("42nd fault"));
}
