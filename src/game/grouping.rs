//! Choosing the order of a working's steps, so that they keep the rules and their numbers stay small.

use super::arrangement::{Arrangements, Operand, Steps};
use super::expression::Expression;
use super::inverting::arrange_by_inverting;
use super::{Kind, Rules, Signs, Term, Value, Working};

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
    pub(super) fn grouped(&self) -> Expression {
        self.grouped_within(self.peak())
    }

    /// `None` if no grouping keeps to its signs.
    fn lowest_peak(&self) -> Option<Value> {
        let Some((kind, terms)) = self.run() else { return Some(self.value()) };
        let mut floor = self.value();
        for term in terms {
            floor = floor.max(term.working.lowest_peak()?);
        }
        match self.order(kind, terms, floor)? {
            StepOrder::LeftToRight { peak } => Some(peak),
            StepOrder::Arranged(arrangements) => Some(arrangements.peak()),
        }
    }

    pub(super) fn grouped_within(&self, peak: Value) -> Expression {
        let Some((kind, terms)) = self.run() else { return Expression::tile(self.value()) };
        let term = |at: usize| terms[at].working.grouped_within(peak);
        match self.order(kind, terms, peak).expect("a working can be written with its own signs") {
            StepOrder::LeftToRight { .. } => (1..terms.len())
                .fold(term(0), |so_far, at| so_far.join(kind.op(terms[at].inverted), term(at))),
            StepOrder::Arranged(mut arrangements) => arrangements.plainest(&term),
        }
    }

    /// How to take the steps of its last run. A peak below `floor` is no better than `floor`.
    fn order(&self, kind: Kind, terms: &[Term], floor: Value) -> Option<StepOrder> {
        let signs = self.signs();
        let leading = terms.iter().filter(|term| !term.inverted).count();
        let has_inverted = leading < terms.len();
        if !signs.allow(kind.op(false)) {
            return arrange_by_inverting(signs, kind, terms, floor).map(StepOrder::Arranged);
        } else if has_inverted && !signs.allow(kind.op(true)) {
            return None;
        }
        let peak = running_values(kind, terms).fold(floor, Value::max);
        let is_whole = |working: &Self| working.value().whole().is_some();
        // Otherwise left to right is the only order, or as good as any.
        let may_do_better = peak > floor && leading > 1 && has_inverted;
        if may_do_better && is_whole(self) && terms.iter().all(|term| is_whole(&term.working)) {
            let operands = terms.iter().map(Operand::of).collect();
            return Arrangements::of(kind, operands, Steps::Whole, signs, floor)
                .map(StepOrder::Arranged);
        }
        Some(StepOrder::LeftToRight { peak })
    }
}

enum StepOrder {
    LeftToRight { peak: Value },
    Arranged(Arrangements),
}

/// The results of a run's steps, from left to right.
fn running_values(kind: Kind, terms: &[Term]) -> impl Iterator<Item = Value> {
    terms[1..].iter().scan(terms[0].working.value(), move |so_far, term| {
        *so_far = so_far.apply(kind.op(term.inverted), term.working.value())?;
        Some(*so_far)
    })
}
