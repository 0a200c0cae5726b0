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

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::iter::from_fn;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::Args;
use countdown_explorer::game::Round;
use countdown_explorer::parallel;
use countdown_explorer::prose::{counted, grouped, printable};
use encoding_rs::Encoding;

use super::options::{Format, RoundArgs};
use super::output::{Output, Progress};
use super::report::Report;
use super::status::{Status, remark};
use columns::{Choice, Clash, Wanted, choice};
use records::{Record, Records, Text};
use rows::{Layout, Row};
pub use shape::numbers;

/// What came of a row: its status, and how the summary counts it.
type Outcome = anyhow::Result<(Status, &'static str)>;
/// Answers a chunk of rows. It is not generic, so that the loop around it is compiled once.
type WriteRows<'a> = dyn Fn(&Layout, &[Record], &mut Output) -> Vec<Outcome> + Sync + 'a;

/// Rows are started for this long, and then their answers are printed.
const TURN: Duration = Duration::from_millis(200);

#[derive(Args)]
pub struct FileArgs {
    /// Read the rounds from a file of lines, CSV, TSV or JSON (- for standard input)
    #[arg(long, value_name = "PATH")]
    pub file: Option<PathBuf>,
    /// Which column or field holds the tiles, target or working (may be repeated)
    #[arg(long, value_name = "ROLE=NAME", value_parser = choice, requires = "file")]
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
        Ok(Some(Job { path, encoding: self.encoding, wanted }))
    }
}

/// A file, and what is wanted of its rows.
pub struct Job {
    /// `-` is standard input.
    path: PathBuf,
    encoding: Option<&'static Encoding>,
    wanted: Wanted,
}

impl Job {
    /// Prints what `answer` makes of each row's round.
    pub fn answer<R: Report>(
        self,
        format: Format,
        out: &mut Output,
        answer: impl Fn(Round) -> anyhow::Result<R> + Sync,
    ) -> anyhow::Result<Status> {
        self.print(format, out, |round, _| answer(round))
    }

    /// The same job, for rows that have a working too.
    pub fn with_workings(self) -> Self {
        Self { wanted: Wanted { has_workings: true, ..self.wanted }, ..self }
    }

