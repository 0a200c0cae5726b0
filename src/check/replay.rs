//! Following a written working step by step, with the tiles in hand and under the rules.

use std::ops::Range;

use super::parser::{Equation, Expression, Form, Syntax};
use super::readings::Choices;
use super::{Breach, Checker, Fault, Reading, UnusedTile};
use crate::game::{Kind, Op, Rules, Step, Target, Tiles, Value, Working, excerpt, points};

/// A real working has a handful of ways to match its numbers to tiles and results.
const MOST_RETRIES: usize = 256;

/// A legal working, and an account of what else was written.
pub(super) struct Legal {
    pub working: Working,
    /// Whether some step does not feed it.
    pub has_false_start: bool,
    /// Whether some step only says the one before again.
    pub has_restatement: bool,
    /// A false start that could as well be meant as the answer: it scores more, or words that were
    /// not understood come next.
    pub rival: Option<Value>,
    /// A number that stands by itself, and is not a result.
    pub stray: Option<(Value, Range<usize>)>,
}

/// The working that `steps`, which are those of `syntax`, end with.
///
/// Where a number could be a tile or an earlier result, each way is tried while `retries` are few.
/// All come to the same value. If none is legal, the fault is that of the first.
pub(super) fn replay(
    &Checker { round, rules, reading, .. }: &Checker,
    syntax: &Syntax,
    steps: &[Equation],
    retries: &mut usize,
) -> Result<Legal, Box<Fault>> {
    if reading == Reading::Strict && !syntax.is_one_expression() {
        return Err(Breach::NotOneExpression.at(syntax.span()));
    }
    let mut choices = Choices::default();
    let one_way = |choices: &mut Choices| {
        let (supply, has_restatement) = (Supply::of(&round.tiles, choices), false);
        Replay { syntax, rules, supply, carried: None, has_restatement }.steps(steps, round.target)
    };
    let mut outcome = one_way(&mut choices);
    while outcome.is_err() && *retries < MOST_RETRIES && choices.advance() {
        *retries += 1;
        outcome = one_way(&mut choices).or(outcome);
    }
    outcome
}

pub(super) fn score(value: Value, target: Target) -> u32 {
    value.whole().map_or(0, |whole| points(target.away(whole)))
}

/// Signs are judged as they are written, since regrouping a working can change them.
pub(super) fn allowed(op: Op, rules: &Rules) -> Result<(), Breach> {
    if rules.allows(op) { Ok(()) } else { Err(Breach::Banned(op)) }
}

/// The checks that only a finished working can fail. It comes back in an order that keeps the rules.
pub(super) fn finished(working: Working, tiles: &Tiles, rules: &Rules) -> Result<Working, Breach> {
    if working.value().whole().is_none() {
        return Err(Breach::BadResult(working.value()));
    }
    if let Some(most) = rules.at_most.filter(|&most| working.size() > most) {
        return Err(Breach::TooManyTiles { used: working.size(), most });
    }
    let demanded = rules.demanded(tiles);
    let unused = if demanded.is_empty() { Vec::new() } else { working.tiles().lacks(demanded) };
    if !unused.is_empty() {
        let has_twin = |tile| tiles.iter().filter(|&&it| it == tile).count() > 1;
        let unused = unused.into_iter().map(|tile| UnusedTile { tile, has_twin: has_twin(tile) });
        return Err(Breach::Unused(unused.collect()));
    }
    if rules.without.is_empty() {
        return Ok(working);
    }
    working.keeping(rules).ok_or_else(|| {
        let only = |op| Rules { without: vec![op], ..rules.clone() };
        let needed = rules.without.iter().find(|&&op| working.keeping(&only(op)).is_none());
        Breach::NeedsBanned(*needed.unwrap_or(&rules.without[0]))
    })
}

struct Replay<'a> {
    syntax: &'a Syntax<'a>,
    rules: &'a Rules,
    supply: Supply<'a>,
    /// The result so far of a chain, and the part of the next side that stands for it.
    carried: Option<(&'a Expression<'a>, Working)>,
    has_restatement: bool,
}

/// Part of a run. It may be negative or a fraction, so long as the run as a whole is not.
struct Partial {
    working: Working,
    /// The step since which it has been so.
    fault: Option<Box<Fault>>,
    /// Set while a minus sign, as in `-9+100`, waits for something to be taken from.
    minus: Option<Box<Fault>>,
}

