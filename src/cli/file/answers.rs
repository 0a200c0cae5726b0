//! Answering rows on all cores, in order and in bounded memory.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use countdown_explorer::prose::{counted, grouped, printable};

use super::rounds::Row;
use crate::cli::Status;
use crate::cli::output::Page;

/// No more rows are started until the output is written, once it is this long or this old.
const OUTPUT_BYTES: usize = 8 << 20;
const PATIENCE: Duration = Duration::from_millis(200);

/// What came of some rows.
#[derive(Default)]
pub struct Summary {
    pub status: Status,
    kinds: BTreeMap<&'static str, usize>,
}

impl Summary {
    pub fn rows(&self) -> usize {
        self.kinds.values().sum()
    }

    pub fn count(&mut self, status: Status, kind: &'static str, rows: usize) {
        self.status = self.status.max(status);
        *self.kinds.entry(kind).or_default() += rows;
    }

    pub fn add(&mut self, more: &Self) {
        for (kind, &rows) in &more.kinds {
            self.count(more.status, kind, rows);
        }
    }

    pub fn sentence(&self) -> String {
        let kinds = self.kinds.iter().map(|(kind, &rows)| format!("{} {kind}", grouped(rows)));
        format!("{}: {}.", counted(self.rows(), "row"), Vec::from_iter(kinds).join(", "))
    }
}

/// One thread's work on some neighbouring rows.
pub struct Share {
    pub page: Page,
    pub complaints: Vec<String>,
    pub summary: Summary,
}

pub fn complaint(line: u64, cause: &str) -> String {
    format!("error: line {line}: {}", printable(cause))
}

/// Answers as many of `rows` as can be held, from the first, on up to `threads` threads.
pub fn answer(
    rows: &[Row<'_>],
    share_rows: usize,
    threads: usize,
    blank: &Page,
    answer: impl Fn(&Row<'_>, &mut Share) + Sync,
) -> Vec<Share> {
    let (next, output, start) = (AtomicUsize::new(0), AtomicUsize::new(0), Instant::now());
    let has_room = || output.load(Relaxed) < OUTPUT_BYTES && start.elapsed() < PATIENCE;
    // Shares are taken in order and always finished, so those that are done leave no gap.
    let work = || {
        let mut shares = Vec::new();
        while has_room()
            && let number = next.fetch_add(1, Relaxed)
            && let Some(rows) = rows.chunks(share_rows).nth(number)
        {
            let mut share =
                Share { page: blank.blank(), complaints: Vec::new(), summary: Summary::default() };
            rows.iter().for_each(|row| answer(row, &mut share));
            output.fetch_add(share.page.bytes().len(), Relaxed);
            shares.push((number, share));
        }
        shares
    };
    // Always the same threads, since each keeps some of the memory that it has used.
    let work_on = |thread: rayon::BroadcastContext<'_>| (thread.index() < threads).then(work);
    let done = if threads == 1 { vec![Some(work())] } else { rayon::broadcast(work_on) };
    BTreeMap::from_iter(done.into_iter().flatten().flatten()).into_values().collect()
}
