//! Exit statuses.

use std::io::{self, Write};

use countdown_explorer::prose::printable;
use countdown_explorer::search::SearchError;

/// How the program ends. A later one is worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Done, and exact where that applies.
    #[default]
    Done = 0,
    /// No hit, only a closest answer, or a working that is illegal or not exact.
    Missed = 1,
    /// Input that cannot be used, or output that cannot be written.
    Unusable = 2,
    Bug = 70,
    Interrupted = 130,
}

impl Status {
    pub fn exact_if(is_exact: bool) -> Self {
        if is_exact { Self::Done } else { Self::Missed }
    }
}

/// Says what went wrong, unless it is only that the reader has gone.
pub fn report(error: &anyhow::Error) -> Status {
    if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe) {
        return Status::Done;
    }
    remark(format_args!("error: {}", printable(&format!("{error:#}"))));
    if let Some(SearchError::FalseHit { .. }) = error.downcast_ref() {
        remark("This is a bug. Please report it, with the line above.");
        return Status::Bug;
    }
    Status::Unusable
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn remark(line: impl std::fmt::Display) {
    io::stderr().write_all(format!("{line}\n").as_bytes()).ok();
}
