//! Writing dealt rounds, in each format.

use countdown_explorer::difficulty::{Dealt, Difficulty, Order, Rating};
use countdown_explorer::game::{Round, Seed, Working};
use countdown_explorer::prose::{equation, sheet};
use countdown_explorer::verifier::{Answer, SolveError, solve};
use rayon::prelude::*;
use serde::Serialize;

use crate::cli::options::Format;
use crate::cli::output::{Printout, cell};

/// A printer starts a new page at a form feed.
const NEW_PAGE: char = '\x0c';
/// So many rounds are written by one thread at a time.
const BATCH: usize = 128;

pub struct Sheet<'a> {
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
    pub fn new(
        order: &'a Order,
        seed: Seed,
        format: Format,
        answers: bool,
        out: &Printout,
    ) -> Self {
        Self { order, seed, format, has_answers: answers, written: 0, answers: out.blank() }
    }

    /// Writes the next rounds. The heading waits for the first, so a refused order prints nothing.
    pub fn add(&mut self, rounds: &[Dealt], out: &mut Printout) -> Result<(), SolveError> {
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

    pub fn finish(self, out: &mut Printout) {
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
