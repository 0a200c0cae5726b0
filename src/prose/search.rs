//! Sentences about a search.

use super::numbers::{beeb_time, counted, distance, grouped, one_in, percent};
use crate::game::{Round, Seed};
use crate::search::{Chance, Search, Survey};

/// What a search can hope for, as it is known before the first attempt.
pub fn outlook(survey: &Survey) -> [String; 2] {
    let (solutions, in_reach) = (survey.solutions().len(), survey.in_reach());
    let count = counted(solutions, "solution");
    let reach = match in_reach {
        _ if solutions == 0 => {
            format!("Impossible: the closest is {}.", distance(survey.answer().away()))
        }
        0 => format!("{count}, beyond the notation."),
        1 if solutions == 1 => format!("{count}, in the notation's reach."),
        _ if in_reach == solutions => format!("{count}, all in reach."),
        _ => format!("{count}, {in_reach} in reach."),
    };
    let odds = match one_in(survey.chance()) {
        Some(attempts) => format!("One attempt in {} hits.", grouped(attempts)),
        None => format!("The search can get to {}.", distance(survey.search_away())),
    };
    [reach, odds]
}

/// Why a finished search can do no more.
pub fn ending(survey: &Survey) -> &'static str {
    match (survey.solutions().len(), survey.in_reach()) {
        (0, _) if survey.search_away() == survey.answer().away() => {
            "This round is impossible, and nothing gets nearer."
        }
        (0, _) => "This round is impossible, and the notation gets no nearer.",
        (_, 0) => "The notation cannot write a solution, and gets no nearer.",
        (solutions, in_reach) if solutions == in_reach => "Every solution has been found.",
        _ => "Every solution in the notation's reach has been found.",
    }
}

/// How lucky it was to wait only `attempts` for something of this chance.
pub fn luck(chance: Chance, attempts: u64) -> String {
    match chance.within(attempts) {
        soon @ ..0.35 => format!("Lucky: {} of runs are this quick.", percent(soon)),
        soon @ ..0.65 => format!("Par: {} of runs are this quick.", percent(soon)),
        soon => format!(
            "Unlucky: {} of runs take longer.",
            percent((1.0 - soon).max(f64::MIN_POSITIVE))
        ),
    }
}

/// The running totals of a search.
pub fn totals(search: &Search) -> String {
    let totals = search.totals();
    let share = |count: u64| match count {
        1.. if count == totals.attempts => "all".to_owned(),
        _ => percent(count as f64 / totals.attempts.max(1) as f64),
    };
    format!(
        "{} ({} negative, {} void): {} on a Beeb.",
        counted(totals.attempts, "attempt"),
        share(totals.negative),
        share(totals.void),
        beeb_time(totals.attempts)
    )
}

/// A round as the arguments that give it.
pub fn as_arguments(round: Round) -> String {
    format!("{} -t {}", round.tiles, round.target)
}

/// The command that makes the same attempts again.
pub fn replay(round: Round, seed: Seed) -> String {
    format!("countdown {} --seed {seed}", as_arguments(round))
}
