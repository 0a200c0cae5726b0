//! The odds of one round, whether it was typed or came from a file.

use countdown_explorer::game::{Round, Working};
use countdown_explorer::play::USUAL_CLOCK;
use countdown_explorer::prose::{self, equation, grouped, one_in};
use countdown_explorer::search::{BEEB_RATE, Chance, HitCounts, Mix, Pace, SearchError, Survey};
use serde::Serialize;

use crate::cli::output::{Printout, cell};
use crate::cli::report::Report;

pub struct Weighed {
    round: Round,
    pub survey: Survey,
    by_length: [Chance; 3],
}

impl Weighed {
    pub fn of(round: Round, mix: Mix) -> Result<Self, SearchError> {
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

    pub fn solutions_csv(&self, out: &mut Printout) {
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

    fn text(&self, out: &mut Printout) {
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

    fn rows(&self) -> impl Iterator<Item = Vec<String>> {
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
