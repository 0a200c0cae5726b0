//! Orders of rounds, and routes, on one thread.

use std::path::Path;
use std::process::Command;

use crate::timing::{ours, printed_number, race, row, time};
use crate::verifier::dealt;

const PUZZLES: &str = "--tiles 3-4 --pool 1-99 --from 10 --to 100 --use-all --solvable --answers";

/// Prints how many such puzzles `reasoning-gym` makes in a second, leaving out its start-up.
const PEER: &str = "
import time, reasoning_gym
puzzles = reasoning_gym.create_dataset(
    'countdown', size=300, seed=1, min_numbers=3, max_numbers=4,
    min_value=1, max_value=99, min_target=10, max_target=100)
start = time.perf_counter()
print(len(list(puzzles)) / (time.perf_counter() - start))
";

fn deal(options: &str) {
    ours(&format!("deal {options} --seed 1 --threads 1"));
}

/// If `REASONING_GYM_PYTHON` names a Python that has it.
fn peer_rate() -> Option<f64> {
    let python = std::env::var_os("REASONING_GYM_PYTHON")?;
    Some(printed_number(Command::new(python).args(["-c", PEER])))
}

fn puzzles() {
    let [seconds] = race(1, [&|| deal(&format!("--count 100000 {PUZZLES}"))]);
    let rate = 100_000.0 / seconds;
    let peer = peer_rate().map(|peer| (format!("reasoning-gym, {peer:.0} a second"), rate / peer));
    let own = format!("{}, {rate:.0} a second", time(seconds));
    row(format!("`deal --count 100000 {PUZZLES}`"), own, peer);
}

fn difficulties() {
    let [census] = race(2, [&|| ours("census --threads 1")]);
    for difficulty in ["easy", "medium", "hard", "impossible"] {
        let [own] = race(2, [&|| deal(&format!("--count 1000 --difficulty {difficulty}"))]);
        let baseline = (format!("two censuses, {}", time(2.0 * census)), 2.0 * census / own);
        row(format!("`deal` 1,000 {difficulty} rounds"), time(own), Some(baseline));
    }
    // The last is every impossible round that has one large tile.
    for count in [10, 100, 5_808, 100_000, 255_316] {
        let [own] = race(1, [&|| deal(&format!("--count {count} --difficulty impossible"))]);
        row(format!("`deal` {count} impossible rounds"), time(own), None);
    }
}

fn routes() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("routes.txt");
    let rounds = String::from_iter(dealt(0).take(1_500).map(|round| format!("{round}\n")));
    std::fs::write(&path, rounds).expect("the file can be written");
    let file = shlex::try_quote(path.to_str().expect("the path is text")).expect("it has no NUL");
    for format in ["text", "json", "csv"] {
        let solve = format!("solve --file {file} --all --threads 1 --format {format}");
        let explain = format!("{solve} --explain");
        let [own, plain] = race(3, [&|| ours(&explain), &|| ours(&solve)]);
        let baseline = (format!("without `--explain`, {}", time(plain)), plain / own);
        row(
            format!("`solve --all --explain`, 1,500 rounds as {format}"),
            time(own),
            Some(baseline),
        );
    }
}

pub fn run() {
    puzzles();
    difficulties();
    routes();
}
