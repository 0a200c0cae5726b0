//! `countdown deal`.

use anyhow::bail;
use clap::Args;
use countdown_explorer::app::ViewName;
use countdown_explorer::difficulty::{DealProgress, Dealt, Difficulty, Order, Rating};
use countdown_explorer::game::{Round, Seed, Working};
use countdown_explorer::parallel;
use countdown_explorer::prose::{equation, sheet};
use countdown_explorer::verifier::{Answer, SolveError, solve};
use serde::Serialize;

use super::Status;
use super::flags::{Flags, OpensView, or_random, unusable};
use super::options::{Format, FormatArg, ThreadsArg};
use super::output::{Output, Progress, cell};

pub const EXAMPLES: &str = "Examples:
  countdown deal
  countdown deal --count 20 --difficulty easy --answers      a sheet to print
  countdown deal --tiles 4 --large 0 --to 50 --without divide --solvable
  countdown deal --tiles 4 --pool 1-13 -t 24 --use-all --fractions --solvable
  countdown deal --count 1000 --large 0-4 --seed 1 --format json";

#[derive(Args)]
pub struct Deal {
    #[command(flatten)]
    settings: Flags<Self>,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Words with no option before them, which are taken only to say what to write instead.
    #[arg(hide = true)]
    stray: Vec<String>,
}

impl OpensView for Deal {
    const VIEW: ViewName = ViewName::Sheet;
}

impl Deal {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        if let Some(word) = self.stray.first() {
            let count = word.parse().map_or("N".to_owned(), |count: u32| count.to_string());
            bail!("deal takes only options: for a number of rounds, write --count {count}");
        }
        let link = self.settings.0;
        let order = link.order(1, 1_000_000).map_err(unusable)?;
        let seed = or_random(link.seed().map_err(unusable)?)?;
        let mut deals = order.deal(seed)?;
        self.threads.apply()?;
        let (format, has_answers) = (self.format.format, link.text("answers").is_some());
        let mut sheet =
            Sheet { order, seed, format, has_answers, written: 0, answers: out.blank(0) };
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
        if !sheet.answers.bytes().is_empty() {
            writeln!(out, "\n{NEW_PAGE}\nAnswers\n");
            out.push(sheet.answers.bytes());
        }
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

/// Writes dealt rounds in one of the formats.
struct Sheet {
    order: Order,
    seed: Seed,
    format: Format,
    has_answers: bool,
    written: usize,
    /// The text sheet's answers, which come last.
    answers: Output,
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

impl Sheet {
    /// Writes the next rounds. The heading waits for the first, so a refused order prints nothing.
    fn add(&mut self, rounds: &[Dealt], out: &mut Output) -> Result<(), SolveError> {
        let answer = |it: &Dealt| self.has_answers.then(|| solve(&it.round, &self.order.rules));
        let answers = parallel::map(rounds, answer);
        for (dealt, answer) in rounds.iter().zip(answers) {
            if self.written == 0 {
                self.heading(out);
            }
            self.written += 1;
            let answer = answer.filter(|it| *it != Err(SolveError::NoWorking)).transpose()?;
            self.write(dealt, answer.as_ref(), out);
        }
        Ok(())
    }

    fn heading(&self, out: &mut Output) {
        match self.format {
            Format::Text => {
                writeln!(out, "{}", sheet::heading(&self.order, self.seed));
                writeln!(out, "{}", sheet::instruction(&self.order));
            }
            Format::Csv => {
                let answer: &[_] =
                    if self.has_answers { &["away", "value", "solution"] } else { &[] };
                out.csv(["tiles", "target", "difficulty", "rating", "seed"].iter().chain(answer));
            }
            Format::Json => {}
        }
    }

    fn write(&mut self, dealt: &Dealt, answer: Option<&Answer>, out: &mut Output) {
        let (Dealt { ref round, rating }, seed) = (*dealt, self.seed);
        let (difficulty, away) = (Difficulty::of(rating), answer.map(Answer::away));
        match self.format {
            Format::Text => {
                self.question(round, difficulty, out);
                if self.has_answers {
                    let answer = answer.map_or(sheet::NO_WORKING.to_owned(), sheet::answer);
                    writeln!(self.answers, "{:>4}. {answer}", self.written);
                }
            }
            Format::Json => {
                let solutions = answer.map_or(&[][..], Answer::workings);
                let answer = self.has_answers.then_some(AnswerFields { away, solutions });
                out.json_line(&Row { round, difficulty, rating, seed, answer });
            }
            Format::Csv => {
                let (tiles, target) = (round.tiles.to_string(), round.target.to_string());
                let question =
                    [tiles, target, difficulty.to_string(), cell(rating), seed.to_string()];
                let working = answer.map(Answer::simplest);
                let (value, solution) = (working.map(Working::value), working.map(equation));
                let answer = self.has_answers.then(|| [cell(away), cell(value), cell(solution)]);
                out.csv(question.into_iter().chain(answer.into_iter().flatten()));
            }
        }
    }

    /// A line in which every round of the order has its arrow in the same column.
    fn question(&self, round: &Round, difficulty: Difficulty, out: &mut Output) {
        let digits = |number: u64| number.ilog10() as usize + 1;
        let width = digits(self.order.pool.highest()).max(3) + 2;
        let padding = width * (self.order.tiles.most() - round.tiles.len());
        write!(out, "\n{:>4}. {:padding$}", self.written, "");
        for tile in round.tiles.iter() {
            write!(out, "{tile:>width$}");
        }
        let width = digits(*self.order.targets.range().end());
        writeln!(out, "   →   {:>width$}   ({difficulty})", round.target);
    }
}
