//! The search and the odds, beside the textbook loop.

use std::hint::black_box;

use countdown_explorer::game::{Dealer, LargeCount, Round, Seed};
use countdown_explorer::search::{HitCounts, Mix, Survey, Tuning};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::textbook;
use crate::timing::{median, memory, millions, ours, race, row, time};

const USUAL: &str = "100 2 5 9 8 4 710";
const TINY: &str = "1 2 3 4 5 6 -t 2";
const ATTEMPTS: u64 = 300_000_000;
/// The textbook loop makes a fraction of the attempts, so as to take about as long.
const FEWER: u64 = 50;
const ODD_JOBS: [(&str, &str); 8] = [
    ("four large tiles", "10 10 25 50 75 100 811"),
    ("frequent hits", "1 2 4 7 8 100 100"),
    ("a tiny target", TINY),
    ("equal tiles, impossible", "1 1 2 2 3 3 999"),
    ("tiles in the hundreds", "101 202 303 404 505 606 -t 70707"),
    ("the largest tiles", "1440 1442 1444 1446 1448 1450 -t 2890"),
    ("a tuned mix", "100 2 5 9 8 4 710 --lengths 2,29,100 --symbols 39,26,23,93,55,100,7"),
    ("letters only", "10 10 25 50 75 100 811 --lengths 0,0,1 --symbols 0,0,0,1,1,1,1"),
];

pub fn run() {
    usual_round();
    odd_jobs();
    trials();
    let mut dealer = Dealer::new(Seed(2027));
    let rounds = Vec::from_iter((0..200).map(|_| dealer.round(LargeCount::default())));
    starting(&rounds[..21]);
    odds(&rounds);
    printing();
}

fn long_run(round: &str, attempts: u64, threads: usize) -> String {
    format!("{round} --seed 1 --attempts {attempts} --sample 0 --threads {threads}")
}

fn plain(attempts: u64) {
    textbook::search([100, 2, 5, 9, 8, 4], 710, attempts);
}

/// How many attempts a vector holds: 16 with AVX-512, 8 with AVX2, and otherwise 4.
fn lanes<S: Simd>(_: S) -> usize {
    S::f32s::LEN
}

fn usual_round() {
    let [one, two, textbook, generator] = race(
        5,
        [
            &|| ours(&long_run(USUAL, ATTEMPTS, 1)),
            &|| ours(&long_run(USUAL, ATTEMPTS, 2)),
            &|| plain(ATTEMPTS / FEWER),
            &|| textbook::generate(ATTEMPTS),
        ],
    );
    let textbook = textbook * FEWER as f64;
    let rate = |seconds| millions(ATTEMPTS, seconds);
    row(
        format!("the search, one thread, {} lanes", dispatch!(Level::new(), simd => lanes(simd))),
        format!("{}, {}", rate(one), memory(&long_run(USUAL, ATTEMPTS, 1))),
        Some((format!("textbook loop, {}", rate(textbook)), textbook / one)),
    );
    row("the same", "", Some((format!("generator alone, {}", rate(generator)), generator / one)));
    row("two threads", rate(two), Some(("one thread".into(), one / two)));
}

fn odd_jobs() {
    let beside_usual = |kind, job, attempts, runs| {
        let [odd, usual] = race(
            runs,
            [&|| ours(&long_run(job, attempts, 1)), &|| ours(&long_run(USUAL, attempts, 1))],
        );
        let baseline = Some(("the usual round".into(), usual / odd));
        row(format!("{kind}: `{job}`"), millions(attempts, odd), baseline);
    };
    for (kind, job) in ODD_JOBS {
        beside_usual(kind, job, ATTEMPTS / 3, 3);
    }
    // Each different hit is verified once, which weighs on the shorter run.
    beside_usual("a tiny target, for 30 times as long", TINY, 10 * ATTEMPTS, 1);
}

fn trials() {
    let survey = Survey::of(USUAL.parse().expect("it is a round")).expect("it has six tiles");
    let made = survey.trials(Seed(1), 20_000, |_| {}).expect("every hit is sound").iter().sum();
    let trials = format!("odds {USUAL} --trials 20000 --seed 1 --threads 1");
    let [tried, searched] = race(3, [&|| ours(&trials), &|| ours(&long_run(USUAL, made, 1))]);
    row(
        "`odds --trials 20000`",
        millions(made, tried),
        Some(("the search".into(), searched / tried)),
    );
}

fn starting(rounds: &[Round]) {
    let [textbook] = race(5, [&|| plain(500_000)]);
    for (job, command) in [("start-up and one attempt", "--attempts 1"), ("`odds`", "odds")] {
        let times =
            rounds.iter().flat_map(|round| race(3, [&|| ours(&format!("{command} {round}"))]));
        let (worst, typical) = worst_and_median(times.collect());
        row(
            format!("{job}, {} dealt rounds", rounds.len()),
            format!("{}, at worst {}", time(typical), time(worst)),
            Some((format!("500,000 textbook attempts, {}", time(textbook)), textbook / typical)),
        );
    }
}

/// The library's calls behind the mix panel and the charts.
fn odds(rounds: &[Round]) {
    let count = |round| HitCounts::of(round).expect("it has six tiles");
    let hits = Vec::from_iter(rounds.iter().copied().map(count));
    let surveys = Vec::from_iter(rounds.iter().flat_map(|&round| Survey::of(round)));
    let edges = Vec::from_iter((-50..=50).map(|nth| nth * 40));
    let calls: [(&str, &dyn Fn(usize)); 4] = [
        ("counting the hits", &|nth| drop(black_box(count(rounds[nth])))),
        ("new odds after a weight moves", &|nth| {
            _ = black_box(hits[nth].chance(black_box(Mix::USUAL)))
        }),
        ("the best mix for one round", &|nth| _ = black_box(hits[nth].tune())),
        ("the spread in 100 ranges", &|nth| drop(black_box(surveys[nth].spread().values(&edges)))),
    ];
    for (job, call) in calls {
        let times = (0..rounds.len() / 4).flat_map(|nth| race(2, [&|| call(nth)]));
        let (worst, typical) = worst_and_median(times.collect());
        row(
            format!("in the library, {job}"),
            format!("{}, at worst {}", time(typical), time(worst)),
            None,
        );
    }
    let [tuning] = race(2, [&|| _ = black_box(Tuning::of(&hits))]);
    row(format!("in the library, the best mix for {} rounds", rounds.len()), time(tuning), None);
}

fn printing() {
    let lines = 1_500_000;
    for format in ["text", "json", "csv"] {
        let job = format!("{USUAL} --attempts {lines} --sample 1 --format {format}");
        let [seconds] = race(2, [&|| ours(&job)]);
        row(format!("`--sample 1`, lines of {format}"), millions(lines, seconds), None);
    }
}

fn worst_and_median(times: Vec<f64>) -> (f64, f64) {
    (times.iter().copied().fold(0.0, f64::max), median(times))
}