    /// What `admit` makes of each row's round, and the status: bad rows are reported and left out.
    pub fn gather<T>(
        self,
        out: &mut Output,
        mut admit: impl FnMut(Round) -> anyhow::Result<T>,
    ) -> anyhow::Result<(Vec<T>, Status)> {
        let (mut rounds, mut status) = (Vec::new(), Status::Done);
        self.read(|layout, records| {
            out.follow_separator(layout.shape.separator());
            for record in records {
                match layout.read(record, &mut Row::default()).and_then(|(round, _)| admit(round)) {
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
        Ok((rounds, status))
    }

    /// Gives all the rows to `take`, as many at a time as have arrived.
    fn read(
        self,
        mut take: impl FnMut(&Layout, &[Record]) -> anyhow::Result<()>,
    ) -> anyhow::Result<Layout> {
        let path = Some(&*self.path).filter(|path| path.as_os_str() != "-");
        let name = path.map_or("standard input".into(), |path| path.to_string_lossy());
        let unreadable = || format!("cannot read {name}");
        let no_rounds = || format!("there are no rounds in {name}");

        let mut text = Text::open(path, self.encoding).with_context(unreadable)?;
        let (shape, titles) = shape::read(&mut text, &self.wanted).with_context(unreadable)?;
        let (mut records, mut batch) = (Records::new(text, shape), Vec::new());
        records.fill(&mut batch, false).with_context(unreadable)?;
        let first = batch.first().with_context(no_rounds)?;
        let mut layout = Layout::of(first, shape, self.wanted)
            .with_context(|| format!("{}, line {}", unreadable(), first.line))?;
        for line in titles {
            remark(format_args!("note: line {line} was taken for a title"));
        }
        // Any row may show that the key is being marked, and it is best seen before printing.
        let (lingers, mut has_rows) = (!layout.columns.rivals.is_empty(), false);
        while records.fill(&mut batch, lingers).with_context(unreadable)? {
            let answers_page = layout.prepare(&mut batch);
            if !batch.is_empty() {
                has_rows = true;
                take(&layout, &std::mem::take(&mut batch))?;
            }
            if let Some(line) = answers_page {
                remark(format_args!("note: line {line} heads the answers, so no more was read"));
                break;
            }
        }
        ensure!(has_rows, no_rounds());
        Ok(layout)
    }

    /// Prints what `answer` makes of each row's round and working.
    pub fn print<R: Report>(
        self,
        format: Format,
        out: &mut Output,
        answer: impl Fn(Round, &str) -> anyhow::Result<R> + Sync,
    ) -> anyhow::Result<Status> {
        self.print_rows(format, out, R::COLUMNS, &|layout, records, answers| {
            let mut row = Row::default();
            Vec::from_iter(records.iter().map(|record| {
                let read = layout.read(record, &mut row);
                let report = read.and_then(|(round, working)| answer(round, &working));
                match format {
                    Format::Text => sheet::text(answers, &row, &report),
                    Format::Json => sheet::json(answers, &row, &report),
                    Format::Csv => sheet::csv(answers, layout, &row, &report),
                }
                report.map(|it| (Status::exact_if(it.is_exact()), it.kind()))
            }))
        })
    }

    /// Prints what `write` writes for each chunk of rows, and then a summary of their outcomes.
    fn print_rows(
        self,
        format: Format,
        out: &mut Output,
        columns: &[&str],
        write: &WriteRows,
    ) -> anyhow::Result<Status> {
        // Somebody reading the text on a terminal would see each error twice.
        let shows_errors =
            format == Format::Text && out.is_terminal() && io::stderr().is_terminal();
        let progress = Progress::new(None, "rows");
        let (mut worst, mut kinds, mut chunk_rows) = (Status::Done, BTreeMap::new(), 1);
        let layout = self.read(|layout, mut records| {
            if kinds.is_empty() {
                sheet::start(out, format, layout, columns);
            }
            while !records.is_empty() {
                let chunks = for_one_turn(records, chunk_rows, |records| {
                    let mut answers = out.blank(300 * records.len());
                    let outcomes = write(layout, records, &mut answers);
                    (answers, outcomes)
                });
                let (answers, outcomes): (Vec<_>, Vec<_>) = chunks.into_iter().unzip();
                let (mut complaints, count) = (Vec::new(), outcomes.iter().flatten().count());
                for (outcome, Record { line, .. }) in outcomes.into_iter().flatten().zip(records) {
                    let (status, kind) = match outcome {
                        Ok(outcome) => outcome,
                        // It casts doubt on every other row, so no more are printed.
                        Err(error) if error.is::<Clash>() => {
                            out.clear();
                            return Err(error.context(format!("line {line}")));
                        }
                        Err(error) => {
                            complaints.push(complaint(*line, &error));
                            (Status::Unusable, "unusable")
                        }
                    };
                    worst = worst.max(status);
                    *kinds.entry(kind).or_insert(0_usize) += 1;
                }
                if !complaints.is_empty() && !shows_errors {
                    progress.aside(|| remark(complaints.join("\n")));
                }
                answers.iter().for_each(|answers| out.push(answers.bytes()));
                progress.flush(out)?;
                progress.add(count as u64);
                // Rows that have proved quick are handed to the threads several at a time.
                (records, chunk_rows) = (&records[count..], (count / 64).clamp(1, 16));
            }
            Ok(())
        })?;
        drop(progress);
        let rows = counted(kinds.values().sum::<usize>(), "row");
        let kinds = kinds.iter().map(|(kind, &rows)| format!("{} {kind}", grouped(rows)));
        let marked = layout.columns.working.map(|place| printable(&layout.names[place.at]));
        let marked = marked.map(|name| format!(" The column \"{name}\" was marked."));
        let (kinds, marked) = (Vec::from_iter(kinds).join(", "), marked.unwrap_or_default());
        remark(format_args!("{rows}: {kinds}.{marked}"));
        Ok(worst)
    }
}

/// What `work` makes of chunks of `records`, in order, for as many as all cores start in a [`TURN`].
fn for_one_turn<'a, T: Send>(
    records: &'a [Record],
    chunk_rows: usize,
    work: impl Fn(&'a [Record]) -> T + Sync,
) -> Vec<T> {
    // A program that asks about one row at a time should not wait for a thread to wake.
    if let [_] = records {
        return vec![work(records)];
    }
    let (start, taken) = (Instant::now(), AtomicUsize::new(0));
    let next = || {
        let at = (start.elapsed() < TURN).then(|| taken.fetch_add(1, Ordering::Relaxed))?;
        Some((at, work(records.chunks(chunk_rows).nth(at)?)))
    };
    let by_thread = parallel::map(0..parallel::threads(), |_| Vec::from_iter(from_fn(next)));
    BTreeMap::from_iter(by_thread.into_iter().flatten()).into_values().collect()
}

fn complaint(line: u64, error: &anyhow::Error) -> String {
    format!("error: line {line}: {}", printable(&format!("{error:#}")))
}
