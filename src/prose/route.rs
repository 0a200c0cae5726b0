//! Sentences about how hard a round is, and how a person would find a solution. Every number
//! in them is worked out from the working.

use std::fmt::{self, Display};

use super::numbers::uncertain;
use super::{counted, pretty_equation};
use crate::difficulty::model::Split;
use crate::difficulty::{Difficulty, LastStep, Rating, Route, are_tiles, goes_round_a_ban};
use crate::game::{Kind, Op, Shape, Step, Term, Value, Working};

/// `hard: 1 solution, and a contestant's chance is 3.8 %`, or `impossible`. It follows "965 is".
pub fn how_hard(rating: Option<Rating>, solutions: impl itoa::Integer) -> String {
    let difficulty = Difficulty::of(rating);
    let Some(rating) = rating else { return difficulty.to_string() };
    let chance = uncertain(rating.get());
    format!(
        "{difficulty}: {}, and a contestant's chance is {chance}",
        counted(solutions, "solution")
    )
}

/// `How to find it: 100 × 8 − 9 × 5 × 2 = 710`.
pub fn how_to_find(route: &Route) -> String {
    format!("How to find it: {}", pretty_equation(route.working()))
}

impl Route {
    /// The thinking, a sentence at a time, from the target down to the tiles.
    pub fn reasons(&self) -> Vec<String> {
        Thinking::of(self).reasons
    }

    /// What to give away, one at a time: the ideas without their arithmetic, and then the steps.
    /// There is always one. Each is a phrase, with no full stop.
    pub fn hints(&self) -> Vec<String> {
        let steps = self.steps().into_iter().map(|step| format!("{step:#}"));
        Thinking::of(self).ideas.into_iter().chain(steps).collect()
    }
}

/// Its `working` and its `reasons`.
#[cfg(feature = "serde")]
impl serde::Serialize for Route {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Written<'a> {
            working: &'a Working,
            reasons: Vec<String>,
        }
        Written { working: self.working(), reasons: self.reasons() }.serialize(serializer)
    }
}

/// A part with more tiles than this gets reasons of its own, and is not just written out.
const SEEN_AT_A_GLANCE: usize = 3;

/// The reasons of a route, and the ideas among them, as they are gathered.
#[derive(Default)]
struct Thinking {
    reasons: Vec<String>,
    ideas: Vec<String>,
}

impl Thinking {
    fn of(route: &Route) -> Self {
        let (mut thinking, target, working) = (Self::default(), route.target, route.working());
        if working.value() != Value::of(target.get()) {
            let settle = format!("{target} cannot be made, so aim for {}", working.value());
            thinking.idea(&settle, &settle);
        }
        if goes_round_a_ban(working) {
            working.steps().into_iter().rev().for_each(|step| thinking.work_back(step));
        } else {
            thinking.explain(working, false);
        }
        thinking
    }

    /// Adds a reason that is just arithmetic.
    fn say(&mut self, reason: impl Display) {
        self.reasons.push(format!("{reason}."));
    }

    /// Adds a reason that says how to go about the round, with the `hint` that stands for it.
    fn idea(&mut self, hint: &str, reason: impl Display) {
        self.ideas.push(hint.to_owned());
        self.say(reason);
    }

    /// Explains `working`, which `is_part` of the route or else the whole of it.
    fn explain(&mut self, working: &Working, is_part: bool) {
        let goal = working.value();
        match working.shape() {
            Shape::Tile(_) => {
                self.idea("One tile is enough", format!("{goal} is one of the tiles"));
            }
            Shape::Sum(terms) if are_tiles(terms) => {
                let hint = "No multiplying is needed";
                self.idea(hint, format!("{hint}: {working:#} = {goal}"));
            }
            Shape::Sum(terms) => {
                self.open(&terms[0].working, goal, is_part);
                match LastStep::of_sum(working) {
                    Some(LastStep { right, .. }) if right.size() > 1 => {
                        let hint = format!("Make {} from the rest", right.value());
                        self.idea(&hint, format!("{hint}: {right:#}"));
                    }
                    _ => self.say(fmt::from_fn(|f| finish(f, &terms[1..]))),
                }
            }
            Shape::Product(factors) => {
                let last_step = LastStep::of_product(factors);
                if last_step.right.value() == Value::of(1) {
                    self.explain(&last_step.left, is_part);
                    self.use_up(last_step.op, &last_step.right);
                } else if !self.split(working, &last_step, goal, is_part) {
                    // One says "812 is 14 times 58", with the smaller factor first.
                    let step @ Step { a, op, b, .. } = last_step.step();
                    self.work_back(if op == Op::Multiply { Step::of(b, op, a) } else { step });
                    self.make(&[&last_step.left, &last_step.right], None);
                }
            }
        }
    }

    /// Explains the `opening` of a sum that comes to `goal`.
    fn open(&mut self, opening: &Working, goal: Value, is_part: bool) {
        let Shape::Product(factors) = opening.shape() else {
            let hint = format!("{} {opening}", start_from(goal, is_part));
            return self.idea(&hint, format!("{hint}{}", miss(opening.value(), goal)));
        };
        let last_step = LastStep::of_product(factors);
        if !self.split(opening, &last_step, goal, is_part) {
            self.get_near(last_step.step(), goal, is_part);
            self.make(&[&last_step.left, &last_step.right], Some(opening.value()));
        }
    }

