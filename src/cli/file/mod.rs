//! Files of rounds, for `solve --file` and `check --file`.
//!
//! The [`source`] gives lines. The first few show the file's [`shape`], by which it is cut into
//! [`records`]. A [`batch`] of those is then read as [`row`]s, answered and put on [`sheet`]s on all
//! cores, and written in order.

mod batch;
mod columns;
mod json;
mod records;
mod row;
mod shape;
mod sheet;
mod source;
mod table;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use countdown_explorer::game::{Round, Target};
use countdown_explorer::prose::printable;

use super::Status;
use super::options::{Format, FormatArg, RoundArgs, ThreadsArg};
use super::output::{Output, Page, Progress};
use super::report::Report;
use super::rules::RulesArgs;
use super::status::remark;
use batch::Tally;
use records::{Record, Records};
use sheet::Sheet;
use source::Source;

/// The most records that are in hand at once.
const BATCH_ROWS: usize = 2_048;
/// A file of no more rows is done before threads could be started.
const FEW_ROWS: usize = 16;

#[derive(Args)]
pub struct FileArgs {
    /// Read the rounds from a file of lines, CSV, TSV or JSON (- for standard input)
    #[arg(long, value_name = "PATH", conflicts_with = "words")]
    file: Option<PathBuf>,
}

impl FileArgs {
    /// The job, if there is a file.
    pub fn job(&self, round: &RoundArgs) -> anyhow::Result<Option<Job>> {
        let (format, target) = (Format::Text, round.target);
        Ok(self.file.clone().map(|path| Job { path, format, target, has_workings: false }))
    }
}

// What `solve` and `check` both take. A doc comment here would become their description.
#[derive(Args)]
pub struct QuestionArgs {
    #[command(flatten)]
    pub round: RoundArgs,
    #[command(flatten)]
    pub file: FileArgs,
    #[command(flatten)]
    pub format: FormatArg,
    #[command(flatten)]
    pub threads: ThreadsArg,
    #[command(flatten)]
    pub rules: RulesArgs,
}

/// What is wanted of a file.
pub struct Job {
    path: PathBuf,
    format: Format,
    /// For rows that have none.
    target: Option<Target>,
    has_workings: bool,
}

/// What was made of a file's rounds, in order.
#[allow(dead_code)]
pub struct Gathered<T> {
    pub rounds: Vec<T>,
    /// [`Status::Unusable`] if a bad row was left out.
    pub status: Status,
}

impl Job {
    /// Prints what `answer` makes of each row's round.
    pub fn answer<R: Report>(
        self,
        format: Format,
        out: &mut Output,
        answer: impl Fn(Round) -> anyhow::Result<R> + Sync,
    ) -> anyhow::Result<Status> {
        Self { format, ..self }.run(out, |round, _| answer(round))
    }

    /// Prints what `mark` makes of each row's round and working.
    pub fn mark<R: Report>(
        self,
        format: Format,
        out: &mut Output,
        mark: impl Fn(Round, &str) -> anyhow::Result<R> + Sync,
    ) -> anyhow::Result<Status> {
        Self { format, has_workings: true, ..self }.run(out, mark)
    }

    /// What `admit` makes of each row's round. Bad rows are reported, and left out.
    #[allow(dead_code)]
    pub fn gather<T>(
        self,
        mut admit: impl FnMut(Round) -> anyhow::Result<T>,
    ) -> anyhow::Result<Gathered<T>> {
        let (shape, mut records) = Records::of(Source::open(&self.path)?, &self)?;
        let mut gathered = Gathered { rounds: Vec::new(), status: Status::Done };
        while let [record] = &records.batch(1)?[..] {
            match row::read(record, &shape, &self).question.and_then(|(round, _)| admit(round)) {
                Ok(round) => gathered.rounds.push(round),
                Err(error) => {
                    gathered.status = super::report(&error.context(format!("line {}", record.line)))
                }
            }
        }
        ensure!(!gathered.rounds.is_empty(), "there are no rounds");
        Ok(gathered)
    }

    fn run<R: Report>(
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
        let answer = |record: &Record, page: &mut Page| {
            let row = row::read(record, &shape, &self);
            let report = row.question.and_then(|(round, working)| answer(round, &working));
            let report = report.map_err(|error| format!("{error:#}"));
            sheet.row(page, record.line, &row.fields, &report);
            report.map(|report| (report.is_exact(), report.kind()))
        };
        // Somebody reading the text on a terminal would see each error twice.
        let shows_errors =
            self.format == Format::Text && out.is_terminal() && io::stderr().is_terminal();
        let mut tally = Tally::default();
        // Batches start small and double, so that slow rows show soon and long answers fit.
        let mut size = 1;
        while let mut batch = records.batch(size).with_context(unreadable)?
            && !batch.is_empty()
        {
            let in_parallel = tally.rows() + batch.len() > FEW_ROWS;
            let before = tally.rows();
            for share in batch::answer(&batch, in_parallel, &blank, answer) {
                out.push(share.page.bytes());
                if !share.complaints.is_empty() && !shows_errors {
                    progress.aside(|| remark(share.complaints.join("\n")));
                }
                tally.add(&share.tally);
            }
            let done = tally.rows() - before;
            size = if done == batch.len() { (size * 2).min(BATCH_ROWS) } else { done };
            records.put_back(batch.split_off(done));
            progress.flush(out)?;
            progress.add(done as u64);
        }
        drop(progress);
        records.notes().for_each(|note| remark(format_args!("note: {}", printable(&note))));
        ensure!(tally.rows() > 0, "there are no rounds in {name}");
        remark(&tally);
        Ok(tally.status)
    }
}
