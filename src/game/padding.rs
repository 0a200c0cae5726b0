//! Padding: a step whose result is a number that already went into it.
//!
//! The *parts* of a working are its tiles, and the steps of all its groupings: any two or more terms
//! of one run make a part, if they come to a legal number. A working is padded when two parts, one
//! within the other, have one value. One part can go into another exactly when its tiles are among
//! the other's, so no grouping has to be tried.

use rustc_hash::FxHashSet;

use super::{Hand, Kind, Number, Term, Tiles, Value, Working, in_hand};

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
pub(crate) struct TermSubset<N> {
    hand: Hand,
    /// The sum or product of the terms that are not inverted, and of those that are.
    totals: [N; 2],
    /// Whether each of those totals has any term in it.
    has_term: [bool; 2],
}

impl<N: Number> TermSubset<N> {
    #[inline]
    pub fn empty(kind: Kind) -> Self {
        Self { hand: 0, totals: [N::of(kind.identity()); 2], has_term: [false; 2] }
    }

    #[inline]
    #[must_use]
    pub fn with(mut self, kind: Kind, inverted: bool, term: Part<N>) -> Self {
        let side = usize::from(inverted);
        self.hand |= term.hand;
        self.totals[side] = (self.totals[side].step(kind.op(false), term.value))
            .expect("adding and multiplying are always legal");
        self.has_term[side] = true;
        self
    }

    /// The step that combines just these terms, if it is legal. `leading` is the tiles of all the
    /// run's terms that are not inverted.
    #[inline(always)]
    pub fn part(self, kind: Kind, turned: bool, leading: Hand) -> Option<Part<N>> {
        // A turned subset needs a term outside it to be taken from.
        if turned && leading & !self.hand == 0 {
            return None;
        }
        let (lead, other) = (usize::from(turned), usize::from(!turned));
        let value = match (self.has_term[lead], self.has_term[other]) {
            (false, _) => None,
            (true, false) => Some(self.totals[lead]),
            (true, true) => self.totals[lead].step(kind.op(true), self.totals[other]),
        };
        value.map(|value| Part { hand: self.hand, value, turned })
    }
}

/// Each term of a run with the tiles in it, which are numbered in order from `first_place`.
fn with_hands(terms: &[Term], first_place: u32) -> impl Iterator<Item = (&Term, Hand)> {
    terms.iter().scan(first_place, |next, term| {
        let hand = ((1 << term.working.size()) - 1) << *next;
        *next += term.working.size() as u32;
        Some((term, hand))
    })
}

/// A part, and one within it that could take its place.
#[derive(Clone, Copy)]
struct Repeat<N> {
    outer: Part<N>,
    inner: Part<N>,
}

/// A value of a working that is whole throughout.
fn as_whole(value: Value) -> u64 {
    value.whole().expect("the working is whole")
}

impl Working {
    /// The first thing that `test` gives for one of its parts, trying inner ones first. `number` turns
    /// values into the arithmetic of the rules, and its tiles are numbered from `first_place`.
    fn find_part<N: Number, T>(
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
        let mut subsets = Vec::with_capacity(1 << terms.len());
        for (term, hand) in with_hands(terms, first_place) {
            let with_term = |subset: TermSubset<N>| {
                subset.with(kind, term.inverted, Part::upright(hand, number(term.working.value())))
            };
            let earlier = 0..subsets.len();
            subsets.push(with_term(TermSubset::empty(kind)));
            for at in earlier {
                let subset = with_term(subsets[at]);
                subsets.push(subset);
                for turned in [false, true] {
                    if let Some(found) = subset.part(kind, turned, leading).and_then(&mut *test) {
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

    /// Whether it can be shortened, and still use every tile of `demanded` and keep to its signs.
    pub(crate) fn is_padded(&self, demanded: &[u64], fractions: bool) -> bool {
        if demanded.len() == self.size() {
            false
        } else if fractions {
            self.find_repeat(|value| value, |it| self.can_drop(it, demanded)).is_some()
        } else {
            self.find_repeat(as_whole, |it| self.can_drop(it, demanded)).is_some()
        }
    }

    /// Drops padding, innermost first, until none is left.
    #[must_use]
    pub(crate) fn unpadded(&self) -> Self {
        match self.find_repeat(as_whole, |_| true) {
            Some(repeat) => self.shortened(repeat).unpadded(),
            None => self.clone(),
        }
    }

    /// The first repeat that is `wanted`.
    fn find_repeat<N: Number>(
        &self,
        number: impl Fn(Value) -> N,
        wanted: impl Fn(Repeat<N>) -> bool,
    ) -> Option<Repeat<N>> {
        let mut seen = Vec::with_capacity(32);
        self.find_part(0, &number, &mut |outer| {
            let repeated = seen.iter().filter(|&&inner| outer.repeats(inner));
            let repeat = repeated.map(|&inner| Repeat { outer, inner }).find(|&it| wanted(it));
            seen.push(outer);
            repeat
        })
    }

    /// Whether dropping `repeat` keeps every `demanded` tile, and keeps to the allowed signs.
    fn can_drop<N: Number>(&self, repeat: Repeat<N>, demanded: &[u64]) -> bool {
        let keeps_demanded = || {
            let dropped = repeat.outer.hand ^ repeat.inner.hand;
            let kept = Vec::from_iter(in_hand(!dropped, &self.tiles_in_order()).copied());
            Tiles::new(&kept).is_ok_and(|kept| kept.lacks(demanded).is_empty())
        };
        let keeps_signs = || self.shortened(repeat).shown_with(self.signs()).is_some();
        (demanded.is_empty() || keeps_demanded())
            && (!self.signs().restrict_grouping() || keeps_signs())
    }

    fn shortened<N: Number>(&self, Repeat { outer, inner }: Repeat<N>) -> Self {
        self.replace(0, outer, &self.working_of(0, inner))
    }

    /// The working of `part` alone, which lies within one term or is made of several. This
    /// working's tiles are numbered from `first_place`.
    fn working_of<N: Number>(&self, first_place: u32, part: Part<N>) -> Self {
        let Some((kind, terms)) = self.run() else { return self.clone() };
        let mut chosen = Vec::new();
        for (Term { inverted, working }, hand) in with_hands(terms, first_place) {
            if part.hand & !hand == 0 {
                return working.working_of(hand.trailing_zeros(), part);
            } else if part.hand & hand != 0 {
                chosen.push(Term { inverted: *inverted != part.turned, working: working.clone() });
            }
        }
        Self::of_terms(kind, &chosen).expect("a part is a legal step")
    }

    /// Puts `with`, which has the same value, in the place of the step `part`.
    fn replace<N: Number>(&self, first_place: u32, part: Part<N>, with: &Self) -> Self {
        let (kind, terms) = self.run().expect("a step lies within a run");
        let mut kept = Vec::new();
        for (term, hand) in with_hands(terms, first_place) {
            if part.hand & !hand == 0 {
                let working = term.working.replace(hand.trailing_zeros(), part, with);
                kept.push(Term { inverted: term.inverted, working });
            } else if part.hand & hand == 0 {
                kept.push(term.clone());
            }
        }
        if kept.len() < terms.len() {
            kept.push(Term { inverted: part.turned, working: with.clone() });
        }
        Self::of_terms(kind, &kept).expect("the value is unchanged")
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
