//! The search and the odds, beside the textbook loop.

use countdown_explorer::game::{Dealer, LargeCount, Seed};
use countdown_explorer::search::Survey;

use crate::textbook;
use crate::timing::{median, memory, millions, ours, race, row, time};

const USUAL: &str = "100 2 5 9 8 4 710";
const ATTEMPTS: u64 = 500_000_000;
/// The textbook loop makes a fraction of the attempts, so as to take about as long.
const FEWER: u64 = 25;

fn long_run(round: &str, threads: usize) -> String {
    format!("{round} --seed 1 --attempts {ATTEMPTS} --sample 0 --threads {threads}")
}

fn plain(attempts: u64) {
    textbook::search([100, 2, 5, 9, 8, 4], 710, attempts);
}

pub fn run() {
    let [one, two, textbook, generator] = race(
        11,
        [
            &|| ours(&long_run(USUAL, 1)),
            &|| ours(&long_run(USUAL, 2)),
            &|| plain(ATTEMPTS / FEWER),
            &|| textbook::generate(ATTEMPTS),
        ],
    );
    let textbook = textbook * FEWER as f64;
    let rate = |seconds| millions(ATTEMPTS, seconds);
    let usual = format!("{}, {}", rate(one), memory(&long_run(USUAL, 1)));
    row(
        "the search, one thread",
        usual,
        Some((format!("textbook loop, {}", rate(textbook)), textbook / one)),
    );
    row("the same", "", Some((format!("generator alone, {}", rate(generator)), generator / one)));
    row("two threads", rate(two), Some(("one thread".into(), one / two)));
    for (kind, round) in [
        ("four large tiles", "10 10 25 50 75 100 811"),
        ("frequent hits", "1 2 4 7 8 100 100"),
        ("a tiny target", "1 2 3 4 5 6 -t 2"),
        ("equal tiles, impossible", "1 1 2 2 3 3 999"),
        ("large tiles", "101 202 303 404 505 606 -t 70707"),
        ("the largest tiles", "1440 1442 1444 1446 1448 1450 -t 2890"),
    ] {
        let [odd, usual] = race(3, [&|| ours(&long_run(round, 1)), &|| ours(&long_run(USUAL, 1))]);
        row(format!("{kind}: `{round}`"), rate(odd), Some(("the usual round".into(), usual / odd)));
    }

    let trials = format!("odds {USUAL} --trials 50000 --seed 1 --threads 1");
    let survey = Survey::of(USUAL.parse().expect("it is a round")).expect("it has six tiles");
    let made = survey.trials(Seed(1), 50_000, |_| {}).expect("every hit is sound").iter().sum();
    let [tried, searched] = race(5, [&|| ours(&trials), &|| ours(&long_run(USUAL, 1))]);
    let share = (made as f64 / tried) / (ATTEMPTS as f64 / searched);
    row("`odds --trials 50000`", millions(made, tried), Some(("the search".into(), share)));

    let mut dealer = Dealer::new(Seed(2027));
    let rounds = Vec::from_iter((0..41).map(|_| dealer.round(LargeCount::default())));
    for (job, command) in [("start-up and one attempt", "--attempts 1"), ("`odds`", "odds")] {
        let times = rounds
            .iter()
            .map(|round| race(3, [&|| ours(&format!("{command} {round}")), &|| plain(500_000)]));
        let (own, textbook): (Vec<_>, Vec<_>) =
            times.map(|[own, textbook]| (own, textbook)).unzip();
        let (worst, own, textbook) =
            (own.iter().copied().fold(0.0, f64::max), median(own), median(textbook));
        let baseline = format!("500,000 textbook attempts, {}", time(textbook));
        row(
            format!("{job}, 41 dealt rounds"),
            format!("{}, at worst {}", time(own), time(worst)),
            Some((baseline, textbook / own)),
        );
    }

    for format in ["text", "json", "csv"] {
        let [seconds] = race(
            3,
            [&|| ours(&format!("{USUAL} --attempts 5000000 --sample 1 --format {format}"))],
        );
        row(format!("`--sample 1`, lines of {format}"), millions(5_000_000, seconds), None);
    }
}
