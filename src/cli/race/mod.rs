//! `countdown race`: strategies side by side, on the screen or as statistics.

mod league;
mod report;
mod terms;

use std::fmt::Write;

use anyhow::ensure;
use clap::Args;
use countdown_explorer::app::ViewName;
use countdown_explorer::explore::race::solved_chart;
use countdown_explorer::prose::race;
use countdown_explorer::search::{Parameter, StrategySpec, Survey, USUAL_TRIALS};

use super::file::FileArgs;
use super::flags::{Flags, OpensView, or_random, unusable};
use super::options::{Format, RoundArgs, ThreadsArg};
use super::output::Output;
use super::plot::{self, PlotFormat};
use super::report::Report;
use super::{Status, program, screen};
use crate::tui;
use report::Raced;
pub use terms::Terms;

const AFTER_PARAMETERS: &str = "
A --program is sent a line of JSON with tiles, target, seed, lengths and symbols.
It prints an attempt, such as 8t4m5t2+9, and is sent its value or null; and so on.

Examples:
  countdown race 100 2 5 9 8 4 710                  watch every strategy
  countdown race 3 5 6 7 7 10 759 --trials 1000     measure them
  countdown race --strategies anneal:stage=10,anneal:stage=200
  countdown race --strategies climb --program 'python3 climber.py'
  countdown race --file rounds.csv --format svg > race.svg";

/// The strategies and their parameters, and then the examples.
fn help() -> String {
    let all = StrategySpec::built_in();
    let is_shared =
        |it: &Parameter| all.iter().filter(|spec| spec.parameters().contains(it)).count() > 1;
    let line = |Parameter { name, help, range, usual, .. }| {
        format!("    {:15} {help} [{range}]\n", format!("{name}={usual}"))
    };
    let mut help = "Strategies, as NAME or NAME:KEY=VALUE:KEY=VALUE:\n".to_owned();
    for spec in &all {
        writeln!(help, "  {spec} {}", spec.summary()).ok();
        help.extend(spec.parameters().into_iter().filter(|it| !is_shared(it)).map(line));
    }
    help += "  Each that has parameters also has these\n";
    let shared = all.iter().map(StrategySpec::parameters).find(|it| !it.is_empty());
    help.extend(shared.into_iter().flatten().filter(is_shared).map(line));
    help + AFTER_PARAMETERS
}

// The help is set here, so that no other command spends time making it.
#[derive(Args)]
#[command(after_help = help())]
pub struct Race {
    #[command(flatten)]
    round: RoundArgs,
    #[command(flatten)]
    settings: Flags<Self>,
    /// Also race a program of your own (may be repeated)
    #[arg(long, value_name = "COMMAND")]
    program: Vec<String>,
    /// Print a row of CSV for each new closest of each run
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    file: FileArgs,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Print statistics as text, JSON, CSV or a picture, even on a terminal
    #[arg(long, value_enum)]
    format: Option<PlotFormat>,
}

impl OpensView for Race {
    const VIEW: ViewName = ViewName::Race;
}

impl Race {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let mut link = self.settings.0;
        let seed = or_random(link.seed().map_err(unusable)?)?;
        let trials = link.number("trials", 1..=1_000_000).map_err(unusable)?;
        let is_printed = trials.is_some() || self.format.is_some() || self.trace;
        let has_screen = !is_printed && self.file.file.is_none() && tui::is_possible();
        link.own_strategies = program::specs(&self.program, has_screen)?;
        let terms = Terms {
            entrants: link.entrants(seed).map_err(unusable)?,
            mix: link.setup(&Default::default()).map_err(unusable)?.mix,
            trials: trials.map_or(USUAL_TRIALS, |trials| trials as usize),
        };
        let usual = if self.trace { PlotFormat::Csv } else { PlotFormat::Text };
        let format = self.format.unwrap_or(usual).unless_picture();
        ensure!(
            !self.trace || format == Some(Format::Csv),
            "--trace prints rows: use --format csv"
        );
        self.threads.apply()?;
        let survey = |round| Survey::with_mix(round, terms.mix);
        if let Some(job) = self.file.job(&self.round)? {
            if let Some(format @ (Format::Json | Format::Csv)) = format.filter(|_| !self.trace) {
                let race = |round| Ok(Raced::of(&terms, terms.run(survey(round)?, |_, _| {})?));
                return job.answer(format, out, race);
            }
            let (rounds, status) =
                job.gather(out, |round| Ok(Survey::admit(&round.tiles).map(|()| round)?))?;
            return Ok(status.max(if self.trace {
                terms.trace(&rounds, out)?
            } else {
                league::print(&rounds, &terms, format.is_none(), out)?
            }));
        }
        let (link, seed) = self.round.added_to(link.with("seed", seed))?;
        if has_screen {
            return screen::run(&link, seed, out);
        }
        let round = link.round(seed).map_err(unusable)?;
        if self.trace {
            return terms.trace(&[round], out);
        }
        let trials = terms.run_in_view(survey(round)?)?;
        let Some(format) = format else {
            let about = format!("{round}: {}", race::terms(terms.trials, &terms.entrants));
            plot::picture(out, solved_chart(&trials.statistics()), &about);
            return Ok(Status::exact_if(trials.has_hit()));
        };
        Ok(Raced::of(&terms, trials).print(format, out))
    }
}
