//! `countdown odds`: the odds of a round, whether it was typed or came from a file.

mod trials;
mod tune;

use clap::Args;
use countdown_explorer::game::{Round, Seed, Working};
use countdown_explorer::play::USUAL_CLOCK;
use countdown_explorer::prose::{self, equation, grouped, one_in};
use countdown_explorer::search::{BEEB_RATE, Chance, HitCounts, Mix, Pace, SearchError, Survey};
use serde::Serialize;

use super::Status;
use super::file::FileArgs;
use super::flags::{Flags, or_random};
use super::options::{Format, FormatArg, RoundArgs, ThreadsArg, count};
use super::output::{Output, cell};
use super::report::{Cells, Report};
use trials::Trials;

pub const EXAMPLES: &str = "Examples:
  countdown odds 3 5 6 7 7 10 759
  countdown odds 100 2 5 9 8 4 710 --trials 10000
  countdown odds 100 2 5 9 8 4 710 --lengths 0,1,3 --symbols 1,1,1,3,2,3,0
  countdown odds --file rounds.csv --tune";

#[derive(Args)]
pub struct Odds {
    #[command(flatten)]
    round: RoundArgs,
    #[command(flatten)]
    mix: Flags<Mix>,
    /// Find the mix that hits most often, on the round or over the file
    #[arg(long, conflicts_with_all = ["lengths", "symbols", "trials"])]
    tune: bool,
    /// Also run N real searches, and set them beside the prediction
    #[arg(long, value_name = "N", value_parser = count::<0, 10_000_000>, allow_negative_numbers = true, conflicts_with = "file")]
    trials: Option<u64>,
    #[command(flatten)]
    seed: Flags<Seed>,
    #[command(flatten)]
    file: FileArgs,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    format: FormatArg,
}

#[derive(Serialize)]
struct WithTrials<'a, O> {
    #[serde(flatten)]
    odds: O,
    seed: Option<Seed>,
    trials: &'a [u64],
}

impl Odds {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let (format, mix) = (self.format.format, self.mix.0);
        self.threads.apply()?;
        match self.file.job(&self.round)? {
            Some(job) if self.tune => tune::file(job, format, out),
            Some(job) => job.answer(format, out, |round| Ok(Weighed::of(round, mix)?)),
            None if self.tune => tune::round(self.round.round()?, format, out),
            None => self.one_round(&Weighed::of(self.round.round()?, mix)?, out),
        }
    }

    fn one_round(&self, weighed: &Weighed, out: &mut Output) -> anyhow::Result<Status> {
        let run_trials = || {
            let run = |count| Trials::run(&weighed.survey, or_random(self.seed.0)?, count);
            self.trials.map(run).transpose()
        };
        match self.format.format {
            Format::Text => {
                weighed.print(Format::Text, out);
                // The odds can be read while the trials run.
                out.flush()?;
                if let Some(trials) = run_trials()? {
                    trials.text(weighed.survey.chance(), out);
                }
            }
            Format::Json => {
                let trials = run_trials()?.filter(|trials| !trials.attempts.is_empty());
                out.json_line(&WithTrials {
                    odds: weighed.with_round(),
                    seed: trials.as_ref().map(|trials| trials.seed),
                    trials: trials.as_ref().map_or(&[], |trials| &trials.attempts),
                });
            }
            Format::Csv => match run_trials()? {
                Some(trials) => trials.csv(out)?,
                None => weighed.solutions_csv(out),
            },
        }
        Ok(Status::Done)
    }
}

struct Weighed {
    round: Round,
    survey: Survey,
    by_length: [Chance; 3],
}

impl Weighed {
    fn of(round: Round, mix: Mix) -> Result<Self, SearchError> {
        let survey = Survey::with_mix(round, mix)?;
        Ok(Self { round, survey, by_length: HitCounts::of(round)?.by_length(mix) })
    }

    fn solutions(&self) -> impl Iterator<Item = (usize, &Working, Chance)> {
        let chances = self.survey.solutions().iter().zip(self.survey.solution_chances());
        (1..).zip(chances).map(|(number, (working, chance))| (number, working, chance))
    }

