//! `countdown deal`.

use anyhow::bail;
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use countdown_explorer::difficulty::{
    DealProgress, Dealt, Difficulty, Order, Pool, Rating, TileCounts, TileRange,
};
use countdown_explorer::game::{LargeCounts, Round, Seed, Target, Working};
use countdown_explorer::prose::{equation, sheet};
use countdown_explorer::verifier::{Answer, SolveError, solve};
use rayon::prelude::*;
use serde::Serialize;

use super::Status;
use super::options::{Format, FormatArg, SeedArg, ThreadsArg, count};
use super::output::{Output, Printout, Progress, cell};
use super::rules::RulesArgs;

pub const EXAMPLES: &str = "Examples:
  countdown deal
  countdown deal --count 20 --difficulty easy --answers      a sheet to print
  countdown deal --tiles 4 --large 0 --to 50 --without divide --solvable
  countdown deal --tiles 4 --pool 1-13 -t 24 --use-all --fractions --solvable
  countdown deal --count 1000 --large 0-4 --seed 1 --format json";

#[derive(Args)]
pub struct Deal {
    /// How many rounds, all different
    #[arg(short = 'n', long, value_name = "N", default_value = "1", value_parser = count::<1, 1_000_000>, allow_negative_numbers = true)]
    count: u64,
    /// How many tiles a round has, from 2 to 7: a number, or a range such as 3-4
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    tiles: TileCounts,
    /// How many of the tiles are large, from 0 to 4: a number, or a range to mix such as 0-4
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    large: LargeCounts,
    /// Draw any whole numbers in this range, with repeats, not the show's tiles
    #[arg(long, value_name = "A-B", conflicts_with = "large", allow_negative_numbers = true)]
    pool: Option<TileRange>,
    /// The target of every round
    #[arg(short, long, conflicts_with_all = ["from", "to"], allow_negative_numbers = true)]
    target: Option<Target>,
    /// The first target [default: 100, or 10 with four tiles or fewer]
    #[arg(long, value_name = "TARGET", allow_negative_numbers = true)]
    from: Option<Target>,
    /// The last target [default: 999, or 99 with four tiles or fewer]
    #[arg(long, value_name = "TARGET", allow_negative_numbers = true)]
    to: Option<Target>,
    /// Deal only rounds that have a solution
    #[arg(long)]
    solvable: bool,
    /// Deal only rounds of this difficulty
    #[arg(long, value_parser = difficulty(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Give each round's simplest solution, or its closest
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    rules: RulesArgs,
    /// Words with no option before them, which are taken only to say what to write instead.
    #[arg(hide = true)]
    stray: Vec<String>,
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    let names = Difficulty::ALL.map(|it| PossibleValue::new(it.name()));
    let synonym = PossibleValue::new("difficult").hide(true);
    PossibleValuesParser::new(names.into_iter().chain([synonym])).try_map(|name| name.parse())
}

impl Deal {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        if let Some(word) = self.stray.first() {
            let count = word.parse().map_or("N".to_owned(), |count: u32| count.to_string());
            bail!("deal takes only options: for a number of rounds, write --count {count}");
        }
        let order = Order {
            count: self.count as usize,
            tiles: self.tiles,
            pool: self.pool.map_or(Pool::Show(self.large), Pool::Range),
            targets: self.tiles.targets(self.from.or(self.target), self.to.or(self.target))?,
            rules: self.rules.into(),
            solvable: self.solvable,
            difficulty: self.difficulty,
        };
        let seed = self.seed.or_random()?;
        let mut deals = order.deal(seed)?;
        self.threads.apply()?;
        let mut sheet = Sheet::new(&order, seed, self.format.format, self.answers, out);
        let mut bar = bar_for(deals.progress());
        while !deals.is_done() {
            let before = deals.progress();
            sheet.add(&deals.advance()?, out)?;
            match deals.progress() {
                // A fresh bar, so that its time left is that of the new task alone.
                now if now.is_enumerating != before.is_enumerating => bar = bar_for(now),
                now => bar.add((now.done - before.done) as u64),
            }
            bar.flush(out)?;
            out.check_reader()?;
        }
        sheet.finish(out);
        Ok(Status::Done)
    }
}

fn bar_for(DealProgress { is_enumerating, done, total }: DealProgress) -> Progress {
    let unit = if is_enumerating { "sets of tiles examined" } else { "rounds" };
    let bar = Progress::new(Some(total as u64), unit);
    bar.add(done as u64);
    bar
}

/// A printer starts a new page at a form feed.
const NEW_PAGE: char = '\x0c';
/// So many rounds are written by one thread at a time.
const BATCH: usize = 128;

