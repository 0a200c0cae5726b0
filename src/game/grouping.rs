//! Choosing the order of a working's steps so that its numbers stay small.

use super::expression::Expression;
use super::padding::{as_whole, groups};
use super::working::Term;
use super::{Kind, Value, Working, subsets};

impl Working {
    /// The largest number on the way, in the grouping that keeps it smallest.
    pub fn peak(&self) -> Value {
        let Some((kind, terms)) = self.run() else { return self.value() };
        let least = terms.iter().map(|term| term.working.peak()).fold(self.value(), Value::max);
        match running_values(kind, terms).max().filter(|&chained| chained > least) {
            Some(chained) => {
                Groupings::of(self).map_or(chained, |it| least.max(Value::of(it.peak())))
            }
            None => least,
        }
    }

    /// Orders workings simplest first: fewest tiles, then the lowest peak, then a fixed order.
    pub(crate) fn sort_simplest_first(workings: &mut [Self]) {
        workings.sort_by_cached_key(|working| (working.size(), working.peak(), working.clone()));
    }

    /// The grouping to show: the plainest that stays within the peak.
    pub(super) fn grouped(&self) -> Expression {
        self.grouped_within(self.peak())
    }

    /// Each run from left to right, largest term first. The same for all that are the same.
    pub(super) fn chained(&self) -> Expression {
        self.grouped_within(Value::MAX)
    }

    fn grouped_within(&self, peak: Value) -> Expression {
        let Some((kind, terms)) = self.run() else { return Expression::tile(self.value()) };
        if running_values(kind, terms).any(|value| value > peak)
            && let Some(groupings) = Groupings::of(self)
        {
            return groupings.arrange((1 << terms.len()) - 1, peak);
        }
        terms[1..].iter().fold(terms[0].working.grouped_within(peak), |so_far, term| {
            so_far.join(kind.op(term.inverted), term.working.grouped_within(peak))
        })
    }
}

/// The results of a run's steps, from left to right.
fn running_values(kind: Kind, terms: &[Term]) -> impl Iterator<Item = Value> {
    terms[1..].iter().scan(terms[0].working.value(), move |so_far, term| {
        *so_far = so_far.apply(kind.op(term.inverted), term.working.value())?;
        Some(*so_far)
    })
}

/// What each choice of a run's terms allows, at the index whose bits say which terms.
struct Groupings<'a> {
    kind: Kind,
    terms: &'a [Term],
    choices: Vec<Option<Choice>>,
}

/// Terms that a legal step can combine.
#[derive(Clone, Copy)]
struct Choice {
    turned: bool,
    /// The lowest peak of any way of combining them.
    peak: u64,
}

impl<'a> Groupings<'a> {
    /// `None` where left to right is the only order, or as good as any.
    fn of(working: &'a Working) -> Option<Self> {
        let (kind, terms) = working.run()?;
        let leading = terms.iter().filter(|term| !term.inverted).count();
        let is_whole = |term: &Term| term.working.value().whole().is_some();
        if leading < 2 || leading == terms.len() || !terms.iter().all(is_whole) {
            return None;
        }
        working.value().whole()?;
        let mut choices: Vec<Option<Choice>> = Vec::with_capacity(1 << terms.len());
        for (chosen, group) in groups(kind, terms, 0, as_whole).into_iter().enumerate() {
            let step = [false, true]
                .into_iter()
                .find_map(|turned| Some((turned, group.step(kind, turned)?)));
            let below = splits(chosen)
                .filter_map(|(left, right)| Some(choices[left]?.peak.max(choices[right]?.peak)))
                .min();
            choices.push(
                step.map(|(turned, part)| Choice {
                    turned,
                    peak: part.value.max(below.unwrap_or(0)),
                }),
            );
        }
        Some(Self { kind, terms, choices })
    }

    fn peak(&self) -> u64 {
        self.choices.last().copied().flatten().expect("the whole run is a legal step").peak
    }

    fn arrange(&self, chosen: usize, peak: Value) -> Expression {
        if chosen.is_power_of_two() {
            return self.terms[chosen.ilog2() as usize].working.grouped_within(peak);
        }
        let within = |terms: usize| self.choices[terms].filter(|it| Value::of(it.peak) <= peak);
        let turned = within(chosen).expect("only choices within the peak are arranged").turned;
        // One term at a time needs no brackets, and late terms keep their places.
        let (left, right, inverts) = splits(chosen)
            .filter(|&(left, _)| within(left).is_some_and(|left| left.turned == turned))
            .filter_map(|(left, right)| Some((left, right, within(right)?.turned != turned)))
            .min_by_key(|&(left, right, _)| (right.count_ones(), left))
            .expect("some split gave the choice its peak");
        self.arrange(left, peak).join(self.kind.op(inverts), self.arrange(right, peak))
    }
}

/// Every way of parting `chosen` into a left and a right, neither empty.
fn splits(chosen: usize) -> impl Iterator<Item = (usize, usize)> {
    subsets(chosen as u8).skip(1).map(usize::from).map(move |left| (left, chosen ^ left))
}
