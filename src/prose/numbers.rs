//! Numbers, as people read them.

use crate::search::{BEEB_RATE, Chance};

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

/// A round number in little room: `100`, `10K`, `1M`, `1G`.
pub fn abbreviated(number: u64) -> String {
    let (mut number, mut suffixes) = (number, ["", "K", "M", "G", "T", "P", "E"].as_slice());
    while number > 0 && number.is_multiple_of(1_000) {
        (number, suffixes) = (number / 1_000, &suffixes[1..]);
    }
    grouped(number) + suffixes[0]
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
        ..100.0 => "over 99 %".to_owned(),
        _ => "100 %".to_owned(),
    }
}

/// The chance of something that may or may not happen, even if its number has rounded to 0 or 1.
pub(super) fn uncertain(chance: f64) -> String {
    percent(chance.clamp(1e-9, 1.0 - 1e-9))
}

/// `1,029 a second`, or `315M a second`.
pub fn per_second(rate: f64) -> String {
    match rate {
        ..1e6 => format!("{} a second", grouped(rate.round() as u64)),
        ..1e7 => format!("{:.1}M a second", rate / 1e6),
        _ => format!("{}M a second", grouped((rate / 1e6).round() as u64)),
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
            [0.0, 1e-6, 0.024, 0.5, 0.9999, 1.0].map(percent),
            ["0 %", "under 0.1 %", "2.4 %", "50 %", "over 99 %", "100 %"]
        );
        assert_eq!([0.0, 1.0].map(uncertain), ["under 0.1 %", "over 99 %"]);
    }
}
