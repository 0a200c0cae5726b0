//! `countdown landscape`: where steepest climbs end, and the neighbours of one attempt.

use anyhow::Context;
use clap::Args;
use countdown_explorer::app::ViewName;
use countdown_explorer::explore::landscape_chart;
use countdown_explorer::game::{Round, Seed};
use countdown_explorer::notation::Attempt;
use countdown_explorer::prose::{self, Line, counted, distance, explorer, percent};
use countdown_explorer::search::{self, End, Mix, Neighbourhood, Valued};
use serde::Serialize;

use super::file::FileArgs;
use super::flags::{Flags, OpensView, unusable};
use super::options::{Format, RoundArgs, ThreadsArg};
use super::output::{Output, Progress, cell};
use super::plot::{self, PlotFormat};
use super::report::{Cells, Report};
use super::{Status, screen};
use crate::tui;

pub const EXAMPLES: &str = "Examples:
  countdown landscape 3 6 25 50 75 100 952          find its traps
  countdown landscape 3 6 25 50 75 100 952 --around 25-3p6t100-75
  countdown landscape 100 2 5 9 8 4 710 --format svg > 710.svg";

#[derive(Args)]
pub struct Landscape {
    #[command(flatten)]
    round: RoundArgs,
    /// List the neighbours of this attempt, such as 8t4m5t2+9, the nearest first
    #[arg(long, value_name = "ATTEMPT", conflicts_with_all = ["trials", "file"], requires = "words")]
    around: Option<Attempt>,
    #[command(flatten)]
    settings: Flags<Self>,
    #[command(flatten)]
    file: FileArgs,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Print text, JSON, CSV or a picture, even on a terminal
    #[arg(long, value_enum)]
    format: Option<PlotFormat>,
}

impl OpensView for Landscape {
    const VIEW: ViewName = ViewName::Landscape;
}

impl Landscape {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let (link, seed) = self.round.added_to(self.settings.0)?;
        let climbs = link.climbs().map_err(unusable)?;
        let mix = link.setup(&Default::default()).map_err(unusable)?.mix;
        let format = self.format.unwrap_or(PlotFormat::Text).unless_picture();
        if let Some(attempt) = self.around {
            let format = format.context("--around prints a list, and has no picture")?;
            let around = search::neighbours(self.round.round()?, mix, &attempt)
                .with_context(|| format!("{attempt} is no attempt of this round and mix"))?;
            print_neighbours(&around, format, out);
            return Ok(Status::Done);
        }
        self.threads.apply()?;
        if let Some(job) = self.file.job(&self.round)? {
            return job.answer(
                format.context("a picture is of one round, not a file")?,
                out,
                |round| {
                    let mut landscape = search::Landscape::new(round, mix, seed, climbs)?;
                    landscape.finish(|_| {});
                    Ok(Climbed::of(landscape))
                },
            );
        }
        if self.format.is_none() && tui::is_possible() {
            return screen::run(&link, seed, out);
        }
        let round = link.round(seed).map_err(unusable)?;
        let mut landscape = search::Landscape::new(round, mix, seed, climbs)?;
        let progress = Progress::new(Some(landscape.count()), "climbs");
        landscape.finish(|done| progress.add(done));
        drop(progress);
        let Some(format) = format else {
            plot::picture(
                out,
                landscape_chart(&landscape),
                &format!("{round}: {}", terms(&landscape)),
            );
            return Ok(Status::Done);
        };
        Ok(Climbed::of(landscape).print(format, out))
    }
}

fn print_neighbours(around: &Neighbourhood, format: Format, out: &mut Output) {
    match format {
        Format::Json => out.json_line(around),
        Format::Csv => {
            out.csv(["notation", "value", "away"]);
            for Valued { attempt, value, away } in &around.neighbours {
                out.csv([attempt.to_string(), cell(*value), cell(*away)]);
            }
        }
        Format::Text => {
            let row = |it: &Valued| {
                let (value, away) = (prose::value(it.value), cell(it.away.map(distance)));
                format!("{:<24}{value:>12}  {away}", it.attempt.to_string()).trim_end().to_owned()
            };
            writeln!(
                out,
                "{}\n{}\n",
                out.ink().bold(row(&around.centre)),
                explorer::neighbours(around)
            );
            for neighbour in &around.neighbours {
                writeln!(out, "{}", row(neighbour));
            }
        }
    }
}

fn terms(landscape: &search::Landscape) -> String {
    format!("{}, with seed {}", counted(landscape.done(), "climb"), landscape.seed())
}

/// A landscape, finished or not.
pub struct Climbed {
    round: Round,
    landscape: search::Landscape,
}

impl Climbed {
    pub fn of(landscape: search::Landscape) -> Self {
        Self { round: landscape.round(), landscape }
    }
}

#[derive(Serialize)]
struct Fields {
    seed: Seed,
    #[serde(flatten)]
    mix: Mix,
    trials: u64,
    steps: f64,
    ends: Vec<EndFields>,
}

#[derive(Serialize)]
struct EndFields {
    value: u64,
    share: f64,
    notation: Attempt,
}

impl Report for Climbed {
    const COLUMNS: &'static [&'static str] = &["value", "share", "notation"];

    fn round(&self) -> &Round {
        &self.round
    }

    /// A landscape in which no climb hits is as good an answer as any other.
    fn is_exact(&self) -> bool {
        true
    }

    fn kind(&self) -> &'static str {
        "climbed"
    }

    fn text(&self, out: &mut Output) {
        writeln!(out, "{}\n", terms(&self.landscape));
        plot::pits(out, &landscape_chart(&self.landscape));
        writeln!(out);
        for line in explorer::traps(&self.landscape).lines {
            writeln!(out, "{}{line}", if matches!(line, Line::Attempt(_)) { "  " } else { "" });
        }
    }

    fn brief(&self) -> String {
        format!("{} of climbs hit", percent(self.landscape.hit_share()))
    }

    fn fields(&self) -> impl Serialize {
        let it = &self.landscape;
        let end = |End { value, share, attempt, .. }| EndFields { value, share, notation: attempt };
        let ends = it.ends().into_iter().map(end).collect();
        Fields { seed: it.seed(), mix: it.mix(), trials: it.done(), steps: it.steps(), ends }
    }

    fn rows(&self) -> impl Iterator<Item = impl Cells> {
        let row =
            |end: End| vec![end.value.to_string(), end.share.to_string(), end.attempt.to_string()];
        self.landscape.ends().into_iter().map(row)
    }
}
