//! `countdown odds`.

use anstyle::AnsiColor;
use anyhow::Context;
use clap::Args;
use countdown_explorer::game::Seed;
use countdown_explorer::play::USUAL_CLOCK;
use countdown_explorer::prose::{self, beeb_time, counted, equation, grouped, one_in, percent};
use countdown_explorer::search::{BEEB_RATE, Chance, Pace, Survey};
use serde::Serialize;

use super::Status;
use super::options::{Format, FormatArg, RoundArgs, SeedArg, ThreadsArg, count};
use super::output::{Output, Page, Progress};

pub const EXAMPLES: &str = "Examples:
  countdown odds 3 5 6 7 7 10 759
  countdown odds 100 2 5 9 8 4 710 --trials 10000";

#[derive(Args)]
pub struct Odds {
    #[command(flatten)]
    round: RoundArgs,
    /// Also run N real searches, and set them beside the prediction
    #[arg(long, value_name = "N", value_parser = count::<0, 10_000_000>, allow_negative_numbers = true)]
    trials: Option<u64>,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    format: FormatArg,
}

#[derive(Serialize)]
struct SolutionJson {
    solution: usize,
    expression: String,
    chance: f64,
}

impl Odds {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let survey = Survey::of(self.round.round()?)?;
        let seed = self.seed.or_random()?;
        let mut trials = Vec::new();
        if let Some(count @ 1..) = self.trials {
            self.threads.apply()?;
            let progress = Progress::new(Some(count), "searches");
            trials = (survey.trials(seed, count as usize, |done| progress.add(done as u64)))
                .with_context(|| format!("with seeds from {seed}"))?;
        }
        match self.format.format {
            Format::Text => {
                text(out, &survey);
                if self.trials.is_some() && survey.in_reach() == 0 {
                    writeln!(out, "\nNo trials were run, since no attempt can hit.");
                }
                histogram(out, survey.chance(), &mut trials, seed);
            }
            Format::Json => json(out, &survey, &trials, seed),
            Format::Csv if self.trials.is_some() => {
                out.csv(["seed", "attempts"]);
                for (trial, attempts) in (0..).zip(trials) {
                    out.csv([seed.plus(trial).to_string(), attempts.to_string()]);
                    if out.is_full() {
                        out.flush()?;
                    }
                }
            }
            Format::Csv => {
                out.csv(["solution", "working", "chance"]);
                for (number, (working, chance)) in
                    (1..).zip(survey.solutions().iter().zip(survey.solution_chances()))
                {
                    out.csv([number.to_string(), equation(working), format!("{:e}", chance.get())]);
                }
            }
        }
        Ok(Status::Done)
    }
}

fn within_the_clock(chance: Chance, pace: Pace) -> f64 {
    chance.within(pace.attempts_in(USUAL_CLOCK))
}

fn json(page: &mut Page, survey: &Survey, trials: &[u64], seed: Seed) {
    let chance = survey.chance();
    let solutions = (1..).zip(survey.solutions()).zip(survey.solution_chances()).map(
        |((solution, working), chance)| SolutionJson {
            solution,
            expression: working.to_string(),
            chance: chance.get(),
        },
    );
    page.json(|json| {
        json.round(&survey.round()).field("chance", chance.get());
        json.field("expected_attempts", chance.expected_attempts())
            .field("median_attempts", chance.median_attempts());
        json.field(
            "beeb_seconds",
            chance.expected_attempts().map(|it| it / BEEB_RATE.get() as f64),
        );
        json.field("within_30_seconds", within_the_clock(chance, Pace::BEEB));
        json.field("negative", survey.negative().get()).field("void", survey.void().get());
        json.field("solutions", Vec::from_iter(solutions));
        json.field("seed", (!trials.is_empty()).then_some(seed.0)).field("trials", trials);
    });
}

