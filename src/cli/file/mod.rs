//! Answering the rows of a file, for every command that takes `--file`.
//!
//! [`shape`] is told from the first lines, and [`records`] cuts the text by it. [`columns`] finds
//! the round and the working, [`rows`] reads them, and [`sheet`] writes each answer beside its row.

mod columns;
mod json;
mod records;
mod rows;
mod shape;
mod sheet;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::Args;
use countdown_explorer::game::Round;
use countdown_explorer::prose::{counted, grouped, printable};
use encoding_rs::Encoding;

use super::options::{Format, RoundArgs};
use super::output::{Output, Printout, Progress};
use super::report::Report;
use super::status::{Status, remark};
use columns::{Choice, Clash, Wanted};
use records::{Batch, Record, Records, Text};
pub use rows::Written;
use rows::{Layout, Role};
pub use shape::numbers;
use sheet::Sheet;

/// So few rows are done before threads could be started.
const FEW_ROWS: usize = 16;
/// How many light rows a thread takes at a time.
const CHUNK_ROWS: usize = 8;
/// The memory for the heavy rows that are being answered at once.
const MEGABYTES: usize = 160;
/// No more rows are started until the output is written, once it is this long or this old.
const OUTPUT_BYTES: usize = 8 << 20;
const OUTPUT_AGE: Duration = Duration::from_millis(200);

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
        Ok(Some(Job { path, encoding: self.encoding, wanted, megabytes: None }))
    }
}

/// A file, and what is wanted of its rows.
pub struct Job {
    /// `-` is standard input.
    path: PathBuf,
    encoding: Option<&'static Encoding>,
    wanted: Wanted,
    megabytes: Option<fn(&Round) -> usize>,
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
        Self { megabytes: Some(megabytes), ..self }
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
        mark: impl Fn(Round, &Written<'_>) -> anyhow::Result<R> + Sync,
    ) -> anyhow::Result<Status> {
        self.wanted.has_workings = true;
        self.print(format, out, mark)
    }

    /// What `admit` makes of each row's round. Bad rows are reported, and left out.
    pub fn gather<T>(
        self,
        out: &mut Printout,
        mut admit: impl FnMut(Round) -> anyhow::Result<T>,
    ) -> anyhow::Result<Gathered<T>> {
        let (mut rounds, mut status) = (Vec::new(), Status::Done);
        self.read(|layout, batch| {
            out.follow_separator(layout.shape.separator());
            for record in &batch.records {
                match layout.row(batch, record).1.and_then(|(round, _)| admit(round)) {
                    Ok(round) => rounds.push(round),
                    Err(error) => {
                        remark(complaint(record.line, &error));
                        status = Status::Unusable;
                    }
                }
            }
            Ok(())
        })?;
        ensure!(!rounds.is_empty(), "none of the rows can be used");
        Ok(Gathered { rounds, status })
    }

    /// Gives all the rows to `take`, as many at a time as have arrived.
    fn read(
        self,
        mut take: impl FnMut(&Layout, &Batch) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let path = Some(&*self.path).filter(|path| path.as_os_str() != "-");
        let name = path.map_or("standard input".into(), |path| path.to_string_lossy());
        let unreadable = || format!("cannot read {name}");
        let no_rounds = || format!("there are no rounds in {name}");

        let mut text = Text::open(path, self.encoding).with_context(unreadable)?;
        let (shape, titles) = shape::read(&mut text, &self.wanted).with_context(unreadable)?;
        let mut records = Records::new(text, shape);
        let mut batch = records.batch().with_context(unreadable)?;
        let first = batch.records.first().with_context(no_rounds)?;
        let mut layout = Layout::of(&batch, first, shape, self.wanted)
            .with_context(|| format!("{}, line {}", unreadable(), first.line))?;
        for line in titles {
            remark(format_args!("note: line {line} was taken for a title"));
        }
        let mut has_rows = false;
        while !batch.records.is_empty() {
            // Any row may show that the key is being marked, and it is best seen before printing.
            if !layout.columns.rivals.is_empty() {
                records.finish_row(&mut batch).with_context(unreadable)?;
            }
            layout.prepare(&mut batch);
            if !batch.records.is_empty() {
                has_rows = true;
                take(&layout, &batch)?;
            }
            batch = records.batch().with_context(unreadable)?;
        }
        ensure!(has_rows, no_rounds());
        Ok(())
    }

