//! Answering rows on all cores, in order and in bounded memory.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::rounds::Row;
use super::source::FEW_ROWS;
use crate::cli::output::Printout;

/// The memory for the rows that are being answered at once.
const MEGABYTES: usize = 160;
/// No more rows are started until the output is written, once it is this long or this old.
const OUTPUT_BYTES: usize = 8 << 20;
const PATIENCE: Duration = Duration::from_millis(200);
/// How many shares light rows are cut into, for threads to take one at a time.
const SHARES: usize = 64;

/// Some neighbouring rows' output, and what came of each.
pub struct Share<T> {
    pub printout: Printout,
    pub results: Vec<T>,
}

/// How some rows are shared out.
pub struct Sharing {
    rows_each: usize,
    most_threads: usize,
    is_worth_threads: bool,
}

impl Sharing {
    /// For `rows` rows, of which the heaviest takes this many megabytes.
    pub fn of(rows: usize, megabytes: usize) -> Self {
        let is_worth_threads = rows > FEW_ROWS;
        match MEGABYTES.checked_div(megabytes) {
            Some(fit) => Self { rows_each: 1, most_threads: fit.max(1), is_worth_threads },
            None => Self {
                rows_each: rows.div_ceil(SHARES),
                most_threads: usize::MAX,
                is_worth_threads,
            },
        }
    }

    /// Answers as many of `rows` as can be held, from the first.
    pub fn answer<T: Send>(
        &mut self,
        rows: &[Row<'_>],
        blank: &Printout,
        answer: impl Fn(&Row<'_>, &mut Printout) -> T + Sync,
    ) -> Vec<Share<T>> {
        // If even a few rows take more than one call, they are slow ones.
        let is_worth_threads = std::mem::replace(&mut self.is_worth_threads, true);
        let (next, output, start) = (AtomicUsize::new(0), AtomicUsize::new(0), Instant::now());
        // Shares are taken in order and always finished, so those that are done leave no gap.
        let work = || {
            let mut shares = Vec::new();
            while output.load(Relaxed) < OUTPUT_BYTES
                && start.elapsed() < PATIENCE
                && let number = next.fetch_add(1, Relaxed)
                && let Some(rows) = rows.chunks(self.rows_each).nth(number)
            {
                let mut printout = blank.blank();
                let results = rows.iter().map(|row| answer(row, &mut printout)).collect();
                output.fetch_add(printout.bytes().len(), Relaxed);
                shares.push((number, Share { printout, results }));
            }
            shares
        };
        let by_thread = if is_worth_threads {
            rayon::broadcast(|it| (it.index() < self.most_threads).then(work))
        } else {
            vec![Some(work())]
        };
        BTreeMap::from_iter(by_thread.into_iter().flatten().flatten()).into_values().collect()
    }
}
