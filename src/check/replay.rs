//! Following a written working step by step, with the tiles in hand.

use super::choices::Choices;
use super::house::{allowed, obeying};
use super::script::{Script, Sides};
use super::supply::Supply;
use super::written::{Form, Id, Written};
use super::{Breach, Fault};
use crate::game::{Kind, Op, Rules, Step, Tiles, Value, Working};

/// A legal working.
pub(super) struct Made {
    pub working: Working,
    /// Whether something was written that does not feed it.
    pub has_waste: bool,
}

/// The working that `steps`, which are those of `script`, end with.
///
/// Where a number could be a tile or an earlier result, each way is tried while `retries` lasts.
/// All come to the same value. If none is legal, the fault is that of the first.
pub(super) fn replay(
    script: &Script<'_>,
    steps: &[Sides],
    tiles: &Tiles,
    rules: &Rules,
    retries: &mut usize,
) -> Result<Made, Fault> {
    let mut choices = Choices::default();
    let one_way = |choices: &mut Choices| {
        let replay =
            Replay { script, rules, supply: Supply::of(tiles), choices, prefers_chains: None };
        let made = replay.steps(steps)?;
        let working = obeying(made.working, tiles, rules).map_err(|it| it.at(script.span()))?;
        Ok(Made { working, ..made })
    };
    let first = one_way(&mut choices);
    while first.is_err() && *retries > 0 && choices.another() {
        *retries -= 1;
        if let Ok(made) = one_way(&mut choices) {
            return Ok(made);
        }
    }
    first
}

struct Replay<'a> {
    script: &'a Script<'a>,
    rules: &'a Rules,
    supply: Supply<'a>,
    choices: &'a mut Choices,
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

/// The result so far of a chain.
#[derive(Clone, Copy)]
struct Carried<'a> {
    working: &'a Working,
    /// The part of the next side that stands for it.
    written: Id,
}

