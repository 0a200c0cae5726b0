//! How a person would find a solution. Its reasons and hints are in `prose::route`.

use super::model::habit_cost;
use crate::game::{Kind, Op, Round, Shape, Step, Target, Term, Working};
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
/// assert_eq!(route.reasons()[0], "Get near: 100 × 8 = 800, which is 90 too many.");
/// assert_eq!(route.hints()[0], "Get near with 100 × 8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) target: Target,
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

    /// The working's steps, grouped as the reasons group them.
    pub fn steps(&self) -> Vec<Step> {
        let working = &self.working;
        if goes_round_a_ban(working) { working.steps() } else { natural_steps(working) }
    }
}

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
        let next = Step::of(total, Kind::Sum.op(*inverted), working.value());
        total = next.result;
        steps.push(next);
    }
    steps
}

/// Whether it adds by taking away, as `10 − (5 − 2)` does where plus is banned, or multiplies by
/// dividing. Its sums and products are then no guide to what may be said, and only its steps are.
pub(crate) fn goes_round_a_ban(working: &Working) -> bool {
    fn combines(working: &Working, kind: Kind) -> bool {
        working.run().is_some_and(|(own, terms)| {
            own == kind && !terms[1].inverted || terms.iter().any(|it| combines(&it.working, kind))
        })
    }
    let mut ops = Vec::new();
    working.each_chained_step(&mut |step| ops.push(step.op));
    [Op::Add, Op::Multiply].into_iter().any(|op| combines(working, op.kind()) && !ops.contains(&op))
}

pub(crate) fn are_tiles(terms: &[Term]) -> bool {
    terms.iter().all(|term| term.working.size() == 1)
}

/// A working cut in two where a person would cut it, with the step that joins the two.
pub(crate) struct LastStep {
    pub left: Working,
    pub op: Op,
    pub right: Working,
}

impl LastStep {
    /// A product as its largest factor times the rest. Where the rest would be a fraction, a smaller
    /// factor is tried, then dividing by the rest, and last of all by just one of them.
    pub fn of_product(factors: &[Term]) -> Self {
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
    pub fn of_sum(sum: &Working) -> Option<Self> {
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
    pub fn step(&self) -> Step {
        let (a, b) = (self.left.value(), self.right.value());
        if self.op == Op::Multiply && a < b {
            Step::of(b, self.op, a)
        } else {
            Step::of(a, self.op, b)
        }
    }
}

/// Some terms as if in a bracket. If that is taken away or divided by, their signs are reversed.
fn gathered(kind: Kind, terms: &[Term], is_inverted: bool) -> Option<Working> {
    let within = |term: &Term| Term { inverted: term.inverted != is_inverted, ..term.clone() };
    Working::of_terms(kind, &Vec::from_iter(terms.iter().map(within)))
}
