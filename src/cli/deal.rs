//! `countdown deal`.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use countdown_explorer::difficulty::{Dealt, Difficulty, Order, Rating};
use countdown_explorer::game::{Round, Rules, Seed};
use countdown_explorer::prose::counted;

use super::Status;
use super::options::{Format, FormatArg, LargeArg, SeedArg, count};
use super::output::{Output, Page, Progress, cell};
use super::report::Report;
use super::solve::Solved;

pub const EXAMPLES: &str = "Examples:
  countdown deal
  countdown deal --count 20 --difficulty easy --answers      a sheet to print
  countdown deal --count 1000 --large 2 --seed 1 --format json";

#[derive(Args)]
pub struct Deal {
    /// How many rounds, all different
    #[arg(long, value_name = "N", default_value = "1", value_parser = count::<1, 1_000_000>, allow_negative_numbers = true)]
    count: u64,
    #[command(flatten)]
    large: LargeArg,
    /// Deal only rounds of this difficulty
    #[arg(long, value_parser = difficulty())]
    difficulty: Option<Difficulty>,
    /// Give each round's simplest solution, or its closest
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    format: FormatArg,
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name)).try_map(|name| {
        Difficulty::ALL.into_iter().find(|it| it.name() == name).ok_or("no such difficulty")
    })
}

impl Deal {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let (seed, format) = (self.seed.or_random()?, self.format.format);
        let order = Order {
            count: self.count as usize,
            large: self.large.large,
            difficulty: self.difficulty,
        };
        let progress = Progress::new(Some(self.count), "rounds");
        let deals = order.deal(seed)?;
        self.heading(out, seed);
        let answer = |round: Round| Solved::of(round, &Rules::default(), false);
        let mut on_the_sheet = Vec::new();
        for (number, Dealt { round, rating }) in (1..).zip(deals) {
            let (difficulty, rating) = (Difficulty::of(rating).name(), rating.map(Rating::get));
            let solved =
                (self.answers && format != Format::Text).then(|| answer(round)).transpose()?;
            match format {
                Format::Text => {
                    on_the_sheet.extend(self.answers.then_some(round));
                    let tiles =
                        String::from_iter(round.tiles.iter().map(|tile| format!("{tile:>5}")));
                    writeln!(out, "\n{number:>4}. {tiles}   →   {}   ({difficulty})", round.target);
                }
                Format::Json => out.json(|json| {
                    json.round(&round)
                        .field("difficulty", difficulty)
                        .field("rating", rating)
                        .field("seed", seed.0);
                    solved.iter().for_each(|solved| solved.json(json));
                }),
                Format::Csv => {
                    let (tiles, target) = (round.tiles.to_string(), round.target.to_string());
                    let answer = solved.iter().flat_map(Solved::rows).flatten();
                    out.csv(
                        [tiles, target, difficulty.to_owned(), cell(rating), seed.to_string()]
                            .into_iter()
                            .chain(answer),
                    );
                }
            }
            progress.add(1);
            if out.is_full() {
                progress.flush(out)?;
            }
        }
        for (number, round) in (1..).zip(on_the_sheet) {
            // Last and apart, so that they can be cut off.
            writeln!(
                out,
                "{}{number:>4}. {}",
                if number == 1 { "\n\nAnswers\n\n" } else { "" },
                answer(round)?.brief()
            );
            if out.is_full() {
                progress.flush(out)?;
            }
        }
        Ok(Status::Done)
    }

    fn heading(&self, page: &mut Page, seed: Seed) {
        match self.format.format {
            Format::Text => {
                writeln!(page, "Countdown numbers: {}, seed {seed}", counted(self.count, "round"));
                writeln!(page, "Make the target with + - × ÷, using each tile at most once.");
            }
            Format::Csv => {
                let answer = if self.answers { Solved::COLUMNS } else { &[] };
                page.csv(["tiles", "target", "difficulty", "rating", "seed"].iter().chain(answer));
            }
            Format::Json => {}
        }
    }
}
