//! Padding: a step whose result is a number that already went into it.
//!
//! The steps of all the groupings of a working are its *parts*: any two or more terms of one run.
//! One part can go into another exactly when its tiles are among the other's. So a working is
//! padded when two nested parts have one value, and no grouping has to be tried.

use rustc_hash::FxHashSet;

use super::working::Term;
use super::{Hand, Kind, Number, Tiles, Value, Working};

/// A tile, or a number that some grouping of a working makes on the way.
#[derive(Clone, Copy)]
pub(crate) struct Part<N> {
    /// A bit for each tile that goes into it.
    pub leaves: Hand,
    pub value: N,
}

impl<N: Number> Part<N> {
    /// Whether `inner` goes into this part and is the same number.
    #[inline]
    pub fn repeats(self, inner: Self) -> bool {
        self.value == inner.value && inner.leaves & !self.leaves == 0 && inner.leaves != self.leaves
    }
}

/// Some of the terms of one run.
#[derive(Clone, Copy)]
pub(crate) struct Group<N> {
    pub leaves: Hand,
    /// The sum or product of the terms that are not inverted, and of those that are.
    totals: [N; 2],
    /// Whether there is any term of each sort.
    sorts: [bool; 2],
}

impl<N: Number> Group<N> {
    #[inline]
    pub fn empty(kind: Kind) -> Self {
        Self { leaves: 0, totals: [N::of(kind.identity()); 2], sorts: [false; 2] }
    }

    #[inline]
    #[must_use]
    pub fn with(mut self, kind: Kind, inverted: bool, term: Part<N>) -> Self {
        let sort = usize::from(inverted);
        self.leaves |= term.leaves;
        self.totals[sort] = (self.totals[sort].step(kind.op(false), term.value))
            .expect("adding and multiplying are always legal");
        self.sorts[sort] = true;
        self
    }

    /// The step that combines just these terms, if it is legal. A `turned` group is the `b-c` of
    /// `a-(b-c)`.
    #[inline]
    pub fn step(self, kind: Kind, turned: bool) -> Option<Part<N>> {
        let (lead, other) = (usize::from(turned), usize::from(!turned));
        let value = match (self.sorts[lead], self.sorts[other]) {
            (false, _) => None,
            (true, false) => Some(self.totals[lead]),
            (true, true) => self.totals[lead].step(kind.op(true), self.totals[other]),
        };
        value.map(|value| Part { leaves: self.leaves, value })
    }
}

/// Every group of a run's terms, at the index whose bits say which terms it has. `first_leaf`
/// numbers the run's first tile.
fn groups<N: Number>(
    kind: Kind,
    terms: &[Term],
    mut first_leaf: usize,
    number: impl Fn(Value) -> N,
) -> Vec<Group<N>> {
    let mut groups = Vec::with_capacity(1 << terms.len());
    groups.push(Group::empty(kind));
    for Term { inverted, working } in terms {
        let part = Part { leaves: leaves(working, first_leaf), value: number(working.value()) };
        for earlier in 0..groups.len() {
            groups.push(groups[earlier].with(kind, *inverted, part));
        }
        first_leaf += working.size();
    }
    groups
}

fn leaves(working: &Working, first_leaf: usize) -> Hand {
    (((1_u32 << working.size()) - 1) << first_leaf) as Hand
}

/// A value of a working that is whole throughout.
fn as_whole(value: Value) -> u64 {
    value.whole().expect("the working is whole")
}

impl Working {
    /// Whether it can be shortened and still use every tile of `demanded`.
    pub(crate) fn is_padded(&self, demanded: &[u64], fractions: bool) -> bool {
        let obeys = |dropped: Hand| {
            let kept = self.leaves().into_iter().enumerate();
            let kept: Vec<u64> =
                kept.filter(|(leaf, _)| dropped >> leaf & 1 == 0).map(|(_, tile)| tile).collect();
            Tiles::new(&kept).is_ok_and(|kept| kept.lacks(demanded).is_empty())
        };
        let droppable = |dropped| demanded.is_empty() || obeys(dropped);
        if demanded.len() == self.size() {
            false
        } else if fractions {
            self.repeat(0, &mut Vec::new(), &|value| value, &droppable).is_some()
        } else {
            self.repeat(0, &mut Vec::with_capacity(32), &as_whole, &droppable).is_some()
        }
    }

    /// Whether `numbers` are among its tiles and the numbers on its way, with no tile behind two.
    #[allow(dead_code)]
    pub(crate) fn has_parts(&self, numbers: &[Value]) -> bool {
        /// `tried` marks the sets of tiles that are known to lead nowhere, by how many numbers are left.
        fn fit(
            numbers: &[Value],
            parts: &[Part<Value>],
            used: Hand,
            tried: &mut FxHashSet<(usize, Hand)>,
        ) -> bool {
            let [number, rest @ ..] = numbers else { return true };
            tried.insert((numbers.len(), used))
                && (parts.iter().filter(|part| part.leaves & used == 0 && part.value == *number))
                    .any(|part| fit(rest, parts, used | part.leaves, tried))
        }
        let mut parts = Vec::new();
        self.gather(0, &|value| numbers.contains(&value), &mut parts);
        fit(numbers, &parts, 0, &mut FxHashSet::default())
    }

