//! `odds --trials`: real searches, set beside the prediction.

use anstyle::AnsiColor;
use countdown_explorer::game::Seed;
use countdown_explorer::prose::{counted, grouped};
use countdown_explorer::search::{Chance, Entrants, StrategySpec, Survey};

use crate::cli::output::Output;
use crate::cli::race::Terms;

const BINS: u64 = 12;
/// Of the longest bar.
const WIDTH: f64 = 36.0;

/// The attempts that each search took, with the seeds from `seed` upwards.
pub struct Trials {
    pub seed: Seed,
    pub attempts: Vec<u64>,
}

/// A row of the histogram.
struct Bin {
    label: String,
    seen: usize,
    predicted: f64,
}

impl Trials {
    pub fn run(survey: &Survey, seed: Seed, count: u64) -> anyhow::Result<Self> {
        let entrants = Entrants::of(&[StrategySpec::default()], seed);
        let terms = Terms { entrants, mix: survey.mix(), trials: count as usize };
        let trials = terms.run_in_view(survey.clone())?;
        Ok(Self { seed, attempts: trials.runs()[0].trials.iter().flatten().copied().collect() })
    }

    pub fn csv(&self, out: &mut Output) -> anyhow::Result<()> {
        out.csv(["seed", "attempts"]);
        for (trial, attempts) in (0..).zip(&self.attempts) {
            out.csv([self.seed.plus(trial).to_string(), attempts.to_string()]);
            if out.is_full() {
                out.flush()?;
            }
        }
        Ok(())
    }

    pub fn text(self, chance: Chance, out: &mut Output) {
        let Self { seed, mut attempts } = self;
        let Some(expected) = chance.expected_attempts() else {
            return writeln!(out, "\nNo trials were run, since no attempt can hit.");
        };
        if attempts.is_empty() {
            return;
        }
        attempts.sort_unstable();
        let (count, ink) = (attempts.len() as f64, out.ink());
        let mean = attempts.iter().map(|&attempts| attempts as f64).sum::<f64>() / count;
        let error = expected * ((1.0 - chance.get()) / count).sqrt();
        let [mean, predicted, error] = [mean, expected, error].map(|it| grouped(it.round() as u64));
        let median = grouped(attempts[(attempts.len() - 1) / 2]);
        writeln!(out, "\n{}, with seeds from {seed}", ink.bold(counted(attempts.len(), "trial")));
        writeln!(out, "Mean {mean} attempts (predicted {predicted} ± {error}), median {median}");
        histogram(&bins(&attempts, chance, round_number(expected / 3.0)), out);
    }
}

fn bins(sorted: &[u64], chance: Chance, step: u64) -> Vec<Bin> {
    let bin = |nth: u64| {
        let after = nth * step;
        let (last, label) = if nth + 1 == BINS {
            (u64::MAX, format!("over {}", grouped(after)))
        } else {
            (after + step, format!("to {}", grouped(after + step)))
        };
        let done_by = |attempts| sorted.partition_point(|&it| it <= attempts);
        let predicted = sorted.len() as f64 * (chance.within(last) - chance.within(after));
        Bin { label, seen: done_by(last) - done_by(after), predicted }
    };
    (0..BINS).map(bin).collect()
}

/// Draws what was seen as bars, and the prediction as a mark on each bar.
fn histogram(bins: &[Bin], out: &mut Output) {
    let ink = out.ink();
    let heading =
        format!("{:>20} {:>9} {:>9}  █ seen, | predicted", "Attempts", "Seen", "Predicted");
    writeln!(out, "{}", ink.bold(heading));
    let longest = bins.iter().map(|bin| bin.predicted.max(bin.seen as f64)).fold(0.0, f64::max);
    for &Bin { ref label, seen, predicted } in bins {
        let [bar, mark] =
            [seen as f64, predicted].map(|it| (it / longest * WIDTH).round() as usize);
        let [before, after] = [0..mark, mark..bar].map(|cells| {
            let cells = cells.map(|at| if at < bar { '█' } else { ' ' });
            ink.paint(AnsiColor::Cyan, String::from_iter(cells))
        });
        let (seen, predicted) = (grouped(seen), grouped(predicted.round() as u64));
        writeln!(out, "{label:>20} {seen:>9} {predicted:>9}  {before}|{after}");
    }
}

/// The number with one significant figure that is nearest to `number`, and at least 1.
fn round_number(number: f64) -> u64 {
    let power = 10_f64.powf(number.max(1.0).log10().floor());
    ((number / power).round().max(1.0) * power) as u64
}