/// Writes dealt rounds in one of the formats.
struct Sheet<'a> {
    order: &'a Order,
    seed: Seed,
    format: Format,
    has_answers: bool,
    written: usize,
    /// The text sheet's answers, which come last.
    answers: Printout,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    round: &'a Round,
    difficulty: Difficulty,
    rating: Option<Rating>,
    seed: Seed,
    #[serde(flatten)]
    answer: Option<AnswerFields<'a>>,
}

/// Null and empty where the rules allow no working at all.
#[derive(Serialize)]
struct AnswerFields<'a> {
    away: Option<u64>,
    solutions: &'a [Working],
}

impl<'a> Sheet<'a> {
    fn new(order: &'a Order, seed: Seed, format: Format, answers: bool, out: &Printout) -> Self {
        Self { order, seed, format, has_answers: answers, written: 0, answers: out.blank() }
    }

    /// Writes the next rounds. The heading waits for the first, so a refused order prints nothing.
    fn add(&mut self, rounds: &[Dealt], out: &mut Printout) -> Result<(), SolveError> {
        if self.written == 0 && !rounds.is_empty() {
            self.heading(out);
        }
        let write = |(at, batch): (usize, &[Dealt])| {
            let (mut questions, mut answers) = (self.answers.blank(), self.answers.blank());
            for (number, dealt) in (self.written + at * BATCH + 1..).zip(batch) {
                self.write(number, dealt, &mut questions, &mut answers)?;
            }
            Ok((questions, answers))
        };
        // Starting the threads would cost a short order more than it saves.
        let batches: Result<Vec<_>, SolveError> = if rounds.len() <= BATCH {
            write((0, rounds)).map(|printouts| vec![printouts])
        } else {
            rounds.par_chunks(BATCH).enumerate().map(write).collect()
        };
        for (questions, answers) in batches? {
            out.push(questions.bytes());
            self.answers.push(answers.bytes());
        }
        self.written += rounds.len();
        Ok(())
    }

    fn finish(self, out: &mut Printout) {
        if !self.answers.bytes().is_empty() {
            writeln!(out, "\n{NEW_PAGE}\nAnswers\n");
            out.push(self.answers.bytes());
        }
    }

    fn heading(&self, out: &mut Printout) {
        match self.format {
            Format::Text => {
                writeln!(out, "{}", sheet::heading(self.order, self.seed));
                writeln!(out, "{}", sheet::instruction(self.order));
            }
            Format::Csv => {
                let answer: &[_] =
                    if self.has_answers { &["away", "value", "solution"] } else { &[] };
                out.csv(["tiles", "target", "difficulty", "rating", "seed"].iter().chain(answer));
            }
            Format::Json => {}
        }
    }

    fn write(
        &self,
        number: usize,
        Dealt { round, rating }: &Dealt,
        out: &mut Printout,
        answers: &mut Printout,
    ) -> Result<(), SolveError> {
        let difficulty = Difficulty::of(*rating);
        let answer = match self.has_answers.then(|| solve(round, &self.order.rules)) {
            None | Some(Err(SolveError::NoWorking)) => None,
            Some(answer) => Some(answer?),
        };
        let away = answer.as_ref().map(Answer::away);
        match self.format {
            Format::Text => {
                self.question(number, round, difficulty, out);
                match &answer {
                    Some(answer) => writeln!(answers, "{number:>4}. {}", sheet::answer(answer)),
                    None if self.has_answers => {
                        writeln!(answers, "{number:>4}. {}", sheet::NO_WORKING);
                    }
                    None => {}
                }
            }
            Format::Json => {
                let solutions = answer.as_ref().map_or(&[][..], Answer::workings);
                let answer = self.has_answers.then_some(AnswerFields { away, solutions });
                out.json_line(&Row { round, difficulty, rating: *rating, seed: self.seed, answer });
            }
            Format::Csv => {
                let (tiles, target) = (round.tiles.to_string(), round.target.to_string());
                let mut cells = vec![
                    tiles,
                    target,
                    difficulty.to_string(),
                    cell(*rating),
                    self.seed.to_string(),
                ];
                if self.has_answers {
                    let working = answer.as_ref().map(Answer::simplest);
                    let value = working.map(Working::value);
                    cells.extend([cell(away), cell(value), cell(working.map(equation))]);
                }
                out.csv(cells);
            }
        }
        Ok(())
    }

    /// A line in which every round of the order has its arrow in the same column.
    fn question(&self, number: usize, round: &Round, difficulty: Difficulty, out: &mut Printout) {
        let digits = |number: u64| number.ilog10() as usize + 1;
        let width = digits(self.order.pool.highest()).max(3) + 2;
        let padding = width * (self.order.tiles.most() - round.tiles.len());
        write!(out, "\n{number:>4}. {:padding$}", "");
        for tile in round.tiles.iter() {
            write!(out, "{tile:>width$}");
        }
        let width = digits(*self.order.targets.range().end());
        writeln!(out, "   →   {:>width$}   ({difficulty})", round.target);
    }
}
