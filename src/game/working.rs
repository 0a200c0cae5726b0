//! Workings, held in a canonical form, so that sameness is `==`.
//!
//! Order and grouping matter only between a sum and a product. So each *run* of either is
//! flattened into a sorted list of terms, each marked as *inverted* if it is taken away or divided
//! by. A quotient of 1 is the same either way up, and is held with its largest factor on top.

use std::cmp::{Ordering, Reverse};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use smallvec::SmallVec;

use super::{Hand, Kind, Op, Signs, Tiles, Value};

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
#[derive(Clone, Debug)]
pub struct Working(Node);

/// A working is two words long, since an answer can hold very many, each in several others.
#[derive(Clone, Debug)]
enum Node {
    Tile(u64),
    Run(Arc<Run>),
}

#[derive(Debug)]
struct Run {
    value: Value,
    kind: Kind,
    terms: Terms,
    size: u8,
    /// The operations that it may be written with.
    signs: Signs,
}

/// Most runs are short, and then need no second allocation.
type Terms = SmallVec<[Term; 3]>;

/// What a working is at the top, from which all of it can be walked.
///
/// A sum or product has two terms or more, the largest first, but with all that are inverted last.
/// The first is never inverted.
///
/// ```
/// use countdown_explorer::game::{Rules, Shape, Working};
///
/// fn divisions(working: &Working) -> usize {
///     match working.shape() {
///         Shape::Tile(_) => 0,
///         Shape::Sum(terms) => terms.iter().map(|term| divisions(&term.working)).sum(),
///         Shape::Product(factors) => {
///             factors.iter().map(|it| usize::from(it.inverted) + divisions(&it.working)).sum()
///         }
///     }
/// }
///
/// let round = "3 6 25 50 75 100 952".parse()?;
/// let answer = countdown_explorer::verifier::solve(&round, &Rules::default())?;
/// assert_eq!(divisions(answer.simplest()), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape<'a> {
    /// One tile.
    Tile(u64),
    /// Terms that are added or taken away. None is itself a sum.
    Sum(&'a [Term]),
    /// Factors that are multiplied or divided by. None is itself a product.
    Product(&'a [Term]),
}

/// A term of a sum or a factor of a product. It is never of its run's own kind.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term {
    /// Whether it is taken away, or divided by.
    pub inverted: bool,
    /// The term itself.
    pub working: Working,
}

impl Working {
    pub(crate) fn tile(tile: u64) -> Self {
        Self(Node::Tile(tile))
    }

    /// `self op other`, or `None` on division by zero. Both come from one set of tiles.
    pub(crate) fn join(&self, op: Op, other: &Self) -> Option<Self> {
        let value = self.value().apply(op, other.value())?;
        Some(Self::with_value(value, op.kind(), [(false, self), (op.inverts(), other)].into_iter()))
    }

    /// The run of these terms, or `None` on division by zero.
    pub(crate) fn of_terms(kind: Kind, terms: &[Term]) -> Option<Self> {
        if let [Term { inverted: false, working }] = terms {
            return Some(working.clone());
        }
        let value = terms.iter().try_fold(Value::of(kind.identity()), |value, term| {
            value.apply(kind.op(term.inverted), term.working.value())
        })?;
        Some(Self::with_value(value, kind, terms.iter().map(|term| (term.inverted, &term.working))))
    }

    /// Flattens and sorts, so that equal forms are exactly the same workings.
    fn with_value<'a>(
        value: Value,
        kind: Kind,
        operands: impl Iterator<Item = (bool, &'a Self)>,
    ) -> Self {
        let mut terms = Terms::new();
        for (inverted, working) in operands {
            match working.terms_of(kind) {
                Some(inner) => terms.extend(inner.iter().map(|term| Term {
                    inverted: term.inverted != inverted,
                    working: term.working.clone(),
                })),
                None => terms.push(Term { inverted, working: working.clone() }),
            }
        }
        if kind == Kind::Product && terms.iter().any(|term| term.inverted) {
            set_upright(&mut terms);
        }
        terms.sort_by(|a, b| {
            sort_key(a.inverted, &a.working).cmp(&sort_key(b.inverted, &b.working))
        });
        let size = terms.iter().map(|term| term.working.size() as u8).sum();
        Self(Node::Run(Arc::new(Run { value, kind, terms, size, signs: Signs::ALL })))
    }

    /// Its terms, if it is a run of `kind`.
    fn terms_of(&self, kind: Kind) -> Option<&[Term]> {
        self.run().filter(|&(own, _)| own == kind).map(|(_, terms)| terms)
    }

    pub(super) fn signs(&self) -> Signs {
        match &self.0 {
            Node::Tile(_) => Signs::ALL,
            Node::Run(run) => run.signs,
        }
    }

    /// The same working, to be shown with `signs`, whether or not it can be.
    pub(super) fn with_signs(&self, signs: Signs) -> Self {
        match &self.0 {
            Node::Run(run) if run.signs != signs => {
                let term = |term: &Term| Term { working: term.working.with_signs(signs), ..*term };
                let terms = run.terms.iter().map(term).collect();
                Self(Node::Run(Arc::new(Run { terms, signs, ..**run })))
            }
            _ => self.clone(),
        }
    }

