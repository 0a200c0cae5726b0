//! The explorer's screen, flat out in a pseudo-terminal with every chart showing.

use std::cell::Cell;
use std::io::{Read, Write};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::timing::{PROGRAM, megabytes, millions, ours, peak_kilobytes, race, row};

const WINDOW: PtySize = PtySize { rows: 50, cols: 200, pixel_width: 0, pixel_height: 0 };

/// Watches until the search stops, and gives the program's peak memory.
fn watch(arguments: &str) -> Option<u64> {
    let pty = native_pty_system().openpty(WINDOW).expect("there are pseudo-terminals");
    let mut command = CommandBuilder::new(PROGRAM);
    command.args(arguments.split(' ').chain(["--pace", "max"]));
    command.env("TERM", "xterm-256color");
    let mut child = pty.slave.spawn_command(command).expect("the program can be run");
    let mut output = pty.master.try_clone_reader().expect("its output can be read");
    let (mut terminal, mut bytes) = (vt100::Parser::new(WINDOW.rows, WINDOW.cols, 0), [0; 1 << 16]);
    while !terminal.screen().contents().contains("Stopped") {
        let count = output.read(&mut bytes).expect("it is still running");
        terminal.process(&bytes[..count]);
    }
    assert!(terminal.screen().contents().contains("Where attempts land"));
    let peak = child.process_id().and_then(peak_kilobytes);
    let mut keys = pty.master.take_writer().expect("it can be typed to");
    keys.write_all(b"q").and_then(|()| child.wait()).expect("it quits");
    peak
}

pub fn run() {
    for (kind, round, attempts) in [
        ("the usual round", "100 2 5 9 8 4 710", 2_000_000_000),
        ("frequent hits", "1 2 4 7 8 100 100", 1_000_000_000),
        ("`climb`", "100 2 5 9 8 4 710 --strategy climb", 10_000_000),
    ] {
        let arguments = format!("{round} --seed 1 --attempts {attempts} --threads 1");
        let peak = Cell::new(None);
        let [screen, plain] = race(
            2,
            [&|| peak.set(watch(&arguments)), &|| ours(&format!("{arguments} --sample 0"))],
        );
        row(
            format!("the screen at 200 × 50, {kind}"),
            format!("{}, {}", millions(attempts, screen), megabytes(peak.get())),
            Some((format!("without a screen, {}", millions(attempts, plain)), plain / screen)),
        );
    }
}
