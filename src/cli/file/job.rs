//! Answering the rows of a file, for every command that takes `--file`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use countdown_explorer::game::Round;
use encoding_rs::Encoding;

use super::columns::{Choice, Wanted};
use super::rounds::Row;
use super::shares::Sharing;
use super::sheet::Sheet;
use super::source::Source;
use super::summary::{Outcome, Summary, complaint};
use crate::cli::options::{Format, RoundArgs};
use crate::cli::output::{Output, Printout, Progress};
use crate::cli::report::Report;
use crate::cli::status::{Status, remark};

#[derive(Args)]
pub struct FileArgs {
    /// Read the rounds from a file of lines, CSV, TSV or JSON (- for standard input)
    #[arg(long, value_name = "PATH")]
    pub file: Option<PathBuf>,
    /// Which column or field holds the tiles, target or working (may be repeated)
    #[arg(long, value_name = "ROLE=NAME", requires = "file")]
    column: Vec<Choice>,
    /// The file's encoding, such as windows-1252 [default: UTF-8, or as its byte-order mark says]
    #[arg(long, value_name = "LABEL", value_parser = encoding, requires = "file")]
    encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> anyhow::Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .context("give a label such as windows-1252, macintosh, shift_jis or utf-16")
}

impl FileArgs {
    /// The job, if there is a file. `round` serves the rows that have none.
    pub fn job(&self, round: &RoundArgs) -> anyhow::Result<Option<Job>> {
        let Some(path) = self.file.clone() else { return Ok(None) };
        let (tiles, target) = round.parts()?;
        let wanted = Wanted { choices: self.column.clone(), tiles, target, has_workings: false };
        let source = Source { path, encoding: self.encoding, wanted };
        Ok(Some(Job { source, megabytes: |_| 0 }))
    }
}

pub struct Job {
    source: Source,
    megabytes: fn(&Round) -> usize,
}

/// What was made of a file's rounds, in order.
pub struct Gathered<T> {
    pub rounds: Vec<T>,
    /// [`Status::Unusable`] if a bad row was left out.
    pub status: Status,
}

impl Job {
    /// Answers fewer rows at once where each may take this many megabytes.
    pub fn needing(self, megabytes: fn(&Round) -> usize) -> Self {
        Self { megabytes, ..self }
    }

    /// Prints what `answer` makes of each row's round.
    pub fn answer<R: Report>(
        self,
        format: Format,
        out: &mut Output,
        answer: impl Fn(Round) -> anyhow::Result<R> + Sync,
    ) -> anyhow::Result<Status> {
        self.print(format, out, |round, _| answer(round))
    }

    /// Prints what `mark` makes of each row's round and working.
    pub fn mark<R: Report>(
        mut self,
        format: Format,
        out: &mut Output,
        mark: impl Fn(Round, &str) -> anyhow::Result<R> + Sync,
    ) -> anyhow::Result<Status> {
        self.source.wanted.has_workings = true;
        self.print(format, out, mark)
    }

    /// What `admit` makes of each row's round. Bad rows are reported, and left out.
    pub fn gather<T>(
        self,
        out: &mut Printout,
        mut admit: impl FnMut(Round) -> anyhow::Result<T>,
    ) -> anyhow::Result<Gathered<T>> {
        let (mut rounds, mut status) = (Vec::new(), Status::Done);
        self.source.read(|layout, rows| {
            if let Some(separator) = layout.shape.separator() {
                out.follow_separator(separator);
            }
            for row in rows {
                match ask(row, |round, _| admit(round)) {
                    Ok(round) => rounds.push(round),
                    Err(cause) => {
                        remark(complaint(row, &cause));
                        status = Status::Unusable;
                    }
                }
            }
            Ok(())
        })?;
        ensure!(!rounds.is_empty(), "none of the rows can be used");
        Ok(Gathered { rounds, status })
    }

    fn print<R: Report>(
        self,
        format: Format,
        out: &mut Output,
        answer: impl Fn(Round, &str) -> anyhow::Result<R> + Sync,
    ) -> anyhow::Result<Status> {
        // Somebody reading the text on a terminal would see each error twice.
        let shows_errors =
            format == Format::Text && out.is_terminal() && io::stderr().is_terminal();
        let progress = Progress::new(None, "rows");
        let (mut sheet, mut summary) = (None, Summary::default());
        self.source.read(|layout, mut rows| {
            let sheet = &*sheet.get_or_insert_with(|| Sheet::new::<R>(format, layout, out));
            let weights =
                rows.iter().flat_map(|row| &row.question).map(|(it, _)| (self.megabytes)(it));
            let mut sharing = Sharing::of(rows.len(), weights.max().unwrap_or(0));
            let write = |row: &Row<'_>, out: &mut Printout| {
                let report = ask(row, &answer);
                sheet.add(out, row, &report);
                Outcome::of(row, &report)
            };
            while !rows.is_empty() {
                let (before, mut complaints) = (rows.len(), Vec::new());
                for share in sharing.answer(rows, out, write) {
                    out.push(share.printout.bytes());
                    rows = &rows[share.results.len()..];
                    for outcome in share.results {
                        summary.count(&outcome);
                        complaints.extend(outcome.complaint);
                    }
                }
                if !complaints.is_empty() && !shows_errors {
                    progress.aside(|| remark(complaints.join("\n")));
                }
                progress.flush(out)?;
                progress.add((before - rows.len()) as u64);
            }
            Ok(())
        })?;
        drop(progress);
        remark(summary.sentence());
        Ok(summary.status)
    }
}

/// What `answer` makes of a row's round and working, or why there is nothing.
fn ask<T>(
    row: &Row<'_>,
    answer: impl FnOnce(Round, &str) -> anyhow::Result<T>,
) -> Result<T, String> {
    let (round, working) = row.question.as_ref()?;
    answer(*round, working).map_err(|error| format!("{error:#}"))
}