    /// The simplest solution has the fewest.
    fn fewest_tiles(&self) -> Option<usize> {
        self.survey.solutions().first().map(|simplest| simplest.size())
    }

    fn solutions_csv(&self, out: &mut Output) {
        out.csv(["solution", "working", "chance"]);
        for (number, working, chance) in self.solutions() {
            out.csv([number.to_string(), equation(working), scientific(chance)]);
        }
    }
}

impl Report for Weighed {
    const COLUMNS: &[&str] = &[
        "chance",
        "expected_attempts",
        "median_attempts",
        "chance_4",
        "chance_5",
        "chance_6",
        "solutions",
        "in_reach",
        "fewest_tiles",
    ];

    fn round(&self) -> &Round {
        &self.round
    }

    /// A chance of 0 is as good an answer as any other.
    fn is_exact(&self) -> bool {
        true
    }

    fn kind(&self) -> &'static str {
        match (self.survey.solutions().len(), self.survey.in_reach()) {
            (0, _) => "impossible",
            (_, 0) => "out of reach",
            _ => "in reach",
        }
    }

    fn text(&self, out: &mut Output) {
        writeln!(out, "{}\n", self.brief());
        for fact in prose::odds::facts(&self.survey, self.by_length, USUAL_CLOCK) {
            writeln!(out, "{:<22}{}", fact.label, fact.text);
        }
        if !self.survey.solutions().is_empty() {
            writeln!(out, "\n{}", out.ink().bold("Solution  One attempt in  Working"));
        }
        for (number, working, chance) in self.solutions() {
            let attempts = one_in(chance).map_or("never".to_owned(), grouped);
            writeln!(out, "{number:>8} {attempts:>15}  {working}");
        }
    }

    fn brief(&self) -> String {
        prose::outlook(&self.survey, true).join(" ")
    }

    fn fields(&self) -> impl Serialize {
        let (survey, chance) = (&self.survey, self.survey.chance());
        let by_length = Mix::LENGTHS.into_iter().zip(self.by_length);
        let solutions = self.solutions().map(|(solution, working, chance)| SolutionOdds {
            solution,
            expression: working.to_string(),
            chance: chance.get(),
        });
        Fields {
            mix: survey.mix(),
            chance: chance.get(),
            expected_attempts: chance.expected_attempts(),
            median_attempts: chance.median_attempts(),
            beeb_seconds: chance.expected_attempts().map(|it| it / BEEB_RATE.get() as f64),
            within_30_seconds: chance.within(Pace::BEEB.attempts_in(USUAL_CLOCK)),
            negative: survey.negative().get(),
            void: survey.void().get(),
            by_length: by_length
                .map(|(tiles, it)| LengthOdds { tiles, chance: it.get() })
                .collect(),
            fewest_tiles: self.fewest_tiles(),
            solutions: solutions.collect(),
        }
    }

    fn rows(&self) -> impl Iterator<Item = impl Cells> {
        let chance = self.survey.chance();
        let mut row =
            vec![scientific(chance), cell(one_in(chance)), cell(chance.median_attempts())];
        row.extend(self.by_length.map(scientific));
        row.extend(
            [self.survey.solutions().len(), self.survey.in_reach()].map(|it| it.to_string()),
        );
        row.push(cell(self.fewest_tiles()));
        std::iter::once(row)
    }
}

fn scientific(chance: Chance) -> String {
    format!("{:e}", chance.get())
}

#[derive(Serialize)]
struct Fields {
    #[serde(flatten)]
    mix: Mix,
    chance: f64,
    expected_attempts: Option<f64>,
    median_attempts: Option<u64>,
    beeb_seconds: Option<f64>,
    within_30_seconds: f64,
    negative: f64,
    void: f64,
    by_length: Vec<LengthOdds>,
    fewest_tiles: Option<usize>,
    solutions: Vec<SolutionOdds>,
}

#[derive(Serialize)]
struct LengthOdds {
    tiles: usize,
    chance: f64,
}

#[derive(Serialize)]
struct SolutionOdds {
    solution: usize,
    expression: String,
    chance: f64,
}
