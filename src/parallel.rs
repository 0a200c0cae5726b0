//! Sharing long work between threads, where the `parallel` feature allows it.

#[cfg(feature = "parallel")]
use rayon::prelude::*;

/// Does `work` on each of `items`, and gives the results in the same order.
pub(crate) fn map<T: Send, U: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> U + Sync,
) -> Vec<U> {
    #[cfg(feature = "parallel")]
    // Threads take one item at a time, since some may take far longer than others.
    return Vec::from_iter(items).into_par_iter().with_max_len(1).map(&work).collect();
    #[cfg(not(feature = "parallel"))]
    return items.into_iter().map(work).collect();
}

/// How many threads [`map`] shares its work between.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    return 1;
}
