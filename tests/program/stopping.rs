//! Stopping a search that prints lines.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::{PROGRAM, wait};

/// A search that would go on for years, and its output, read as far as `text`.
fn endless(options: &str, text: &str) -> (Child, impl Iterator<Item = String> + use<>) {
    let arguments = format!("1 3 7 10 25 50 831 --attempts 999999999999999999 {options}");
    let mut command = Command::new(PROGRAM);
    let mut child = command
        .args(arguments.split_whitespace())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains(text)));
    (child, lines)
}

#[test]
fn a_closed_pipe_ends_it_quietly_even_when_it_has_nothing_to_print() {
    for options in
        ["--sample 1", "--sample 0", "--sample 1 --format csv", "--format json --pace beeb"]
    {
        let (mut child, lines) = endless(options, "831");
        drop(lines);
        wait(&mut child);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{options}");
    }
}

#[test]
fn ctrl_c_still_prints_the_closest_and_then_kills() {
    let (mut child, mut lines) = endless("", "closest so far: 1 away");
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert!(lines.any(|line| line.starts_with("Closest: ") && line.contains("1 away")));
    assert!(lines.last().unwrap().starts_with("To replay"));
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
}