    pub(super) fn least_parts(&self) -> Vec<Part<Value>> {
        let mut parts = Vec::new();
        self.gather(0, &|_| true, &mut parts);
        parts
    }

    /// Adds to `parts` those of its parts that are `wanted` and repeat no other.
    fn gather(
        &self,
        first_leaf: usize,
        wanted: &impl Fn(Value) -> bool,
        parts: &mut Vec<Part<Value>>,
    ) {
        let Some((kind, terms)) = self.run() else {
            return parts.push(Part { leaves: 1 << first_leaf, value: self.value() });
        };
        for (term, leaf) in numbered(terms, first_leaf) {
            term.working.gather(leaf, wanted, parts);
        }
        for (part, _) in steps_of_run(kind, terms, first_leaf, &|value| value) {
            if wanted(part.value) && !parts.iter().any(|&inner| part.repeats(inner)) {
                parts.push(part);
            }
        }
    }

    /// Drops padding until none is left. Where there is a choice, this is what makes it.
    #[must_use]
    pub(crate) fn unpadded(&self) -> Self {
        match self.repeat(0, &mut Vec::with_capacity(32), &as_whole, &|_| true) {
            Some((outer, inner)) => self.replace(0, outer, &self.part(0, inner).0).unpadded(),
            None => self.clone(),
        }
    }

    /// The first part that repeats another, and that other. Gathers the parts in `seen`.
    fn repeat<N: Number>(
        &self,
        first_leaf: usize,
        seen: &mut Vec<Part<N>>,
        number: &impl Fn(Value) -> N,
        droppable: &impl Fn(Hand) -> bool,
    ) -> Option<(Part<N>, Part<N>)> {
        let Some((kind, terms)) = self.run() else {
            seen.push(Part { leaves: 1 << first_leaf, value: number(self.value()) });
            return None;
        };
        for (term, leaf) in numbered(terms, first_leaf) {
            if let Some(found) = term.working.repeat(leaf, seen, number, droppable) {
                return Some(found);
            }
        }
        {
            for (outer, _) in steps_of_run(kind, terms, first_leaf, number) {
                let drops = |inner: &&Part<N>| {
                    outer.repeats(**inner) && droppable(outer.leaves ^ inner.leaves)
                };
                if let Some(&inner) = seen.iter().find(drops) {
                    return Some((outer, inner));
                }
                seen.push(outer);
            }
        }
        None
    }

    /// The working of one part, and whether it stands turned in its run.
    fn part(&self, first_leaf: usize, part: Part<u64>) -> (Self, bool) {
        let Some((kind, terms)) = self.run() else { return (self.clone(), false) };
        let mut chosen = Vec::new();
        for (term, leaf) in numbered(terms, first_leaf) {
            match leaves(&term.working, leaf) & part.leaves {
                0 => {}
                all if all == part.leaves => return term.working.part(leaf, part),
                _ => chosen.push(term.clone()),
            }
        }
        let upright = Self::of_terms(kind, &chosen).filter(|working| {
            working.value() == Value::of(part.value) && chosen.iter().any(|term| !term.inverted)
        });
        upright.map(|working| (working, false)).unwrap_or_else(|| {
            chosen.iter_mut().for_each(|term| term.inverted = !term.inverted);
            (Self::of_terms(kind, &chosen).expect("a part is a legal step"), true)
        })
    }

    /// Puts `with`, which has the same value, in the place of the step `part`.
    fn replace(&self, first_leaf: usize, part: Part<u64>, with: &Self) -> Self {
        let (kind, terms) = self.run().expect("a step lies within a run");
        let mut kept = Vec::new();
        let mut placed = false;
        for (Term { inverted, working }, leaf) in numbered(terms, first_leaf) {
            let working = match leaves(working, leaf) & part.leaves {
                0 => working.clone(),
                all if all == part.leaves => {
                    placed = true;
                    working.replace(leaf, part, with)
                }
                _ => continue,
            };
            kept.push(Term { inverted: *inverted, working });
        }
        if !placed {
            kept.push(Term { inverted: self.part(first_leaf, part).1, working: with.clone() });
        }
        Self::of_terms(kind, &kept).expect("the value is unchanged")
    }
}

/// Every step that some grouping of a run takes, smaller ones first, and whether it stands turned.
fn steps_of_run<N: Number>(
    kind: Kind,
    terms: &[Term],
    first_leaf: usize,
    number: &impl Fn(Value) -> N,
) -> impl Iterator<Item = (Part<N>, bool)> {
    let leading = (1 << terms.iter().filter(|term| !term.inverted).count()) - 1;
    let groups = groups(kind, terms, first_leaf, number).into_iter().enumerate();
    groups.filter(|(chosen, _)| chosen.count_ones() > 1).flat_map(move |(chosen, group)| {
        let upright = group.step(kind, false).map(|part| (part, false));
        // A turned group needs a term outside it to be taken from.
        let turned = group.step(kind, true).filter(|_| leading & !chosen != 0);
        upright.into_iter().chain(turned.map(|part| (part, true)))
    })
}

/// Each term with the number of its first tile.
fn numbered(terms: &[Term], first_leaf: usize) -> impl Iterator<Item = (&Term, usize)> {
    terms.iter().scan(first_leaf, |next, term| {
        let leaf = *next;
        *next += term.working.size();
        Some((term, leaf))
    })
}
