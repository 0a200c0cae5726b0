//! The library's calls, with no process to start.

use std::hint::black_box;

use countdown_explorer::check::{Reading, check};
use countdown_explorer::difficulty::{RatedSpectrum, rate};
use countdown_explorer::game::{Rules, Targets};
use countdown_explorer::search::Survey;
use countdown_explorer::verifier::{solve, solve_all};

use crate::timing::{race, row, time};
use crate::verifier::dealt;

pub fn run() {
    let (rounds, rules) = (Vec::from_iter(dealt(0).take(200)), Rules::default());
    let workings = Vec::from_iter(
        rounds.iter().flat_map(|it| solve(it, &rules)).map(|it| it.simplest().to_string()),
    );
    let calls: [(&str, &dyn Fn(usize)); 6] = [
        ("check", &|at| {
            drop(black_box(check(&workings[at], Reading::Either, &rounds[at], &rules)))
        }),
        ("solve", &|at| drop(black_box(solve(&rounds[at], &rules)))),
        ("solve_all", &|at| drop(black_box(solve_all(&rounds[at], &rules)))),
        ("rate", &|at| drop(black_box(rate(&rounds[at])))),
        ("RatedSpectrum::of", &|at| {
            drop(black_box(RatedSpectrum::of(&rounds[at].tiles, Targets::USUAL)))
        }),
        ("Survey::of", &|at| drop(black_box(Survey::of(rounds[at])))),
    ];
    for (name, call) in calls {
        let [seconds] = race(3, [&|| (0..rounds.len()).for_each(call)]);
        row(format!("`{name}`"), time(seconds / rounds.len() as f64), None);
    }
}