    /// "Get near: 100 × 8 = 800, which is 90 too many."
    fn get_near(&mut self, step: Step, goal: Value, is_part: bool) {
        let (sum, miss) = (sum(step), miss(step.result, goal));
        if is_far(step.result, goal) {
            let start = start_from(goal, is_part);
            return self.idea(&format!("{start} {sum}"), format!("{start} {step:#}{miss}"));
        }
        let get = match (step.result == goal, is_part) {
            (true, true) => format!("Get to {goal}"),
            (true, false) => "Get there".to_owned(),
            (false, true) => format!("Get near {goal}"),
            (false, false) => "Get near".to_owned(),
        };
        self.idea(&format!("{get} with {sum}"), format!("{get}: {step:#}{miss}"));
    }

    /// Explains `product` as a split multiplication, if it is one that starts near `goal`.
    fn split(&mut self, product: &Working, last: &LastStep, goal: Value, is_part: bool) -> bool {
        let Some(Split { base, adjusted, .. }) = Split::of(product) else { return false };
        let (before, after, multiplier) = (base.value(), adjusted.value(), last.right.value());
        let is_near =
            |unsplit| unsplit != goal && goal.distance(unsplit).is_some_and(|it| it < before);
        if last.op != Op::Multiply
            || last.left != *adjusted
            || !before.apply(Op::Multiply, multiplier).is_some_and(is_near)
        {
            return false;
        }
        let unsplit = Step::of(before, Op::Multiply, multiplier);
        self.get_near(unsplit, goal, is_part);
        self.make(&[base, &last.right], Some(unsplit.result));

        let change = Step::of(before.max(after), Op::Subtract, before.min(after)).result;
        let verb = if after < before { "take off" } else { "put on" };
        let effect = Step::of(change, Op::Multiply, multiplier);
        let bracket = sum(Step::of(before, Kind::Sum.op(after < before), change));
        let (times, result) = (multiplier.as_operand(), product.value());
        let outcome = format!("({bracket}) × {times} = {result}{}", miss(result, goal));
        let reason = format!("Split the multiplication to {verb} {effect:#}: {outcome}");
        self.idea(&format!("Change the {before} before you multiply"), reason);
        match LastStep::of_sum(adjusted) {
            Some(change) => self.make(&[&change.right], (result != goal).then_some(result)),
            None => self.say(format!("Make {after}: {adjusted:#}")),
        }
        true
    }

    /// "812 is 14 × 58.", or any other last step, read from its result.
    fn work_back(&mut self, step: Step) {
        let reason = format!("{} is {}", step.result, sum(step));
        self.idea(&reason, &reason);
    }

    /// Multiplies or divides by tiles that come to `one`.
    fn use_up(&mut self, op: Op, one: &Working) {
        let verb = if op == Op::Divide { "divide" } else { "multiply" };
        let reason = match one.size() {
            1 => format!("Use up the 1: {verb} by it"),
            _ => format!("Use up the rest: {one:#} = 1, and {verb} by that"),
        };
        self.idea("Use up the rest as a 1", reason);
    }

    /// Says how `parts` are made, the short ones first. A long one is a thought of its own, and
    /// the listener is then led back to the `unfinished` number that it interrupted.
    fn make(&mut self, parts: &[&Working], unfinished: Option<Value>) {
        let (long, short): (Vec<&Working>, Vec<_>) = parts.iter().partition(|part| is_long(part));
        for part in short.into_iter().filter(|part| part.size() > 1) {
            self.say(format!("Make {}: {part:#}", part.value()));
        }
        for part in &long {
            self.say(format!("So {} is needed", part.value()));
            self.explain(part, true);
        }
        if let Some(number) = unfinished.filter(|_| !long.is_empty()) {
            self.say(format!("Now go back to the {number}"));
        }
    }
}

/// Whether `part` needs reasons of its own.
fn is_long(part: &Working) -> bool {
    part.size() > SEEN_AT_A_GLANCE
        && part.value().whole().is_some()
        && part.run().is_some_and(|(_, terms)| !are_tiles(terms))
}

/// Whether `value` misses `goal` by more than a third of it, which nobody would call near.
fn is_far(value: Value, goal: Value) -> bool {
    let thrice = value.distance(goal).and_then(|away| away.apply(Op::Multiply, Value::of(3)));
    thrice.is_none_or(|thrice| thrice > goal)
}

fn start_from(goal: Value, is_part: bool) -> String {
    if is_part { format!("For {goal}, start from") } else { "Start from".to_owned() }
}

/// `, which is 90 too many`, or nothing if `value` is the goal.
fn miss(value: Value, goal: Value) -> String {
    match value.distance(goal) {
        Some(away) if value > goal => format!(", which is {away} too many"),
        Some(away) if value < goal => format!(", which is {away} short"),
        _ => String::new(),
    }
}

/// "Add the 7", or "Take away 9 × 5, then 3".
fn finish(f: &mut fmt::Formatter<'_>, terms: &[Term]) -> fmt::Result {
    f.write_str(if terms[0].inverted { "Take away" } else { "Add" })?;
    if terms.len() == 1 && terms[0].working.size() == 1 {
        f.write_str(" the")?;
    }
    write!(f, " {:#}", terms[0].working)?;
    for (before, term) in terms.iter().zip(&terms[1..]) {
        let verb = if term.inverted && !before.inverted { "take away " } else { "" };
        write!(f, ", then {verb}{:#}", term.working)?;
    }
    Ok(())
}

/// A step without its result.
fn sum(step: Step) -> String {
    format!("{} {:#} {}", step.a.as_operand(), step.op, step.b.as_operand())
}