    fn print<R: Report>(
        self,
        format: Format,
        out: &mut Output,
        answer: impl Fn(Round, &Written<'_>) -> anyhow::Result<R> + Sync,
    ) -> anyhow::Result<Status> {
        // Somebody reading the text on a terminal would see each error twice.
        let shows_errors =
            format == Format::Text && out.is_terminal() && io::stderr().is_terminal();
        let (progress, megabytes) = (Progress::new(None, "rows"), self.megabytes);
        let (mut sheet, mut summary) = (None, Summary::default());
        self.read(|layout, batch| {
            let sheet = &*sheet.get_or_insert_with(|| Sheet::new::<R>(format, layout, out));
            let weigh = |record| Some(megabytes?(&layout.row(batch, record).1.ok()?.0));
            let heaviest = batch.records.iter().filter_map(weigh).max().unwrap_or(0);
            let write = |record: &Record, out: &mut Printout| {
                let (row, question) = layout.row(batch, record);
                let report = question.and_then(|(round, written)| answer(round, &written));
                sheet.add(out, &row, &report);
                let marked = row.cells.into_iter().find(|cell| cell.role == Role::Working);
                (
                    marked.map(|it| it.name),
                    report.map(|it| (Status::exact_if(it.is_exact()), it.kind())),
                )
            };
            let mut records = &batch.records[..];
            while !records.is_empty() {
                // If even a few rows take more than one turn, they are slow ones.
                let is_quick = records.len() == batch.records.len() && records.len() <= FEW_ROWS;
                let (before, mut complaints) = (records.len(), Vec::new());
                for (printout, outcomes) in in_chunks(records, heaviest, is_quick, out, write) {
                    out.push(printout.bytes());
                    for (marked_column, result) in outcomes {
                        let line = records.split_off_first().expect("it was answered").line;
                        // A refused file's rows are not to be trusted, so print no more of them.
                        complaints.extend(
                            summary
                                .count(line, marked_column, result)
                                .inspect_err(|_| out.clear())?,
                        );
                    }
                }
                if !complaints.is_empty() && !shows_errors {
                    progress.aside(|| remark(complaints.join("\n")));
                }
                progress.flush(out)?;
                progress.add((before - records.len()) as u64);
            }
            Ok(())
        })?;
        drop(progress);
        remark(summary.sentences());
        Ok(summary.status)
    }
}

/// Writes as many of `records` as can be held, from the first, on all cores unless that `is_quick`.
/// The heaviest takes this many `megabytes`.
fn in_chunks<T: Send>(
    records: &[Record],
    megabytes: usize,
    is_quick: bool,
    blank: &Printout,
    write: impl Fn(&Record, &mut Printout) -> T + Sync,
) -> Vec<(Printout, Vec<T>)> {
    let most_threads = MEGABYTES.checked_div(megabytes).map_or(usize::MAX, |fit| fit.max(1));
    let rows_each = if megabytes > 0 { 1 } else { records.len().div_ceil(64).min(CHUNK_ROWS) };
    let (next, output, start) = (AtomicUsize::new(0), AtomicUsize::new(0), Instant::now());
    // Chunks are taken in order and always finished, so those that are done leave no gap.
    let work = || {
        let (mut chunks, mut printout) = (Vec::new(), blank.blank());
        while output.load(Relaxed) < OUTPUT_BYTES
            && start.elapsed() < OUTPUT_AGE
            && let number = next.fetch_add(1, Relaxed)
            && let Some(records) = records.chunks(rows_each).nth(number)
        {
            let results = records.iter().map(|record| write(record, &mut printout)).collect();
            output.fetch_add(printout.bytes().len(), Relaxed);
            chunks.push((number, (printout.clone(), results)));
            printout.clear();
        }
        chunks
    };
    let by_thread = if is_quick {
        vec![Some(work())]
    } else {
        rayon::broadcast(|thread| (thread.index() < most_threads).then(work))
    };
    BTreeMap::from_iter(by_thread.into_iter().flatten().flatten()).into_values().collect()
}

fn complaint(line: u64, error: &anyhow::Error) -> String {
    format!("error: line {line}: {}", printable(&format!("{error:#}")))
}

/// What came of all the rows.
#[derive(Default)]
struct Summary {
    status: Status,
    kinds: BTreeMap<&'static str, usize>,
    marked_columns: BTreeSet<String>,
}

impl Summary {
    /// Counts a row, and gives the complaint about a bad one. One that shows a [`Clash`] casts
    /// doubt on every other, so the file is refused.
    fn count(
        &mut self,
        line: u64,
        marked_column: Option<Cow<'_, str>>,
        result: anyhow::Result<(Status, &'static str)>,
    ) -> anyhow::Result<Option<String>> {
        let ((status, kind), complaint) = match result {
            Ok(counted) => (counted, None),
            Err(error) if error.is::<Clash>() => return Err(error.context(format!("line {line}"))),
            Err(error) => ((Status::Unusable, "unusable"), Some(complaint(line, &error))),
        };
        self.status = self.status.max(status);
        *self.kinds.entry(kind).or_default() += 1;
        if let Some(name) = marked_column.filter(|it| !self.marked_columns.contains(&**it)) {
            self.marked_columns.insert(name.into_owned());
        }
        Ok(complaint)
    }

    fn sentences(&self) -> String {
        let kinds = self.kinds.iter().map(|(kind, &rows)| format!("{} {kind}", grouped(rows)));
        let rows = counted(self.kinds.values().sum::<usize>(), "row");
        let marked = self
            .marked_columns
            .iter()
            .map(|it| format!(" The column \"{}\" was marked.", printable(it)));
        format!("{rows}: {}.{}", Vec::from_iter(kinds).join(", "), String::from_iter(marked))
    }
}
