//! Judging a working that is written in the 8BS notation.

use super::lexer::Token;
use super::readings::Choices;
use super::replay::{Supply, allowed, finished};
use super::vocabulary::TokenKind::{Arrow, Digits, Equals, Gap, Item, Op, Stop};
use super::vocabulary::plain;
use super::{Breach, Checker, Fault, Obstacle, Reading, Unreadable};
use crate::game::{Rules, Step, Value, Working};
use crate::notation::{Spelling, apply};

/// The working that `tokens` stand for: an attempt, perhaps with its result after it.
pub(super) fn judge(
    &Checker { text, reading, round, rules }: &Checker<'_>,
    tokens: &[Token],
) -> Result<Result<Working, Box<Fault>>, Unreadable> {
    let is_solid = |it: &Token| !matches!(it.kind, Gap(_) | Stop | Item);
    let first = tokens.iter().position(is_solid).unwrap_or(0);
    let last = tokens.iter().rposition(is_solid).unwrap_or(first);
    let span = tokens[first].span.start..tokens[last].span.end;
    let mut spelt = String::with_capacity(2 * span.len());
    for token in &tokens[first..=last] {
        match token.kind {
            Op(op) => spelt.push(['+', '-', '*', '/'][op as usize]),
            Equals | Arrow => spelt.push('='),
            _ => spelt.extend(text[token.span.clone()].chars().map(plain)),
        }
        if token.kind == Digits {
            spelt.push(' ');
        }
    }
    let stated = spelt.split_once('=').and_then(|(it, end)| Some((it, end.trim().parse().ok()?)));
    let (attempt, stated) = (stated.map_or(&*spelt, |it| it.0), stated.map(|it| it.1));
    let spelling = Spelling::read(attempt).map_err(|it| Obstacle::Notation(it).at(span.clone()))?;
    if reading == Reading::Strict {
        return Ok(Err(Breach::NotOneExpression.at(span)));
    }
    let choices = &mut Choices::default();
    let mut supply = Supply::of(&round.tiles, choices);
    if let Some(fault) =
        spelling.numbers.iter().find_map(|&it| supply.take(Value::of(it), &span).err())
    {
        return Ok(Err(fault));
    }
    let working = working(&spelling, stated, rules);
    let working = working.and_then(|it| finished(it, &round.tiles, rules));
    Ok(working.map_err(|breach| breach.at(span)))
}

fn working(spelling: &Spelling, stated: Option<i64>, rules: &Rules) -> Result<Working, Breach> {
    let attempt = spelling.attempt().expect("its numbers are all tiles");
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
    match stated.filter(|&stated| stated != value && stated != value.abs()) {
        Some(stated) => Err(Breach::Miscalculated {
            side: attempt.to_string(),
            value: working.value(),
            stated: stated.to_string(),
        }),
        None => Ok(working),
    }
}
