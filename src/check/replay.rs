//! Following a written working step by step, with the tiles in hand.

use super::pool::{Choices, Pool};
use super::script::Script;
use super::token::{Commas, Sign, tokens};
use super::written::{Form, Written};
use super::{Breach, Fault};
use crate::game::{Kind, Op, Part, Step, Tiles, Value, Working, excerpt};

/// A real working has a handful. Only many equal tiles and equal results could give more.
const MOST_READINGS: usize = 256;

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
    for _ in 0..MOST_READINGS {
        let replay = Replay {
            text,
            pool: Pool::of(tiles),
            choices: &mut choices,
            fractions,
            prefers_chains: None,
        };
        match replay.script(script).and_then(&accept) {
            Ok(working) => return Ok(working),
            Err(fault) => first_fault.get_or_insert(fault),
        };
        if !choices.another() {
            break;
        }
    }
    Err(first_fault.expect("there is at least one reading"))
}

struct Replay<'a> {
    text: &'a str,
    pool: Pool<'a>,
    choices: &'a mut Choices,
    fractions: bool,
    /// Whether the second `24*1` of `24*1=24*1` takes another 1. It is settled at the first doubt.
    prefers_chains: Option<bool>,
}

/// Part of a run. It may be negative or a fraction, so long as the run as a whole is not.
struct Partial {
    working: Working,
    /// The step since which it has been so.
    fault: Option<Box<Fault>>,
    /// Set while a minus sign, as in `-9+100`, waits for something to be taken from.
    minus: Option<Box<Fault>>,
}

/// The result so far of a chain, and the part of the next side that stands for it.
type Carried<'a> = Option<(&'a Written, &'a Working)>;

impl Replay<'_> {
    fn script(mut self, script: &Script) -> Result<Working, Fault> {
        let (last, earlier) = script.split_last().expect("a script has a step");
        let mut latest = None;
        // A number on its own does nothing, unless it is the answer.
        let is_idle = |sides: &[Written]| {
            sides.iter().all(|it| it.is_number() && it.value() == sides[0].value())
        };
        for sides in earlier.iter().filter(|sides| !is_idle(sides)) {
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
            let start = side.start_spelling(result.value());
            if self.restates(side, &result) && !(start.is_some() && self.takes_as_chain(side)) {
                continue;
            }
            let start = start.ok_or_else(|| self.does_not_follow(before, result.value(), side))?;
            result = self.side(side, Some((start, &result)))?;
        }
        Ok(result)
    }

    /// Whether a side that could restate the one before, or go on from it, goes on.
    fn takes_as_chain(&mut self, side: &Written) -> bool {
        side.numbers(self.fractions)[1..].iter().all(|&number| self.pool.has(number))
            && side.as_number().is_none()
            && *self.prefers_chains.get_or_insert_with(|| self.choices.choose(2) == 1)
    }

    fn side(&mut self, side: &Written, carried: Carried<'_>) -> Result<Working, Fault> {
        let Partial { working, fault, minus } = self.partial(side, carried)?;
        let value = if minus.is_some() { working.value().negated() } else { working.value() };
        match minus.or(fault) {
            Some(_) if value < Value::ZERO => Err(Breach::BadResult(value).at(side.span.clone())),
            Some(fault) => Err(*fault),
            None => Ok(working),
        }
    }

    fn partial(&mut self, written: &Written, carried: Carried<'_>) -> Result<Partial, Fault> {
        if let Some((_, working)) = carried.filter(|(start, _)| std::ptr::eq(*start, written)) {
            return Ok(Partial { working: working.clone(), fault: None, minus: None });
        }
        let (left, op, right) = match &written.form {
            Form::Number(number) => return self.number(*number, written),
            Form::Step(step) => (&step.0, step.1, &step.2),
        };
        // `8/3` may name an earlier result, or divide two tiles.
        if let Some(fraction) = written.as_number().filter(|&it| self.pool.has(it))
            && self.choices.choose(2) == 0
        {
            return self.number(fraction, written);
        }
        let (a, b) =
            (self.operand(left, op.kind(), carried)?, self.operand(right, op.kind(), None)?);
        let (first, op, second, is_negated) =
            match (op.kind(), a.minus.is_some(), b.minus.is_some()) {
                (Kind::Product, a_minus, b_minus) => (&a, op, &b, a_minus != b_minus),
                (Kind::Sum, false, b_minus) => {
                    (&a, Kind::Sum.op(op.inverts() != b_minus), &b, false)
                }
                (Kind::Sum, true, b_minus) if op.inverts() != b_minus => (&a, Op::Add, &b, true),
                (Kind::Sum, true, _) => (&b, Op::Subtract, &a, false),
            };
        let here = |breach: Breach| breach.at(written.span.clone());
        let working =
            first.working.join(op, &second.working).ok_or_else(|| here(Breach::DividesByZero))?;
        let step = Step {
            a: first.working.value(),
            op,
            b: second.working.value(),
            result: working.value(),
        };
        let fault = (!self.fractions && step.result.whole().is_none())
            .then(|| a.fault.or(b.fault).unwrap_or_else(|| here(Breach::of(step)).into()));
        Ok(Partial { working, fault, minus: a.minus.or(b.minus).filter(|_| is_negated) })
    }

    /// A negative number is an earlier result if there is one, and otherwise has a minus waiting.
    fn number(&mut self, number: Value, written: &Written) -> Result<Partial, Fault> {
        let here = |breach: Breach| breach.at(written.span.clone());
        let as_typed = || here(Breach::NoSuchNumber(excerpt(&self.text[written.span.clone()])));
        let minus = (number < Value::ZERO && !self.pool.has(number)).then(|| as_typed().into());
        match self.pool.take(if minus.is_some() { number.negated() } else { number }, self.choices)
        {
            Ok(working) => Ok(Partial { working, fault: None, minus }),
            Err(Breach::NoSuchNumber(_)) if number.integer().is_none() => Err(as_typed()),
            Err(breach) => Err(here(breach)),
        }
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
                Err(*fault)
            }
            (partial, _) => Ok(partial),
        }
    }

    /// Whether `side` says `result` again, from its tiles and the numbers on its way.
    fn restates(&self, side: &Written, result: &Working) -> bool {
        side.value() == Some(result.value())
            && (side.as_number().is_some() || {
                let parts = result.parts();
                [false, self.fractions].iter().any(|&it| are_parts(&side.numbers(it), &parts))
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

/// Whether `numbers` are the values of parts that share no tile.
fn are_parts(numbers: &[Value], parts: &[Part<Value>]) -> bool {
    // The sets of tiles that the numbers so far could have used.
    let mut used = vec![0_u8];
    for &number in numbers {
        let fitting = parts.iter().filter(|part| part.value == number);
        let mut is_new = [true; 256];
        used = fitting
            .flat_map(|part| {
                used.iter().filter(|&&it| it & part.leaves == 0).map(|it| it | part.leaves)
            })
            .filter(|&tiles| std::mem::take(&mut is_new[usize::from(tiles)]))
            .collect();
    }
    !used.is_empty()
}
