//! The strategies beside the textbook loop, and the race on two threads.

use std::sync::Arc;

use countdown_explorer::game::Seed;
use countdown_explorer::search::{Entrants, StrategySpec, Survey, Trials};

use crate::textbook;
use crate::timing::{memory, millions, ours, race, row, time};

const USUAL: &str = "100 2 5 9 8 4 710";
/// Few enough that every attempt is the strategy's own, and none is `methodical`'s.
const ATTEMPTS: u64 = 1_000_000;
const TRIALS: usize = 2_000;

fn plain() {
    textbook::search([100, 2, 5, 9, 8, 4], 710, ATTEMPTS);
}

/// Times `command`, which makes so many attempts, beside the textbook loop. The runs are short, so
/// the time to start the program and weigh a round is taken off.
fn beside_textbook(job: &str, command: &str, attempts: u64, memory: &str) {
    let start_up = || ours(&format!("{USUAL} --attempts 1"));
    let [whole, start_up, textbook] = race(5, [&|| ours(command), &start_up, &plain]);
    let own = whole - start_up;
    let ratio = (attempts as f64 / own) / (ATTEMPTS as f64 / textbook);
    let baseline = format!("textbook loop, {}", millions(ATTEMPTS, textbook));
    row(job, millions(attempts, own) + memory, Some((baseline, ratio)));
}

fn attempts_in_trials(strategy: StrategySpec) -> u64 {
    let survey = Survey::of(USUAL.parse().expect("it is a round")).expect("it has six tiles");
    let mut trials = Trials::new(Arc::new(survey), &Entrants::of(&[strategy], Seed(1)), TRIALS);
    trials.finish(|_| {}).expect("every hit is sound");
    trials.runs()[0].trials.iter().flatten().sum()
}

pub fn run() {
    for strategy in StrategySpec::built_in().into_iter().skip(1) {
        let explore = |round: &str, attempts| {
            format!("{round} --strategy {strategy} --seed 1 --attempts {attempts} --sample 0")
        };
        let memory = format!(", {}", memory(&explore(USUAL, 5 * ATTEMPTS)));
        beside_textbook(&format!("`{strategy}`"), &explore(USUAL, ATTEMPTS), ATTEMPTS, &memory);
        let easy = explore("1 2 4 7 8 100 100", ATTEMPTS);
        beside_textbook("the same, with frequent hits", &easy, ATTEMPTS, "");
        if strategy.is_random() {
            let trials = format!(
                "race {USUAL} --strategies {strategy} --trials {TRIALS} --seed 1 --threads 1"
            );
            beside_textbook("the same, in trials", &trials, attempts_in_trials(strategy), "");
        }
    }

    let on = |threads| ours(&format!("race {USUAL} --trials 10000 --seed 1 --threads {threads}"));
    let [one, two] = race(2, [&|| on(1), &|| on(2)]);
    let baseline = format!("one thread, {}", time(one));
    row("`race --trials 10000`, two threads", time(two), Some((baseline, one / two)));
    landscape();
    program();
}

fn landscape() {
    let job = "landscape 3 6 25 50 75 100 952 --trials 100000";
    let climb = || ours(&format!("{job} --seed 1 --threads 1 --format json"));
    let [own, textbook] = race(3, [&climb, &|| (0..10).for_each(|_| plain())]);
    let baseline = format!("ten million textbook attempts, {}", time(textbook));
    row(format!("`{job}`"), time(own), Some((baseline, textbook / own)));
}

fn program() {
    let (job, attempts) = ("--program 'python3 examples/climber.py'", 200_000);
    let explore = || ours(&format!("{USUAL} {job} --seed 1 --attempts {attempts} --sample 0"));
    let [own] = race(3, [&explore]);
    row(format!("`{job}`"), format!("{:.0} attempts a second", f64::from(attempts) / own), None);
}