impl<'a> Replay<'a> {
    fn steps(&mut self, steps: &[Equation<'a>], target: Target) -> Result<Legal, Box<Fault>> {
        // The numbers that stand alone and are not results yet, and the results before labels.
        let (mut unexplained, mut interrupted) = (Vec::new(), Vec::new());
        let (mut latest, mut answer) = (None, None);
        for (at, step @ Equation { sides, is_labelled }) in steps.iter().enumerate() {
            let (first, is_last) = (sides[0], at + 1 == steps.len());
            let so_far = self.supply.results().last().map(|result| result.value);
            interrupted.extend(so_far.filter(|_| *is_labelled));
            let number = first.value.filter(|_| step.is_number() && (!is_last || so_far.is_some()));
            let is_result = self.supply.results().iter().any(|it| Some(it.value) == number);
            match (number, latest.zip(so_far)) {
                (None, _) if is_last => answer = Some(self.step(sides)?),
                (None, _) => {
                    let result = self.step(sides)?;
                    self.supply.put(result);
                    latest = sides.iter().rfind(|side| !side.is_number());
                }
                // A closing number states a result. It is not a tile that makes the steps pointless.
                (_, Some((side, value)))
                    if is_last && !is_result && !is_labelled && unexplained.is_empty() =>
                {
                    return Err(self.does_not_follow(side, value, first));
                }
                // `Target: 710` may head a working that comes to something else.
                (Some(number), None) if *is_labelled && number.whole() == Some(target.get()) => {}
                (Some(number), _) => {
                    unexplained.extend((!is_result).then(|| (number, first.span.clone())));
                    if let Some(value) = so_far.filter(|_| is_last) {
                        let value = if is_result { number } else { value };
                        answer = Some(self.supply.take(value, &first.span)?);
                    }
                }
            }
        }
        let working = answer.expect("the last step gives the answer");
        let (value, tiles) = (working.value(), self.supply.tiles);
        let mut unused = self.supply.results().iter().filter(|it| !it.is_used).map(|it| it.value);
        let is_rival = |it| score(it, target) > score(value, target) || interrupted.contains(&it);
        Ok(Legal {
            working: finished(working, tiles, self.rules)
                .map_err(|it| it.at(self.syntax.span()))?,
            has_false_start: unused.clone().next().is_some(),
            has_restatement: self.has_restatement,
            rival: unused.find(|&it| it != value && is_rival(it)),
            stray: unexplained.into_iter().find(|&(number, _)| number != value),
        })
    }

    fn step(&mut self, sides: &[&'a Expression]) -> Result<Working, Box<Fault>> {
        // After `100*8-9*10`, the step `800-90` says it again, with numbers that are not to hand.
        let (first, supply) = (sides[0], &self.supply);
        let is_unused = |number| supply.numbers.iter().any(|it| it.value == number && !it.is_used);
        let restated = supply.results().last().filter(|it| self.restates(first, &it.working));
        let restated = restated.filter(|_| !first.numbers(false).into_iter().all(is_unused));
        self.has_restatement |= restated.is_some();
        let mut result = match restated {
            Some(&Available { value, .. }) => self.supply.take(value, &first.span)?,
            None => self.side(first)?,
        };
        for (before, side) in sides.iter().zip(&sides[1..]) {
            let start = side.start_spelling(result.value());
            if self.restates(side, &result) && !(start.is_some() && self.takes_as_chain(side)) {
                continue;
            }
            let start = start.ok_or_else(|| self.does_not_follow(before, result.value(), side))?;
            self.carried = Some((start, result));
            result = self.side(side)?;
        }
        Ok(result)
    }

    /// Whether `side` says `result` again, from its tiles and the numbers on its way.
    fn restates(&self, side: &Expression, result: &Working) -> bool {
        let has_parts = |fractions| result.has_parts(&side.numbers(fractions));
        side.value == Some(result.value())
            && !side.carries_on()
            && (side.as_number().is_some()
                || has_parts(false)
                || self.rules.fractions && has_parts(true))
    }

    /// Whether the second `24*1` of `24*1=24*1` takes another 1, and does not restate the first.
    fn takes_as_chain(&mut self, side: &Expression) -> bool {
        side.as_number().is_none()
            && side.numbers(self.rules.fractions)[1..].iter().all(|&number| self.supply.has(number))
            && self.supply.choices.choose(2) == 1
    }

    fn side(&mut self, side: &Expression) -> Result<Working, Box<Fault>> {
        let Partial { working, fault, minus } = self.partial(side)?;
        let value = if minus.is_some() { working.value().negated() } else { working.value() };
        match minus.or(fault) {
            Some(_) if value < Value::ZERO => Err(Breach::BadResult(value).at(side.span.clone())),
            Some(fault) => Err(fault),
            None => Ok(working),
        }
    }

    fn partial(&mut self, part: &Expression) -> Result<Partial, Box<Fault>> {
        if let Some((_, working)) = self.carried.take_if(|(it, _)| std::ptr::eq(*it, part)) {
            return Ok(Partial { working, fault: None, minus: None });
        }
        let (left, op, right) = match part.form {
            Form::Number(number) => return self.number(number, part),
            Form::SoFar => unreachable!("the result so far is always carried"),
            Form::Step(left, op, right) => (left, op, right),
        };
        // `8/3` may name an earlier result, or divide two tiles.
        if let Some(fraction) = part.as_number().filter(|&it| self.supply.has(it))
            && self.supply.choices.choose(2) == 0
        {
            return self.number(fraction, part);
        }
        let here = |breach: Breach| breach.at(part.span.clone());
        let a = self.operand(left, op.kind())?;
        let b = self.operand(right, op.kind())?;
        allowed(op, self.rules).map_err(here)?;

        // A minus that waits on either operand is moved outside the step, or cancelled.
        let (a_minus, b_minus) = (a.minus.is_some(), b.minus.is_some());
        let takes_b = op.inverts() != b_minus;
        let (first, op, second, is_negated) = match op.kind() {
            Kind::Product => (&a.working, op, &b.working, a_minus != b_minus),
            Kind::Sum if !a_minus => (&a.working, Kind::Sum.op(takes_b), &b.working, false),
            Kind::Sum if takes_b => (&a.working, Op::Add, &b.working, true),
            Kind::Sum => (&b.working, Op::Subtract, &a.working, false),
        };
        let working = first.join(op, second).ok_or_else(|| here(Breach::DividesByZero))?;
        let step = Step { a: first.value(), op, b: second.value(), result: working.value() };
        let fault = (!self.rules.fractions && step.result.whole().is_none())
            .then(|| a.fault.or(b.fault).unwrap_or_else(|| here(Breach::of(step))));
        Ok(Partial { working, fault, minus: a.minus.or(b.minus).filter(|_| is_negated) })
    }

    /// A negative number is an earlier result if there is one, and otherwise has a minus waiting.
    fn number(&mut self, number: Value, part: &Expression) -> Result<Partial, Box<Fault>> {
        let (text, span) = (self.syntax.text, &part.span);
        let as_typed = || Breach::NoSuchNumber(excerpt(&text[span.clone()])).at(span.clone());
        let minus = (number.numerator() < 0 && !self.supply.has(number)).then(as_typed);
        let wanted = if minus.is_some() { number.negated() } else { number };
        if number.integer().is_none() && self.supply.numbers.iter().all(|it| it.value != wanted) {
            return Err(as_typed());
        }
        Ok(Partial { working: self.supply.take(wanted, span)?, fault: None, minus })
    }

    /// An operand of a step of `kind`. If it is a run of the other kind, that run ends here.
    fn operand(&mut self, part: &Expression, kind: Kind) -> Result<Partial, Box<Fault>> {
        let mut partial = self.partial(part)?;
        let ends_run = |_: &mut _| matches!(part.form, Form::Step(_, op, _) if op.kind() != kind);
        partial.fault.take_if(ends_run).map_or(Ok(partial), Err)
    }

    fn does_not_follow(&self, before: &Expression, value: Value, side: &Expression) -> Box<Fault> {
        let (a, b) = (&before.span, &side.span);
        let span = a.start.min(b.start)..a.end.max(b.end);
        let (before, again) = (self.syntax.tidy(before), self.syntax.tidy(side));
        if side.value == Some(value) {
            Breach::NotRestated { side: before, again }.at(span)
        } else {
            Breach::Miscalculated { side: before, value, stated: again }.at(span)
        }
    }
}

/// A bit for each place in the set of tiles.
type Places = u16;
const _: () = assert!(Tiles::MAX <= Places::BITS as usize);

/// A tile, or the result of a step.
struct Available {
    working: Working,
    value: Value,
    places: Places,
    /// Whether any step has used it.
    is_used: bool,
}

/// The numbers that a working may use: its tiles, and the results of its steps so far.
///
/// Nothing leaves the supply. A step that feeds nothing costs no tiles, and which steps those are
/// is not known until the end. So each result remembers its tiles, and no step may use one twice.
pub(super) struct Supply<'a> {
    tiles: &'a Tiles,
    /// The tiles, and then the results.
    numbers: Vec<Available>,
    choices: &'a mut Choices,
    /// The tiles that the step in hand has used.
    places: Places,
    /// What was used again, with the fault that this is if both uses feed one step.
    reused: Vec<(Places, Box<Fault>)>,
}

impl<'a> Supply<'a> {
    pub fn of(tiles: &'a Tiles, choices: &'a mut Choices) -> Self {
        let mut numbers = Vec::with_capacity(2 * tiles.len());
        numbers.extend(tiles.iter().zip(0..).map(|(&tile, place)| {
            let (working, value) = (Working::tile(tile), Value::of(tile));
            Available { working, value, places: 1 << place, is_used: false }
        }));
        Self { tiles, numbers, choices, places: 0, reused: Vec::new() }
    }

