//! Following a written working step by step, with the tiles in hand.

use super::pool::{Choices, Pool};
use super::script::{Form, Script, Written};
use super::token::{Commas, Sign, tokens};
use super::{Breach, Fault};
use crate::game::{Kind, Part, Step, Tiles, Value, Working};

/// The working that `script` ends with, once `accept` has passed it.
///
/// Where a number could be a tile or an earlier result, each reading is tried. If none is legal,
/// the fault is that of the first.
pub(super) fn replay(
    text: &str,
    script: &Script,
    tiles: &Tiles,
    fractions: bool,
    accept: impl Fn(Working) -> Result<Working, Fault>,
) -> Result<Working, Fault> {
    let mut choices = Choices::default();
    let mut first_fault = None;
    loop {
        let replay = Replay { text, pool: Pool::of(tiles), choices: &mut choices, fractions };
        match replay.script(script).and_then(&accept) {
            Ok(working) => return Ok(working),
            Err(fault) if choices.another() => first_fault.get_or_insert(fault),
            Err(fault) => return Err(first_fault.unwrap_or(fault)),
        };
    }
}

struct Replay<'a> {
    text: &'a str,
    pool: Pool<'a>,
    choices: &'a mut Choices,
    fractions: bool,
}

/// Part of a run. It may be negative or a fraction, so long as the run as a whole is not.
struct Partial {
    working: Working,
    /// The step since which it has been so.
    fault: Option<Fault>,
}

/// The result so far of a chain, and the part of the next side that stands for it.
type Carried<'a> = Option<(&'a Written, &'a Working)>;

impl Replay<'_> {
    fn script(mut self, script: &Script) -> Result<Working, Fault> {
        let (last, earlier) = script.split_last().expect("a script has a step");
        let mut latest = None;
        // A number on its own does nothing, unless it is the answer.
        for sides in earlier.iter().filter(|sides| !sides.iter().all(Written::is_number)) {
            let result = self.step(sides)?;
            latest = Some(result.clone());
            self.pool.put(result);
        }
        // The last step may only sum up the others, as one expression.
        self.step(last).or_else(|fault| {
            latest.filter(|latest| last.iter().all(|side| self.restates(side, latest))).ok_or(fault)
        })
    }

    fn step(&mut self, sides: &[Written]) -> Result<Working, Fault> {
        let mut sides = Vec::from_iter(sides);
        // In `710 = 100*8-90`, the result is stated first.
        if let [stated, first, ..] = sides[..]
            && let Form::Number(value) = stated.form
            && !first.is_number()
            && (first.value() == Some(value) || first.start_spelling(value).is_none())
        {
            sides.swap(0, 1);
        }
        let mut result = self.side(sides[0], None)?;
        for pair in sides.windows(2) {
            let (before, side) = (pair[0], pair[1]);
            if self.restates(side, &result) {
                continue;
            }
            let Some(start) = side.start_spelling(result.value()) else {
                return Err(self.does_not_follow(before, result.value(), side));
            };
            result = self.side(side, Some((start, &result)))?;
        }
        Ok(result)
    }

    fn side(&mut self, side: &Written, carried: Carried<'_>) -> Result<Working, Fault> {
        let Partial { working, fault } = self.partial(side, carried)?;
        match fault {
            Some(_) if working.value() < Value::ZERO => {
                Err(Breach::BadResult(working.value()).at(side.span.clone()))
            }
            Some(fault) => Err(fault),
            None => Ok(working),
        }
    }

    fn partial(&mut self, written: &Written, carried: Carried<'_>) -> Result<Partial, Fault> {
        let here = |breach: Breach| breach.at(written.span.clone());
        let sound = |working| Partial { working, fault: None };
        if let Some((_, working)) = carried.filter(|(start, _)| std::ptr::eq(*start, written)) {
            return Ok(sound(working.clone()));
        }
        let (left, op, right) = match &written.form {
            Form::Number(number) => {
                return self.pool.take(*number, self.choices).map(sound).map_err(here);
            }
            Form::Step(step) => (&step.0, step.1, &step.2),
        };
        // `8/3` may name an earlier result, or divide two tiles.
        if let Some(fraction) = written.as_number().filter(|&it| self.pool.has(it))
            && self.choices.choose(2) == 0
        {
            return self.pool.take(fraction, self.choices).map(sound).map_err(here);
        }
        let (a, b) =
            (self.operand(left, op.kind(), carried)?, self.operand(right, op.kind(), None)?);
        let working = a.working.join(op, &b.working).ok_or_else(|| here(Breach::DividesByZero))?;
        let step = Step { a: a.working.value(), op, b: b.working.value(), result: working.value() };
        let fault = (!self.fractions && step.result.whole().is_none())
            .then(|| a.fault.or(b.fault).unwrap_or_else(|| here(Breach::of(step))));
        Ok(Partial { working, fault })
    }

    /// An operand of a step of `kind`. If it is a run of the other kind, that run ends here.
    fn operand(
        &mut self,
        written: &Written,
        kind: Kind,
        carried: Carried<'_>,
    ) -> Result<Partial, Fault> {
        match (self.partial(written, carried)?, &written.form) {
            (Partial { fault: Some(fault), .. }, Form::Step(step)) if step.1.kind() != kind => {
                Err(fault)
            }
            (partial, _) => Ok(partial),
        }
    }

    /// Whether `side` says `result` again, from its tiles and the numbers on its way.
    fn restates(&self, side: &Written, result: &Working) -> bool {
        side.value() == Some(result.value())
            && (side.as_number().is_some() || {
                let parts = result.parts();
                [false, self.fractions].iter().any(|&it| are_parts(&side.numbers(it), &parts, 0))
            })
    }

    fn does_not_follow(&self, before: &Written, value: Value, side: &Written) -> Fault {
        let span = before.span.start.min(side.span.start)..before.span.end.max(side.span.end);
        let (before, again) = (self.tidy(before), self.tidy(side));
        let breach = match side.value() == Some(value) {
            true => Breach::NotRestated { side: before, again },
            false => Breach::Miscalculated { side: before, value, stated: again },
        };
        breach.at(span)
    }

    /// A side as it was written, in plain signs and even spacing.
    fn tidy(&self, side: &Written) -> String {
        let text = &self.text[side.span.clone()];
        let spell = |token: super::token::Token| match token.sign {
            Sign::Op(op) if token.span.start > 0 => format!(" {op} "),
            Sign::Op(op) => op.to_string(),
            _ => text[token.span].to_owned(),
        };
        tokens(text, Commas::MarkThousands).into_iter().flatten().map(spell).collect()
    }
}

/// Whether `numbers` are the values of parts that share no tile with each other or with `used`.
fn are_parts(numbers: &[Value], parts: &[Part<Value>], used: u8) -> bool {
    numbers.len() <= used.count_zeros() as usize
        && numbers.split_first().is_none_or(|(&first, rest)| {
            let mut free =
                parts.iter().filter(|part| part.value == first && part.leaves & used == 0);
            free.any(|part| are_parts(rest, parts, used | part.leaves))
        })
}
