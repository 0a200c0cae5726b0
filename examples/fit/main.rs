//! Fits the constants of the rating and of the route to broadcast rounds, and scores them.
//!
//! ```text
//! cargo run --release --example fit -- ROUNDS.csv [HANDS.csv]
//! ```
//!
//! `ROUNDS.csv` has the columns `tiles`, `target`, `contestant_solved` (`yes` or `no`) and `working`.
//! Every third round, starting with the first, is held out: it is scored, and never fitted on.
//! `HANDS.csv` has hands of the 24 game in `Puzzles`, and the share of people who solved each in
//! `Solved rate`. It is only scored.

mod hands;
mod maths;
mod rating;
mod records;
mod route;

use std::error::Error;
use std::process::ExitCode;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Fallible<()> {
    let paths = Vec::from_iter(std::env::args().skip(1));
    let (rounds, hands) = match &paths[..] {
        [rounds] => (rounds, None),
        [rounds, hands] => (rounds, Some(hands)),
        _ => return Err("give a file of broadcast rounds, and if you like one of hands".into()),
    };
    let (held_out, fitted_on) = records::read(rounds)?;
    rating::report(&fitted_on, &held_out);
    route::report(&fitted_on, &held_out);
    hands.map_or(Ok(()), |path| hands::report(path))
}

/// Prints each constant as the library has it, and as it has just been fitted.
fn print_constants<'a>(shipped: impl IntoIterator<Item = (&'a str, f64)>, fitted: &[f64]) {
    println!("| constant | in the library | fitted now |\n| --- | --- | --- |");
    for ((name, shipped), fitted) in shipped.into_iter().zip(fitted) {
        println!("| {name} | {shipped:.2} | {fitted:.2} |");
    }
    println!();
}
