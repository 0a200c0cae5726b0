//! The *parts* of a working: its tiles, and the steps of all its groupings.
//!
//! Any two or more terms of one run make a part, if they come to a legal number. One part can go
//! into another exactly when its tiles are among the other's, so no grouping has to be tried.

use rustc_hash::FxHashSet;

use super::{Hand, Kind, Number, Term, Value, Working};

/// A tile, or a number that some grouping of a working makes on the way.
#[derive(Clone, Copy)]
pub(crate) struct Part<N> {
    /// The tiles that go into it.
    pub hand: Hand,
    pub value: N,
    /// Whether it is the `b-c` of `a-(b-c)`: taken away or divided by, with its signs reversed.
    pub turned: bool,
}

impl<N: Number> Part<N> {
    #[inline]
    pub fn upright(hand: Hand, value: N) -> Self {
        Self { hand, value, turned: false }
    }

    /// Whether `inner` goes into this part and is the same number.
    #[inline]
    pub fn repeats(self, inner: Self) -> bool {
        self.value == inner.value && inner.hand & !self.hand == 0 && inner.hand != self.hand
    }
}

/// Some of the terms of one run, which may or may not come to a legal number.
#[derive(Clone, Copy)]
pub(crate) struct Bundle<N> {
    hand: Hand,
    /// The sum or product of the terms that are not inverted, and of those that are.
    totals: [N; 2],
    /// Whether there is any term of each sort.
    sorts: [bool; 2],
}

impl<N: Number> Bundle<N> {
    #[inline]
    pub fn empty(kind: Kind) -> Self {
        Self { hand: 0, totals: [N::of(kind.identity()); 2], sorts: [false; 2] }
    }

    #[inline]
    #[must_use]
    pub fn with(mut self, kind: Kind, inverted: bool, term: Part<N>) -> Self {
        let sort = usize::from(inverted);
        self.hand |= term.hand;
        self.totals[sort] = (self.totals[sort].step(kind.op(false), term.value))
            .expect("adding and multiplying are always legal");
        self.sorts[sort] = true;
        self
    }

    /// The step that combines just these terms, if it is legal. `leading` is the tiles of all the
    /// run's terms that are not inverted.
    #[inline(always)]
    pub fn part(self, kind: Kind, turned: bool, leading: Hand) -> Option<Part<N>> {
        // A turned bundle needs a term outside it to be taken from.
        if turned && leading & !self.hand == 0 {
            return None;
        }
        let (lead, other) = (usize::from(turned), usize::from(!turned));
        let value = match (self.sorts[lead], self.sorts[other]) {
            (false, _) => None,
            (true, false) => Some(self.totals[lead]),
            (true, true) => self.totals[lead].step(kind.op(true), self.totals[other]),
        };
        value.map(|value| Part { hand: self.hand, value, turned })
    }
}

/// Each term of a run with the tiles in it, which are numbered in order from `first_place`.
pub(super) fn with_hands(terms: &[Term], first_place: u32) -> impl Iterator<Item = (&Term, Hand)> {
    terms.iter().scan(first_place, |next, term| {
        let hand = ((1 << term.working.size()) - 1) << *next;
        *next += term.working.size() as u32;
        Some((term, hand))
    })
}

impl Working {
    /// Offers `test` each of its parts, inner ones first, until it gives something back. `number`
    /// turns values into the arithmetic of the rules.
    pub(super) fn find_part<N: Number, T>(
        &self,
        first_place: u32,
        number: &impl Fn(Value) -> N,
        test: &mut impl FnMut(Part<N>) -> Option<T>,
    ) -> Option<T> {
        let Some((kind, terms)) = self.run() else {
            return test(Part::upright(1 << first_place, number(self.value())));
        };
        let mut leading = 0;
        for (term, hand) in with_hands(terms, first_place) {
            if let Some(found) = term.working.find_part(hand.trailing_zeros(), number, test) {
                return Some(found);
            }
            leading |= if term.inverted { 0 } else { hand };
        }
        let mut bundles = Vec::with_capacity(1 << terms.len());
        for (term, hand) in with_hands(terms, first_place) {
            let with_term = |bundle: Bundle<N>| {
                bundle.with(kind, term.inverted, Part::upright(hand, number(term.working.value())))
            };
            let earlier = 0..bundles.len();
            bundles.push(with_term(Bundle::empty(kind)));
            for at in earlier {
                let bundle = with_term(bundles[at]);
                bundles.push(bundle);
                for turned in [false, true] {
                    if let Some(found) = bundle.part(kind, turned, leading).and_then(&mut *test) {
                        return Some(found);
                    }
                }
            }
        }
        None
    }

    /// Whether `numbers` are among its tiles and the numbers on its way, with no tile behind two.
    pub(crate) fn has_parts(&self, numbers: &[Value]) -> bool {
        let mut parts: Vec<Part<Value>> = Vec::new();
        self.find_part(0, &|value| value, &mut |part| {
            // A part that repeats another takes more tiles to say the same.
            if numbers.contains(&part.value) && !parts.iter().any(|&inner| part.repeats(inner)) {
                parts.push(part);
            }
            None::<()>
        });
        fit(numbers, &parts, 0, &mut FxHashSet::default())
    }
}

/// Whether `numbers` are `parts` that share no tile with `used` or each other. `tried` holds what
/// has been asked before, as how many numbers were left and what was used.
fn fit(
    numbers: &[Value],
    parts: &[Part<Value>],
    used: Hand,
    tried: &mut FxHashSet<(usize, Hand)>,
) -> bool {
    let [number, rest @ ..] = numbers else { return true };
    let mut fitting = parts.iter().filter(|part| part.hand & used == 0 && part.value == *number);
    tried.insert((numbers.len(), used))
        && fitting.any(|part| fit(rest, parts, used | part.hand, tried))
}
