//! Telling a working as a person would think it. Every number told is worked out from the working.

use super::Reason;
use super::parting::{Parting, distance, step};
use crate::difficulty::model::Split;
use crate::game::{Kind, Op, Shape, Step, Target, Term, Value, Working};

/// A part with more tiles than this gets reasons of its own, and is not just written out.
const SEEN_AT_A_GLANCE: usize = 3;

pub(super) fn reasons(target: Target, working: &Working) -> Vec<Reason> {
    let mut telling = Telling::default();
    if working.value() != Value::of(target.get()) {
        telling.reasons.push(Reason::Settle { target, closest: working.value() });
    }
    if goes_round_a_ban(working) {
        telling.reasons.extend(working.steps().into_iter().rev().map(Reason::WorkBack));
        return telling.reasons;
    }
    telling.tell(working, false);
    telling.reasons
}

pub(super) fn steps(working: &Working) -> Vec<Step> {
    if goes_round_a_ban(working) { working.steps() } else { steps_as_parted(working) }
}

fn steps_as_parted(working: &Working) -> Vec<Step> {
    let parting = match working.shape() {
        Shape::Tile(_) => return Vec::new(),
        Shape::Sum(terms) if are_tiles(terms) => return working.steps(),
        Shape::Sum(terms) => match Parting::of_sum(working) {
            Some(parting) => parting,
            None => return steps_in_turn(terms),
        },
        Shape::Product(factors) => Parting::of_product(factors),
    };
    [steps_as_parted(&parting.left), steps_as_parted(&parting.right), vec![parting.step()]].concat()
}

fn steps_in_turn(terms: &[Term]) -> Vec<Step> {
    let mut steps = steps_as_parted(&terms[0].working);
    let mut total = terms[0].working.value();
    for Term { inverted, working } in &terms[1..] {
        steps.extend(steps_as_parted(working));
        let next = step(total, Kind::Sum.op(*inverted), working.value());
        total = next.result;
        steps.push(next);
    }
    steps
}

/// Whether it adds by taking away, as `10 − (5 − 2)` does where plus is banned, or multiplies by
/// dividing. Its sums and products are then no guide to what may be said, and only its steps are.
fn goes_round_a_ban(working: &Working) -> bool {
    fn combines(working: &Working, kind: Kind) -> bool {
        working.run().is_some_and(|(own, terms)| {
            own == kind && !terms[1].inverted || terms.iter().any(|it| combines(&it.working, kind))
        })
    }
    let mut ops = Vec::new();
    working.each_chained_step(&mut |step| ops.push(step.op));
    [Op::Add, Op::Multiply].into_iter().any(|op| combines(working, op.kind()) && !ops.contains(&op))
}

fn are_tiles(terms: &[Term]) -> bool {
    terms.iter().all(|term| term.working.size() == 1)
}

#[derive(Default)]
struct Telling {
    reasons: Vec<Reason>,
}

impl Telling {
    fn tell(&mut self, working: &Working, is_part: bool) {
        match working.shape() {
            Shape::Tile(_) => self.reasons.push(Reason::Tile(working.value())),
            Shape::Sum(terms) if are_tiles(terms) => {
                self.reasons.push(Reason::AddUp(working.clone()));
            }
            Shape::Sum(terms) => {
                self.get_near(&terms[0].working, working.value(), is_part);
                match Parting::of_sum(working) {
                    Some(Parting { right, .. }) if right.size() > 1 => {
                        self.reasons.push(Reason::MakeDifference(right));
                    }
                    _ => self.reasons.push(Reason::Finish(terms[1..].to_vec())),
                }
            }
            Shape::Product(factors) => {
                let parting = Parting::of_product(factors);
                if parting.right.value() == Value::of(1) {
                    self.tell(&parting.left, is_part);
                    self.reasons.push(Reason::UseUp { op: parting.op, one: parting.right });
                } else if !self.split(working, &parting, working.value(), is_part) {
                    self.factorise(&parting);
                }
            }
        }
    }

    fn get_near(&mut self, opening: &Working, goal: Value, is_part: bool) {
        let Shape::Product(factors) = opening.shape() else {
            return self.reasons.push(Reason::StartFrom { tile: opening.value(), goal, is_part });
        };
        let parting = Parting::of_product(factors);
        if !self.split(opening, &parting, goal, is_part) {
            self.reasons.push(Reason::GetNear { step: parting.step(), goal, is_part });
            self.make(&[&parting.left, &parting.right], Some(opening.value()));
        }
    }

    /// Tells `product` as a split multiplication, if it is one that starts near `goal`.
    fn split(&mut self, product: &Working, parting: &Parting, goal: Value, is_part: bool) -> bool {
        let Some(Split { base, adjusted, .. }) = Split::of(product) else { return false };
        let (before, after) = (base.value(), adjusted.value());
        let multiplier = parting.right.value();
        let is_near = |pitch| pitch != goal && distance(pitch, goal).is_some_and(|it| it < before);
        if parting.op != Op::Multiply
            || parting.left != *adjusted
            || !before.apply(Op::Multiply, multiplier).is_some_and(is_near)
        {
            return false;
        }
        let pitch = step(before, Op::Multiply, multiplier);
        self.reasons.push(Reason::GetNear { step: pitch, goal, is_part });
        self.make(&[base, &parting.right], Some(pitch.result));
        let change = step(before.max(after), Op::Subtract, before.min(after)).result;
        self.reasons.push(Reason::Split {
            adjustment: step(before, Kind::Sum.op(after < before), change),
            effect: step(change, Op::Multiply, multiplier),
            result: product.value(),
            goal,
        });
        let unfinished = Some(product.value()).filter(|&value| value != goal);
        match Parting::of_sum(adjusted) {
            Some(Parting { right, .. }) => self.make(&[&right], unfinished),
            None => self.reasons.push(Reason::Make(adjusted.clone())),
        }
        true
    }

    fn factorise(&mut self, parting: &Parting) {
        let Step { a, op, b, .. } = parting.step();
        // One says "812 is 14 times 58", with the smaller factor first.
        let (a, b) = if op == Op::Multiply { (b, a) } else { (a, b) };
        self.reasons.push(Reason::WorkBack(step(a, op, b)));
        self.make(&[&parting.left, &parting.right], None);
    }

    /// Says how `parts` are made, the short ones first. A long one is a thought of its own, and
    /// the listener is then led back to the `unfinished` number that it interrupted.
    fn make(&mut self, parts: &[&Working], unfinished: Option<Value>) {
        let (long, short): (Vec<&Working>, Vec<_>) = parts.iter().partition(|part| is_long(part));
        for part in short.into_iter().filter(|part| part.size() > 1) {
            self.reasons.push(Reason::Make(part.clone()));
        }
        for part in &long {
            self.reasons.push(Reason::Needs(part.value()));
            self.tell(part, true);
        }
        if !long.is_empty() {
            self.reasons.extend(unfinished.map(Reason::BackTo));
        }
    }
}

fn is_long(part: &Working) -> bool {
    part.size() > SEEN_AT_A_GLANCE
        && part.value().whole().is_some()
        && part.run().is_some_and(|(_, terms)| !are_tiles(terms))
}
