//! Writing a run without plus, or without times.
//!
//! A ban is on signs, and one working can be written with different signs: without plus, `a+c-b`
//! may still be `a-(b-c)`, and without times, `a*c/b` may be `a/(b/c)`.

use super::arrangement::{Arrangements, Operand, Steps};
use super::{Hand, Kind, Signs, Term, Value, Working, quotient};

/// The ways of writing a run with only minus, or only divide, if there are any.
pub(super) fn arrange_by_inverting(
    signs: Signs,
    kind: Kind,
    terms: &[Term],
    floor: Value,
) -> Option<Arrangements> {
    let operands = Vec::from_iter(terms.iter().map(Operand::of));
    let spellings = match kind {
        Kind::Sum if signs.fractions => vec![with_one_negated(operands, terms)],
        Kind::Sum => vec![operands],
        Kind::Product => with_quotients_turned(&operands),
    };
    let plainest_first = [Steps::Whole, Steps::NotNegative, Steps::Any];
    let allowed = if signs.fractions { &plainest_first[..] } else { &plainest_first[..1] };
    allowed.iter().find_map(|&steps| {
        let arrange = |it: &Vec<Operand>| Arrangements::of(kind, it.clone(), steps, signs, floor);
        spellings.iter().find_map(arrange)
    })
}

/// A sum that takes nothing away can take a negative number away: `a+(b-c)*d` is `a-(c-b)*d`.
fn with_one_negated(mut operands: Vec<Operand>, terms: &[Term]) -> Vec<Operand> {
    // Taking 0 away is a working of its own.
    let can_be_negative =
        |term: &Term| term.working.value() != Value::ZERO && term.working.has_sum();
    if terms.iter().all(|term| !term.inverted)
        && let Some(at) = terms.iter().rposition(can_be_negative)
    {
        operands[at] = Operand { inverted: true, value: operands[at].value.negated() };
    }
    operands
}

/// A product as it is, and then with its quotients of 1 every other way up.
fn with_quotients_turned(factors: &[Operand]) -> Vec<Vec<Operand>> {
    let values = factors.iter().map(|factor| factor.value);
    let below = quotient::way(factors.iter().map(|factor| factor.inverted));
    let spell = |way: Hand| {
        let factor = |(at, value)| Operand { inverted: way >> at & 1 == 1, value };
        Vec::from_iter(values.clone().enumerate().map(factor))
    };
    // Swapping equal factors changes nothing.
    let is_in_order = |factors: &Vec<Operand>| {
        let is_swapped =
            |it: &[Operand]| it[0].value == it[1].value && it[0].inverted & !it[1].inverted;
        !factors.windows(2).any(is_swapped)
    };
    let others =
        quotient::ways(values.clone(), below).into_iter().skip(1).map(spell).filter(is_in_order);
    std::iter::once(factors.to_vec()).chain(others).collect()
}

impl Working {
    /// Whether it adds or takes away anywhere. Without plus, only such a working can be negative.
    fn has_sum(&self) -> bool {
        self.run().is_some_and(|(kind, terms)| {
            kind == Kind::Sum || terms.iter().any(|term| term.working.has_sum())
        })
    }
}
