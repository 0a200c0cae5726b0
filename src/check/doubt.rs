//! The places where a working can be read in more than one way.

use std::fmt;
use std::ops::Range;

use super::choices::Choices;

/// Something that can be read in more than one way. It prints as its cause and its cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// `100+9`, and on the next line `x5`.
    LineBreak,
    /// `100x8, -9+2`.
    LeadingMinus,
    /// `- 9+100`.
    Bullet,
    /// `5x2 and 100x8`.
    And,
    /// `75: 3+4`.
    Colon,
    /// `5+2=7 / 7x100=700`.
    Slash,
    /// `50x1,250+3`.
    BetweenDigits,
    /// `5+2=7 (100+8)`.
    GapBesideBracket,
    /// `100/5(2)`.
    ImpliedTimes,
    /// `100x8=800, 2x4=8`.
    Order,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::LineBreak => {
                "a line may go on with the expression or start a step: \
                 join the lines, or end each step with a comma"
            }
            Self::LeadingMinus => {
                "a minus may take from the step before or start a new one: \
                 write out the number that it takes from"
            }
            Self::Bullet => "a dash may be a bullet or a minus: drop it, or the space after it",
            Self::And => "\"and\" may add or start a step: write + or a comma",
            Self::Colon => "a colon may divide or end a label: write / to divide",
            Self::Slash => "a slash may divide or end a step: end each step with a comma",
            Self::BetweenDigits => {
                "a comma or point between digits may be part of a number or end a step: \
                 put a space after each step"
            }
            Self::GapBesideBracket => {
                "a gap beside a bracket may multiply or start a step: write * or a comma"
            }
            Self::ImpliedTimes => {
                "a bracket after a division may multiply the divisor or the result: write *"
            }
            Self::Order => "the steps may run forwards or backwards: end with the answer",
        })
    }
}

/// How one doubt was settled in one reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Settled {
    pub doubt: Doubt,
    pub span: Range<usize>,
    pub option: usize,
}

/// Settles the doubts of one reading, and keeps a record of how.
pub(super) struct Doubts<'a> {
    choices: &'a mut Choices,
    pub settled: Vec<Settled>,
}

impl<'a> Doubts<'a> {
    pub fn new(choices: &'a mut Choices) -> Self {
        Self { choices, settled: Vec::new() }
    }

    /// One of `0..options`. The likeliest should be 0, since its fault is the one to be reported.
    pub fn choose(&mut self, doubt: Doubt, span: &Range<usize>, options: usize) -> usize {
        let option = self.choices.choose(options);
        if options > 1 {
            self.settled.push(Settled { doubt, span: span.clone(), option });
        }
        option
    }

    /// Whether this reading takes the less likely of two options.
    pub fn takes_other(&mut self, doubt: Doubt, span: &Range<usize>) -> bool {
        self.choose(doubt, span, 2) == 1
    }
}
