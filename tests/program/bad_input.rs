use crate::{feed, run};

#[test]
fn bad_arguments_get_a_short_message_that_names_the_cause() {
    let deep = format!("check '{}1' 1 2 3 -t 6", "(".repeat(100_000));
    for (arguments, cause) in [
        ("slove 1 2 3 400", "'solve'"),
        ("--format json solve 1 2 300", "must come first"),
        ("--frob", "unexpected argument"),
        ("solve 1 2 300 --json", "write --format json"),
        ("solve", "there is no round"),
        ("solve ''", "no tiles"),
        ("solve 0 2 300", "cannot be 0"),
        ("solve -5 2 300", "negative"),
        ("solve 2.5 2 300", "not a whole number"),
        ("solve 1 2 -t -3", "negative"),
        ("solve 1 2 -t 99999999999999999999999", "too large"),
        ("solve 1 2 3 4 5 6 7 8 9 10 300", "too many tiles"),
        ("solve 1 2 3 4 5 6 7 8 300 --all", "seven tiles at most"),
        ("solve 1 2 3 4 5 6 7 300 --fractions", "six tiles at most"),
        ("solve 1 2 300 --require 9", "9 is required"),
        ("solve 1 2 3 4 5 6 -", "redirect"),
        ("solve 3 3 8 8 24", "the target: mark the target with -t"),
        ("solve --file - --column Hand", "ROLE=NAME"),
        ("solve --file - --column hand=Hand", "tiles, target or working"),
        ("solve --file - --encoding ansi", "such as windows-1252"),
        ("solve 1 2 300 --encoding utf-8", "--file"),
        ("check 1+2 1 2 300 --strict --notation", "cannot be used with"),
        ("solve --file /no/such/file", "cannot read /no/such/file"),
        ("1 2 3 400", "six tiles"),
        ("--sample -1", "whole number from 0"),
        ("--attempts 0", "whole number from 1"),
        ("--hits 0", "all, or a whole number"),
        ("--pace 1.5", "ramp, beeb, max"),
        ("--threads 100000", "from 1 to 256"),
        ("--large 5", "0 to 4"),
        ("check", "nothing to check"),
        ("check 100 2 5 9 8 4 710", "a round but no working"),
        ("check 100*8 100 2 5 9 8 4", "error: there is no target"),
        ("check docs/answers.csv", "after --file"),
        ("solve docs/answers.csv", "after --file"),
        ("check '' 1 2 300", "the working is empty"),
        ("check --frob 1+2 1 2 300", "no option --frob"),
        (&deep, "longer than 4096 bytes"),
        ("spectrum", "no tiles"),
        ("spectrum 1 2 --from 9 --to 8", "from 9 down to 8"),
        ("spectrum 1 2 --to 200000", "100000 targets"),
        ("census --large-tiles 12,37", "four large tiles"),
        ("census --large-tiles 5,12,37,62", "above 10"),
        ("odds 1 2 3 400", "six tiles"),
        ("deal --count 0", "from 1 to 1,000,000"),
        ("deal --count 6000 --large 4 --difficulty impossible", "only 5735"),
        ("play", "needs a terminal"),
        ("completions basic", "possible values"),
    ] {
        let ran = run(arguments);
        assert_eq!((ran.status, &*ran.out), (2, ""), "{cause}");
        assert!(ran.err.contains(cause) && ran.err.len() < 400, "{cause}: {}", ran.err);
    }
}

#[test]
fn control_characters_are_never_echoed() {
    for arguments in [
        "solve 1 X 300",
        "X",
        "--X",
        "deal --count X",
        "solve --file X",
        "check 1+X 1 2 300",
        "check --X 1 2 300",
    ] {
        let ran = run(&arguments.replace('X', "'a\x1b]0;b\x07\u{9b}'"));
        assert!(
            ran.status == 2 && !ran.err.contains(['\x1b', '\x07', '\u{9b}']),
            "{arguments}: {:?}",
            ran.err
        );
    }
}

#[test]
fn what_is_not_a_file_of_rounds_is_refused() {
    for (input, cause) in [
        (&b""[..], "no rounds"),
        (b"tiles,target\n", "no rounds"),
        (b"PK\x03\x04\x14\x00", "save the sheet as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save the sheet as CSV"),
        (b"\x7fELF\x02\x01\x01\x00\x00", "not text"),
        (b"name,target\nA,100\n", "--column tiles="),
        (b"tiles\n1 2 3\n", "give the target with -t"),
        (b"nums,numbers,target\n1,2,3\n", "both \"nums\" and \"numbers\""),
    ] {
        let ran = feed("solve --file -", input);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{cause}: {}",
            ran.err
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn every_command_reports_a_full_disk_and_ignores_a_closed_pipe() {
    use std::process::{Command, Stdio};

    let rounds = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/answers.csv");
    for arguments in [
        &["--help"][..],
        &["--format", "csv"],
        &["solve", "1", "2", "300"],
        &["check", "1+2", "1", "2", "300", "--format", "json"],
        &["check", "--file", rounds, "--format", "csv"],
        &["spectrum", "1", "2"],
        &["census", "--to", "100"],
        &["odds", "1,2,3,4,5,6,300"],
        &["deal"],
        &["completions", "zsh"],
        &["man"],
    ] {
        let run = |stdout: Stdio| {
            Command::new(crate::PROGRAM).args(arguments).stdout(stdout).output().unwrap()
        };
        let full = run(std::fs::File::create("/dev/full").unwrap().into());
        assert_eq!(full.status.code(), Some(2), "{arguments:?}");
        assert!(
            full.stderr.starts_with(b"error: cannot write the output: No space"),
            "{arguments:?}"
        );

        // A socket's reader, unlike a pipe's, is shut for the copies that other tests' children hold.
        let (reader, writer) = std::os::unix::net::UnixStream::pair().unwrap();
        reader.shutdown(std::net::Shutdown::Both).unwrap();
        let closed = run(std::os::fd::OwnedFd::from(writer).into());
        assert_eq!(
            (closed.status.code(), &closed.stderr[..]),
            (Some(0), &b""[..]),
            "{arguments:?}"
        );
    }
}
