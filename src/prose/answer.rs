//! Sentences about answers, spectra and house rules.

use std::fmt::Display;

use super::{counted, distance, grouped};
use crate::difficulty::{Difficulty, RatedSpectrum};
use crate::game::{Op, Rules, Target, points, series};
use crate::verifier::{Answer, Spectrum};

/// `No exact solution. The closest is 1 away, for 7 points.`, unless the answer is exact.
pub fn shortfall(answer: &Answer) -> Option<String> {
    let away = answer.away();
    (away > 0).then(|| {
        let points = counted(points(away), "point");
        format!("No exact solution. The closest is {}, for {points}.", distance(away))
    })
}

/// `3 solutions, simplest first:`, or so many `workings` where they are only the closest.
pub fn listed(answer: &Answer) -> String {
    let noun = if answer.away() == 0 { "solution" } else { "working" };
    format!("{}, simplest first:", counted(answer.workings().len(), noun))
}

/// `1 2 3 4 5 50 makes 893 of the 900 targets from 100 to 999.`
pub fn coverage(tiles: impl Display, spectrum: &Spectrum) -> String {
    let targets = spectrum.targets();
    let made = grouped(targets.count() - spectrum.impossible().count());
    let (from, to) = targets.range().into_inner();
    format!(
        "{tiles} makes {made} of the {} from {from} to {to}.",
        counted(targets.count(), "target")
    )
}

/// `952 has 2 solutions and is hard, rated 0.03.`, of a target that `spectrum` covers.
pub fn picked_out(spectrum: &RatedSpectrum, target: Target) -> String {
    match (spectrum.counts().solutions(target), spectrum.rating(target)) {
        (Some(solutions), Some(rating)) => format!(
            "{target} has {} and is {}, rated {:.2}.",
            counted(solutions, "solution"),
            Difficulty::of(Some(rating)),
            rating.get()
        ),
        _ if spectrum.counts().is_solvable(target) => format!("{target} is solvable."),
        _ => format!("{target} is impossible."),
    }
}

/// A few words for each house rule in force, such as `use every tile`, `use 9`, `at most 4 tiles`,
/// `no × or ÷` and `fractions allowed`.
pub fn rule_labels(rules: &Rules) -> Vec<String> {
    let mut labels = Vec::new();
    if rules.use_all {
        labels.push("use every tile".to_owned());
    } else if !rules.require.is_empty() {
        labels.push(format!("use {}", series(&rules.require, "and")));
    }
    if let Some(at_most) = rules.at_most {
        labels.push(format!("at most {}", counted(at_most, "tile")));
    }
    if !rules.without.is_empty() {
        let banned = Op::ALL.into_iter().filter(|&op| !rules.allows(op));
        labels.push(format!("no {}", series(banned.map(|op| format!("{op:#}")), "or")));
    }
    if rules.fractions {
        labels.push("fractions allowed".to_owned());
    }
    labels
}

/// `House rules: use every tile; fractions allowed.`, unless the rules are the usual ones.
pub fn house_rules(rules: &Rules) -> Option<String> {
    let labels = rule_labels(rules);
    (!labels.is_empty()).then(|| format!("House rules: {}.", labels.join("; ")))
}