impl Replay<'_> {
    /// The number that `sides` are, if they do nothing but state it.
    fn lone_number(&self, sides: &Sides) -> Option<Value> {
        let Form::Number(first) = self.script.get(sides[0]).form() else { return None };
        let is_first =
            |&side: &Id| matches!(self.script.get(side).form(), Form::Number(it) if it == first);
        sides.iter().all(is_first).then_some(first)
    }

    fn steps(mut self, steps: &[Sides]) -> Result<Made, Fault> {
        let (last, earlier) = steps.split_last().expect("a script has a step");
        let mut latest: Option<(&Sides, Value)> = None;
        let mut stray_numbers = Vec::new();
        for sides in earlier {
            match self.lone_number(sides) {
                // It may be a heading, or the result of the step before, and it does nothing.
                Some(number) if self.supply.has_result(number) => {}
                Some(number) => stray_numbers.push(number),
                None => {
                    let result = self.step(sides)?;
                    latest = Some((sides, result.value()));
                    self.supply.put(result);
                }
            }
        }
        // A closing number states a result. It is not a tile that makes all the steps pointless.
        if let Some((sides, value)) = latest
            && self.lone_number(last).is_some_and(|number| !self.supply.has_result(number))
        {
            let worked = sides.iter().rfind(|&&side| !self.script.get(side).is_number());
            let before = self.script.get(*worked.unwrap_or(&sides[0]));
            return Err(self.does_not_follow(before, value, self.script.get(last[0])));
        }
        let working = self.step(last)?;
        let has_waste =
            self.supply.has_spare_step() || stray_numbers.iter().any(|&it| it != working.value());
        Ok(Made { working, has_waste })
    }

    fn step(&mut self, sides: &Sides) -> Result<Working, Fault> {
        let script = self.script;
        let mut result = self.side(script.get(sides[0]), None)?;
        for pair in sides.windows(2) {
            let (before, side) = (script.get(pair[0]), script.get(pair[1]));
            let start = side.start_spelling(result.value());
            if self.restates(side, &result) && !(start.is_some() && self.takes_as_chain(side)) {
                continue;
            }
            let written =
                start.ok_or_else(|| self.does_not_follow(before, result.value(), side))?;
            result = self.side(side, Some(Carried { working: &result, written: written.id }))?;
        }
        Ok(result)
    }

    /// Whether `side` says `result` again, from its tiles and the numbers on its way.
    fn restates(&self, side: Written<'_>, result: &Working) -> bool {
        let has_parts = |fractions| result.has_parts(&side.numbers(fractions));
        side.value() == Some(result.value())
            && !side.carries_on()
            && (side.as_number().is_some()
                || has_parts(false)
                || self.rules.fractions && has_parts(true))
    }

    /// Whether a side that could restate the one before, or go on from it, goes on.
    fn takes_as_chain(&mut self, side: Written<'_>) -> bool {
        side.as_number().is_none()
            && side.numbers(self.rules.fractions)[1..].iter().all(|&number| self.supply.has(number))
            && *self.prefers_chains.get_or_insert_with(|| self.choices.choose(2) == 1)
    }

    fn side(&mut self, side: Written<'_>, carried: Option<Carried<'_>>) -> Result<Working, Fault> {
        let Partial { working, fault, minus } = self.partial(side, carried)?;
        let value = if minus.is_some() { working.value().negated() } else { working.value() };
        match minus.or(fault) {
            Some(_) if value < Value::ZERO => Err(Breach::BadResult(value).at(side.span())),
            Some(fault) => Err(*fault),
            None => Ok(working),
        }
    }

    fn partial(
        &mut self,
        written: Written<'_>,
        carried: Option<Carried<'_>>,
    ) -> Result<Partial, Fault> {
        if let Some(carried) = carried.filter(|carried| carried.written == written.id) {
            return Ok(Partial { working: carried.working.clone(), fault: None, minus: None });
        }
        let (left, op, right) = match written.form() {
            Form::Number(number) => return self.number(number, written),
            Form::SoFar => unreachable!("the result so far is always carried"),
            Form::Step(left, op, right) => (left, op, right),
        };
        // `8/3` may name an earlier result, or divide two tiles.
        if let Some(fraction) = written.as_number().filter(|&it| self.supply.has(it))
            && self.choices.choose(2) == 0
        {
            return self.number(fraction, written);
        }
        let here = |breach: Breach| breach.at(written.span());
        let a = self.operand(left, op.kind(), carried)?;
        let b = self.operand(right, op.kind(), None)?;
        allowed(op, self.rules).map_err(here)?;

        // A minus that waits on either operand is moved outside the step, or cancelled.
        let (a_minus, b_minus) = (a.minus.is_some(), b.minus.is_some());
        let takes_b = op.inverts() != b_minus;
        let (first, op, second, is_negated) = match op.kind() {
            Kind::Product => (&a, op, &b, a_minus != b_minus),
            Kind::Sum if !a_minus => (&a, Kind::Sum.op(takes_b), &b, false),
            Kind::Sum if takes_b => (&a, Op::Add, &b, true),
            Kind::Sum => (&b, Op::Subtract, &a, false),
        };
        let working =
            first.working.join(op, &second.working).ok_or_else(|| here(Breach::DividesByZero))?;
        let result = working.value();
        let step = Step { a: first.working.value(), op, b: second.working.value(), result };
        let fault = (!self.rules.fractions && result.whole().is_none())
            .then(|| a.fault.or(b.fault).unwrap_or_else(|| here(Breach::of(step)).into()));
        Ok(Partial { working, fault, minus: a.minus.or(b.minus).filter(|_| is_negated) })
    }

    /// A negative number is an earlier result if there is one, and otherwise has a minus waiting.
    fn number(&mut self, number: Value, written: Written<'_>) -> Result<Partial, Fault> {
        let as_typed = || Breach::NoSuchNumber(self.script.typed(written)).at(written.span());
        let minus = (number < Value::ZERO && !self.supply.has(number)).then(|| as_typed().into());
        let wanted = if minus.is_some() { number.negated() } else { number };
        match self.supply.take(wanted, &written.span(), self.choices) {
            Ok(working) => Ok(Partial { working, fault: None, minus }),
            Err(Fault { breach: Breach::NoSuchNumber(_), .. }) if number.integer().is_none() => {
                Err(as_typed())
            }
            Err(fault) => Err(fault),
        }
    }

    /// An operand of a step of `kind`. If it is a run of the other kind, that run ends here.
    fn operand(
        &mut self,
        written: Written<'_>,
        kind: Kind,
        carried: Option<Carried<'_>>,
    ) -> Result<Partial, Fault> {
        match (self.partial(written, carried)?, written.form()) {
            (Partial { fault: Some(fault), .. }, Form::Step(_, op, _)) if op.kind() != kind => {
                Err(*fault)
            }
            (partial, _) => Ok(partial),
        }
    }

    fn does_not_follow(&self, before: Written<'_>, value: Value, side: Written<'_>) -> Fault {
        let span =
            before.span().start.min(side.span().start)..before.span().end.max(side.span().end);
        let (before, again) = (self.script.tidy(before), self.script.tidy(side));
        if side.value() == Some(value) {
            Breach::NotRestated { side: before, again }.at(span)
        } else {
            Breach::Miscalculated { side: before, value, stated: again }.at(span)
        }
    }
}
