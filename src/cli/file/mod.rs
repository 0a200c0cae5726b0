//! Files of rounds.
//!
//! Data goes one way, through [`text`], [`shape`], [`records`], [`columns`] and [`rounds`]. The
//! [`answers`] to those are then put on a [`sheet`].

mod answers;
mod cells;
mod columns;
mod json;
mod records;
mod rounds;
mod shape;
mod sheet;
mod text;
mod title;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use countdown_explorer::game::Round;
use encoding_rs::Encoding;
use rayon::prelude::*;

use super::Status;
use super::options::{Format, RoundArgs};
use super::output::{Output, Progress};
use super::report::Report;
use super::status::remark;
use answers::{Share, Summary, complaint};
use columns::{Choice, Wanted};
use records::Records;
use rounds::{Layout, Row};
use sheet::Sheet;
use text::Text;

/// So few rows are done before threads could be started, unless they prove slow.
const FEW_ROWS: usize = 16;
/// The memory for the rows that are being answered at once.
const MEGABYTES: usize = 160;

#[derive(Args)]
pub struct FileArgs {
    /// Read the rounds from a file of lines, CSV, TSV or JSON (- for standard input)
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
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
    pub fn is_given(&self) -> bool {
        self.file.is_some()
    }

    /// The job, if there is a file. `round` serves the rows that have none.
    pub fn job(&self, round: &RoundArgs) -> anyhow::Result<Option<Job>> {
        let Some(path) = self.file.clone() else { return Ok(None) };
        let (tiles, target) = round.parts()?;
        let wanted = Wanted { choices: self.column.clone(), tiles, target, has_workings: false };
        Ok(Some(Job { path, encoding: self.encoding, wanted, megabytes: |_| 0 }))
    }
}

/// What is wanted of a file.
pub struct Job {
    path: PathBuf,
    encoding: Option<&'static Encoding>,
    wanted: Wanted,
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
        self.wanted.has_workings = true;
        self.print(format, out, mark)
    }

    /// What `admit` makes of each row's round. Bad rows are reported, and left out.
    pub fn gather<T>(
        self,
        mut admit: impl FnMut(Round) -> anyhow::Result<T>,
    ) -> anyhow::Result<Gathered<T>> {
        let mut gathered = Gathered { rounds: Vec::new(), status: Status::Done };
        self.read(|_, rows| {
            for row in rows {
                match row.answer(|round, _| admit(round)) {
                    Ok(round) => gathered.rounds.push(round),
                    Err(cause) => {
                        remark(complaint(row.line, &cause));
                        gathered.status = Status::Unusable;
                    }
                }
            }
            Ok(())
        })?;
        ensure!(!gathered.rounds.is_empty(), "none of the rows can be used");
        Ok(gathered)
    }

    /// Gives the rows to `take`, some at a time.
    fn read(
        self,
        mut take: impl FnMut(&Layout, &[Row<'_>]) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let is_stdin = self.path.as_os_str() == "-";
        let name = if is_stdin { "standard input".into() } else { self.path.to_string_lossy() };
        let unreadable = || format!("cannot read {name}");
        let mut text = Text::open((!is_stdin).then_some(&self.path), self.encoding)
            .with_context(unreadable)?;
        let (shape, titles) = shape::read(&mut text, &self.wanted).with_context(unreadable)?;
        let mut records = Records::new(text, shape);
        let mut batch = records.batch().with_context(unreadable)?;
        let no_rounds = || format!("there are no rounds in {name}");
        let first = batch.first().with_context(no_rounds)?;
        let layout = Layout::of(first, shape, self.wanted)
            .with_context(|| format!("{}, line {}", unreadable(), first.line))?;
        for line in titles {
            remark(format_args!("note: line {line} was taken for a title"));
        }
        let mut has_rows = false;
        while !batch.is_empty() {
            let rows: Vec<_> = match batch.len() {
                ..=FEW_ROWS => batch.iter().filter_map(|record| layout.row(record)).collect(),
                _ => batch.par_iter().filter_map(|record| layout.row(record)).collect(),
            };
            if !rows.is_empty() {
                has_rows = true;
                take(&layout, &rows)?;
            }
            drop(rows);
            batch = records.batch().with_context(unreadable)?;
        }
        ensure!(has_rows, no_rounds());
        Ok(())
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
        let (progress, megabytes) = (Progress::new(None, "rows"), self.megabytes);
        let (mut sheet, mut summary) = (None, Summary::default());
        self.read(|layout, mut rows| {
            let sheet = &*sheet.get_or_insert_with(|| Sheet::new::<R>(format, layout, out));
            let add = |row: &Row<'_>, share: &mut Share| {
                let report = row.answer(&answer);
                sheet.add(&mut share.page, row, &report);
                match report {
                    Ok(it) => share.summary.count(Status::exact_if(it.is_exact()), it.kind(), 1),
                    Err(cause) => {
                        share.complaints.push(complaint(row.line, &cause));
                        share.summary.count(Status::Unusable, "unusable", 1);
                    }
                }
            };
            let rounds = rows.iter().flat_map(|row| &row.question);
            let heaviest = rounds.map(|(round, _)| megabytes(round)).max().unwrap_or(0);
            let most_threads = MEGABYTES.checked_div(heaviest).unwrap_or(usize::MAX).max(1);
            let share_rows = if heaviest > 0 { 1 } else { rows.len().div_ceil(64) };
            let mut threads = if rows.len() > FEW_ROWS { most_threads } else { 1 };
            while !rows.is_empty() {
                for share in answers::answer(rows, share_rows, threads, out, add) {
                    out.push(share.page.bytes());
                    if !share.complaints.is_empty() && !shows_errors {
                        progress.aside(|| remark(share.complaints.join("\n")));
                    }
                    summary.add(&share.summary);
                    progress.add(share.summary.rows() as u64);
                    rows = &rows[share.summary.rows()..];
                }
                progress.flush(out)?;
                threads = most_threads;
            }
            Ok(())
        })?;
        drop(progress);
        remark(summary.sentence());
        Ok(summary.status)
    }
}
