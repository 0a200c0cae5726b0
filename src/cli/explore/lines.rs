//! Running the search without the screen.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Context;
use countdown_explorer::game::{Round, Seed};
use countdown_explorer::prose::distance;
use countdown_explorer::search::{Goal, Pace, Pacer, Search, Survey};
use signal_hook::consts::SIGINT;

use super::printer::{CsvPrinter, JsonPrinter, Printer};
use super::sampler::Sampler;
use super::text::TextPrinter;
use crate::cli::Status;
use crate::cli::options::Format;
use crate::cli::output::{Output, Progress};

/// The most attempts between two looks at Ctrl-C and the pipe.
const SLICE_ATTEMPTS: u64 = 1 << 25;
/// The most sample rows between them.
const SLICE_ROWS: u64 = 1 << 12;
/// A paced search sleeps long enough to be idle, and not so long that Ctrl-C waits.
const SHORTEST_NAP: Duration = Duration::from_millis(1);
const LONGEST_NAP: Duration = Duration::from_millis(50);

pub struct Lines {
    pub goal: Goal,
    pub pace: Pace,
    pub sample: Option<u64>,
    pub format: Format,
    pub mute: bool,
}

impl Lines {
    pub fn run(self, round: Round, seed: Seed, out: &mut Output) -> anyhow::Result<Status> {
        let interrupted = catch_interrupt()?;
        let with_seed = || format!("with seed {seed}");
        let mut search = Search::new(Arc::new(Survey::of(round).with_context(with_seed)?), seed);
        let mut printer: Box<dyn Printer> = match self.format {
            Format::Text => Box::new(TextPrinter::new(&round, !self.mute && out.is_terminal())),
            Format::Json => Box::new(JsonPrinter),
            Format::Csv => Box::new(CsvPrinter),
        };
        printer.start(out, &search);

        let progress = Progress::new(self.goal.attempts, "attempts");
        let mut sampler = Sampler::new(self.sample);
        let (mut pacer, mut clock, mut due) = (Pacer::new(self.pace), Instant::now(), 0_u64);
        while let left @ 1.. = self.goal.attempts_left(&search)
            && !interrupted.load(Ordering::Relaxed)
        {
            progress.flush(out)?;
            out.check_reader()?;
            if due == 0 && self.pace != Pace::Max {
                std::thread::sleep(pacer.until_next().clamp(SHORTEST_NAP, LONGEST_NAP));
            }
            due = due.saturating_add(
                pacer.pass(std::mem::replace(&mut clock, Instant::now()).elapsed()),
            );
            let before = search.totals().attempts;
            let slice = left.min(due).min(SLICE_ATTEMPTS).min(sampler.attempts_for(SLICE_ROWS));
            let events = search.advance(slice).with_context(with_seed)?;
            let after = search.totals().attempts;
            for event in events.iter().map(Some).chain([None]) {
                while let Some((first, stride, length)) =
                    sampler.stretch(event.map_or(after, |it| it.finding().n))
                {
                    for (row, attempt) in (0..length).zip(search.sample(first, stride)) {
                        printer.attempt(out, first + row * stride, &attempt);
                    }
                }
                if let Some(event) = event {
                    printer.event(out, &search, event);
                    progress.remark(format!("({})", distance(event.finding().away)));
                }
            }
            due -= after - before;
            progress.add(after - before);
        }
        printer.end(out, &search);
        Ok(match interrupted.load(Ordering::Relaxed) {
            true => Status::Interrupted,
            false => Status::exact_if(search.found() > 0),
        })
    }
}

/// A first Ctrl-C sets the flag. A second ends the program, which may be stuck on a full pipe.
fn catch_interrupt() -> std::io::Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register_conditional_shutdown(
        SIGINT,
        Status::Interrupted as i32,
        Arc::clone(&flag),
    )?;
    signal_hook::flag::register(SIGINT, Arc::clone(&flag))?;
    Ok(flag)
}
