//! The shape of a written working: steps, each of one or more sides joined by `=`.

use std::ops::Range;

use super::sign::{Meaning, Sign};
use super::written::Written;
use super::{MAX_NUMBERS, Obstacle, Unreadable, expression};
use crate::game::excerpt;

/// One reading of a text. It has at least one step.
pub(super) struct Script<'a> {
    text: &'a str,
    signs: Vec<Sign>,
    steps: Vec<Vec<Written>>,
}

/// The sides of a step, in the order in which they are to be followed. There is at least one.
pub(super) type Sides<'a> = Vec<&'a Written>;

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
        let mut numbers = signs.iter().filter(|sign| matches!(sign.meaning, Meaning::Number(_)));
        if let Some(extra) = numbers.nth(MAX_NUMBERS) {
            return Err(Obstacle::TooManyNumbers.at(extra.span.clone()));
        }
        let read = |step: &[Sign]| {
            expression::sides(step, step.last().map_or(within.end, |last| last.span.end))
        };
        let steps = signs.split(|sign| sign.meaning == Meaning::Break).map(read);
        let steps: Vec<Vec<Written>> = steps.collect::<Result<_, _>>()?;
        // Nothing but `100, 8` is a list of numbers, and no working.
        if steps.iter().flatten().all(Written::is_number)
            && let Some(other) = steps.iter().find(|step| step[0].value != steps[0][0].value)
        {
            return Err(Obstacle::MissingOperation.at(other[0].span.clone()));
        }
        Ok(Self { text, signs, steps })
    }

    /// Its steps from first to last.
    pub fn forwards(&self) -> Vec<Sides<'_>> {
        self.steps.iter().map(|sides| result_last(sides.iter().collect())).collect()
    }

    /// The other orders that its steps could be meant in. There are none unless its first step
    /// has a number that is worked out later, as in `46 = 21+25` and then `21 = 3*7`.
    pub fn backwards(&self) -> Vec<Vec<Sides<'_>>> {
        let mut expressions = self.expressions();
        let Some(first) = expressions.next() else { return Vec::new() };
        let is_in_first =
            |number| [false, true].iter().any(|&it| first.numbers(it).contains(&number));
        let explains_first =
            |later: &Written| later.value == first.value || later.value.is_some_and(is_in_first);
        if !expressions.any(explains_first) {
            return Vec::new();
        }
        // The steps may run wholly backwards, or give the last step and then start at the start.
        let mut reversed = Vec::from_iter(self.steps.iter().map(|sides| expanded_first(sides)));
        let mut rotated = reversed.clone();
        reversed.reverse();
        rotated.rotate_left(1);
        if self.steps.len() > 2 { vec![reversed, rotated] } else { vec![reversed] }
    }

    /// Its sides that are more than a number.
    fn expressions(&self) -> impl Iterator<Item = &Written> {
        self.steps.iter().flatten().filter(|side| !side.is_number())
    }

    /// Where its first expression ends.
    pub fn end_of_first_expression(&self) -> usize {
        self.expressions().next().map_or(0, |first| first.span.end)
    }

    /// Whether it starts as `46 = 21+25` does.
    pub fn starts_with_result(&self) -> bool {
        self.steps[0][0].is_number()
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
    pub fn typed(&self, number: &Written) -> String {
        excerpt(&self.text[number.span.clone()])
    }

    /// A side as it was written, in plain signs and even spacing.
    pub fn tidy(&self, side: &Written) -> String {
        let mut tidy = String::new();
        if side.carries_on() {
            tidy.extend(side.first().value.map(|value| value.to_string()));
        }
        let mut follows_operand = side.carries_on();
        let is_within =
            |sign: &&Sign| side.span.contains(&sign.span.start) && !sign.span.is_empty();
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

/// Moves a result that is stated first, as in `710 = 100*8-90`, to after what makes it.
fn result_last(mut sides: Sides<'_>) -> Sides<'_> {
    if let [stated, first, ..] = sides[..]
        && let Some(value) = stated.value.filter(|_| stated.is_number())
        && !first.is_number()
        && !first.carries_on()
    {
        if first.value == Some(value) {
            sides.swap(0, 1);
        } else if first.start_spelling(value).is_none() {
            // It may be the result of a whole chain: `708 = 5+2, x100, +8`.
            sides.rotate_left(1);
        }
    }
    sides
}

/// Turns `46 = 21+25 = 3*7+25` round, so that each side restates the one before.
fn expanded_first(sides: &[Written]) -> Sides<'_> {
    let is_one_value = sides.iter().all(|side| side.value == sides[0].value && !side.carries_on());
    result_last(if is_one_value { sides.iter().rev().collect() } else { sides.iter().collect() })
}
