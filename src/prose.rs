//! Numbers and sentences that the screen and the line printer both use.

use std::borrow::Cow;
use std::fmt::{Display, Write};

use countdown_explorer::game::{Round, Seed, Working};
use countdown_explorer::search::{BEEB_RATE, Chance, Search, Survey};

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl itoa::Integer) -> String {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number);
    let mut text = String::with_capacity(digits.len() * 4 / 3);
    for (at, c) in digits.char_indices() {
        if (digits.len() - at).is_multiple_of(3) && text.ends_with(|c: char| c.is_ascii_digit()) {
            text.push(',');
        }
        text.push(c);
    }
    text
}

/// `1 solution`, `2 solutions`.
pub fn counted(count: impl itoa::Integer, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// An attempt's value, or `void`.
pub fn value(value: Option<i64>) -> String {
    value.map_or_else(|| "void".to_owned(), grouped)
}

/// `exact`, or `2 away`.
pub fn distance(away: u64) -> String {
    if away == 0 { "exact".to_owned() } else { format!("{} away", grouped(away)) }
}

/// A share of 1, never rounded to a certainty that it is not.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        0.0 => "0 %".to_owned(),
        ..0.1 => "under 0.1 %".to_owned(),
        low @ ..9.95 => format!("{low:.1} %"),
        usual @ ..99.5 => format!("{usual:.0} %"),
        _ => "over 99 %".to_owned(),
    }
}

/// How long a BBC Micro would take over so many attempts, in its two largest units.
pub fn beeb_time(attempts: u64) -> String {
    const UNITS: [(u64, &str); 5] =
        [(31_557_600, "yr"), (86_400, "d"), (3_600, "h"), (60, "min"), (1, "s")];
    let seconds = attempts / BEEB_RATE;
    match UNITS.windows(2).find(|units| seconds >= units[0].0) {
        Some(&[(large, name), (small, part)]) => {
            format!("{} {name} {} {part}", grouped(seconds / large), seconds % large / small)
        }
        _ => format!("{seconds} s"),
    }
}

/// The mean number of attempts for one success, if there can be one.
pub fn one_in(chance: Chance) -> Option<u64> {
    chance.expected_attempts().map(|attempts| attempts.round() as u64)
}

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

/// `100 * 6 + 2 = 602`. Unlike a bare `10 - 4`, no spreadsheet takes it for a date.
pub fn equation(working: &Working) -> String {
    let mut text = String::with_capacity(64);
    write!(text, "{working} = {}", working.value()).ok();
    text
}

/// The same in the screens' signs: `100 × 6 + 2 = 602`.
pub fn pretty_equation(working: &Working) -> String {
    format!("{working:#} = {}", working.value())
}

/// `text` with its first letter in upper case.
pub fn capitalised(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Whether a terminal would act on `c`, or reorder text because of it, instead of showing it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Somebody's text, with its control characters spelt out.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    text.chars()
        .map(|c| if is_control(c) { c.escape_default().collect() } else { c.to_string() })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        assert_eq!([0, -728, 1_000, -100_000].map(grouped), ["0", "-728", "1,000", "-100,000"]);
    }

    #[test]
    fn a_beebs_time_is_given_in_two_units() {
        assert_eq!(
            [6, 1_226, 25_200, 500_000_000].map(beeb_time),
            ["0 s", "2 min 55 s", "1 h 0 min", "2 yr 96 d"]
        );
    }

    #[test]
    fn a_share_is_never_rounded_to_none_or_all() {
        assert_eq!(
            [0.0, 1e-6, 0.024, 0.5, 0.9999].map(percent),
            ["0 %", "under 0.1 %", "2.4 %", "50 %", "over 99 %"]
        );
    }
}
