//! Reading a person's working, and judging it.
//!
//! Text that cannot be read is an [`Unreadable`] error. Text that reads but breaks the rules has a
//! [`Verdict`] with a [`Fault`].
//!
//! ```
//! use countdown_explorer::check::{Reading, check};
//! use countdown_explorer::game::Rules;
//!
//! let (round, rules) = ("100 2 5 9 8 4 710".parse()?, Rules::default());
//!
//! let verdict = check("5+2=7, 7 x 100 = 700 + 8", Reading::Either, &round, &rules)?;
//! assert_eq!((verdict.away(), verdict.points()), (Some(2), 7));
//!
//! let verdict = check("(9/2+4)*8", Reading::Either, &round, &rules)?;
//! assert_eq!(verdict.working().unwrap_err().to_string(), "9 / 2 is not whole");
//!
//! assert!(check("5^2*8", Reading::Either, &round, &rules).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A text passes through these stages. None drops what could be arithmetic without a word.
//
// answer        finds the part of the text that is the working
// lexer         makes each byte of that a token (vocabulary) or passes it over by a rule (trivia)
// punctuation   gives each token one meaning, and takes every choice from `readings`
// parser        makes steps of all those tokens
// replay        follows the steps with the tiles, and accounts for each number and result
// readings      does the last three for every series of choices, and refuses if two disagree

mod answer;
mod fault;
mod lexer;
mod notation;
mod parser;
mod punctuation;
mod readings;
mod replay;
mod trivia;
mod verdict;
mod vocabulary;

use std::ops::Range;
use std::str::FromStr;

use answer::{Answer, after_lead_in, after_thought, last_marked, lone_number};
pub use fault::{Breach, Doubt, Fault, Obstacle, Unreadable, UnusedTile, WorkingError};
use lexer::{Token, tokens};
use readings::Readings;
use trivia::may_hide_arithmetic;
pub use verdict::{Advice, Reading, Verdict};
use vocabulary::TokenKind::{Close, Digits, Gap, Letter, Open, Stop};
use vocabulary::{DIVIDE, LABEL, is_digit, one_whole_number, plain, sign};

use crate::game::{Op, Round, Rules, Target, Tiles, Value, Working};

/// The longest working that is read, in bytes. The text around a marked answer does not count.
pub const MAX_WORKING_BYTES: usize = 4_096;
/// The most numbers in a working. Each makes the expression one step deeper.
pub const MAX_NUMBERS: usize = 128;
/// The deepest that brackets may nest.
const MAX_NESTING: usize = 64;

/// Judges `text` as an answer to `round`. See the [module](self) for examples.
///
/// `text` may be of any length, if it marks its answer with `<answer>`, `\boxed` or `Answer:`.
///
/// # Errors
///
/// If no working can be read from `text`, or it can be read in two ways that give two answers.
pub fn check(
    text: &str,
    reading: Reading,
    round: &Round,
    rules: &Rules,
) -> Result<Verdict, Unreadable> {
    let checker = Checker { text, reading, round, rules };
    let is_strict = reading == Reading::Strict;
    let whole = after_thought(text, is_strict);
    // A text with the word `Answer` in it is never strictly legal as a whole.
    let is_a_word = |it: &Answer| text[it.before.end..].starts_with(['a', 'A']);
    let after_word = || is_strict.then(|| after_lead_in(text, &whole))?.filter(is_a_word);
    if let Some(answer) = last_marked(text, whole.clone(), is_strict).or_else(after_word) {
        return checker.answer(&answer);
    }
    let on_whole = checker.working(&whole);
    if on_whole.as_ref().is_ok_and(|verdict| verdict.working.is_ok()) {
        return on_whole;
    }
    let Some(answer) = after_lead_in(text, &whole) else { return on_whole };
    let on_answer = checker.answer(&answer);
    // A number that the answer lacks may be worked out in the text that could not be read.
    if let Ok(Verdict { working: Err(fault), .. }) = &on_answer
        && let Breach::NoSuchNumber(number) = &fault.breach
        && on_whole.is_err()
        && !is_strict
        && text[answer.before].contains(number)
    {
        return on_whole;
    }
    on_answer
}

/// Judges a working that is still being typed, as far as it has got, by the usual rules.
///
/// ```
/// use countdown_explorer::check::check_unfinished;
///
/// let verdict = check_unfinished("8 * (100 - 9 -", &"100 2 5 9 8 4 710".parse()?)?;
/// assert_eq!(verdict.value(), Some(728));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for [`check`].
pub fn check_unfinished(text: &str, round: &Round) -> Result<Verdict, Unreadable> {
    check_unfinished_under(text, round, &Rules::default())
}

/// [`check_unfinished`] under house rules. A tile that they demand may be still to come.
///
/// # Errors
///
/// As for [`check`].
pub fn check_unfinished_under(
    text: &str,
    round: &Round,
    rules: &Rules,
) -> Result<Verdict, Unreadable> {
    let is_complete = |c| is_digit(c) || sign(c) == Some(Close);
    let awaits_number = |c| !is_complete(c) && (sign(c).is_some() || c == ' ' || c.is_alphabetic());
    let text = text.trim_end_matches(awaits_number);
    let open = text.chars().fold(0_usize, |open, c| match sign(c) {
        Some(Open) => open + 1,
        Some(Close) => open.saturating_sub(1),
        _ => open,
    });
    let rules = Rules { use_all: false, require: Vec::new(), ..rules.clone() };
    let mut verdict = check(&(text.to_owned() + &")".repeat(open)), Reading::Either, round, &rules);
    if let Ok(Verdict { working: Err(Fault { span, .. }), .. }) | Err(Unreadable { span, .. }) =
        &mut verdict
    {
        *span = span.start.min(text.len())..span.end.min(text.len());
    }
    verdict
}

