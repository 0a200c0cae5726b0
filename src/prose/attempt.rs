//! Sentences that teach the notation.

use super::numbers::distance;
use super::passage::Line;
use crate::game::{Op, Target, Working};
use crate::notation::{Attempt, Symbol};

/// The notation's letters, and what each means.
pub const LETTERS: [(char, &str); 4] = [
    ('p', Op::Add.name()),
    ('m', Op::Subtract.name()),
    ('t', Op::Multiply.name()),
    ('d', Op::Divide.name()),
];

/// The order in which an attempt is worked out, in a phrase to follow [`LETTERS`].
pub const ORDER_OF_WORK: &str = "letters first; strictly left to right";

const ZERO_IS_DROPPED: &str = "Without the part that comes to 0:";

/// A symbol and what it does: `p plus`.
pub fn symbol(symbol: Symbol) -> String {
    format!("{} {}", symbol.to_char(), symbol.op().name())
}

/// The way from a hit in the notation to its `solution`.
pub(super) fn path(attempt: Attempt, solution: &Working) -> Vec<Line> {
    let mut lines = vec![Line::Attempt(attempt), Line::Reading(attempt)];
    let Some(working) = attempt.working() else { return lines };
    if drops_a_zero(attempt, &working) {
        lines.push(Line::Aside(ZERO_IS_DROPPED.to_owned()));
    } else if attempt.value().is_some_and(i64::is_negative) {
        lines.push(Line::Aside("A negative counts too. Turned round:".to_owned()));
    }
    if *solution != working {
        lines.extend([Line::Working(working), Line::Aside("which shortens to".to_owned())]);
    }
    lines.push(Line::Solution(solution.clone()));
    lines
}

/// An attempt worked out in full: each group, then the signs, and then what it is worth.
pub fn inspection(attempt: Attempt, target: Target) -> Vec<Line> {
    let mut lines = vec![Line::Attempt(attempt), Line::Reading(attempt)];
    let groups = attempt.groups();
    let mut worked = Vec::new();
    for group in &groups {
        if group.letters.symbols().next().is_some() {
            worked.push(Line::Steps(Some(group.letters), group.letters.steps()));
        }
    }
    let signs = if groups.len() > 1 { attempt.steps() } else { Vec::new() };
    let signs_heading = if worked.is_empty() {
        "The signs, left to right"
    } else {
        "Then the signs, left to right"
    };
    if !worked.is_empty() {
        lines.push(Line::Heading("First the letters, left to right".to_owned()));
        lines.extend(worked);
    }
    if !signs.is_empty() {
        lines.extend([Line::Heading(signs_heading.to_owned()), Line::Steps(None, signs)]);
    }
    lines.extend(worth(attempt, target));
    lines
}

fn worth(attempt: Attempt, target: Target) -> Vec<Line> {
    let steps = attempt.groups().into_iter().flat_map(|group| group.letters.steps());
    if let Some(step) = steps.into_iter().find(|step| step.result.integer().is_none()) {
        let division = format!("{} ÷ {}", step.a, step.b);
        return vec![Line::Notice(format!("Void: {division} is not whole, so it cannot count."))];
    }
    let (Some(value), Some(working)) = (attempt.value(), attempt.working()) else {
        return vec![Line::Notice("It comes to 0, which cannot count.".to_owned())];
    };
    let how = match value {
        _ if drops_a_zero(attempt, &working) => ZERO_IS_DROPPED,
        ..0 => "Subtract the other way round:",
        _ => "As a player would write it:",
    };
    let verdict = match target.away(value.unsigned_abs()) {
        0 => "That hits the target.".to_owned(),
        away => format!("That is {} from {target}.", distance(away)),
    };
    vec![Line::Heading(how.to_owned()), Line::Working(working), Line::Notice(verdict)]
}

fn drops_a_zero(attempt: Attempt, working: &Working) -> bool {
    working.size() < attempt.tiles().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_that_comes_to_zero_is_not_dropped_in_silence() {
        let attempt: Attempt = "2p3-4-1-100".parse().unwrap();
        let solution = attempt.working().unwrap();
        for lines in [path(attempt, &solution), inspection(attempt, Target::new(100).unwrap())] {
            assert!(lines.iter().any(|line| line.to_string() == ZERO_IS_DROPPED));
        }
    }
}