    /// Whether it is a tile, a sum or a product, and of what.
    pub fn shape(&self) -> Shape<'_> {
        match &self.0 {
            Node::Tile(tile) => Shape::Tile(*tile),
            Node::Run(run) if run.kind == Kind::Sum => Shape::Sum(&run.terms),
            Node::Run(run) => Shape::Product(&run.terms),
        }
    }

    /// What it comes to.
    #[inline]
    pub fn value(&self) -> Value {
        match &self.0 {
            Node::Tile(tile) => Value::of(*tile),
            Node::Run(run) => run.value,
        }
    }

    /// How many tiles it uses.
    #[inline]
    pub fn size(&self) -> usize {
        match &self.0 {
            Node::Tile(_) => 1,
            Node::Run(run) => run.size.into(),
        }
    }

    /// The tiles that it uses.
    pub fn tiles(&self) -> Tiles {
        Tiles::new(&self.tiles_in_order()).expect("a working is made from a set of tiles")
    }

    /// Its tiles, in the order of its terms.
    pub(super) fn tiles_in_order(&self) -> Vec<u64> {
        match &self.0 {
            Node::Tile(tile) => vec![*tile],
            Node::Run(run) => run.terms.iter().flat_map(|it| it.working.tiles_in_order()).collect(),
        }
    }

    /// The kind and terms of its outermost run, in the order of a [`Shape`]. `None` for a tile.
    #[inline]
    pub(crate) fn run(&self) -> Option<(Kind, &[Term])> {
        match &self.0 {
            Node::Tile(_) => None,
            Node::Run(run) => Some((run.kind, &run.terms)),
        }
    }
}

// How a working is shown is no part of which working it is.
impl PartialEq for Working {
    fn eq(&self, other: &Self) -> bool {
        (self.value(), self.run()) == (other.value(), other.run())
    }
}

impl Eq for Working {}

/// The numbers on the way nearly always settle the signs, so only they are hashed.
impl Hash for Working {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.value().numerator().hash(hasher);
        self.run().iter().flat_map(|(_, terms)| *terms).for_each(|it| it.working.hash(hasher));
    }
}

/// By value, and then in a fixed order.
impl Ord for Working {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value().cmp(&other.value()).then_with(|| self.run().cmp(&other.run()))
    }
}

impl PartialOrd for Working {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The order of the terms of a run: the inverted ones last, and otherwise the highest rank first.
#[inline]
fn sort_key<Rank: Ord>(inverted: bool, rank: Rank) -> (bool, Reverse<Rank>) {
    (inverted, Reverse(rank))
}

/// A working whose runs have their terms in canonical order. The verifier builds only these, and so
/// need not meet every grouping.
pub(crate) trait InRunOrder {
    /// Orders workings by value, and may then break ties in any fixed way.
    type Rank: Ord;

    fn rank(&self) -> Self::Rank;

    /// The last term of its outermost run, with the sign before it. `None` for a bare tile.
    fn last_term(&self) -> Option<(Op, Self::Rank)>;

    #[inline(always)]
    fn is_run_of(&self, kind: Kind) -> bool {
        self.last_term().is_some_and(|(op, _)| op.kind() == kind)
    }

    /// Whether `other` would be the last term of `self op other`. Every working is such a join.
    #[inline(always)]
    fn can_end_with(&self, op: Op, other: &Self) -> bool {
        if other.is_run_of(op.kind()) {
            return false;
        }
        let place = sort_key(op.inverts(), other.rank());
        match self.last_term() {
            Some((last, rank)) if last.kind() == op.kind() => {
                sort_key(last.inverts(), rank) <= place
            }
            _ => sort_key(false, self.rank()) <= place,
        }
    }
}

impl InRunOrder for Working {
    /// Ties are left unbroken, so a few workings can end in more than one way.
    type Rank = Value;

    fn rank(&self) -> Value {
        self.value()
    }

    fn last_term(&self) -> Option<(Op, Value)> {
        let (kind, terms) = self.run()?;
        terms.last().map(|last| (kind.op(last.inverted), last.working.value()))
    }
}

/// Turns the quotients of 1 among `factors` so that the largest are on top, and says whether that
/// changed anything.
pub(crate) fn set_upright(factors: &mut [Term]) -> bool {
    factors.sort_by(|a, b| b.working.cmp(&a.working).then(a.inverted.cmp(&b.inverted)));
    let choices = equivalent_divisors(factors);
    // Turns can be undone, so all products that are the same have the same choices. With its bits
    // reversed, a hand of divisors is the smaller for leaving an earlier factor on top.
    let upright = choices.iter().min_by_key(|it| it.reverse_bits()).expect("its own is a choice");
    for (at, factor) in factors.iter_mut().enumerate() {
        factor.inverted = upright >> at & 1 == 1;
    }
    *upright != choices[0]
}

/// Each hand of `factors` that can become the divisors by turning quotients of 1 over, starting
/// with those that are the divisors now.
///
/// A turn swaps some factors from above the line for some from below that have the same product. So
/// two hands are one turn apart when their products are equal and each has a factor that the other
/// lacks. This is a breadth-first search over such turns.
pub(super) fn equivalent_divisors(factors: &[Term]) -> Vec<Hand> {
    // The product of each hand. Nothing made from one set of tiles overflows.
    let mut products = SmallVec::<[_; 16]>::with_capacity(1 << factors.len());
    products.push(Some(Value::of(1)));
    let mut own: Hand = 0;
    for (at, Term { inverted, working }) in factors.iter().enumerate() {
        own |= Hand::from(*inverted) << at;
        for earlier in 0..products.len() {
            products.push(products[earlier].and_then(|it| it.apply(Op::Multiply, working.value())));
        }
    }
    let divisor = products[usize::from(own)];
    let is_equal = |&hand: &Hand| hand != own && products[usize::from(hand)] == divisor;
    let mut unreached = Vec::from_iter((0..products.len() as Hand).filter(is_equal));
    let mut reached = vec![own];
    let mut next = 0;
    while let Some(&hand) = reached.get(next) {
        reached.extend(unreached.extract_if(.., |it| *it & !hand != 0 && hand & !*it != 0));
        next += 1;
    }
    reached
}
