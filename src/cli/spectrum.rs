//! `countdown spectrum`.

use anstyle::AnsiColor;
use clap::Args;
use countdown_explorer::difficulty::{Difficulty, RatedSpectrum, Rating};
use countdown_explorer::game::{Entry, Rules, Target, Targets, Tiles};
use countdown_explorer::prose::answer::{coverage, house_rules, picked_out};
use countdown_explorer::prose::grouped;
use serde::Serialize;

use super::Status;
use super::flags::Flags;
use super::options::{Format, FormatArg, RoundArgs, TargetsArgs};
use super::output::{Output, cell};

pub const EXAMPLES: &str = "Examples:
  countdown spectrum 3 6 25 50 75 100
  countdown spectrum 3 6 25 50 75 100 952        with one target picked out
  countdown spectrum 1 2 3 4 --from 1 --to 40 --format csv
  countdown spectrum 3 3 8 8 -t 24 --use-all --fractions";

/// Targets to a line of the picture, and to a column of the table.
const RUN: usize = 50;

#[derive(Args)]
#[command(mut_arg("words", |tiles| tiles.value_name("TILES").help("One to eight tiles")))]
#[command(mut_arg("target", |target| target.help("A target to pick out, and to show the neighbours of")))]
pub struct Spectrum {
    #[command(flatten)]
    tiles: RoundArgs,
    #[command(flatten)]
    targets: TargetsArgs,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    rules: Flags<Rules>,
}

#[derive(Serialize)]
struct Json {
    tiles: Tiles,
    /// The one that was picked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<Target>,
    targets: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    target: Target,
    solvable: bool,
    solutions: Option<u32>,
    rating: Option<Rating>,
    difficulty: Option<Difficulty>,
}

impl Spectrum {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let entry = self.tiles.tiles()?;
        let targets = self.targets.targets(entry.target)?;
        let (Entry { tiles, target }, rules) = (entry, self.rules.0);
        let spectrum = RatedSpectrum::under(&tiles, targets, &rules)?;
        let lines = targets.iter().map(|target| Line {
            target,
            solvable: spectrum.counts().is_solvable(target),
            solutions: spectrum.counts().solutions(target),
            rating: spectrum.rating(target),
            difficulty: spectrum.difficulty(target),
        });
        match self.format.format {
            Format::Json => out.json_line(&Json { tiles, target, targets: lines.collect() }),
            Format::Csv => {
                out.csv(["target", "solvable", "solutions", "rating", "difficulty"]);
                for Line { target, solvable, solutions, rating, difficulty } in lines {
                    let rated = [cell(solutions), cell(rating), cell(difficulty)];
                    out.csv([target.to_string(), solvable.to_string()].into_iter().chain(rated));
                }
            }
            Format::Text => {
                if let Some(sentence) = house_rules(&rules) {
                    writeln!(out, "{sentence}");
                }
                table(out, &spectrum);
                picture(out, &spectrum, entry);
                if let Some(target) = target {
                    let covering = match targets.place(target) {
                        Some(_) => spectrum,
                        None => RatedSpectrum::under(&tiles, Targets::only(target), &rules)?,
                    };
                    writeln!(out, "@ {}", picked_out(&covering, target));
                }
            }
        }
        Ok(Status::Done)
    }
}

/// A mark that can be told from the others without its colour.
fn mark(difficulty: Option<Difficulty>) -> (&'static str, AnsiColor) {
    match difficulty {
        Some(Difficulty::Easy) | None => ("·", AnsiColor::Green),
        Some(Difficulty::Medium) => ("░", AnsiColor::Yellow),
        Some(Difficulty::Hard) => ("▓", AnsiColor::Red),
        Some(Difficulty::Impossible) => ("X", AnsiColor::Magenta),
    }
}

/// The number of solutions of each target, with the targets running down the columns. Each column
/// starts at a round number, so that a row's label is how its targets end.
fn table(out: &mut Output, spectrum: &RatedSpectrum) {
    let targets = spectrum.counts().targets();
    let counts = targets.iter().map(|target| spectrum.counts().solutions(target).map(u64::from));
    let Some(largest) = counts.max().flatten() else { return };
    let (first, last) = targets.range().into_inner();
    let (width, ink) = (largest.max(last).to_string().len() + 1, out.ink());
    let heads = Vec::from_iter((first - first % RUN as u64..=last).step_by(RUN));
    let covered = |number| Target::new(number).ok().filter(|&it| targets.place(it).is_some());
    writeln!(out, "Solutions of each target (add the row to the column):");
    for heads in heads.chunks(76 / width) {
        out.push("    ");
        for head in heads {
            write!(out, "{:>width$}", ink.bold(head));
        }
        for row in 0..RUN as u64 {
            let cells = Vec::from_iter(heads.iter().map(|head| covered(head + row)));
            let Some(end) = cells.iter().rposition(Option::is_some) else { continue };
            write!(out, "\n{:>4}", ink.bold(format!("+{row}")));
            for &target in &cells[..=end] {
                let count = cell(target.and_then(|it| spectrum.counts().solutions(it)));
                let colour = mark(target.and_then(|it| spectrum.difficulty(it))).1;
                write!(out, "{:>width$}", ink.paint(colour, count));
            }
        }
        out.push("\n\n");
    }
}

fn picture(out: &mut Output, spectrum: &RatedSpectrum, entry: Entry) {
    let targets = Vec::from_iter(spectrum.counts().targets().iter());
    let (last, ink) = (targets[targets.len() - 1], out.ink());
    let impossible = Vec::from_iter(spectrum.counts().impossible());
    writeln!(out, "{}", coverage(ink.bold(entry.tiles), spectrum.counts()));
    for line in targets.chunks(RUN) {
        write!(out, "{:>1$}", line[0], last.to_string().len() + 1);
        for (at, &target) in line.iter().enumerate() {
            let (mark, colour) = mark(spectrum.difficulty(target));
            let mark = if entry.target == Some(target) { "@" } else { mark };
            write!(out, "{}{}", if at % 10 == 0 { " " } else { "" }, ink.paint(colour, mark));
        }
        out.push("\n");
    }
    for difficulty in Difficulty::ALL.map(Some).into_iter().chain([None]) {
        let (mark, colour) = mark(difficulty);
        if let count @ 1.. =
            targets.iter().filter(|&&it| spectrum.difficulty(it) == difficulty).count()
        {
            let name = difficulty.map_or("solvable", Difficulty::name);
            write!(out, "  {} {name} ({})", ink.paint(colour, mark), grouped(count));
        }
    }
    out.push("\n");
    if !impossible.is_empty() {
        writeln!(out, "Impossible:");
        out.wrap(impossible.iter());
    }
}
