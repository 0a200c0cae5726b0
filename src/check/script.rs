//! The shape of a written working: steps, each of one or more sides joined by `=`.

use std::ops::Range;

use super::sign::{Meaning, Sign};
use super::written::{Expressions, Form, Id, Written};
use super::{MAX_NUMBERS, Obstacle, Unreadable, expression};
use crate::game::{Tiles, excerpt};

/// One reading of a text.
pub(super) struct Script<'a> {
    text: &'a str,
    signs: Vec<Sign>,
    all: Expressions,
    /// From first to last. There is at least one.
    pub steps: Vec<Sides>,
}

/// The sides of a step, in the order in which they are to be followed. There is at least one.
pub(super) type Sides = Vec<Id>;

impl<'a> Script<'a> {
    /// `signs` come from the bytes `within` of `text`.
    pub fn read(
        text: &'a str,
        within: &Range<usize>,
        signs: Vec<Sign>,
    ) -> Result<Self, Unreadable> {
        if signs.is_empty() {
            return Err(Obstacle::Empty.at(within.clone()));
        }
        let numbers = || signs.iter().filter(|sign| matches!(sign.meaning, Meaning::Number(_)));
        let count = numbers().count();
        if count > MAX_NUMBERS
            && let Some(extra) = numbers().nth(MAX_NUMBERS)
        {
            return Err(Obstacle::TooManyNumbers.at(extra.span.clone()));
        }
        let mut all = Expressions::with_capacity(2 * count);
        let mut steps = Vec::with_capacity(Tiles::USUAL);
        for step in signs.split(|sign| sign.meaning == Meaning::Break) {
            let sides =
                expression::sides(step, &mut all).map_err(|it| blaming_break(it, &signs))?;
            steps.push(result_last(sides, &all));
        }
        let script = Self { text, signs, all, steps };
        // Nothing but `100, 8` is a list of numbers, and no working.
        if script.expressions().next().is_none() {
            let mut numbers = script.steps.iter().map(|sides| script.get(sides[0]));
            let first = script.get(script.steps[0][0]).value();
            if let Some(other) = numbers.find(|number| number.value() != first) {
                return Err(Obstacle::MissingOperation.at(other.span()));
            }
        }
        Ok(script)
    }

    pub fn get(&self, id: Id) -> Written<'_> {
        self.all.get(id)
    }

    /// The other orders that its steps could be meant in. There are none unless its first step
    /// has a number that is worked out later, as in `46 = 21+25` and then `21 = 3*7`.
    pub fn backwards(&self) -> Vec<Vec<Sides>> {
        let mut expressions = self.expressions();
        let Some(first) = expressions.next() else { return Vec::new() };
        let is_in_first =
            |number| [false, true].iter().any(|&it| first.numbers(it).contains(&number));
        let explains_first = |later: Written<'_>| {
            later.value() == first.value() || later.value().is_some_and(is_in_first)
        };
        if !expressions.any(explains_first) {
            return Vec::new();
        }
        // The steps may run wholly backwards, or give the last step and then start at the start.
        let mut reversed = Vec::from_iter(self.steps.iter().map(|it| self.expanded_first(it)));
        let mut rotated = reversed.clone();
        reversed.reverse();
        rotated.rotate_left(1);
        if self.steps.len() > 2 { vec![reversed, rotated] } else { vec![reversed] }
    }

    /// Turns `46 = 21+25 = 3*7+25` round, so that each side restates the one before.
    fn expanded_first(&self, sides: &Sides) -> Sides {
        let value = self.get(sides[0]).value();
        let restates = |&side: &Id| self.get(side).value() == value && !self.get(side).carries_on();
        if sides.iter().all(restates) {
            result_last(sides.iter().rev().copied().collect(), &self.all)
        } else {
            sides.clone()
        }
    }

    /// Its sides that are more than a number.
    fn expressions(&self) -> impl Iterator<Item = Written<'_>> {
        self.steps.iter().flatten().map(|&id| self.get(id)).filter(|side| !side.is_number())
    }

    /// Where its first expression ends.
    pub fn end_of_first_expression(&self) -> usize {
        self.expressions().next().map_or(0, |first| first.span().end)
    }

    /// Whether it starts as `46 = 21+25` does.
    pub fn starts_with_result(&self) -> bool {
        let meaning = |at: usize| self.signs.get(at).map(|sign| sign.meaning);
        matches!(meaning(0), Some(Meaning::Number(_)))
            && matches!(meaning(1), Some(Meaning::Equals | Meaning::Break))
            && meaning(2) != Some(Meaning::SoFar)
    }

    /// Whether it is one expression, with or without its result.
    pub fn is_one_expression(&self) -> bool {
        self.steps.len() == 1
            && self.expressions().count() <= 1
            && !self.expressions().any(Written::carries_on)
    }

    /// The bytes from its first sign to its last.
    pub fn span(&self) -> Range<usize> {
        self.signs[0].span.start..self.signs[self.signs.len() - 1].span.end
    }

    /// The text of a number, as it was typed.
    pub fn typed(&self, number: Written<'_>) -> String {
        excerpt(&self.text[number.span()])
    }

    /// A side as it was written, in plain signs and even spacing.
    pub fn tidy(&self, side: Written<'_>) -> String {
        let mut tidy = String::new();
        if side.carries_on() {
            tidy.extend(side.first().value().map(|value| value.to_string()));
        }
        let mut follows_operand = side.carries_on();
        let is_within =
            |sign: &&Sign| side.span().contains(&sign.span.start) && !sign.span.is_empty();
        for sign in self.signs.iter().filter(is_within) {
            match sign.meaning {
                Meaning::Op(op) if follows_operand => tidy += &format!(" {op} "),
                Meaning::Op(op) => tidy += &op.to_string(),
                _ => tidy += &self.text[sign.span.clone()],
            }
            follows_operand = sign.meaning.ends_operand();
        }
        tidy
    }
}

/// A bracket that one step leaves open may be closed by a later one, as in `58*14 (50+8, 7*2)`.
fn blaming_break(error: Unreadable, signs: &[Sign]) -> Unreadable {
    let count = |meaning| signs.iter().filter(|sign| sign.meaning == meaning).count();
    let is_closed = count(Meaning::Open) == count(Meaning::Close) && count(Meaning::Break) > 0;
    if error.obstacle == Obstacle::NotClosed && is_closed {
        Obstacle::StepInBracket.at(error.span)
    } else {
        error
    }
}

/// Moves a result that is stated first, as in `710 = 100*8-90`, to after what makes it.
fn result_last(mut sides: Sides, all: &Expressions) -> Sides {
    if let [stated, first, ..] = sides[..]
        && let Form::Number(value) = all.get(stated).form()
        && let first = all.get(first)
        && !first.is_number()
        && !first.carries_on()
    {
        if first.value() == Some(value) {
            sides.swap(0, 1);
        } else if first.start_spelling(value).is_none() {
            // It may be the result of a whole chain: `708 = 5+2, x100, +8`.
            sides.rotate_left(1);
        }
    }
    sides
}
