//! Sharing long work between the threads of the current `rayon` pool. Without the `parallel`
//! feature, it is all done on the caller's.

use std::convert::Infallible;
use std::sync::Mutex;

/// Does `work` on each of `items`, and gives the results in the same order.
pub fn map<T: Clone + Sync, U: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> U + Sync,
) -> Vec<U> {
    let Ok(results) = try_map(items, |item| Ok::<_, Infallible>(work(item)));
    results
}

/// Does as [`map`], with work that can fail.
///
/// # Errors
///
/// One that `work` gives. No more work is started after it.
pub fn try_map<T: Clone + Sync, U: Send, E: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<U, E> + Sync,
) -> Result<Vec<U>, E> {
    let slots = Vec::from_iter(items.into_iter().map(|item| (item, Mutex::new(None))));
    all(slots.len(), &|at| {
        let (item, result) = &slots[at];
        result.lock().is_ok_and(|mut result| result.insert(work(item.clone())).is_ok())
    });
    slots.into_iter().filter_map(|(_, result)| result.into_inner().ok()?).collect()
}

/// Does `work` for each number below `count`, until it gives `false`. It is not generic, since each
/// copy of `rayon`'s code is slow to compile.
fn all(count: usize, work: &(dyn Fn(usize) -> bool + Sync)) -> bool {
    #[cfg(feature = "parallel")]
    {
        use rayon::prelude::*;
        // Threads take one item at a time, since some may take far longer than others.
        (0..count).into_par_iter().with_max_len(1).all(work)
    }
    #[cfg(not(feature = "parallel"))]
    (0..count).all(work)
}

/// How many threads share the work.
pub fn threads() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    return 1;
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn results_keep_their_order_and_a_failure_stops_the_work() {
        assert_eq!(map(0..1_000, |it| it * 2), Vec::from_iter((0..2_000).step_by(2)));

        let started = AtomicUsize::new(0);
        let fail = |_| Err::<(), _>(started.fetch_add(1, Ordering::Relaxed));
        assert!(try_map(0..100_000, fail).is_err());
        assert!(started.into_inner() <= threads());
    }
}
