//! A quotient of 1 is the same either way up, so one product can be written in several ways.
//!
//! A *way* is the hand of factors that are divided by: those *below* the line.

use super::{Hand, Op, Value};

/// The way of some factors, from whether each is divided by.
pub(super) fn way(inverted: impl Iterator<Item = bool>) -> Hand {
    inverted.enumerate().map(|(at, inverted)| Hand::from(inverted) << at).sum()
}

/// Every way that comes from `below` by turning quotients of 1 over, starting with `below`.
///
/// A turn swaps some factors from above for some from below that have the same product. So two ways
/// are one turn apart when their products are equal and each has a factor that the other lacks.
pub(super) fn ways(factors: impl ExactSizeIterator<Item = Value>, below: Hand) -> Vec<Hand> {
    // By hand. Nothing made from one set of tiles overflows.
    let mut products = Vec::with_capacity(1 << factors.len());
    products.push(Some(Value::of(1)));
    for factor in factors {
        for earlier in 0..products.len() {
            products.push(products[earlier].and_then(|it| it.apply(Op::Multiply, factor)));
        }
    }
    let divisor = products[usize::from(below)];
    let is_equal = |&way: &Hand| way != below && products[usize::from(way)] == divisor;
    let mut unreached = Vec::from_iter((0..products.len() as Hand).filter(is_equal));
    let mut ways = vec![below];
    let mut next = 0;
    while let Some(&way) = ways.get(next) {
        ways.extend(unreached.extract_if(.., |other| *other & !way != 0 && way & !*other != 0));
        next += 1;
    }
    ways
}

/// The one way that stands for them all: the one that keeps the earliest factors above.
///
/// Turns can be undone, so all products that are the same have the same ways to choose from.
pub(super) fn upright(factors: impl ExactSizeIterator<Item = Value>, below: Hand) -> Hand {
    // With its bits reversed, a way is the smaller for having an earlier factor above.
    ways(factors, below).into_iter().min_by_key(|way| way.reverse_bits()).unwrap_or(below)
}
