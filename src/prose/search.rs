//! Sentences about a search.

use super::numbers::{beeb_time, counted, distance, grouped, one_in, percent, uncertain};
use crate::search::{Chance, Search, Survey};

/// What a search can hope for, as it is known before the first attempt.
pub fn outlook(survey: &Survey, is_blind: bool) -> [String; 2] {
    let (solutions, in_reach) = (survey.solutions().len(), survey.in_reach());
    let count = counted(solutions, "solution");
    let reach = match in_reach {
        _ if solutions == 0 => {
            format!("Impossible: the closest is {}.", distance(survey.answer().away()))
        }
        0 if !survey.mix().is_usual() => format!("{count}, out of this mix's reach."),
        0 => format!("{count}, beyond the notation."),
        1 if solutions == 1 => format!("{count}, in the notation's reach."),
        _ if in_reach == solutions => format!("{count}, all in reach."),
        _ => format!("{count}, {in_reach} in reach."),
    };
    let odds = match one_in(survey.chance()) {
        Some(attempts) => format!("{} hits.", one_attempt_in(attempts, is_blind)),
        None if survey.is_all_void() => "Every attempt is void.".to_owned(),
        None => format!("The search can get to {}.", distance(survey.search_away())),
    };
    [reach, odds]
}

/// `One attempt in 8,685`. Exact odds are the blind search's alone, and say so beside any other.
pub(super) fn one_attempt_in(attempts: u64, is_blind: bool) -> String {
    let blind = if is_blind { "" } else { "blind " };
    format!("One {blind}attempt in {}", grouped(attempts))
}

/// Why a finished search can do no more.
pub fn ending(survey: &Survey) -> &'static str {
    let is_usual = survey.mix().is_usual();
    match (survey.solutions().len(), survey.in_reach()) {
        _ if survey.is_all_void() => "This mix can reach nothing: every attempt is void.",
        (0, _) if survey.search_away() == survey.answer().away() => {
            "This round is impossible, and nothing gets nearer."
        }
        (0, _) if !is_usual => "This round is impossible, and this mix gets no nearer.",
        (_, 0) if !is_usual => "This mix cannot write a solution, and gets no nearer.",
        (0, _) => "This round is impossible, and the notation gets no nearer.",
        (_, 0) => "The notation cannot write a solution, and gets no nearer.",
        (solutions, in_reach) if solutions == in_reach => "Every solution has been found.",
        _ if !is_usual => "Every solution in this mix's reach has been found.",
        _ => "Every solution in the notation's reach has been found.",
    }
}

/// How lucky it was to wait only `attempts` for something of this chance.
pub(super) fn luck(chance: Chance, attempts: u64, is_blind: bool) -> String {
    match chance.within(attempts) {
        soon if !is_blind => {
            format!("Blind is this quick in {} of runs.", uncertain(soon))
        }
        soon @ ..0.35 => format!("Lucky: {} of runs are this quick.", uncertain(soon)),
        soon @ ..0.65 => format!("Par: {} of runs are this quick.", uncertain(soon)),
        soon => format!("Unlucky: {} of runs take longer.", uncertain(1.0 - soon)),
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
