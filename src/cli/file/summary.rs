//! What came of a file's rows, for standard error and the exit status.

use std::collections::BTreeMap;

use countdown_explorer::prose::{counted, grouped, printable};

use super::rounds::Row;
use crate::cli::Status;
use crate::cli::report::Report;

/// What came of one row.
pub struct Outcome {
    status: Status,
    kind: &'static str,
    pub complaint: Option<String>,
}

impl Outcome {
    pub fn of(row: &Row<'_>, report: &Result<impl Report, String>) -> Self {
        match report {
            Ok(it) => {
                Self { status: Status::exact_if(it.is_exact()), kind: it.kind(), complaint: None }
            }
            Err(cause) => Self {
                status: Status::Unusable,
                kind: "unusable",
                complaint: Some(complaint(row, cause)),
            },
        }
    }
}

pub fn complaint(row: &Row<'_>, cause: &str) -> String {
    format!("error: line {}: {}", row.line, printable(cause))
}

/// What came of all the rows.
#[derive(Default)]
pub struct Summary {
    pub status: Status,
    kinds: BTreeMap<&'static str, usize>,
}

impl Summary {
    pub fn count(&mut self, outcome: &Outcome) {
        self.status = self.status.max(outcome.status);
        *self.kinds.entry(outcome.kind).or_default() += 1;
    }

    pub fn sentence(&self) -> String {
        let kinds = self.kinds.iter().map(|(kind, &rows)| format!("{} {kind}", grouped(rows)));
        let rows: usize = self.kinds.values().sum();
        format!("{}: {}.", counted(rows, "row"), Vec::from_iter(kinds).join(", "))
    }
}
