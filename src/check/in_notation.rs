//! Judging a working that is written in the 8BS notation.

use std::ops::Range;

use super::choices::Choices;
use super::house::{allowed, obeying};
use super::supply::Supply;
use super::token::Token;
use super::vocabulary::{Lexeme, plain};
use super::{Breach, Fault, Obstacle, Unreadable};
use crate::game::{Rules, Step, Tiles, Value, Working};
use crate::notation::{Spelling, apply};

/// An attempt as somebody wrote it, perhaps with its result after it.
pub(super) struct Claim {
    spelling: Spelling,
    stated: Option<i64>,
    span: Range<usize>,
}

/// Whether there is a lone p, m, t or d straight after a number, which nothing else explains.
pub(super) fn is_meant(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| matches!(token.lexeme, Lexeme::Letter(_)))
}

impl Claim {
    /// `tokens` are those of the bytes `within` of `text`.
    pub fn read(text: &str, within: &Range<usize>, tokens: &[Token]) -> Result<Self, Unreadable> {
        let is_solid = |token: &Token| !matches!(token.lexeme, Lexeme::Gap(_));
        let (Some(first), Some(last)) =
            (tokens.iter().position(is_solid), tokens.iter().rposition(is_solid))
        else {
            return Err(Obstacle::Empty.at(within.clone()));
        };
        let mut spelt = String::with_capacity(2 * within.len());
        for token in &tokens[first..=last] {
            match token.lexeme {
                Lexeme::Op(op) => spelt += &op.to_string(),
                Lexeme::Equals | Lexeme::Arrow => spelt.push('='),
                _ => spelt.extend(text[token.span.clone()].chars().map(plain)),
            }
            if token.lexeme == Lexeme::Digits {
                spelt.push(' ');
            }
        }
        let (attempt, stated) = match spelt.split_once('=') {
            Some((attempt, result)) if let Ok(stated) = result.trim().parse() => {
                (attempt, Some(stated))
            }
            _ => (&*spelt, None),
        };
        let span = tokens[first].span.start..tokens[last].span.end;
        match Spelling::read(attempt) {
            Ok(spelling) => Ok(Self { spelling, stated, span }),
            Err(error) => Err(Obstacle::Notation(error).at(span)),
        }
    }

    /// The working that it stands for.
    pub fn judge(&self, tiles: &Tiles, rules: &Rules) -> Result<Working, Fault> {
        let mut supply = Supply::of(tiles);
        for &number in &self.spelling.numbers {
            supply.take(Value::of(number), &self.span, &mut Choices::default())?;
        }
        let working = self.working(rules).and_then(|working| obeying(working, tiles, rules));
        working.map_err(|breach| breach.at(self.span.clone()))
    }

    fn working(&self, rules: &Rules) -> Result<Working, Breach> {
        let attempt = self.spelling.attempt().expect("its numbers are all tiles");
        let value = attempt.evaluate(
            |tile| tile as i64,
            |a, op, b| {
                allowed(op, rules)?;
                apply(a, op, b).ok_or_else(|| {
                    let (a, b) = (Value::of(a.unsigned_abs()), Value::of(b.unsigned_abs()));
                    Breach::of(Step { a, op, b, result: a.apply(op, b).unwrap_or(a) })
                })
            },
        )?;
        let working = attempt.working().ok_or(Breach::BadResult(Value::ZERO))?;
        match self.stated.filter(|&stated| stated != value && stated != value.abs()) {
            Some(stated) => Err(Breach::Miscalculated {
                side: attempt.to_string(),
                value: working.value(),
                stated: stated.to_string(),
            }),
            None => Ok(working),
        }
    }
}
