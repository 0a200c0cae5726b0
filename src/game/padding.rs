//! Padding: a step whose result is a number that already went into it.
//!
//! So a working is padded when two of its parts, one within the other, have one value.

use super::parts::{Part, with_hands};
use super::{Hand, Number, Term, Tiles, Value, Working, in_hand};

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

    /// Drops padding until none is left. Where there is a choice, this is what makes it.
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

    fn working_of<N: Number>(&self, first_place: u32, part: Part<N>) -> Self {
        let Some((kind, terms)) = self.run() else { return self.clone() };
        let mut chosen = Vec::new();
        for (Term { inverted, working }, hand) in with_hands(terms, first_place) {
            match place_of(part, hand) {
                Place::Apart => {}
                Place::Within => return working.working_of(hand.trailing_zeros(), part),
                Place::Around => {
                    chosen.push(Term {
                        inverted: *inverted != part.turned,
                        working: working.clone(),
                    });
                }
            }
        }
        Self::of_terms(kind, &chosen).expect("a part is a legal step")
    }

    /// Puts `with`, which has the same value, in the place of the step `part`.
    fn replace<N: Number>(&self, first_place: u32, part: Part<N>, with: &Self) -> Self {
        let (kind, terms) = self.run().expect("a step lies within a run");
        let mut kept = Vec::new();
        for (term, hand) in with_hands(terms, first_place) {
            match place_of(part, hand) {
                Place::Apart => kept.push(term.clone()),
                Place::Within => {
                    let working = term.working.replace(hand.trailing_zeros(), part, with);
                    kept.push(Term { inverted: term.inverted, working });
                }
                Place::Around => {}
            }
        }
        if kept.len() < terms.len() {
            kept.push(Term { inverted: part.turned, working: with.clone() });
        }
        Self::of_terms(kind, &kept).expect("the value is unchanged")
    }
}

/// Where a part is, as seen from one term of a run.
enum Place {
    Apart,
    /// It is the term, or goes into it.
    Within,
    /// It is a bundle of the run's terms, this among them.
    Around,
}

fn place_of<N>(part: Part<N>, term: Hand) -> Place {
    match term & part.hand {
        0 => Place::Apart,
        shared if shared == part.hand => Place::Within,
        _ => Place::Around,
    }
}
