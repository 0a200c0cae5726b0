//! Choosing the order of a working's steps, so that they keep the rules and their numbers stay small.
//!
//! A grouping's *peak* is the largest number on its way. Left to right is usually as good as any;
//! otherwise the lowest peak of a run is found by dynamic programming over subsets of its terms.
//!
//! A ban is on signs, and one working can be written with different signs: without plus, `a+c-b`
//! may still be `a-(b-c)`, and without times, `a*c/b` may be `a/(b/c)`.

use bumpalo::Bump;

use super::expression::Expression;
use super::working::equivalent_divisors;
use super::{
    Hand, Hands, Kind, Rules, Signs, Term, Value, Working, hands_within, in_hand, size_of_hand,
};

impl Working {
    /// The largest number on the way, in the grouping that keeps it smallest.
    pub fn peak(&self) -> Value {
        self.lowest_peak().expect("a working can be written with its own signs")
    }

    /// The same working, set to show only the operations that `rules` allow, or `None` if it has no
    /// such order of legal steps. The solver's workings are set so already.
    ///
    /// ```
    /// use countdown_explorer::game::{Op, Rules};
    ///
    /// let answer = countdown_explorer::verifier::solve(&"2 5 10 = 7".parse()?, &Rules::default())?;
    /// let without_plus = Rules { without: vec![Op::Add], ..Rules::default() };
    /// assert_eq!(answer.simplest().to_string(), "5 + 2");
    /// assert_eq!(answer.simplest().keeping(&without_plus), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn keeping(&self, rules: &Rules) -> Option<Self> {
        self.shown_with(Signs::of(rules))
    }

    /// As [`Self::keeping`], for rules that allow these `signs`.
    pub(super) fn shown_with(&self, signs: Signs) -> Option<Self> {
        if signs == Signs::ALL && self.signs() == Signs::ALL {
            return Some(self.clone());
        }
        Some(self.with_signs(signs)).filter(|working| working.lowest_peak().is_some())
    }

    /// Orders workings simplest first: fewest tiles, then the lowest peak, then a fixed order.
    pub(crate) fn sort_simplest_first(workings: &mut [Self]) {
        workings.sort_unstable();
        workings.sort_by_cached_key(|working| (working.size(), working.peak()));
    }

    /// The grouping to show: the plainest that stays within the peak.
    pub(super) fn grouped<'a>(&self, arena: &'a Bump) -> Expression<'a> {
        self.grouped_within(self.peak(), arena)
    }

    /// The lowest peak of any grouping that keeps to its signs, if there is one.
    fn lowest_peak(&self) -> Option<Value> {
        let Some((kind, terms)) = self.run() else { return Some(self.value()) };
        let mut floor = self.value();
        for term in terms {
            floor = floor.max(term.working.lowest_peak()?);
        }
        match self.order(kind, terms, floor)? {
            StepOrder::LeftToRight { peak } => Some(peak),
            StepOrder::Grouped(groupings) => Some(groupings.floor),
        }
    }

    /// The plainest grouping with no number above `peak`.
    pub(super) fn grouped_within<'a>(&self, peak: Value, arena: &'a Bump) -> Expression<'a> {
        let Some((kind, terms)) = self.run() else { return Expression::tile(self.value()) };
        let term = |at: usize| terms[at].working.grouped_within(peak, arena);
        match self.order(kind, terms, peak).expect("a working can be written with its own signs") {
            StepOrder::LeftToRight { .. } => (1..terms.len()).fold(term(0), |so_far, at| {
                so_far.join(kind.op(terms[at].inverted), term(at), arena)
            }),
            StepOrder::Grouped(mut groupings) => {
                groupings.write(groupings.whole_run(), &term, arena)
            }
        }
    }

    /// How to take the steps of its outermost run. A peak below `floor` is no better than `floor`,
    /// which is at least its own value.
    #[inline]
    fn order(&self, kind: Kind, terms: &[Term], floor: Value) -> Option<StepOrder> {
        if terms.len() == 2 && self.signs() == Signs::ALL {
            return Some(StepOrder::LeftToRight { peak: floor });
        }
        self.choose_order(kind, terms, floor)
    }

    fn choose_order(&self, kind: Kind, terms: &[Term], floor: Value) -> Option<StepOrder> {
        let signs = self.signs();
        let leading = terms.iter().filter(|term| !term.inverted).count();
        let has_inverted = leading < terms.len();
        if !signs.allow(kind.op(false)) {
            return group_by_inverting(signs, kind, terms, floor).map(StepOrder::Grouped);
        } else if has_inverted && !signs.allow(kind.op(true)) {
            return None;
        }
        let peak = running_values(kind, terms).fold(floor, Value::max);
        let is_whole = |working: &Self| working.value().whole().is_some();
        // Otherwise left to right is the only order, or as good as any.
        let may_do_better = peak > floor && leading > 1 && has_inverted;
        if may_do_better && is_whole(self) && terms.iter().all(|term| is_whole(&term.working)) {
            let operands = terms.iter().map(Operand::of).collect();
            return Groupings::of(kind, operands, WHOLE, signs, floor).map(StepOrder::Grouped);
        }
        Some(StepOrder::LeftToRight { peak })
    }

    /// Whether it adds or takes away anywhere. Without plus, only such a working can be negative.
    fn has_sum(&self) -> bool {
        self.run().is_some_and(|(kind, terms)| {
            kind == Kind::Sum || terms.iter().any(|term| term.working.has_sum())
        })
    }
}

