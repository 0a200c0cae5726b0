//! Numbers and brackets that stand side by side, or with only a comma or a point between them.

use std::ops::Range;

use super::Punctuator;
use crate::check::doubt::Doubt;
use crate::check::numeral::{self, Decimals, Numeral};
use crate::check::sign::Meaning;
use crate::check::vocabulary::{Gap, is_digit};
use crate::check::written::Expressions;
use crate::check::{Obstacle, Unreadable, expression};
use crate::game::{Op, excerpt};

impl Punctuator<'_, '_> {
    /// A number or an opening bracket, which may stand right beside the operand before.
    pub(super) fn operand(&mut self, meaning: Meaning, span: Range<usize>) {
        if self.gap <= Some(Gap::Line)
            && let Some(last) = self.signs.last().filter(|last| last.meaning.ends_operand())
        {
            let could_multiply = last.meaning == Meaning::Close || meaning == Meaning::Open;
            let could_start_step = self.gap.is_some()
                || self.has_result && last.span.end < span.start && self.depth == 0;
            // A line that ends with a result is a whole step.
            let is_in_doubt = could_multiply && !(self.gap.is_some() && self.has_result);
            if could_start_step
                && !(is_in_doubt && self.doubts.takes_other(Doubt::GapBesideBracket, &span))
            {
                self.pause();
            } else {
                self.gap = None;
                if could_multiply && self.binds_to_divisor(&span) {
                    self.push(Meaning::TightTimes, span.start..span.start);
                }
            }
        }
        self.end_step_at_gap(&span);
        self.push(meaning, span);
    }

    /// Whether the last operand is a divisor, and this reading has an implied times multiply it.
    fn binds_to_divisor(&mut self, span: &Range<usize>) -> bool {
        let mut depth = 0;
        let mut backwards = self.side().iter().rev().map(|sign| sign.meaning);
        backwards.find(|&meaning| {
            depth += i32::from(meaning == Meaning::Close) - i32::from(meaning == Meaning::Open);
            depth == 0
        });
        match backwards.next() {
            Some(Meaning::TightTimes) => true,
            Some(Meaning::Op(Op::Divide)) => self.doubts.takes_other(Doubt::ImpliedTimes, span),
            _ => false,
        }
    }

    /// One number, or several with only a comma or a point to end the step between them.
    pub(super) fn digits(&mut self, mut span: Range<usize>) -> Result<(), Unreadable> {
        loop {
            let Numeral { value, length } = self.first_number(&span)?;
            self.operand(Meaning::Number(value), span.start..span.start + length);
            if length == span.len() {
                return Ok(());
            }
            self.is_strained |= !self.is_after_stated_result();
            self.pause();
            span.start += length + 1;
        }
    }

    fn first_number(&mut self, span: &Range<usize>) -> Result<Numeral, Unreadable> {
        let run = &self.text[span.clone()];
        if let Some(value) = numeral::whole(run) {
            return Ok(Numeral { value, length: run.len() });
        }
        if run.chars().all(is_digit) {
            return Err(Obstacle::TooManyDigits(excerpt(run)).at(span.clone()));
        }
        let is_stated = self.last() == Some(Meaning::Equals) && self.gap < Some(Gap::Pause);
        if is_stated && let Some(right) = self.right_result(run) {
            return Ok(right);
        }
        let decimals = *self.decimals.get_or_insert_with(|| {
            let has_comma = self.doubts.takes_other(Doubt::BetweenDigits, span);
            if has_comma { Decimals::AfterComma } else { Decimals::AfterPoint }
        });
        let mut numerals = numeral::starts(run, decimals);
        // A point ends a step only after its result. Nor is a number on its own a step.
        numerals.retain(|numeral| is_stated || !run[numeral.length..].starts_with('.'));
        if self.gap.is_some() || self.signs.is_empty() {
            numerals.truncate(1);
        }
        let option = self.doubts.choose(Doubt::BetweenDigits, span, numerals.len());
        let no_number = || Obstacle::NotANumber(excerpt(run)).at(span.clone());
        numerals.get(option).copied().ok_or_else(no_number)
    }

    /// The start of `run` that is what the side before the `=` comes to.
    fn right_result(&self, run: &str) -> Option<Numeral> {
        let before = &self.signs[..self.signs.len() - 1];
        let step = before.rsplit(|sign| sign.meaning == Meaning::Break).next()?;
        let mut all = Expressions::with_capacity(step.len());
        let side = *expression::sides(step, &mut all).ok()?.last()?;
        let value = all.get(side).value()?;
        let readings = [Decimals::AfterPoint, Decimals::AfterComma].into_iter();
        readings.flat_map(|it| numeral::starts(run, it)).find(|numeral| numeral.value == value)
    }
}
