//! Sentences about the odds and the mix.

use std::time::Duration;

use super::numbers::{beeb_time, counted, grouped, one_in, uncertain};
use crate::search::{Chance, HitCounts, Mix, Pace, Survey, Tuning};

/// A line of a round's odds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    /// Such as `Expected attempts`.
    pub label: String,
    /// Such as `8,685 (20 min 40 s on a Beeb)`.
    pub text: String,
}

/// What there is to say of the blind search's odds. `by_length` is from [`HitCounts::by_length`],
/// and `clock` is how long a contestant has.
pub fn facts(survey: &Survey, by_length: [Chance; 3], clock: Duration) -> Vec<Fact> {
    let (mut facts, chance, mix) = (Vec::new(), survey.chance(), survey.mix());
    let mut add = |label: &str, text| facts.push(Fact { label: label.to_owned(), text });
    if !mix.is_usual() {
        add("Mix", format!("lengths {}, symbols {}", mix.lengths, mix.symbols));
    }
    if let Some((expected, median)) = one_in(chance).zip(chance.median_attempts()) {
        let wait = |attempts| format!("{} ({} on a Beeb)", grouped(attempts), beeb_time(attempts));
        let [beeb, ramp] =
            [Pace::BEEB, Pace::Ramp].map(|pace| uncertain(chance.within(pace.attempts_in(clock))));
        add("Chance of a hit", format!("{:.6e}", chance.get()));
        add("Expected attempts", wait(expected));
        add("Median attempts", wait(median));
        add(
            &format!("A hit in {}", counted(clock.as_secs(), "second")),
            format!("{beeb} on a Beeb, {ramp} at the explorer's own pace"),
        );
    } else {
        add("Chance of a hit", "0".to_owned());
    }
    if by_length.iter().any(|chance| chance.get() > 0.0) {
        for (tiles, chance) in Mix::LENGTHS.into_iter().zip(by_length) {
            add(&format!("Attempts of {tiles} tiles"), how_many_hit(chance));
        }
    }
    add("Negative attempts", format!("{:.2} %", 100.0 * survey.negative().get()));
    add("Void attempts", format!("{:.2} %", 100.0 * survey.void().get()));
    facts
}

/// `one in 8,685 hits`, or `none hits`.
pub fn how_many_hit(chance: Chance) -> String {
    match one_in(chance) {
        Some(attempts) => format!("one in {} hits", grouped(attempts)),
        None => "none hits".to_owned(),
    }
}

/// What the best mix does for one round.
pub fn tuned_round(hits: &HitCounts, tuning: Option<Tuning>) -> String {
    let Some(Tuning { mix, gain }) = tuning else {
        return "No attempt can hit, whatever the mix.".to_owned();
    };
    let [best, usual] = [mix, Mix::USUAL].map(|mix| one_in(hits.chance(mix)).unwrap_or_default());
    let [best, usual] = [best, usual].map(grouped);
    format!("The best mix hits {gain:.2} times as often: one attempt in {best}, not {usual}.")
}

/// How many of some rounds are in reach, and what the best mix does for those.
pub fn tuned_rounds(rounds: &[HitCounts], tuning: Option<Tuning>) -> [String; 2] {
    let in_reach = rounds.iter().filter(|hits| !hits.is_empty()).count();
    let gain = match tuning {
        Some(Tuning { gain, .. }) => {
            format!("The best mix hits {gain:.2} times as often, as a geometric mean over those.")
        }
        None => "No attempt can hit, whatever the mix.".to_owned(),
    };
    [format!("{}, {} in reach.", counted(rounds.len(), "round"), grouped(in_reach)), gain]
}
