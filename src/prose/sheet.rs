//! Sentences about a sheet of rounds.

use super::{counted, distance, pretty_equation};
use crate::difficulty::Order;
use crate::game::{Op, Seed, series};
use crate::verifier::Answer;

/// What stands for the answer to a round in which the rules allow no working at all.
pub const NO_WORKING: &str = "impossible: no working keeps the rules";

/// `Countdown numbers: 20 rounds, seed 1`.
pub fn heading(order: &Order, seed: Seed) -> String {
    format!("Countdown numbers: {}, seed {seed}", counted(order.count, "round"))
}

/// What to do, with every house rule: `Make the target with + − ×, using each tile at most once.`
pub fn instruction(order: &Order) -> String {
    let rules = &order.rules;
    let allowed = Op::ALL.into_iter().filter(|&op| rules.allows(op));
    let signs = Vec::from_iter(allowed.map(|op| format!("{op:#}"))).join(" ");
    let mut sentences = vec![match (signs.is_empty(), rules.use_all) {
        (true, _) => "Find the target among the tiles.".to_owned(),
        (false, true) => format!("Make the target with {signs}, using every tile exactly once."),
        (false, false) => format!("Make the target with {signs}, using each tile at most once."),
    }];
    if let Some(at_most) = rules.at_most.filter(|&at_most| at_most < order.tiles.most()) {
        sentences.push(format!("Use {} at most.", counted(at_most, "tile")));
    }
    if !rules.use_all && !rules.require.is_empty() {
        sentences.push(format!("You must use {}.", series(&rules.require, "and")));
    }
    if rules.fractions {
        sentences.push("Fractions, zero and negative numbers are allowed on the way.".to_owned());
    }
    sentences.join(" ")
}

/// `100 × 6 + 2 = 602`, or `impossible, 1 away: (25 + 1) × 10 × 3 + 50 = 830`.
pub fn answer(answer: &Answer) -> String {
    let equation = pretty_equation(answer.simplest());
    match answer.away() {
        0 => equation,
        away => format!("impossible, {}: {equation}", distance(away)),
    }
}
