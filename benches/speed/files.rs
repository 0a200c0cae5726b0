//! Files of rounds, on one thread.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use countdown_explorer::game::{Dealer, LargeCount, Round, Rules, Seed};
use countdown_explorer::verifier::solve;
use serde_json::json;

use crate::timing::{PROGRAM, memory, ours, printed_number, race, row, time};
use crate::verifier::{has_panzi, panzi};

/// The rounds of `ROUNDS_FILE`, a CSV that starts with tiles and a target; or else dealt ones.
fn rounds() -> Vec<Round> {
    let Some(path) = std::env::var_os("ROUNDS_FILE") else {
        let mut dealer = Dealer::new(Seed(2027));
        return [1, 1, 2, 1, 0, 3, 1, 4]
            .repeat(625)
            .into_iter()
            .flat_map(LargeCount::new)
            .map(|it| dealer.round(it))
            .collect();
    };
    let text = std::fs::read_to_string(path).expect("ROUNDS_FILE can be read");
    text.lines()
        .filter_map(|line| Vec::from_iter(line.split(',').take(2)).join(" = ").parse().ok())
        .collect()
}

fn scratch(name: &str, text: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).expect("the scratch folder can be written");
    path
}

/// Writes `count` rows, going round `rows`, and gives the arguments that read them.
fn file(name: &str, header: &str, rows: &[String], count: usize) -> String {
    let text = rows.iter().cycle().take(count).fold(header.to_owned(), |text, row| text + row);
    let path = scratch(name, &text);
    format!(
        "--file {} --threads 1",
        shlex::try_quote(&path.to_string_lossy()).expect("a path has no NUL")
    )
}

pub fn run() {
    let rounds = rounds();
    let solved = || {
        rounds.iter().map(|round| {
            (round, solve(round, &Rules::default()).expect("the usual rules always fit"))
        })
    };
    let csv = Vec::from_iter(
        solved().map(|(it, answer)| format!("{},{},{}\n", it.tiles, it.target, answer.simplest())),
    );
    let json = Vec::from_iter(solved().map(|(it, answer)| {
        format!(
            "{{\"nums\":{:?},\"target\":{},\"answer\":\"{}\"}}\n",
            &it.tiles[..],
            it.target,
            answer.simplest()
        )
    }));
    let table = |count| file("rounds.csv", "tiles,target,working\n", &csv, count);

    let (all, sample) = (table(rounds.len()), Vec::from_iter(rounds.iter().step_by(10)));
    let [own, peer] = race(
        3,
        [&|| ours(&format!("solve {all} --format json")), &|| {
            sample.iter().for_each(|it| panzi(it.target, &it.tiles))
        }],
    );
    let (own, peer) = (own / rounds.len() as f64, peer / sample.len() as f64);
    let baseline = has_panzi().then(|| (format!("panzi, {} a round", time(peer)), peer / own));
    row(
        format!("`solve --file`, {} rounds", rounds.len()),
        format!("{} a round", time(own)),
        baseline,
    );

    let report = |job: String, count: usize, arguments: String| {
        let [seconds] = race(if count > 100_000 { 2 } else { 5 }, [&|| ours(&arguments)]);
        let memory = if count > 10 {
            format!(", {:.0} rows/s, {}", count as f64 / seconds, memory(&arguments))
        } else {
            String::new()
        };
        row(job, time(seconds) + &memory, None);
    };
    for count in [10, 100_000, 1_000_000] {
        report(
            format!("`check --file`, {count} rows, CSV to CSV"),
            count,
            format!("check {} --format csv", table(count)),
        );
    }
    let lines = file("rounds.jsonl", "", &json, 100_000);
    for format in ["json", "text"] {
        report(
            format!("`check --file`, 100000 rows, JSON to {format}"),
            100_000,
            format!("check {lines} --format {format}"),
        );
    }
    completions(&rounds);
}

/// Whole answers of language models, a JSON object to each: those of `COMPLETIONS_FILE`, or else
/// a kilobyte of thought and a marked answer for each of 300 rounds.
fn completion_rows(rounds: &[Round]) -> Vec<String> {
    if let Some(path) = std::env::var_os("COMPLETIONS_FILE") {
        let text = std::fs::read_to_string(path).expect("COMPLETIONS_FILE can be read");
        return text.split_inclusive('\n').map(str::to_owned).collect();
    }
    let row = |round: &Round| {
        let answer = solve(round, &Rules::default()).expect("the usual rules always fit");
        let thought = format!("Try {} = {}? Hmm, let me see.\n", answer.simplest(), round.target);
        completion_row(
            round,
            &format!("<think>{}</think><answer>{}</answer>", thought.repeat(18), answer.simplest()),
        )
    };
    rounds.iter().take(300).map(row).collect()
}

fn completion_row(round: &Round, completion: &str) -> String {
    format!("{}\n", json!({"nums": round.tiles, "target": round.target, "completion": completion}))
}

/// The seconds for one reward: ours if `program` names the judge, or else `reasoning-gym`'s.
fn reward(python: impl AsRef<OsStr>, rows: &[String], program: Option<&str>) -> f64 {
    let mut command = Command::new(python);
    command.args(["-B", "benches/speed/rewards.py"]).env("PYTHONPATH", "python/src");
    printed_number(command.arg(scratch("rewards.jsonl", &rows.concat())).args(program))
}

fn completions(rounds: &[Round]) {
    const COUNT: usize = 30_000;
    let check = |rows: &[String], count| {
        let file = file("completions.jsonl", "", rows, count);
        let arguments = format!("check {file} --strict --use-all --fractions --format json");
        race(3, [&|| ours_with_bad_rows(&arguments)])[0] / count as f64
    };
    let rows = completion_rows(rounds);
    let peer = std::env::var_os("REASONING_GYM_PYTHON").map(|python| reward(python, &rows, None));
    for (job, own) in [
        ("`check --file --strict`, whole completions", check(&rows, COUNT)),
        ("`score`, from one Python thread, the same", reward("python3", &rows, Some(PROGRAM))),
    ] {
        let name = "`reasoning-gym`'s `score_answer`, on bare answers";
        let baseline = peer.map(|peer| (format!("{name}, {:.0} a second", 1.0 / peer), peer / own));
        row(job, format!("{:.0} a second", 1.0 / own), baseline);
    }

    for (name, piece, end) in [
        ("thought", "Try 3 + 7 = 10. No. ", "<answer>1</answer>"),
        ("unclosed `<answer>` tags", "<answer>", ""),
        ("unclosed `\\boxed{`", "\\boxed{", ""),
    ] {
        // A little under each size, since the row around it has the limit of 1 MiB.
        let [short, long] = [16_000, 1_024_000].map(|bytes| {
            let completion = piece.repeat(bytes / (json!(piece).to_string().len() - 2)) + end;
            check(&[completion_row(&rounds[0], &completion)], 20_480_000 / bytes)
        });
        let job = format!("`check --file --strict`, a completion of 1 MiB of {name}");
        row(job, format!("{}; {} for a 64th of it", time(long), time(short)), None);
    }
}

/// Runs the program on a file in which some workings may be unreadable.
fn ours_with_bad_rows(arguments: &str) {
    let mut command = Command::new(PROGRAM);
    command.args(shlex::split(arguments).expect("the quotes are paired")).stdout(Stdio::null());
    let said = command.output().expect("the program can be run").stderr;
    let summary = String::from_utf8_lossy(&said).lines().last().map(str::to_owned);
    assert!(summary.is_some_and(|summary| summary.contains(" rows: ")), "{arguments}");
}