    /// Ends the step in hand with its result.
    fn put(&mut self, working: Working) {
        let (value, places) = (working.value(), std::mem::take(&mut self.places));
        self.numbers.push(Available { working, value, places, is_used: false });
    }

    fn results(&self) -> &[Available] {
        &self.numbers[self.tiles.len()..]
    }

    /// Whether the step in hand can use `number`.
    fn has(&self, number: Value) -> bool {
        self.fitting(number).next().is_some()
    }

    /// Where `number` is, latest first, among those that share no tile with the step in hand.
    fn fitting(&self, number: Value) -> impl Iterator<Item = usize> + Clone {
        let fits = move |it: &Available| it.value == number && it.places & self.places == 0;
        self.numbers.iter().enumerate().rev().filter_map(move |(at, it)| fits(it).then_some(at))
    }

    /// Uses a tile or a result that is `number`, which is written at `span`.
    pub fn take(&mut self, number: Value, span: &Range<usize>) -> Result<Working, Box<Fault>> {
        let at = self.choose(number).ok_or_else(|| self.why_not(number, span))?;
        if self.numbers[at].is_used {
            let fault = self.used_again(&self.numbers[at]).at(span.clone());
            self.reused.push((self.numbers[at].places, fault));
        }
        let found = &mut self.numbers[at];
        found.is_used = true;
        self.places |= found.places;
        Ok(found.working.clone())
    }

