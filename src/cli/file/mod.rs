//! Files of rounds, for `solve --file` and `check --file`.
//!
//! The [`source`] gives lines. The first few show the file's [`shape`], which cuts it into
//! records. A batch of records is then read as [`row`]s, answered and put on [`sheet`]s on all
//! cores, and written in order.

mod columns;
mod json;
mod row;
mod shape;
mod sheet;
mod source;
mod table;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use countdown_explorer::game::{Round, Target};
use rayon::prelude::*;

use super::Status;
use super::options::Format;
use super::output::{Output, Page, Progress};
use super::report::Report;
use super::status::remark;
use crate::prose::{counted, grouped, printable};
use shape::{Record, Records, Shape};
use sheet::Sheet;
use source::Source;

/// The most records that are in hand at once, and about the most output.
const BATCH: (usize, usize) = (2_048, 4 << 20);
/// How many shares a batch is cut into, for threads to take one at a time.
const SHARES: usize = 64;
/// A file of no more rows is done before threads could be started.
const FEW_ROWS: u64 = 16;

/// What is wanted of a file.
pub struct Job {
    pub path: PathBuf,
    pub format: Format,
    /// For rows that have none.
    pub target: Option<Target>,
    pub has_workings: bool,
}

/// What came of some rows.
#[derive(Default)]
struct Tally {
    status: Status,
    kinds: BTreeMap<&'static str, u64>,
}

impl Tally {
    fn rows(&self) -> u64 {
        self.kinds.values().sum()
    }

    fn add(&mut self, status: Status, kind: &'static str, rows: u64) {
        self.status = self.status.max(status);
        *self.kinds.entry(kind).or_default() += rows;
    }
}

/// The output and the complaints for a share of a batch.
struct Answered {
    page: Page,
    complaints: Vec<String>,
    tally: Tally,
}

impl Job {
    /// Prints what `answer` makes of each row's round and working.
    pub fn run<R: Report>(
        self,
        out: &mut Output,
        answer: impl Fn(Round, &str) -> anyhow::Result<R> + Sync,
    ) -> anyhow::Result<Status> {
        let name = if self.path.as_os_str() == "-" {
            "standard input".into()
        } else {
            self.path.to_string_lossy()
        };
        let unreadable = || format!("cannot read {name}");
        let (shape, mut records) = Source::open(&self.path)
            .and_then(|source| Records::of(source, &self))
            .with_context(unreadable)?;
        let sheet = Sheet::new::<R>(self.format, &shape, out);
        let (progress, blank) = (Progress::new(None, "rows"), out.blank());
        let mut tally = Tally::default();
        // Batches start small and double, so that slow rows show soon and long answers fit.
        let mut size = 1;
        while let batch @ [_, ..] = &records.batch(size).with_context(unreadable)?[..] {
            let work = |share| self.answer(share, &shape, &sheet, blank.blank(), &answer);
            let shares: Vec<Answered> = match tally.rows() + batch.len() as u64 {
                ..=FEW_ROWS => vec![work(batch)],
                _ => batch
                    .par_chunks(batch.len().div_ceil(SHARES))
                    .with_max_len(1)
                    .map(work)
                    .collect(),
            };
            for share in shares {
                out.push(share.page.bytes());
                if !share.complaints.is_empty() {
                    progress.aside(|| remark(share.complaints.join("\n")));
                }
                share
                    .tally
                    .kinds
                    .iter()
                    .for_each(|(kind, &rows)| tally.add(share.tally.status, kind, rows));
            }
            size = if out.bytes().len() < BATCH.1 {
                (size * 2).min(BATCH.0)
            } else {
                size.div_ceil(2)
            };
            progress.flush(out)?;
            progress.add(batch.len() as u64);
        }
        drop(progress);
        records.notes().for_each(|note| remark(format_args!("note: {}", printable(&note))));
        ensure!(!tally.kinds.is_empty(), "there are no rounds in {name}");
        let kinds = Vec::from_iter(
            tally.kinds.iter().map(|(kind, &rows)| format!("{} {kind}", grouped(rows))),
        );
        remark(format_args!("{}: {}.", counted(tally.rows(), "row"), kinds.join(", ")));
        Ok(tally.status)
    }

    fn answer<R: Report>(
        &self,
        records: &[Record],
        shape: &Shape,
        sheet: &Sheet,
        page: Page,
        answer: impl Fn(Round, &str) -> anyhow::Result<R>,
    ) -> Answered {
        let mut answered = Answered { page, complaints: Vec::new(), tally: Tally::default() };
        for record in records {
            let row = row::read(record, shape, self);
            let report = row.question.and_then(|(round, working)| answer(round, &working));
            let report = report.map_err(|error| format!("{error:#}"));
            sheet.row(&mut answered.page, record.line, &row.fields, &report);
            match report {
                Ok(report) => {
                    answered.tally.add(Status::exact_if(report.is_exact()), report.kind(), 1)
                }
                Err(cause) => {
                    answered.complaints.push(format!(
                        "error: line {}: {}",
                        record.line,
                        printable(&cause)
                    ));
                    answered.tally.add(Status::Unusable, "unusable", 1);
                }
            }
        }
        answered
    }
}
