use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

use super::{SOLVE, column};
use crate::{PROGRAM, feed};

#[test]
fn rows_keep_their_order_on_any_number_of_threads() {
    let file = String::from_iter(
        (1..=6_000).map(|target| format!("3 7 25 {} = {target}\n", target % 97 + 1)),
    );
    let alone = feed(&format!("{SOLVE} --threads 1"), file.clone());
    assert_eq!(column("target", &alone.json()), Value::from_iter(1..=6_000));
    assert!(feed(&format!("{SOLVE} --threads 4"), file).out == alone.out);
}

#[test]
fn long_answers_after_short_ones_keep_their_order() {
    let file = "1 2 = 3\n".repeat(63)
        + &String::from_iter((1..=30).map(|target| format!("1 2 3 4 5 6 = {target}\n")));
    let ran = feed(&format!("{SOLVE} --all --use-all --threads 2"), file);
    assert!(ran.out.len() > 10 << 20, "the output must outgrow a batch");
    assert!(
        (1..=93)
            .zip(ran.out.lines())
            .all(|(line, row)| row.starts_with(&format!("{{\"line\":{line},")))
    );
    assert_eq!(ran.err, "93 rows: 93 solved.\n");
}

#[test]
fn each_row_is_answered_before_the_next_arrives() {
    let object = "{\"nums\":[6,4],\"target\":24}\n";
    for pieces in [
        [object, object],
        ["{\"nums\":[6,4],\"target\":\n", object],
        ["{\"nums\":\"6\n", "{\"nums\":[6,\n"],
        ["[{\"nums\":[6,4],\"target\":24}", ",{\"nums\":[6,4],\"target\":24}]"],
        ["tiles,target\r6 4,24\r", "6 4,10\r"],
        ["6 4 = 24\n\n", "6 4 = 10\n"],
    ] {
        let mut command = Command::new(PROGRAM);
        command.args(SOLVE.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        let (sender, answers) = std::sync::mpsc::channel();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        std::thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        for piece in pieces {
            child.stdin.as_mut().unwrap().write_all(piece.as_bytes()).unwrap();
            assert!(answers.recv_timeout(crate::PATIENCE).is_ok(), "{piece}");
        }
        drop(child.stdin.take());
        assert!(crate::wait(&mut child).is_some() && answers.recv().is_err());
    }
}

#[cfg(unix)]
mod in_pieces {
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixDatagram;
    use std::process::Output;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::files::bad_rows::damaged_file;

    /// Runs `check` on a file that arrives in pieces of these sizes, over and over. Each is a
    /// datagram, which one read gives whole and alone, however the two processes are scheduled.
    fn check(mut file: &[u8], sizes: &[usize]) -> Output {
        let (ours, theirs) = UnixDatagram::pair().unwrap();
        let child = Command::new(PROGRAM)
            .args(["check", "--file", "-", "--format", "csv"])
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn();
        for &size in sizes.iter().cycle() {
            let piece = file.split_off(..size.min(file.len())).unwrap();
            // Empty pieces are the end of the file, for as long as the program reads.
            if ours.send(piece).is_err() {
                break;
            }
        }
        child.unwrap().wait_with_output().unwrap()
    }

    #[test]
    fn a_date_above_a_header_is_a_title_even_if_the_pipe_pauses_after_it() {
        let file = b"12 5 2024\ntiles,target,working\n6 4,24,6*4\n";
        assert!(
            check(file, &[10, 100])
                .stderr
                .ends_with(b"title\n1 row: 1 exact. The column \"working\" was marked.\n")
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_file_gives_the_same_output_in_pieces_of_any_size(
            file in damaged_file(),
            sizes in prop::collection::vec(1..12_usize, 1..6),
            is_utf_16 in prop::bool::weighted(0.2),
        ) {
            let text = format!("\u{feff}{}", String::from_utf8_lossy(&file));
            let file = if is_utf_16 { text.encode_utf16().flat_map(u16::to_be_bytes).collect() } else { file };
            prop_assert_eq!(check(&file, &sizes), check(&file, &[1_000]));
        }
    }
}
