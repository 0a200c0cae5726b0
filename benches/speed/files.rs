//! Files of rounds, on one thread.

use std::path::Path;

use countdown_explorer::game::{Dealer, LargeCount, Round, Rules, Seed};
use countdown_explorer::verifier::solve;

use crate::timing::{memory, ours, race, row, time};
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

/// Writes `count` rows, going round `rows`, and gives the arguments that read them.
fn file(name: &str, header: &str, rows: &[String], count: usize) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let text = rows.iter().cycle().take(count).fold(header.to_owned(), |text, row| text + row);
    std::fs::write(&path, text).expect("the scratch folder can be written");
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
        let [seconds] = race(5, [&|| ours(&arguments)]);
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
}
