//! How a person would find a solution. Every number in the reasons is worked out from the working,
//! and their wording is in `prose::route`.

use super::model::{Split, habit_cost};
use crate::game::{Kind, Op, Round, Shape, Step, Target, Term, Value, Working};
use crate::verifier::Answer;

/// The solution, or closest working, that a person is likeliest to find, with the thinking that
/// leads to it.
///
/// ```
/// use countdown_explorer::difficulty::Route;
/// use countdown_explorer::{game::Rules, verifier::solve_all};
///
/// let round = "100 2 5 9 8 4 710".parse()?;
/// let route = Route::of(&round, &solve_all(&round, &Rules::default())?);
/// assert_eq!(route.working().to_string(), "100 * 8 - 9 * 5 * 2");
/// assert_eq!(route.reasons()[0].to_string(), "Get near: 100 × 8 = 800, which is 90 too many.");
/// assert_eq!(route.hints()[0].to_string(), "Get near with 100 × 8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    target: Target,
    working: Working,
    index: usize,
}

impl Route {
    /// The likeliest of the workings in `answer`, which answers `round` under any rules. Give it
    /// all of them, from [`solve_all`](crate::verifier::solve_all).
    pub fn of(round: &Round, answer: &Answer) -> Self {
        let costs = answer.workings().iter().map(|working| habit_cost(round, working));
        // Of equals, this takes the first, which is the simplest.
        let least = costs.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
        let (index, _) = least.expect("an answer has a working");
        Self { target: round.target, working: answer.workings()[index].clone(), index }
    }

    /// The working that it comes to.
    pub fn working(&self) -> &Working {
        &self.working
    }

    /// Where that stands among the answer's workings, counting from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The thinking, a sentence at a time, from the target down to the tiles.
    pub fn reasons(&self) -> Vec<Reason> {
        let Self { target, working, .. } = self;
        let mut reasons = Reasons::default();
        if working.value() != Value::of(target.get()) {
            reasons.0.push(Reason::Settle { target: *target, closest: working.value() });
        }
        if goes_round_a_ban(working) {
            reasons.0.extend(working.steps().into_iter().rev().map(Reason::WorkBack));
        } else {
            reasons.explain(working, false);
        }
        reasons.0
    }

    /// The working's steps, grouped as the reasons group them.
    pub fn steps(&self) -> Vec<Step> {
        let working = &self.working;
        if goes_round_a_ban(working) { working.steps() } else { natural_steps(working) }
    }

    /// What to give away, one at a time: the ideas, and then the steps. There is always one.
    pub fn hints(&self) -> Vec<Hint> {
        let ideas = self.reasons().into_iter().filter(Reason::is_idea).map(Hint::Idea);
        ideas.chain(self.steps().into_iter().map(Hint::Step)).collect()
    }
}

/// Its `working`, and its `reasons` as sentences.
#[cfg(feature = "serde")]
impl serde::Serialize for Route {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Written<'a> {
            working: &'a Working,
            reasons: Vec<String>,
        }
        let reasons = self.reasons().iter().map(Reason::to_string).collect();
        Written { working: &self.working, reasons }.serialize(serializer)
    }
}

/// One thought on the way to a solution. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// "831 cannot be made, so aim for 830."
    Settle {
        /// The round's target.
        target: Target,
        /// What the route comes to instead.
        closest: Value,
    },
    /// "100 is one of the tiles."
    Tile(Value),
    /// "No multiplying is needed: 75 + 25 + 2 = 102."
    AddUp(Working),
    /// "Start from 100, which is 37 short."
    StartFrom {
        /// The tile to start from.
        tile: Value,
        /// The number being made.
        goal: Value,
        /// Whether that is only a part of the route, so that the sentence must name it.
        is_part: bool,
    },
    /// "Get near: 100 × 8 = 800, which is 90 too many."
    GetNear {
        /// The multiplication, or now and then a division.
        step: Step,
        /// The number being made.
        goal: Value,
        /// Whether that is only a part of the route, so that the sentence must name it.
        is_part: bool,
    },
    /// "Split the multiplication to take off 6 × 8 = 48: (75 − 6) × 8 = 552, which is 10 short."
    Split {
        /// What is done to the round number first: `75 − 6 = 69`.
        adjustment: Step,
        /// What that does to the product: `6 × 8 = 48`.
        effect: Step,
        /// The product.
        result: Value,
        /// The number being made.
        goal: Value,
    },
    /// "Make 90 from the rest: 9 × 5 × 2."
    MakeDifference(Working),
    /// "Add the 7.", or "Take away 9 × 5, then 3."
    Finish(Vec<Term>),
    /// "812 is 14 × 58.", or any other last step, read from its result.
    WorkBack(Step),
    /// "Make 58: 50 + 8."
    Make(Working),
    /// "So 127 is needed." The reasons that follow are about that.
    Needs(Value),
    /// "Now go back to the 762.", once a part of it has been made.
    BackTo(Value),
    /// "Use up the rest: multiply by 7 − 6, which is 1."
    UseUp {
        /// Times or divide.
        op: Op,
        /// Tiles that come to 1.
        one: Working,
    },
}

