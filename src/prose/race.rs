//! Sentences and tables about strategies and their races.

use super::{capitalised, counted, distance, grouped, percent, printable};
use crate::game::series;
use crate::search::strategy::Record;
use crate::search::{Entrants, League, Statistics, StrategySpec, Survey, Trials};

/// The headings of [`trial_rows`].
pub const TRIAL_HEADINGS: [&str; 7] =
    ["Strategy", "Solved", "Median", "Expected", "95 % interval", "Gain", "Recalled"];
/// The headings of [`league_rows`].
pub const LEAGUE_HEADINGS: [&str; 7] =
    ["Strategy", "Solved", "Median", "Expected", "Wins", "Gain", "Recalled"];
/// What the columns of [`trial_rows`] mean.
pub const TRIAL_KEY: [&str; 3] = [
    "Expected is all attempts made, divided by the hits.",
    "Gain is blind's exact expected attempts, divided by that.",
    RECALLED_KEY,
];
/// What the last columns of [`league_rows`] mean.
pub const LEAGUE_KEY: [&str; 3] = [
    "A round is won with the fewest expected attempts: all made, divided by the hits.",
    "Gain is blind's exact expected attempts over its own, as a geometric mean.",
    RECALLED_KEY,
];
const RECALLED_KEY: &str = "Recalled is the share of proposals that memory answered for free.";
/// Why a round has no trials.
pub const NOTHING_TO_RACE_FOR: &str = "No attempt can hit, so no trials were run.";
/// Stands for a figure that the runs cannot give.
const UNKNOWN: &str = "-";

/// What there is to race for. The odds are labelled as `blind`'s, as they are beside any other.
pub fn outlook(survey: &Survey) -> String {
    super::outlook(survey, false).join(" ")
}

/// The same, but the number of solutions is kept back if they can be found.
pub(crate) fn odds(survey: &Survey) -> String {
    let [_, odds] = super::outlook(survey, false);
    if survey.in_reach() > 0 { odds } else { outlook(survey) }
}

/// `kept` or `dropped`, or nothing for a strategy that never builds on an attempt.
pub fn fate(record: &Record) -> &'static str {
    match record.kept {
        Some(true) => "kept",
        Some(false) => "dropped",
        None => "",
    }
}

