//! Sentences and tables about strategies and their races.

use super::{counted, grouped, percent};
use crate::search::strategy::Record;
use crate::search::strategy::trials::{Entrants, League, Tally, Trials};

/// The headings of [`trial_rows`].
pub const TRIAL_HEADINGS: [&str; 6] =
    ["Strategy", "Solved", "Median", "Expected", "95 % interval", "Gain"];
/// The headings of [`league_rows`].
pub const LEAGUE_HEADINGS: [&str; 6] = ["Strategy", "Solved", "Median", "Expected", "Wins", "Gain"];
/// What the plot of trials shows.
pub const PLOT_TITLE: &str = "Share of runs solved, against attempts";
/// What the columns of [`trial_rows`] mean.
pub const TRIAL_KEY: [&str; 2] = [
    "Expected is all attempts made, divided by the hits.",
    "Gain is blind's exact expected attempts, divided by that.",
];
/// What the last columns of [`league_rows`] mean.
pub const LEAGUE_KEY: [&str; 2] = [
    "A round is won with the fewest expected attempts: all made, divided by the hits.",
    "Gain is blind's exact expected attempts over its own, as a geometric mean.",
];
/// Why a round has no trials.
pub const NOTHING_TO_RACE_FOR: &str = "No attempt can hit, so no trials were run.";
/// Stands for a figure that the runs cannot give.
const UNKNOWN: &str = "-";

/// `kept` or `dropped`, or nothing for a strategy that never builds on an attempt.
pub fn fate(record: &Record) -> &'static str {
    match record.kept {
        Some(true) => "kept",
        Some(false) => "dropped",
        None => "",
    }
}

/// `1st`, `2nd`: a place in a race, which has few lanes.
pub fn place(place: usize) -> String {
    let ending = match place {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

/// A gain, to two or three figures.
pub fn gain(gain: Option<f64>) -> String {
    match gain {
        None => UNKNOWN.to_owned(),
        Some(tiny @ ..0.0995) => format!("{tiny:.3}"),
        Some(small @ ..9.995) => format!("{small:.2}"),
        Some(usual @ ..99.95) => format!("{usual:.1}"),
        Some(large) => whole(large),
    }
}

/// The expected attempts, to the nearest one.
pub fn expected(tally: &Tally) -> String {
    tally.expected_attempts().map_or(UNKNOWN.to_owned(), whole)
}

fn whole(number: f64) -> String {
    grouped(number.round() as u64)
}

fn median(tally: &Tally) -> String {
    tally.median_attempts().map_or(UNKNOWN.to_owned(), grouped)
}

fn solved(tally: &Tally) -> String {
    match tally.runs() {
        0 => UNKNOWN.to_owned(),
        runs if runs == tally.hits() => "100 %".to_owned(),
        runs => percent(tally.hits() as f64 / runs as f64),
    }
}

/// `100 trials of each, with seeds from 1, cut off at 5,000 attempts`.
pub fn terms(count: usize, entrants: &Entrants) -> String {
    let mut terms =
        format!("{} of each, with seeds from {}", counted(count, "trial"), entrants.seed);
    if let Some(cut_off) = entrants.cut_off {
        terms += &format!(", cut off at {}", counted(cut_off, "attempt"));
    }
    terms
}

/// A row for each strategy, under [`TRIAL_HEADINGS`].
pub fn trial_rows(trials: &Trials) -> Vec<[String; 6]> {
    let mut rows = Vec::new();
    for runs in trials.runs() {
        let tally = runs.tally();
        let interval = match tally.interval() {
            _ if !runs.strategy.is_random() && tally.hits() > 0 => "always the same".to_owned(),
            Some(interval) => format!("{} to {}", whole(interval.low), whole(interval.high)),
            None => UNKNOWN.to_owned(),
        };
        let (name, gain) = (runs.strategy.to_string(), gain(trials.gain(&tally)));
        rows.push([name, solved(&tally), median(&tally), expected(&tally), interval, gain]);
    }
    rows
}

/// A row for each strategy, under [`LEAGUE_HEADINGS`].
pub fn league_rows(league: &League) -> Vec<[String; 6]> {
    let mut rows = Vec::new();
    for standing in league.standings() {
        let (name, tally) = (standing.strategy.to_string(), &standing.tally);
        let (wins, gain) = (grouped(standing.wins), gain(standing.gain()));
        rows.push([name, solved(tally), median(tally), expected(tally), wins, gain]);
    }
    rows
}

/// A label for the power of ten `10^exponent` on an axis: `100`, `1k`, `10M`.
pub fn power_of_ten(exponent: u32) -> String {
    match ["", "k", "M", "G", "T"].get(exponent as usize / 3) {
        Some(unit) => format!("{}{unit}", 10_u32.pow(exponent % 3)),
        None => format!("1e{exponent}"),
    }
}