enum StepOrder {
    LeftToRight { peak: Value },
    Grouped(Groupings),
}

/// The results of a run's steps from left to right, but for the last, which is its own value.
fn running_values(kind: Kind, terms: &[Term]) -> impl Iterator<Item = Value> {
    terms[1..terms.len() - 1].iter().scan(terms[0].working.value(), move |so_far, term| {
        *so_far = so_far.apply(kind.op(term.inverted), term.working.value())?;
        Some(*so_far)
    })
}

/// The ways of writing a run with only minus, or only divide, if there are any.
fn group_by_inverting(signs: Signs, kind: Kind, terms: &[Term], floor: Value) -> Option<Groupings> {
    let operands = Vec::from_iter(terms.iter().map(Operand::of));
    let spellings = match kind {
        Kind::Sum if signs.fractions => vec![with_one_negated(operands, terms)],
        Kind::Sum => vec![operands],
        Kind::Product => with_quotients_turned(terms),
    };
    let plainest_first = [WHOLE, |value| value >= Value::ZERO, |_| true];
    let allowed = if signs.fractions { &plainest_first[..] } else { &plainest_first[..1] };
    allowed.iter().find_map(|&results| {
        let group = |it: &Vec<Operand>| Groupings::of(kind, it.clone(), results, signs, floor);
        spellings.iter().find_map(group)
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
fn with_quotients_turned(factors: &[Term]) -> Vec<Vec<Operand>> {
    let spell = |divisors: Hand| {
        let factor = |(at, it)| Operand { inverted: divisors >> at & 1 == 1, ..Operand::of(it) };
        Vec::from_iter(factors.iter().enumerate().map(factor))
    };
    // Swapping equal factors changes nothing.
    let is_in_order = |factors: &Vec<Operand>| {
        let is_swapped =
            |it: &[Operand]| it[0].value == it[1].value && it[0].inverted & !it[1].inverted;
        !factors.windows(2).any(is_swapped)
    };
    let mut spellings = equivalent_divisors(factors).into_iter().map(spell);
    spellings.next().into_iter().chain(spellings.filter(is_in_order)).collect()
}

/// All that matters about a term for the order of steps.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Operand {
    inverted: bool,
    value: Value,
}

impl Operand {
    fn of(term: &Term) -> Self {
        Self { inverted: term.inverted, value: term.working.value() }
    }
}

/// Whether a step may come to a value.
type Results = fn(Value) -> bool;

const WHOLE: Results = |value| value.whole().is_some();

/// Some of the terms, as if within brackets.
#[derive(Clone, Copy)]
struct Bracket {
    terms: Hand,
    /// Whether the bracket is taken away or divided by, which reverses the signs inside it.
    turned: bool,
}

/// The ways of grouping one run. The lowest peak of each bracket is memoised.
struct Groupings {
    kind: Kind,
    operands: Vec<Operand>,
    hands: Hands,
    results: Results,
    signs: Signs,
    /// A peak below this is no better than this, so looking can stop there. Once the groupings are
    /// made, it is the peak of the whole run.
    floor: Value,
    /// By a bracket's canonical hand of terms, and then by whether it is turned: its lowest peak or
    /// its lack of one, once that is known.
    peaks: Vec<[Option<Option<Value>>; 2]>,
}

impl Groupings {
    /// `None` if no grouping has only such `results` and `signs`.
    fn of(
        kind: Kind,
        operands: Vec<Operand>,
        results: Results,
        signs: Signs,
        floor: Value,
    ) -> Option<Self> {
        let (hands, peaks) = (Hands::of(&operands), vec![[None; 2]; 1 << operands.len()]);
        let mut groupings = Self { kind, operands, hands, results, signs, floor, peaks };
        groupings.floor = groupings.lowest_peak(groupings.whole_run())?;
        Some(groupings)
    }

    fn whole_run(&self) -> Bracket {
        Bracket { terms: self.hands.all, turned: false }
    }

    /// What `bracket` comes to, if that is legal.
    fn value(&self, bracket: Bracket) -> Option<Value> {
        // The sum or product of the terms that lead within the bracket, and of the others.
        let mut totals = [None::<Value>; 2];
        for operand in in_hand(bracket.terms, &self.operands) {
            let total = &mut totals[usize::from(operand.inverted != bracket.turned)];
            *total = match *total {
                Some(total) => Some(total.apply(self.kind.op(false), operand.value)?),
                None => Some(operand.value),
            };
        }
        let value = match totals {
            [lead, Some(others)] => lead?.apply(self.kind.op(true), others),
            [lead, None] => lead,
        };
        value.filter(|&value| (self.results)(value))
    }

    /// The bracket of `terms` as the right side of a step within `whole`, if that step is allowed.
    fn right_side(&self, whole: Bracket, terms: Hand, inverts: bool) -> Option<Bracket> {
        let is_allowed = self.signs.allow(self.kind.op(inverts));
        is_allowed.then_some(Bracket { terms, turned: whole.turned != inverts })
    }

    #[inline]
    fn lowest_peak(&mut self, bracket: Bracket) -> Option<Value> {
        if size_of_hand(bracket.terms) == 1 {
            let term = self.operands[bracket.terms.ilog2() as usize];
            return (term.inverted == bracket.turned && (self.results)(term.value))
                .then(|| term.value.max(self.floor));
        }
        let bracket = Bracket { terms: self.hands.canonical(bracket.terms), ..bracket };
        let (hand, side) = (usize::from(bracket.terms), usize::from(bracket.turned));
        self.peaks[hand][side].unwrap_or_else(|| {
            let peak = self.try_each_last_step(bracket);
            self.peaks[hand][side] = Some(peak);
            peak
        })
    }

    fn try_each_last_step(&mut self, bracket: Bracket) -> Option<Value> {
        let value = self.value(bracket)?;
        let least = value.max(self.floor);
        // A quotient of 1 is legal both ways up. Where signs are free, it is never turned.
        let upright = Bracket { turned: false, ..bracket };
        if bracket.turned
            && self.signs.allow(self.kind.op(false))
            && value == Value::of(1)
            && self.value(upright).is_some()
        {
            return None;
        }
        let mut lowest = None;
        for (few, many) in self.hands.splits(bracket.terms) {
            for (left, inverts, right) in [(many, false, few), (many, true, few), (few, true, many)]
            {
                if let Some(right) = self.right_side(bracket, right, inverts)
                    && let Some(right) = self.lowest_peak(right)
                    && let Some(left) = self.lowest_peak(Bracket { terms: left, ..bracket })
                {
                    let peak = left.max(right);
                    if peak <= least {
                        return Some(least);
                    }
                    lowest = Some(lowest.map_or(peak, |lowest| peak.min(lowest)));
                }
            }
        }
        lowest
    }

    fn is_within_peak(&mut self, bracket: Bracket) -> bool {
        self.lowest_peak(bracket).is_some_and(|peak| peak <= self.floor)
    }

    /// The grouping within the peak that has fewest brackets. `term` writes the term at a place.
    fn write<'a>(
        &mut self,
        bracket: Bracket,
        term: &impl Fn(usize) -> Expression<'a>,
        arena: &'a Bump,
    ) -> Expression<'a> {
        if size_of_hand(bracket.terms) == 1 {
            let place = bracket.terms.ilog2() as usize;
            return term(place).signed_as(self.operands[place].value, arena);
        }
        // One term at a time needs no brackets, and late terms keep their places.
        let of_size =
            |size| hands_within(bracket.terms).filter(move |&it| size_of_hand(it) == size);
        for right in (1..size_of_hand(bracket.terms)).flat_map(of_size) {
            let left = Bracket { terms: bracket.terms ^ right, ..bracket };
            for inverts in [false, true] {
                if let Some(right) = self.right_side(bracket, right, inverts)
                    && self.is_within_peak(right)
                    && self.is_within_peak(left)
                {
                    let op = self.kind.op(inverts);
                    return self.write(left, term, arena).join(
                        op,
                        self.write(right, term, arena),
                        arena,
                    );
                }
            }
        }
        unreachable!("some last step gave the bracket its peak")
    }
}