/// `2nd, in 1,204 attempts`.
pub fn finish(place: usize, attempts: u64) -> String {
    let ending = match place % 10 {
        _ if place % 100 / 10 == 1 => "th",
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{place}{ending}, in {}", counted(attempts, "attempt"))
}

/// Who won a race and in how many attempts, beside `blind`'s if it is home and lost.
pub fn result(winners: &[StrategySpec], attempts: u64, blind: Option<u64>) -> String {
    let names = series(winners, "and");
    // A command, or a name of one's own, is spelt as it was given.
    let names =
        if winners.iter().all(|it| it.family().is_some()) { capitalised(names) } else { names };
    let verb = if winners.len() == 1 { "won" } else { "tied" };
    let mut result = format!("{names} {verb}, in {}.", counted(attempts, "attempt"));
    if let Some(blind) = blind.filter(|&blind| blind > attempts) {
        result += &format!(" Blind took {}.", grouped(blind));
    }
    result
}

/// Who was first to get as near as can be to a target that no attempt can hit.
pub fn result_without_a_hit(winners: &[StrategySpec], attempts: u64, survey: &Survey) -> String {
    let (away, names) = (distance(survey.search_away()), series(winners, "and"));
    let cause = if survey.mix().is_usual() { "" } else { " with this mix" };
    format!("No hit{cause}: {names} got to {away} first, in {}.", counted(attempts, "attempt"))
}

/// A gain, to two or three figures.
fn gain(gain: Option<f64>) -> String {
    match gain {
        None => UNKNOWN.to_owned(),
        Some(tiny @ ..0.0995) => format!("{tiny:.3}"),
        Some(small @ ..9.995) => format!("{small:.2}"),
        Some(usual @ ..99.95) => format!("{usual:.1}"),
        Some(large) => whole(large),
    }
}

/// The expected attempts, to the nearest one.
pub fn expected(statistics: &Statistics) -> String {
    statistics.expected_attempts().map_or(UNKNOWN.to_owned(), whole)
}

/// The width of a column that holds a strategy's name. The built-in ones all get the same.
pub fn name_width(strategy: &StrategySpec) -> usize {
    printable(strategy.name()).chars().count().max(10)
}

fn whole(number: f64) -> String {
    grouped(number.round() as u64)
}

fn recalled(share: f64) -> String {
    if share > 0.0 { percent(share) } else { UNKNOWN.to_owned() }
}

fn median(statistics: &Statistics) -> String {
    statistics.median_attempts().map_or(UNKNOWN.to_owned(), grouped)
}

fn solved(statistics: &Statistics) -> String {
    match statistics.runs() {
        0 => UNKNOWN.to_owned(),
        runs => percent(statistics.hits() as f64 / runs as f64),
    }
}

/// `100 trials of each, with seeds from 1, cut off at 5,000 attempts`.
pub fn terms(count: usize, entrants: &Entrants) -> String {
    let mut terms =
        format!("{} of each, with seeds from {}", counted(count, "trial"), entrants.seed);
    if let Some(cut_off) = entrants.strategies().iter().find_map(|it| entrants.cut_off_for(it)) {
        let whose = if entrants.cut_off.is_some() { "" } else { "programs " };
        terms += &format!(", {whose}cut off at {}", counted(cut_off, "attempt"));
    }
    terms
}

/// A row for each strategy, under [`TRIAL_HEADINGS`].
pub fn trial_rows(trials: &Trials) -> Vec<[String; 7]> {
    let mut rows = Vec::new();
    for runs in trials.runs() {
        let statistics = runs.statistics();
        let interval = match statistics.interval() {
            _ if !runs.strategy.is_random() && statistics.hits() > 0 => {
                "always the same".to_owned()
            }
            Some(interval) => format!("{} to {}", whole(interval.low), whole(interval.high)),
            None => UNKNOWN.to_owned(),
        };
        let (name, gain) =
            (printable(runs.strategy.name()).into_owned(), gain(trials.gain(&statistics)));
        rows.push([
            name,
            solved(&statistics),
            median(&statistics),
            expected(&statistics),
            interval,
            gain,
            recalled(runs.recalled_share()),
        ]);
    }
    rows
}

/// A row for each strategy, under [`LEAGUE_HEADINGS`].
pub fn league_rows(league: &League) -> Vec<[String; 7]> {
    let mut rows = Vec::new();
    for standing in league.standings() {
        let (name, statistics) =
            (printable(standing.strategy.name()).into_owned(), &standing.statistics);
        let (wins, gain) = (grouped(standing.wins), gain(standing.gain()));
        rows.push([
            name,
            solved(statistics),
            median(statistics),
            expected(statistics),
            wins,
            gain,
            recalled(standing.recalled_share()),
        ]);
    }
    rows
}

/// The headings and then each row, as lines with the columns aligned. If they would be wider than
/// `width`, the fifth column is left out, and then the third.
pub fn table(headings: [&str; 7], rows: &[[String; 7]], width: usize) -> Vec<String> {
    const GAP: usize = 2;
    let rows = [&[headings.map(str::to_owned)], rows].concat();
    let widest =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let mut columns = vec![1, 2, 3, 4, 5, 6];
    for spare in [4, 2] {
        if widest(0) + columns.iter().map(|&column| GAP + widest(column)).sum::<usize>() > width {
            columns.retain(|&column| column != spare);
        }
    }
    let line = |row: &[String; 7]| {
        let mut line = format!("{:<1$}", row[0], widest(0));
        for &column in &columns {
            line += &format!("{:>1$}", row[column], GAP + widest(column));
        }
        line
    };
    rows.iter().map(line).collect()
}
