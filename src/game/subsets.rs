//! Choosing among up to eight things, as bits.

/// Every set of one or more of `set`'s bits, starting with all of them.
pub(crate) fn subsets(set: u8) -> impl Iterator<Item = u8> {
    let first = Some(set).filter(|&set| set != 0);
    std::iter::successors(first, move |some| Some((some - 1) & set).filter(|&next| next != 0))
}
