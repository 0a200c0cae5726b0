//! `countdown census`.

use anyhow::Context;
use clap::Args;
use countdown_explorer::game::{LARGE_TILES, LargeCount, Targets, Tiles};
use countdown_explorer::prose::{counted, grouped};
use countdown_explorer::verifier::{self, CensusPlan, SetCount, SetTotals};
use serde::Serialize;

use super::Status;
use super::options::{Format, FormatArg, TargetsArgs, ThreadsArg};
use super::output::{Output, Printout, Progress};

pub const EXAMPLES: &str = "Examples:
  countdown census
  countdown census --large-tiles 12,37,62,87
  countdown census --from 1000 --to 1999 --format csv";

/// How many of the hardest targets, and of the best and worst sets, are named.
const NAMED: usize = 5;

#[derive(Args)]
pub struct Census {
    /// The pool's four large tiles
    #[arg(
        long,
        value_name = "A,B,C,D",
        default_value = "25,50,75,100",
        allow_hyphen_values = true
    )]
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
    sets: u64,
    solvable: u64,
    perfect: u64,
}

#[derive(Clone, Serialize)]
struct ByTarget {
    target: u64,
    sets: u32,
}

#[derive(Serialize)]
struct Json<'a> {
    sets: u64,
    solvable: u64,
    perfect: u64,
    by_large: Vec<ByLarge>,
    targets: &'a [ByTarget],
    hardest_targets: &'a [ByTarget],
    best_sets: &'a [SetCount],
    worst_sets: &'a [SetCount],
}

/// The census, sorted for telling.
struct Findings {
    census: verifier::Census,
    by_target: Vec<ByTarget>,
    hardest: Vec<ByTarget>,
    best: Vec<SetCount>,
    worst: Vec<SetCount>,
}

impl Census {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let targets = self.targets.targets(None)?;
        let large = self.large_tiles[..]
            .try_into()
            .ok()
            .context("give four large tiles, such as 12,37,62,87")?;
        let plan = CensusPlan::new(large, targets)?;
        self.threads.apply()?;
        let progress = Progress::new(Some(plan.sets() as u64), "sets");
        let findings = Findings::of(plan.take(|sets| progress.add(sets as u64)));
        match self.format.format {
            Format::Text => findings.text(out, &self.large_tiles, targets),
            Format::Json => out.json_line(&findings.json()),
            Format::Csv => {
                out.csv(["target", "sets"]);
                for ByTarget { target, sets } in &findings.by_target {
                    out.csv([target.to_string(), sets.to_string()]);
                }
            }
        }
        Ok(Status::Done)
    }
}

impl Findings {
    fn of(census: verifier::Census) -> Self {
        let by_target = Vec::from_iter(
            census.by_target().map(|(it, sets)| ByTarget { target: it.get(), sets }),
        );
        let (mut hardest, mut ranked) = (by_target.clone(), census.sets().to_vec());
        hardest.sort_by_key(|target| target.sets);
        hardest.truncate(NAMED);
        // Of sets that do equally well, those with smaller tiles count as better.
        ranked.sort_by_cached_key(|set| {
            (set.targets, std::cmp::Reverse(set.tiles.iter().sum::<u64>()))
        });
        let best = ranked.iter().rev().take(NAMED).copied().collect();
        Self { census, by_target, hardest, best, worst: ranked[..NAMED].to_vec() }
    }

    fn by_large(&self) -> impl Iterator<Item = (usize, SetTotals)> {
        (0..=LARGE_TILES.len()).map(|large| (large, self.census.totals(LargeCount::new(large))))
    }

    fn json(&self) -> Json<'_> {
        let SetTotals { sets, solvable, perfect, .. } = self.census.totals(None);
        let by_large = self.by_large().map(|(large, SetTotals { sets, solvable, perfect, .. })| {
            ByLarge { large, sets, solvable, perfect }
        });
        Json {
            sets,
            solvable,
            perfect,
            by_large: by_large.collect(),
            targets: &self.by_target,
            hardest_targets: &self.hardest,
            best_sets: &self.best,
            worst_sets: &self.worst,
        }
    }

    fn text(&self, out: &mut Printout, large_tiles: &Tiles, targets: Targets) {
        let (all, ink) = (self.census.totals(None), out.ink());
        let share = |part: u64, whole: u64| format!("{:.1} %", 100.0 * part as f64 / whole as f64);
        let (from, to) = targets.range().into_inner();
        writeln!(
            out,
            "Every set of six tiles, with large tiles {large_tiles}, on targets {from} to {to}\n"
        );
        writeln!(
            out,
            "{}",
            ink.bold("Large tiles    Sets  Solvable rounds    Share  Sets that make every target")
        );
        let rows = self.by_large().map(|(large, totals)| (large.to_string(), totals));
        for (large, SetTotals { sets, rounds, solvable, perfect }) in
            rows.chain([("all".to_owned(), all)])
        {
            let share = share(solvable, rounds);
            let [sets, solvable, perfect] = [sets, solvable, perfect].map(grouped);
            writeln!(out, "{large:>11} {sets:>7} {solvable:>16} {share:>8} {perfect:>28}");
        }
        writeln!(out, "\n{}", ink.bold("Solvable, by target"));
        for band in self.by_target.chunks(self.by_target.len().div_ceil(9)) {
            let made: u64 = band.iter().map(|target| u64::from(target.sets)).sum();
            let rounds = all.sets * band.len() as u64;
            let bar = "█".repeat((40 * made / rounds) as usize);
            let (first, last, width) =
                (band[0].target, band[band.len() - 1].target, to.to_string().len());
            writeln!(out, "  {first:>width$} to {last:>width$} {:>8}  {bar}", share(made, rounds));
        }
        writeln!(out, "\n{}", ink.bold("Hardest targets"));
        for ByTarget { target, sets } in &self.hardest {
            writeln!(out, "  {target}: {}", counted(*sets, "set"));
        }
        for (title, sets) in
            [("Best sets, smallest first", &self.best), ("Worst sets", &self.worst)]
        {
            writeln!(out, "\n{}", ink.bold(title));
            for set in sets {
                writeln!(out, "  {}: {}", set.tiles, counted(set.targets, "target"));
            }
        }
    }
}