    /// One of the numbers that `number` could be. Those not yet used come first, latest first, so
    /// that a working with no false start is read rightly at the first try.
    fn choose(&mut self, number: Value) -> Option<usize> {
        let mut fitting = self.fitting(number);
        let latest = fitting.next()?;
        if fitting.clone().next().is_none() {
            return Some(latest);
        }
        // Of equal tiles that no step has used, one is as good as another.
        let has_unused_twin = |at: usize| {
            self.tiles.get(at + 1).is_some_and(|&next| next == self.tiles[at])
                && !self.numbers[at + 1].is_used
        };
        let mut options = Vec::from_iter([latest].into_iter().chain(fitting));
        options.retain(|&at| self.numbers[at].is_used || !has_unused_twin(at));
        options.sort_by_key(|&at| self.numbers[at].is_used);
        Some(options[self.choices.choose(options.len())])
    }

    fn why_not(&self, number: Value, span: &Range<usize>) -> Box<Fault> {
        let Some(found) = self.numbers.iter().rfind(|it| it.value == number) else {
            return Breach::NoSuchNumber(number.to_string()).at(span.clone());
        };
        // In `5*9=45; 5+2=7; 45*7`, what is wrong is the second 5, and not the 7.
        let shared = found.places & self.places;
        match self.reused.iter().rfind(|(places, _)| places & shared != 0) {
            Some((_, fault)) if !found.is_used => fault.clone(),
            _ => self.used_again(found).at(span.clone()),
        }
    }

    fn used_again(&self, found: &Available) -> Breach {
        let Some(tile) = found.value.whole().filter(|_| found.working.size() == 1) else {
            return Breach::UsedTwice(found.value);
        };
        Breach::TooFewTiles { tile, copies: self.tiles.iter().filter(|&&it| it == tile).count() }
    }
}
