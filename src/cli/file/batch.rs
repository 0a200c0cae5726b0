//! Answering a batch of records on all cores, in order and in bounded memory.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use countdown_explorer::prose::{counted, grouped, printable};
use rayon::prelude::*;

use super::records::Record;
use crate::cli::Status;
use crate::cli::output::Page;

/// No row is started, except a batch's first, once the batch's output is this long.
const OUTPUT_BYTES: usize = 8 << 20;
/// How many shares a batch is cut into, for threads to take one at a time.
const SHARES: usize = 64;

/// Whether a row was exact, and how the summary counts it; or why it could not be used.
pub type Outcome = Result<(bool, &'static str), String>;

/// What came of some rows. It prints as the closing summary.
#[derive(Default)]
pub struct Tally {
    pub status: Status,
    kinds: BTreeMap<&'static str, usize>,
}

impl Tally {
    pub fn rows(&self) -> usize {
        self.kinds.values().sum()
    }

    fn count(&mut self, status: Status, kind: &'static str, rows: usize) {
        self.status = self.status.max(status);
        *self.kinds.entry(kind).or_default() += rows;
    }

    pub fn add(&mut self, more: &Self) {
        more.kinds.iter().for_each(|(kind, &rows)| self.count(more.status, kind, rows));
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = Vec::from_iter(
            self.kinds.iter().map(|(kind, &rows)| format!("{} {kind}", grouped(rows))),
        );
        write!(f, "{}: {}.", counted(self.rows(), "row"), kinds.join(", "))
    }
}

/// The output and the complaints for some records in a row.
pub struct Share {
    pub page: Page,
    pub complaints: Vec<String>,
    pub tally: Tally,
}

/// Answers `records` from the first, all of them unless their output is too long.
pub fn answer(
    records: &[Record],
    in_parallel: bool,
    blank: &Page,
    answer: impl Fn(&Record, &mut Page) -> Outcome + Sync,
) -> Vec<Share> {
    let output = AtomicUsize::new(0);
    let is_wanted = |record: &&Record| {
        std::ptr::eq(*record, &records[0]) || output.load(Relaxed) < OUTPUT_BYTES
    };
    let work = |records: &[Record]| {
        let mut share =
            Share { page: blank.blank(), complaints: Vec::new(), tally: Tally::default() };
        for record in records.iter().take_while(is_wanted) {
            let before = share.page.bytes().len();
            match answer(record, &mut share.page) {
                Ok((is_exact, kind)) => share.tally.count(Status::exact_if(is_exact), kind, 1),
                Err(cause) => {
                    share.complaints.push(format!(
                        "error: line {}: {}",
                        record.line,
                        printable(&cause)
                    ));
                    share.tally.count(Status::Unusable, "unusable", 1);
                }
            }
            output.fetch_add(share.page.bytes().len() - before, Relaxed);
        }
        share
    };
    if !in_parallel {
        return vec![work(records)];
    }
    let size = records.len().div_ceil(SHARES);
    let mut shares: Vec<Share> = records.par_chunks(size).with_max_len(1).map(work).collect();
    // What follows a share that stopped short would be out of order.
    shares.truncate(shares.iter().take_while(|share| share.tally.rows() == size).count() + 1);
    shares
}