/// A text, and what it is judged by. Every span is of bytes of this text.
struct Checker<'a> {
    text: &'a str,
    reading: Reading,
    round: &'a Round,
    rules: &'a Rules,
}

impl Checker<'_> {
    /// An answer stands alone, unless it is only the result of the working before it.
    fn answer(&self, answer: &Answer) -> Result<Verdict, Unreadable> {
        if self.reading != Reading::Strict
            && let Some(number) = lone_number(self.text, &answer.span)
            && let Some(verdict) = self.working_that_comes_to(number, &answer.before)
        {
            return verdict;
        }
        Ok(Verdict { is_marked: answer.is_marked, ..self.working(&answer.span)? })
    }

    fn working_that_comes_to(
        &self,
        number: Value,
        &Range { start, end }: &Range<usize>,
    ) -> Option<Result<Verdict, Unreadable>> {
        // The `The` of `The answer is`, and its like, may share a line with the working.
        let is_prose = |c| plain(c) == ' ' || c == ',' || char::is_alphabetic(c);
        let span = start..self.text[..end].trim_end_matches(is_prose).len().max(start);
        let judge = |span: &Range<usize>| {
            let tokens = tokens(self.text, span).ok()?;
            if self.is_notation(&tokens) {
                let verdict = self.verdict(notation::judge(self, &tokens).ok()?);
                return (verdict.value() == number.whole()).then_some(Ok(verdict));
            }
            let readings = Readings::of(self, &tokens).ok()?.coming_to(number)?;
            Some(readings.choose().map(|working| self.verdict(working)))
        };
        match judge(&span) {
            Some(Ok(verdict)) if verdict.working.is_ok() => Some(Ok(verdict)),
            other => after_lead_in(self.text, &span).and_then(|it| judge(&it.span)).or(other),
        }
    }

    fn working(&self, span: &Range<usize>) -> Result<Verdict, Unreadable> {
        let tokens = &tokens(self.text, span)?;
        if self.reading == Reading::Strict
            && let Some(prose) = tokens.iter().find(|it| it.is_prose(self.text))
        {
            return Ok(self.verdict(Err(Breach::NotOneExpression.at(prose.span.clone()))));
        }
        let mut verdict = self.verdict(match self.is_notation(tokens) {
            true => notation::judge(self, tokens)?,
            false => Readings::of(self, tokens)?.choose()?,
        });
        let mut closing = tokens.iter().rev().take_while(|it| matches!(it.kind, Gap(_) | Stop));
        if let Some(remark) =
            closing.find(|it| it.kind == LABEL && may_hide_arithmetic(&self.text[it.span.clone()]))
            && verdict.working().is_ok_and(|it| self.is_a_step_short(it, &self.round.tiles))
        {
            return Err(Obstacle::Unclear(Doubt::Remark).at(remark.span.clone()));
        }
        for label in tokens.iter().filter(|token| token.kind == LABEL) {
            if let Some(number) = trivia::quantity(&self.text[label.span.clone()])
                && verdict.working().is_ok_and(|it| self.is_a_step_short(it, &[number]))
            {
                return Err(Obstacle::Unclear(Doubt::Item).at(label.span.clone()));
            }
        }
        verdict.is_exact_only_as_notation = self.reading == Reading::Either
            && verdict.away() != Some(0)
            && !tokens.iter().any(|token| matches!(token.kind, Open | DIVIDE))
            && notation::judge(self, tokens).is_ok_and(|it| self.verdict(it).away() == Some(0));
        Ok(verdict)
    }

    /// Whether one more step, with one of `tiles` that `working` leaves, would score more.
    fn is_a_step_short(&self, working: &Working, tiles: &[u64]) -> bool {
        let (value, score) = (working.value(), |it| replay::score(it, self.round.target));
        let next =
            |tile| Op::ALL.into_iter().filter_map(move |op| value.apply(op, Value::of(tile)));
        let left = working.tiles().lacks(&self.round.tiles).into_iter();
        left.filter(|it| tiles.contains(it)).flat_map(next).any(|it| score(it) > score(value))
    }

    fn is_notation(&self, tokens: &[Token]) -> bool {
        self.reading == Reading::Notation
            || tokens.iter().any(|token| matches!(token.kind, Letter(_)))
    }

    fn verdict(&self, working: Result<Working, Box<Fault>>) -> Verdict {
        let (working, target) = (working.map_err(|fault| *fault), self.round.target);
        Verdict { working, target, is_marked: false, is_exact_only_as_notation: false }
    }
}

/// The inverse of `Display`: one expression, whose numbers are its tiles. It may pass through
/// fractions. To hold it to a round and to rules, [`check`] it instead.
///
/// ```
/// use countdown_explorer::game::Working;
///
/// let working: Working = "2 + 6 × 100".parse()?;
/// assert_eq!(working.to_string(), "100 * 6 + 2");
/// assert_eq!(working.to_string().parse(), Ok(working));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Working {
    type Err = WorkingError;

    fn from_str(text: &str) -> Result<Self, WorkingError> {
        let tokens = tokens(text, &(0..text.len()))?;
        let runs = tokens.iter().filter(|it| it.kind == Digits).map(|it| &text[it.span.clone()]);
        let numbers =
            Vec::from_iter(runs.filter_map(|it| Some(one_whole_number(it)?.numerator() as u64)));
        // A strict reading pays no heed to the target.
        let target = Target::new(1).expect("1 is a target");
        let round = &Round { tiles: Tiles::new(&numbers)?, target };
        let rules = &Rules { fractions: true, ..Rules::default() };
        let checker = Checker { text, reading: Reading::Strict, round, rules };
        Ok(checker.working(&(0..text.len()))?.working?)
    }
}
