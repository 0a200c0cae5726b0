//! The orders in which the terms of one run can be combined.

use super::expression::Expression;
use super::signs::Signs;
use super::working::Term;
use super::{Hand, Hands, Kind, Value, hands_within, in_hand, size_of_hand};

/// All that matters about a term for the order of steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Operand {
    pub inverted: bool,
    pub value: Value,
}

impl Operand {
    pub fn of(term: &Term) -> Self {
        Self { inverted: term.inverted, value: term.working.value() }
    }
}

/// What a step may come to.
#[derive(Clone, Copy)]
pub(super) enum Steps {
    Whole,
    NotNegative,
    Any,
}

impl Steps {
    fn allow(self, value: Value) -> bool {
        match self {
            Self::Whole => value.whole().is_some(),
            Self::NotNegative => value >= Value::ZERO,
            Self::Any => true,
        }
    }
}

/// Some of the terms, as if within brackets.
#[derive(Clone, Copy)]
struct Bracket {
    terms: Hand,
    /// Whether the bracket is taken away or divided by, which reverses the signs inside it.
    turned: bool,
}

/// The lowest peak of each bracket, worked out when it is first asked for.
pub(super) struct Arrangements {
    kind: Kind,
    operands: Vec<Operand>,
    hands: Hands,
    steps: Steps,
    /// Whether terms may be added or multiplied, and whether taken away or divided by.
    may_combine: bool,
    may_invert: bool,
    /// A peak below this is no better than this, so looking can stop there.
    floor: Value,
    /// By the name of a bracket's terms, and then by whether it is turned.
    peaks: Vec<[Peak; 2]>,
}

#[derive(Clone, Copy)]
enum Peak {
    Unknown,
    /// No legal steps combine the terms.
    Impossible,
    Lowest(Value),
}

impl Arrangements {
    /// `None` if there are none.
    pub fn of(
        kind: Kind,
        operands: Vec<Operand>,
        steps: Steps,
        signs: Signs,
        floor: Value,
    ) -> Option<Self> {
        let mut arrangements = Self {
            kind,
            hands: Hands::of(&operands),
            peaks: vec![[Peak::Unknown; 2]; 1 << operands.len()],
            operands,
            steps,
            may_combine: signs.allow(kind.op(false)),
            may_invert: signs.allow(kind.op(true)),
            floor,
        };
        arrangements.floor = arrangements.lowest_peak(arrangements.whole_run())?;
        Some(arrangements)
    }

    /// The lowest peak of any of them, or the floor if that is higher.
    pub fn peak(&self) -> Value {
        self.floor
    }

    /// The one with the fewest brackets of those within the peak. `term` writes the term at a place.
    pub fn plainest(&mut self, term: &impl Fn(usize) -> Expression) -> Expression {
        self.write(self.whole_run(), term)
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
            [lead, Some(others)] => lead?.apply(self.kind.op(true), others)?,
            [lead, None] => lead?,
        };
        self.steps.allow(value).then_some(value)
    }

    /// The bracket of `terms` as the right side of a step within `whole`, if that step is allowed.
    fn right_side(&self, whole: Bracket, terms: Hand, inverts: bool) -> Option<Bracket> {
        let is_allowed = if inverts { self.may_invert } else { self.may_combine };
        is_allowed.then_some(Bracket { terms, turned: whole.turned != inverts })
    }

    #[inline]
    fn lowest_peak(&mut self, bracket: Bracket) -> Option<Value> {
        if size_of_hand(bracket.terms) == 1 {
            let term = self.operands[bracket.terms.ilog2() as usize];
            return (term.inverted == bracket.turned && self.steps.allow(term.value))
                .then(|| term.value.max(self.floor));
        }
        let bracket = Bracket { terms: self.hands.name(bracket.terms), ..bracket };
        let (hand, side) = (usize::from(bracket.terms), usize::from(bracket.turned));
        match self.peaks[hand][side] {
            Peak::Lowest(peak) => Some(peak),
            Peak::Impossible => None,
            Peak::Unknown => {
                let peak = self.try_each_last_step(bracket);
                self.peaks[hand][side] = peak.map_or(Peak::Impossible, Peak::Lowest);
                peak
            }
        }
    }

    fn try_each_last_step(&mut self, bracket: Bracket) -> Option<Value> {
        let value = self.value(bracket)?;
        let least = value.max(self.floor);
        // A quotient of 1 is legal both ways up. Where signs are free, it is never turned.
        let upright = Bracket { turned: false, ..bracket };
        if bracket.turned
            && self.may_combine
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

    fn write(&mut self, bracket: Bracket, term: &impl Fn(usize) -> Expression) -> Expression {
        if size_of_hand(bracket.terms) == 1 {
            let place = bracket.terms.ilog2() as usize;
            return term(place).signed_as(self.operands[place].value);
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
                    return self
                        .write(left, term)
                        .join(self.kind.op(inverts), self.write(right, term));
                }
            }
        }
        unreachable!("some last step gave the bracket its peak")
    }
}
