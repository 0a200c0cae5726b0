//! `countdown explore`: the search, on the screen or as lines.

mod printer;
pub mod text;

use std::io::IsTerminal;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::Args;
use countdown_explorer::app::ViewName;
use countdown_explorer::explore::{Exploration, Item, Setup, Transcript, View};
use countdown_explorer::prose::distance;
use countdown_explorer::search::{Pace, SearchError};
use signal_hook::consts::SIGINT;

use super::flags::{Flags, OpensView, unusable};
use super::options::{Format, RoundArgs, ThreadsArg};
use super::output::{Output, Progress};
use super::status::remark;
use super::{Status, program, screen};
use crate::tui;
use printer::{CsvPrinter, JsonPrinter, Printer};
use text::TextPrinter;

/// The longest that it searches or sleeps between two looks at Ctrl-C and the pipe.
const SLICE: Duration = Duration::from_millis(100);
/// A paced search sleeps long enough to be idle.
const SHORTEST_NAP: Duration = Duration::from_millis(1);
/// The most sample rows that are made at once.
const MOST_ROWS: u64 = 1 << 12;

pub const EXAMPLES: &str = "Examples:
  countdown 100 2 5 9 8 4 710 --pace beeb         watch at the original's pace
  countdown 3 5 6 7 7 10 759 --hits all --plain   find every solution in reach
  countdown --strategy climb --lengths 0,0,1      search in another way
  countdown --large 4 --seed 7 --format json      deal a round, and print events";

#[derive(Args)]
pub struct Explore {
    #[command(flatten)]
    pub round: RoundArgs,
    #[command(flatten)]
    settings: Flags<Self>,
    /// Let a program of your own make the attempts: see race --help
    #[arg(long, value_name = "COMMAND", conflicts_with = "strategy")]
    program: Option<String>,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Print lines, even on a terminal
    #[arg(long)]
    plain: bool,
    /// Print lines of text, JSON or CSV
    #[arg(long, value_enum)]
    format: Option<Format>,
}

impl OpensView for Explore {
    const VIEW: ViewName = ViewName::Explore;
}

impl Explore {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let (mut link, seed) = self.round.added_to(self.settings.0)?;
        self.threads.apply()?;
        let has_screen = !self.plain && self.format.is_none() && tui::is_possible();
        link.own_strategies = program::specs(self.program.as_slice(), has_screen)?;
        if has_screen {
            return screen::run(&link, seed, out);
        }
        let flat_out = Setup { pace: Pace::Max, ..Setup::default() };
        let setup = link.setup(&flat_out).map_err(unusable)?;
        let (round, transcript) =
            (link.round(seed).map_err(unusable)?, Transcript::new(setup.sample));
        let exploration = Exploration::new(round, seed, setup)?;
        let format = self.format.unwrap_or_default();
        let printer: Box<dyn Printer> = match format {
            Format::Text => Box::new(TextPrinter::new(&round)),
            Format::Json => Box::new(JsonPrinter),
            Format::Csv => Box::new(CsvPrinter),
        };
        let status = Lines { exploration, transcript, printer, format, out }.print()?;
        if !self.round.is_given() && out.is_terminal() && !std::io::stdin().is_terminal() {
            out.flush()?;
            remark("note: that round was dealt, since the explorer does not read standard input");
        }
        Ok(status)
    }
}

/// A search whose sample and events are printed as it goes.
struct Lines<'a> {
    exploration: Exploration,
    transcript: Transcript,
    printer: Box<dyn Printer>,
    format: Format,
    out: &'a mut Output,
}

impl Lines<'_> {
    fn print(mut self) -> anyhow::Result<Status> {
        let interrupted = catch_interrupt()?;
        self.printer.start(self.out, &self.exploration);
        let progress = Progress::new(self.exploration.goal().attempts, "attempts");
        let mut frame = Instant::now();
        while let Some(wait) = self.exploration.until_due()
            && !interrupted.load(Ordering::Relaxed)
        {
            progress.flush(self.out)?;
            self.out.check_reader()?;
            if !wait.is_zero() {
                std::thread::sleep(wait.clamp(SHORTEST_NAP, SLICE));
            }
            let passed = std::mem::replace(&mut frame, Instant::now()).elapsed();
            let before = self.exploration.search().totals().attempts;
            self.run_frame(passed, SLICE, &|| frame.elapsed(), &mut |()| {})?;
            let search = self.exploration.search();
            progress.add(search.totals().attempts - before);
            if let Some(closest) = search.closest() {
                progress.remark(format!("({})", distance(closest.away)));
            }
        }
        // The bar is taken off the terminal before the summary is written under it.
        drop(progress);
        self.printer.end(self.out, &self.exploration);
        Ok(if interrupted.load(Ordering::Relaxed) {
            Status::Interrupted
        } else {
            Status::exact_if(!self.exploration.hits().is_empty())
        })
    }
}

impl View for Lines<'_> {
    type News = ();

    fn pass(&mut self, time: Duration) -> Result<(), SearchError> {
        self.exploration.pass(time);
        Ok(())
    }

    /// A frame also ends when its lines are ready to be written.
    fn until_due(&self) -> Option<Duration> {
        self.exploration.until_due().filter(|_| !self.out.is_full())
    }

    fn work(&mut self, budget: u64) -> Result<(), SearchError> {
        let Self { exploration, transcript, printer, format, out } = self;
        let budget = budget.min(transcript.budget_for(MOST_ROWS, exploration));
        let events = exploration.work(budget)?.events;
        let is_event = |n| events.binary_search_by_key(&n, |event| event.finding().n).is_ok();
        transcript.read(exploration, &events, |item| match item {
            // In text, an event's row shows its attempt too.
            Item::Sampled(n, _) if *format == Format::Text && is_event(n) => {}
            Item::Sampled(n, attempt) => printer.attempt(out, exploration, n, &attempt),
            Item::Event(event) => printer.event(out, exploration, event),
        });
        Ok(())
    }
}

/// A first Ctrl-C sets the flag. A second ends the program, which may be stuck on a full pipe.
fn catch_interrupt() -> std::io::Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&flag))?;
    signal_hook::flag::register(SIGINT, Arc::clone(&flag))?;
    Ok(flag)
}