fn text(page: &mut Page, survey: &Survey) {
    let (chance, ink) = (survey.chance(), page.ink());
    writeln!(page, "{}\n{}\n", ink.bold(survey.round()), prose::outlook(survey).join(" "));
    let mut row = |name: &str, value: String| writeln!(page, "{name:<22}{value}");
    if let Some((expected, median)) = one_in(chance).zip(chance.median_attempts()) {
        let wait = |attempts| format!("{} ({} on a Beeb)", grouped(attempts), beeb_time(attempts));
        let [beeb, ramp] =
            [Pace::BEEB, Pace::Ramp].map(|pace| percent(within_the_clock(chance, pace)));
        row("Chance of a hit", format!("{:.6e}", chance.get()));
        row("Expected attempts", wait(expected));
        row("Median attempts", wait(median));
        row("A hit in 30 seconds", format!("{beeb} on a Beeb, {ramp} at the explorer's own pace"));
    } else {
        row("Chance of a hit", "0".to_owned());
    }
    row("Negative attempts", format!("{:.2} %", 100.0 * survey.negative().get()));
    row("Void attempts", format!("{:.2} %", 100.0 * survey.void().get()));
    if !survey.solutions().is_empty() {
        writeln!(page, "\n{}", ink.bold("Solution  One attempt in  Working"));
    }
    for (number, (working, chance)) in
        (1..).zip(survey.solutions().iter().zip(survey.solution_chances()))
    {
        writeln!(
            page,
            "{number:>8} {:>15}  {working}",
            one_in(chance).map_or("never".to_owned(), grouped)
        );
    }
}

/// Draws how many trials took how long as bars, and the prediction as a mark on each bar.
fn histogram(page: &mut Page, chance: Chance, trials: &mut [u64], seed: Seed) {
    const BINS: u64 = 12;
    const WIDTH: f64 = 36.0;
    let Some(expected) = chance.expected_attempts().filter(|_| !trials.is_empty()) else { return };
    trials.sort_unstable();
    let (count, ink) = (trials.len() as f64, page.ink());
    let mean = trials.iter().map(|&attempts| attempts as f64).sum::<f64>() / count;
    let error = expected * ((1.0 - chance.get()) / count).sqrt();
    let [mean, wanted, error] = [mean, expected, error].map(|it| grouped(it.round() as u64));
    writeln!(page, "\n{}, with seeds from {seed}", ink.bold(counted(trials.len(), "trial")));
    writeln!(
        page,
        "Mean {mean} attempts (predicted {wanted} ± {error}), median {}",
        grouped(trials[(trials.len() - 1) / 2])
    );

    let step = round_number(expected / 3.0);
    let bins = Vec::from_iter((0..BINS).map(|bin| {
        let (after, last) = (bin * step, if bin + 1 == BINS { u64::MAX } else { (bin + 1) * step });
        let seen =
            trials.partition_point(|&it| it <= last) - trials.partition_point(|&it| it <= after);
        let label = if last == u64::MAX {
            format!("over {}", grouped(after))
        } else {
            format!("to {}", grouped(last))
        };
        (label, seen, count * (chance.within(last) - chance.within(after)))
    }));
    let tallest =
        bins.iter().map(|(_, seen, predicted)| predicted.max(*seen as f64)).fold(0.0, f64::max);
    writeln!(
        page,
        "{}",
        ink.bold(format!(
            "{:>20} {:>9} {:>9}  █ seen, | predicted",
            "Attempts", "Seen", "Predicted"
        ))
    );
    for (label, seen, predicted) in bins {
        let [bar, mark] =
            [seen as f64, predicted].map(|it| (it / tallest * WIDTH).round() as usize);
        let cells = |range: std::ops::Range<usize>| {
            String::from_iter(range.map(|at| if at < bar { '█' } else { ' ' }))
        };
        let [before, after] =
            [0..mark, mark..bar].map(|range| ink.paint(AnsiColor::Cyan, cells(range)));
        writeln!(
            page,
            "{label:>20} {:>9} {:>9}  {before}|{after}",
            grouped(seen),
            grouped(predicted.round() as u64)
        );
    }
}

/// The number with one significant figure that is nearest to `number`, and at least 1.
fn round_number(number: f64) -> u64 {
    let power = 10_f64.powf(number.max(1.0).log10().floor());
    ((number / power).round().max(1.0) * power) as u64
}
