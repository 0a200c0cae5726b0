//! Workings, held in one form for all that are the same.
//!
//! Order and grouping matter only between a sum and a product. So each run of either is flattened
//! into a sorted list of terms, each marked if it is taken away or divided by.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Kind, Op, Tiles, Value};

/// A way of combining tiles.
///
/// Two workings are equal when they differ only in the order and grouping of the terms of a sum
/// or the factors of a product: `a-(b-c)` is `c+a-b`. A quotient of 1 is the same either way up.
/// Multiplying out makes a different working.
///
/// It prints as an expression, in ASCII or with `{:#}` in `+ − × ÷`.
///
/// ```
/// use countdown_explorer::{game::Rules, verifier};
///
/// let answer = verifier::solve(&"25 100 9 6 2 5 602".parse()?, &Rules::default())?;
/// let working = answer.simplest();
/// assert_eq!(working.to_string(), "100 * 6 + 2");
/// assert_eq!(format!("{working:#}"), "100 × 6 + 2");
/// assert_eq!(working.steps()[0].to_string(), "100 * 6 = 600");
/// assert_eq!(working.tiles().to_string(), "2 6 100");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Working {
    value: Value,
    /// `None` for a bare tile.
    run: Option<(Kind, Arc<[Term]>)>,
    size: u8,
}

/// A term of a sum or a factor of a product. It is never of its run's own kind.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Term {
    /// Whether it is taken away, or divided by.
    pub inverted: bool,
    pub working: Working,
}

impl Working {
    pub(crate) fn tile(tile: u64) -> Self {
        Self { value: Value::of(tile), run: None, size: 1 }
    }

    /// `self op other`, or `None` on division by zero. Both come from one set of tiles.
    pub(crate) fn join(&self, op: Op, other: &Self) -> Option<Self> {
        let value = self.value.apply(op, other.value)?;
        Some(Self::with_value(value, op.kind(), [(false, self), (op.inverts(), other)]))
    }

    /// Whether `other` would be the last term of `self op other`. Every working is such a join.
    pub(crate) fn can_end_with(&self, op: Op, other: &Self) -> bool {
        let (inverted, last) = match self.run() {
            Some((kind, [.., last])) if kind == op.kind() => (last.inverted, &last.working),
            _ => (false, self),
        };
        other.run().is_none_or(|(kind, _)| kind != op.kind())
            && (inverted, other.value) <= (op.inverts(), last.value)
    }

    /// The run of these terms, or `None` on division by zero.
    pub(super) fn of_terms(kind: Kind, terms: &[Term]) -> Option<Self> {
        if let [Term { inverted: false, working }] = terms {
            return Some(working.clone());
        }
        let value = terms.iter().try_fold(Value::of(kind.identity()), |value, term| {
            value.apply(kind.op(term.inverted), term.working.value)
        })?;
        Some(Self::with_value(value, kind, terms.iter().map(|term| (term.inverted, &term.working))))
    }

    /// Flattens and sorts, so that equal forms are exactly the same workings.
    fn with_value<'a>(
        value: Value,
        kind: Kind,
        operands: impl IntoIterator<Item = (bool, &'a Self)>,
    ) -> Self {
        let mut terms = Vec::with_capacity(Tiles::MAX);
        for (inverted, working) in operands {
            match working.run() {
                Some((own, inner)) if own == kind => terms.extend(inner.iter().map(|term| Term {
                    inverted: term.inverted != inverted,
                    working: term.working.clone(),
                })),
                _ => terms.push(Term { inverted, working: working.clone() }),
            }
        }
        if kind == Kind::Product && terms.iter().any(|term| term.inverted) {
            right_quotients_of_one(&mut terms);
        }
        terms.sort_by(|a, b| (a.inverted, &b.working).cmp(&(b.inverted, &a.working)));
        let size = terms.iter().map(|term| term.working.size).sum();
        Self { value, run: Some((kind, terms.into())), size }
    }

    /// What it comes to.
    pub fn value(&self) -> Value {
        self.value
    }

    /// How many tiles it uses.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The tiles that it uses.
    pub fn tiles(&self) -> Tiles {
        Tiles::new(&self.leaves()).expect("a working is made from a set of tiles")
    }

    /// Its tiles, in the order of its terms.
    pub(super) fn leaves(&self) -> Vec<u64> {
        match self.run() {
            Some((_, terms)) => terms.iter().flat_map(|term| term.working.leaves()).collect(),
            None => Vec::from_iter(self.value.whole()),
        }
    }

    /// Its last run. Terms that are not inverted come first, and each sort has its largest first.
    pub(super) fn run(&self) -> Option<(Kind, &[Term])> {
        self.run.as_ref().map(|(kind, terms)| (*kind, &terms[..]))
    }
}

/// Turns the quotients of 1 within a product so that the largest factors are on top.
///
/// Turning one can be undone, so every product that is the same reaches the same set of ways, and
/// choosing the least of that set gives them all one form.
fn right_quotients_of_one(factors: &mut [Term]) {
    factors.sort_by(|a, b| b.working.cmp(&a.working));
    let places = 0..factors.len();
    let product = |chosen: u32| {
        let chosen = places.clone().filter(|place| chosen >> place & 1 == 1);
        chosen.map(|place| factors[place].working.value).try_fold(
            Value::of(1),
            |product, factor| {
                product.apply(Op::Multiply, factor).filter(|&product| product != Value::ZERO)
            },
        )
    };
    // Each way of dealing the factors between top and bottom is the set that is below.
    let mut ways =
        vec![places.clone().map(|at| u32::from(factors[at].inverted) << at).sum::<u32>()];
    let mut next = 0;
    while let Some(&below) = ways.get(next) {
        for turned in 1..1 << factors.len() {
            let (top, bottom) = (turned & !below, turned & below);
            if top != 0
                && bottom != 0
                && product(top).is_some_and(|top| Some(top) == product(bottom))
                && !ways.contains(&(below ^ turned))
            {
                ways.push(below ^ turned);
            }
        }
        next += 1;
    }
    let below = ways.into_iter().max_by_key(|below| Reverse(below.reverse_bits())).unwrap_or(0);
    for (place, factor) in factors.iter_mut().enumerate() {
        factor.inverted = below >> place & 1 == 1;
    }
}
