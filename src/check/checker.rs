//! From a whole text to a verdict: which part is the working, and how it is to be read.

use std::ops::Range;

use super::in_notation::{self, Claim};
use super::marked::{Mark, after_lead_in, last_mark, without_closing_words};
use super::readings::Readings;
use super::token::{Token, tokens};
use super::vocabulary::{Lexeme, is_digit, plain, sign};
use super::{Breach, Fault, MAX_WORKING_BYTES, Obstacle, Reading, Unreadable, Verdict, numeral};
use crate::game::{Op, Round, Rules, Value};
use crate::notation::NotationError;

/// Judges `text` as an answer to `round`. See the [module](super) for examples.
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
    if let Some(mark) = last_mark(text) {
        return checker.marked(&mark, true);
    }
    let whole = without_closing_words(text, &(0..text.len()));
    let verdict = checker.working(&whole);
    if !verdict.as_ref().is_ok_and(|verdict| verdict.working().is_ok())
        && let Some(mark) = after_lead_in(text, &whole)
    {
        return checker.marked(&mark, false);
    }
    verdict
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
    let is_complete = |c| is_digit(c) || sign(c) == Some(Lexeme::Close);
    let awaits_number = |c| !is_complete(c) && (sign(c).is_some() || c == ' ' || c.is_alphabetic());
    let text = text.trim_end_matches(awaits_number);
    let mut open: usize = 0;
    for c in text.chars() {
        match sign(c) {
            Some(Lexeme::Open) => open += 1,
            Some(Lexeme::Close) => open = open.saturating_sub(1),
            _ => {}
        }
    }
    let rules = Rules { use_all: false, require: Vec::new(), ..rules.clone() };
    let mut verdict = check(&(text.to_owned() + &")".repeat(open)), Reading::Either, round, &rules);
    if let Ok(Verdict { working: Err(Fault { span, .. }), .. }) | Err(Unreadable { span, .. }) =
        &mut verdict
    {
        *span = span.start.min(text.len())..span.end.min(text.len());
    }
    verdict
}

struct Checker<'a> {
    text: &'a str,
    reading: Reading,
    round: &'a Round,
    rules: &'a Rules,
}

impl<'a> Checker<'a> {
    /// A marked answer stands alone, unless it is only the result of the working before it.
    fn marked(&self, mark: &Mark, is_marked: bool) -> Result<Verdict, Unreadable> {
        let inside = without_closing_words(self.text, &mark.inside);
        if self.reading != Reading::Strict
            && let Some(number) = self.lone_number(&inside)
            && let Some(verdict) = self.working_before(mark.start, number)
        {
            return verdict;
        }
        self.working(&inside).map(|mut verdict| {
            verdict.is_marked = is_marked;
            verdict
        })
    }

    /// The number in `within`, if there is nothing else but markup and punctuation.
    fn lone_number(&self, within: &Range<usize>) -> Option<Value> {
        let part = self.text[within.clone()].trim_end().trim_end_matches('!');
        let digits = &part[part.find(is_digit)?..];
        let (run, after) = digits.split_at(numeral::run_length(digits));
        if after.contains(is_digit) {
            return None;
        }
        let tokens = self.tokens(&(within.start..within.start + part.len())).ok()?;
        let is_arithmetic =
            |token: &Token| matches!(token.lexeme, Lexeme::Op(_) | Lexeme::Letter(_));
        numeral::one_whole_number(run).filter(|_| !tokens.iter().any(is_arithmetic))
    }

    /// The verdict on the text before byte `end`, if that is a working that comes to `number`.
    fn working_before(&self, end: usize, number: Value) -> Option<Result<Verdict, Unreadable>> {
        // The `The` of `The answer is`, and its like, may share a line with the working.
        let before =
            self.text[..end].trim_end_matches(|c| plain(c) == ' ' || c == ',' || c.is_alphabetic());
        let whole = without_closing_words(self.text, &(0..before.len()));
        let judge = |within: &Range<usize>| {
            let tokens = self.tokens(within).ok()?;
            if self.is_notation(&tokens) {
                let verdict = self.as_notation(within, &tokens).ok()?;
                return (verdict.value() == number.whole()).then_some(Ok(verdict));
            }
            let readings = self.readings(within, &tokens).ok()?.coming_to(number)?;
            Some(readings.settle().map(|working| Verdict::new(working, self.round.target)))
        };
        match judge(&whole) {
            Some(Ok(verdict)) if verdict.working().is_ok() => Some(Ok(verdict)),
            other => after_lead_in(self.text, &whole).and_then(|it| judge(&it.inside)).or(other),
        }
    }

    fn tokens(&self, within: &Range<usize>) -> Result<Vec<Token>, Unreadable> {
        if within.len() > MAX_WORKING_BYTES {
            return Err(Obstacle::TooLong.at(within.start..within.start));
        }
        tokens(self.text, within).map_err(|error| match error.obstacle {
            Obstacle::Unknown(word) if self.reading == Reading::Notation => {
                Obstacle::Notation(NotationError::NotASymbol(word)).at(error.span)
            }
            _ => error,
        })
    }

    fn working(&self, within: &Range<usize>) -> Result<Verdict, Unreadable> {
        let tokens = &self.tokens(within)?;
        if self.is_notation(tokens) {
            return self.as_notation(within, tokens);
        }
        let mut verdict = Verdict::new(self.readings(within, tokens)?.settle()?, self.round.target);
        let could_be_notation =
            |token: &Token| !matches!(token.lexeme, Lexeme::Open | Lexeme::Op(Op::Divide));
        verdict.exact_as_notation = self.reading == Reading::Either
            && verdict.away() != Some(0)
            && tokens.iter().all(could_be_notation)
            && self.as_notation(within, tokens).is_ok_and(|other| other.away() == Some(0));
        Ok(verdict)
    }

    fn is_notation(&self, tokens: &[Token]) -> bool {
        self.reading == Reading::Notation || in_notation::is_meant(tokens)
    }

    fn as_notation(&self, within: &Range<usize>, tokens: &[Token]) -> Result<Verdict, Unreadable> {
        let claim = Claim::read(self.text, within, tokens)?;
        let working = match self.reading {
            Reading::Strict => Err(Breach::NotOneExpression.at(within.clone())),
            Reading::Either | Reading::Notation => claim.judge(&self.round.tiles, self.rules),
        };
        Ok(Verdict::new(working, self.round.target))
    }

    fn readings(
        &self,
        within: &Range<usize>,
        tokens: &[Token],
    ) -> Result<Readings<'a>, Unreadable> {
        let is_strict = self.reading == Reading::Strict;
        Readings::of(self.text, within, tokens, &self.round.tiles, self.rules, is_strict)
    }
}
