//! `countdown census`.

use std::cmp::Reverse;

use anyhow::Context;
use clap::Args;
use countdown_explorer::game::{LARGE_TILES, LargeCount, Targets, Tiles};
use countdown_explorer::prose::{counted, grouped};
use countdown_explorer::verifier::{self, CensusPlan, SetCount, SetTotals};
use serde::Serialize;

use super::Status;
use super::options::{Format, FormatArg, TargetsArgs, ThreadsArg};
use super::output::{Output, Progress};

pub const EXAMPLES: &str = "Examples:
  countdown census
  countdown census --large-tiles 12,37,62,87
  countdown census --from 1000 --to 1999 --format csv";

/// How many of the hardest targets, and of the best and worst sets, are named.
const NAMED: usize = 5;

#[derive(Args)]
pub struct Census {
    /// The pool's four large tiles
    #[arg(long, value_name = "A,B,C,D", default_value = "25,50,75,100")]
    #[arg(allow_hyphen_values = true)]
    large_tiles: Tiles,
    #[command(flatten)]
    targets: TargetsArgs,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    format: FormatArg,
}

#[derive(Serialize)]
struct ByLarge {
    large: usize,
    #[serde(flatten)]
    totals: SetTotals,
}

#[derive(Clone, Serialize)]
struct ByTarget {
    target: u64,
    sets: u32,
}

/// The census, sorted for telling.
#[derive(Serialize)]
struct Findings {
    #[serde(flatten)]
    all: SetTotals,
    by_large: [ByLarge; LARGE_TILES.len() + 1],
    targets: Vec<ByTarget>,
    hardest_targets: Vec<ByTarget>,
    best_sets: Vec<SetCount>,
    worst_sets: Vec<SetCount>,
}

impl Census {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let targets = self.targets.targets(None)?;
        let large = self.large_tiles[..].try_into().ok();
        let large = large.context("give four large tiles, such as 12,37,62,87")?;
        let plan = CensusPlan::new(large, targets)?;
        self.threads.apply()?;
        let progress = Progress::new(Some(plan.sets() as u64), "sets");
        let findings = Findings::of(plan.take(|sets| progress.add(sets as u64)));
        match self.format.format {
            Format::Text => findings.text(out, &self.large_tiles, targets),
            Format::Json => out.json_line(&findings),
            Format::Csv => {
                out.csv(["target", "sets"]);
                for ByTarget { target, sets } in &findings.targets {
                    out.csv([target.to_string(), sets.to_string()]);
                }
            }
        }
        Ok(Status::Done)
    }
}

impl Findings {
    fn of(census: verifier::Census) -> Self {
        let by_target = census.by_target().map(|(it, sets)| ByTarget { target: it.get(), sets });
        let by_large = |large| ByLarge { large, totals: census.totals(LargeCount::new(large)) };
        let targets = Vec::from_iter(by_target);
        let (mut hardest_targets, mut ranked) = (targets.clone(), census.sets().to_vec());
        hardest_targets.sort_by_key(|target| target.sets);
        hardest_targets.truncate(NAMED);
        // Of sets that do equally well, those with smaller tiles count as better.
        ranked.sort_by_cached_key(|set| (set.targets, Reverse(set.tiles.iter().sum::<u64>())));
        Self {
            all: census.totals(None),
            by_large: std::array::from_fn(by_large),
            targets,
            hardest_targets,
            best_sets: ranked.iter().rev().take(NAMED).copied().collect(),
            worst_sets: ranked[..NAMED].to_vec(),
        }
    }

    fn text(&self, out: &mut Output, large_tiles: &Tiles, targets: Targets) {
        let (all, ink) = (self.all, out.ink());
        let share = |part: u64, whole: u64| format!("{:.1} %", 100.0 * part as f64 / whole as f64);
        let (from, to) = targets.range().into_inner();
        let pool = format_args!("with large tiles {large_tiles}");
        writeln!(out, "Every set of six tiles, {pool}, on targets {from} to {to}\n");
        let headings = "Large tiles    Sets  Solvable rounds    Share  Sets that make every target";
        writeln!(out, "{}", ink.bold(headings));
        let rows = self.by_large.iter().map(|it| (it.large.to_string(), it.totals));
        for (large, totals) in rows.chain([("all".to_owned(), all)]) {
            let SetTotals { sets, rounds, solvable, perfect } = totals;
            let share = share(solvable, rounds);
            let [sets, solvable, perfect] = [sets, solvable, perfect].map(grouped);
            writeln!(out, "{large:>11} {sets:>7} {solvable:>16} {share:>8} {perfect:>28}");
        }
        writeln!(out, "\n{}", ink.bold("Solvable, by target"));
        for band in self.targets.chunks(self.targets.len().div_ceil(9)) {
            let made: u64 = band.iter().map(|target| u64::from(target.sets)).sum();
            let rounds = all.sets * band.len() as u64;
            let bar = "█".repeat((40 * made / rounds) as usize);
            let (first, last, width) =
                (band[0].target, band[band.len() - 1].target, to.to_string().len());
            writeln!(out, "  {first:>width$} to {last:>width$} {:>8}  {bar}", share(made, rounds));
        }
        writeln!(out, "\n{}", ink.bold("Hardest targets"));
        for ByTarget { target, sets } in &self.hardest_targets {
            writeln!(out, "  {target}: {}", counted(*sets, "set"));
        }
        for (title, sets) in
            [("Best sets, smallest first", &self.best_sets), ("Worst sets", &self.worst_sets)]
        {
            writeln!(out, "\n{}", ink.bold(title));
            for set in sets {
                writeln!(out, "  {}: {}", set.tiles, counted(set.targets, "target"));
            }
        }
    }
}