impl Reason {
    /// Whether it says how to go about the round, and is not just arithmetic.
    fn is_idea(&self) -> bool {
        !matches!(self, Self::Make(_) | Self::Finish(_) | Self::Needs(_) | Self::BackTo(_))
    }
}

/// Something to give away to a player who is stuck. It prints as a phrase, with no full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A reason, without its arithmetic: "Get near with 100 × 8".
    Idea(Reason),
    /// A step: "100 × 8 = 800".
    Step(Step),
}

/// A part with more tiles than this gets reasons of its own, and is not just written out.
const SEEN_AT_A_GLANCE: usize = 3;

/// The steps of `working`, with each sum and product cut where a person would cut it.
fn natural_steps(working: &Working) -> Vec<Step> {
    let last_step = match working.shape() {
        Shape::Tile(_) => return Vec::new(),
        Shape::Sum(terms) if are_tiles(terms) => return working.steps(),
        Shape::Sum(terms) => match LastStep::of_sum(working) {
            Some(last_step) => last_step,
            None => return steps_in_turn(terms),
        },
        Shape::Product(factors) => LastStep::of_product(factors),
    };
    [natural_steps(&last_step.left), natural_steps(&last_step.right), vec![last_step.step()]]
        .concat()
}

/// The steps of a sum whose terms are taken one at a time.
fn steps_in_turn(terms: &[Term]) -> Vec<Step> {
    let mut steps = natural_steps(&terms[0].working);
    let mut total = terms[0].working.value();
    for Term { inverted, working } in &terms[1..] {
        steps.extend(natural_steps(working));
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

/// The reasons of a route, as they are gathered.
#[derive(Default)]
struct Reasons(Vec<Reason>);

impl Reasons {
    /// Explains `working`, which `is_part` of the route or else the whole of it.
    fn explain(&mut self, working: &Working, is_part: bool) {
        match working.shape() {
            Shape::Tile(_) => self.0.push(Reason::Tile(working.value())),
            Shape::Sum(terms) if are_tiles(terms) => {
                self.0.push(Reason::AddUp(working.clone()));
            }
            Shape::Sum(terms) => {
                self.get_near(&terms[0].working, working.value(), is_part);
                match LastStep::of_sum(working) {
                    Some(LastStep { right, .. }) if right.size() > 1 => {
                        self.0.push(Reason::MakeDifference(right));
                    }
                    _ => self.0.push(Reason::Finish(terms[1..].to_vec())),
                }
            }
            Shape::Product(factors) => {
                let last_step = LastStep::of_product(factors);
                if last_step.right.value() == Value::of(1) {
                    self.explain(&last_step.left, is_part);
                    self.0.push(Reason::UseUp { op: last_step.op, one: last_step.right });
                } else if !self.split(working, &last_step, working.value(), is_part) {
                    self.factorise(&last_step);
                }
            }
        }
    }

    /// Explains the `opening` of a sum that comes to `goal`.
    fn get_near(&mut self, opening: &Working, goal: Value, is_part: bool) {
        let Shape::Product(factors) = opening.shape() else {
            return self.0.push(Reason::StartFrom { tile: opening.value(), goal, is_part });
        };
        let last_step = LastStep::of_product(factors);
        if !self.split(opening, &last_step, goal, is_part) {
            self.0.push(Reason::GetNear { step: last_step.step(), goal, is_part });
            self.make(&[&last_step.left, &last_step.right], Some(opening.value()));
        }
    }

    /// Explains `product` as a split multiplication, if it is one that starts near `goal`.
    fn split(
        &mut self,
        product: &Working,
        last_step: &LastStep,
        goal: Value,
        is_part: bool,
    ) -> bool {
        let Some(Split { base, adjusted, .. }) = Split::of(product) else { return false };
        let (before, after) = (base.value(), adjusted.value());
        let multiplier = last_step.right.value();
        let is_near =
            |unsplit| unsplit != goal && goal.distance(unsplit).is_some_and(|it| it < before);
        if last_step.op != Op::Multiply
            || last_step.left != *adjusted
            || !before.apply(Op::Multiply, multiplier).is_some_and(is_near)
        {
            return false;
        }
        let unsplit = step(before, Op::Multiply, multiplier);
        self.0.push(Reason::GetNear { step: unsplit, goal, is_part });
        self.make(&[base, &last_step.right], Some(unsplit.result));
        let change = step(before.max(after), Op::Subtract, before.min(after)).result;
        self.0.push(Reason::Split {
            adjustment: step(before, Kind::Sum.op(after < before), change),
            effect: step(change, Op::Multiply, multiplier),
            result: product.value(),
            goal,
        });
        let unfinished = Some(product.value()).filter(|&value| value != goal);
        match LastStep::of_sum(adjusted) {
            Some(LastStep { right, .. }) => self.make(&[&right], unfinished),
            None => self.0.push(Reason::Make(adjusted.clone())),
        }
        true
    }

    fn factorise(&mut self, last_step: &LastStep) {
        let Step { a, op, b, .. } = last_step.step();
        // One says "812 is 14 times 58", with the smaller factor first.
        let (a, b) = if op == Op::Multiply { (b, a) } else { (a, b) };
        self.0.push(Reason::WorkBack(step(a, op, b)));
        self.make(&[&last_step.left, &last_step.right], None);
    }

    /// Says how `parts` are made, the short ones first. A long one is a thought of its own, and
    /// the listener is then led back to the `unfinished` number that it interrupted.
    fn make(&mut self, parts: &[&Working], unfinished: Option<Value>) {
        let (long, short): (Vec<&Working>, Vec<_>) = parts.iter().partition(|part| is_long(part));
        for part in short.into_iter().filter(|part| part.size() > 1) {
            self.0.push(Reason::Make(part.clone()));
        }
        for part in &long {
            self.0.push(Reason::Needs(part.value()));
            self.explain(part, true);
        }
        if !long.is_empty() {
            self.0.extend(unfinished.map(Reason::BackTo));
        }
    }
}

/// Whether `part` needs reasons of its own.
fn is_long(part: &Working) -> bool {
    part.size() > SEEN_AT_A_GLANCE
        && part.value().whole().is_some()
        && part.run().is_some_and(|(_, terms)| !are_tiles(terms))
}

/// A working cut in two where a person would cut it, with the step that joins the two.
struct LastStep {
    left: Working,
    op: Op,
    right: Working,
}

impl LastStep {
    /// A product as its largest factor times the rest. Where the rest would be a fraction, a smaller
    /// factor is tried, then dividing by the rest, and last of all by just one of them.
    fn of_product(factors: &[Term]) -> Self {
        let upright = factors.iter().filter(|factor| !factor.inverted).count();
        let apart = |at: usize| {
            let others = [&factors[..at], &factors[at + 1..]].concat();
            Working::of_terms(Kind::Product, &others).expect("a working never divides by zero")
        };
        if upright > 1 {
            for (at, factor) in factors[..upright].iter().enumerate() {
                let right = apart(at);
                if right.value().whole().is_some() {
                    return Self { left: factor.working.clone(), op: Op::Multiply, right };
                }
            }
            if let Some(right) = gathered(Kind::Product, &factors[1..], true)
                && right.value().whole().is_some()
            {
                return Self { left: factors[0].working.clone(), op: Op::Divide, right };
            }
        }
        let last = factors.len() - 1;
        let Term { inverted, working } = &factors[last];
        Self { left: apart(last), op: Kind::Product.op(*inverted), right: working.clone() }
    }

    /// A sum as its largest term, plus or minus what the rest come to.
    ///
    /// `None` if they come to nothing, or are several that are all taken away: gathering those
    /// would take an addition that the working does not have, and that the rules may ban.
    fn of_sum(sum: &Working) -> Option<Self> {
        let Shape::Sum([first, rest @ ..]) = sum.shape() else { return None };
        let left = first.working.clone();
        if sum.value() == left.value() || rest.len() > 1 && rest[0].inverted {
            return None;
        }
        let is_less = sum.value() < left.value();
        let right = gathered(Kind::Sum, rest, is_less)?;
        Some(Self { left, op: Kind::Sum.op(is_less), right })
    }

    /// The step itself. A multiplication has its larger number first.
    fn step(&self) -> Step {
        let (a, b) = (self.left.value(), self.right.value());
        if self.op == Op::Multiply && a < b { step(b, self.op, a) } else { step(a, self.op, b) }
    }
}

/// Some terms as if in a bracket. If that is taken away or divided by, their signs are reversed.
fn gathered(kind: Kind, terms: &[Term], is_inverted: bool) -> Option<Working> {
    let within = |term: &Term| Term { inverted: term.inverted != is_inverted, ..term.clone() };
    Working::of_terms(kind, &Vec::from_iter(terms.iter().map(within)))
}

/// `a op b`, for numbers that are parts of one working.
fn step(a: Value, op: Op, b: Value) -> Step {
    Step { a, op, b, result: a.apply(op, b).expect("parts of a working can be joined") }
}
