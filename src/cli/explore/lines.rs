//! Running the search without the screen.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use countdown_explorer::explore::{Entry, Exploration, Stint, Transcript};
use countdown_explorer::prose::distance;
use signal_hook::consts::SIGINT;

use super::printer::{CsvPrinter, JsonPrinter, Printer};
use super::text::TextPrinter;
use crate::cli::Status;
use crate::cli::options::Format;
use crate::cli::output::{Output, Progress};

/// The longest that it searches or sleeps between two looks at Ctrl-C and the pipe.
const STINT: Duration = Duration::from_millis(100);
/// A paced search sleeps long enough to be idle.
const SHORTEST_NAP: Duration = Duration::from_millis(1);
/// The most sample rows that are made at once.
const MOST_ROWS: u64 = 1 << 12;

/// Prints `exploration` until it stops, with one attempt in `sample` or a thinning sample.
pub fn run(
    mut exploration: Exploration,
    sample: Option<u64>,
    format: Format,
    out: &mut Output,
) -> anyhow::Result<Status> {
    let interrupted = catch_interrupt()?;
    let mut printer: Box<dyn Printer> = match format {
        Format::Text => Box::new(TextPrinter::new(&exploration.round())),
        Format::Json => Box::new(JsonPrinter),
        Format::Csv => Box::new(CsvPrinter),
    };
    printer.start(out, &exploration);

    let progress = Progress::new(exploration.goal().attempts, "attempts");
    let (mut transcript, mut clock) = (Transcript::new(sample), Instant::now());
    while let Some(wait) = exploration.until_due()
        && !interrupted.load(Ordering::Relaxed)
    {
        progress.flush(out)?;
        out.check_reader()?;
        if !exploration.has_work() {
            std::thread::sleep(wait.clamp(SHORTEST_NAP, STINT));
        }
        exploration.pass(std::mem::replace(&mut clock, Instant::now()).elapsed());
        let (mut stint, before) = (Stint::new(STINT), exploration.search().totals().attempts);
        while exploration.has_work()
            && let Some(budget) = stint.budget(clock.elapsed())
        {
            let news =
                exploration.work(budget.min(transcript.budget_for(MOST_ROWS, &exploration)))?;
            let is_event = |n| news.events.binary_search_by_key(&n, |it| it.finding().n).is_ok();
            transcript.read(&exploration, &news.events, |entry| match entry {
                // In text, an event's row shows its attempt too.
                Entry::Sampled(n, _) if format == Format::Text && is_event(n) => {}
                Entry::Sampled(n, attempt) => printer.attempt(out, n, &attempt),
                Entry::Event(event) => printer.event(out, &exploration, event),
            });
            if let Some(event) = news.events.last() {
                progress.remark(format!("({})", distance(event.finding().away)));
            }
            if out.is_full() {
                progress.flush(out)?;
            }
        }
        progress.add(exploration.search().totals().attempts - before);
    }
    printer.end(out, &exploration);
    Ok(if interrupted.load(Ordering::Relaxed) {
        Status::Interrupted
    } else {
        Status::exact_if(!exploration.hits().is_empty())
    })
}

/// A first Ctrl-C sets the flag. A second ends the program, which may be stuck on a full pipe.
fn catch_interrupt() -> std::io::Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&flag))?;
    signal_hook::flag::register(SIGINT, Arc::clone(&flag))?;
    Ok(flag)
}
