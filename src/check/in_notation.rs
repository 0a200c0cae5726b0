//! Judging a working that is written in the 8BS notation.

use super::pool::{Choices, Pool};
use super::token::{Sign, is_blank, sign_of};
use super::{Breach, Fault, Obstacle, Unreadable};
use crate::game::{Op, Step, Tiles, Value, Working};
use crate::notation::{Spelling, Symbol, apply};

/// Whether `text` has a lone p, m, t or d straight after a number, which nothing else explains.
pub(super) fn is_meant(text: &str) -> bool {
    let is_letter = |c| Symbol::from_char(c).is_some_and(Symbol::is_letter);
    text.match_indices(is_letter).any(|(at, _)| {
        text[..at].trim_end_matches(is_blank).ends_with(|c: char| c.is_ascii_digit() || c == ')')
            && !text[at + 1..].starts_with(char::is_alphabetic)
    })
}

/// The working that the attempt in `text` stands for. A result may be stated after it.
pub(super) fn read(text: &str, tiles: &Tiles) -> Result<Result<Working, Fault>, Unreadable> {
    let plain = |c: char| match sign_of(c) {
        Some(Sign::Op(Op::Subtract)) => '-',
        Some(Sign::Op(Op::Multiply)) => '*',
        _ if is_blank(c) => ' ',
        _ => c,
    };
    let plain: String = text.trim_end().trim_end_matches('.').chars().map(plain).collect();
    let stated = |(attempt, stated): (_, &str)| Some((attempt, Some(stated.trim().parse().ok()?)));
    let (attempt, stated) = plain.split_once('=').and_then(stated).unwrap_or((&plain, None));
    let spelling =
        Spelling::read(attempt).map_err(|error| Obstacle::Notation(error).at(0..text.len()))?;
    Ok(judge(&spelling, stated, tiles).map_err(|breach| breach.at(0..text.len())))
}

fn judge(spelling: &Spelling, stated: Option<i64>, tiles: &Tiles) -> Result<Working, Breach> {
    let mut pool = Pool::of(tiles);
    for &number in &spelling.numbers {
        pool.take(Value::of(number), &mut Choices::default())?;
    }
    let attempt = spelling.attempt().expect("its numbers are all tiles");
    let value = attempt.evaluate(
        |tile| tile as i64,
        |a, op, b| {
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
