//! The thoughts that a route is made of. Their wording is in `prose::route`.

use crate::game::{Op, Step, Target, Term, Value, Working};

/// One thought on the way to a solution. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// "831 cannot be made, so aim for 830."
    Settle {
        /// The round's target.
        target: Target,
        /// What the route comes to instead.
        closest: Value,
    },
    /// "100 is one of the tiles."
    Tile(Value),
    /// "No multiplying is needed: 75 + 25 + 2 = 102."
    AddUp(Working),
    /// "Start from 100, which is 37 short."
    StartFrom {
        /// The tile to start from.
        tile: Value,
        /// The number being made.
        goal: Value,
        /// Whether that is only a part of the route, so that the sentence must name it.
        is_part: bool,
    },
    /// "Get near: 100 × 8 = 800, which is 90 too many."
    GetNear {
        /// The multiplication, or now and then a division.
        step: Step,
        /// The number being made.
        goal: Value,
        /// Whether that is only a part of the route, so that the sentence must name it.
        is_part: bool,
    },
    /// "Split the multiplication to take off 6 × 8 = 48: (75 − 6) × 8 = 552, which is 10 short."
    Split {
        /// What is done to the round number first: `75 − 6 = 69`.
        adjustment: Step,
        /// What that does to the product: `6 × 8 = 48`.
        effect: Step,
        /// The product.
        result: Value,
        /// The number being made.
        goal: Value,
    },
    /// "Make 90 from the rest: 9 × 5 × 2."
    MakeDifference(Working),
    /// "Add the 7.", or "Take away 9 × 5, then 3."
    Finish(Vec<Term>),
    /// "812 is 14 × 58.", or any other last step, read from its result.
    WorkBack(Step),
    /// "Make 58: 50 + 8."
    Make(Working),
    /// "So 127 is needed." The reasons that follow are about that.
    Needs(Value),
    /// "Now go back to the 762.", once a part of it has been made.
    BackTo(Value),
    /// "Use up the rest: multiply by 7 − 6, which is 1."
    UseUp {
        /// Times or divide.
        op: Op,
        /// Tiles that come to 1.
        one: Working,
    },
}

impl Reason {
    /// Whether it says how to go about the round, and is not just arithmetic.
    pub(super) fn is_idea(&self) -> bool {
        !matches!(self, Self::Make(_) | Self::Finish(_) | Self::Needs(_) | Self::BackTo(_))
    }
}

/// Something to give away to a player who is stuck. It prints as a phrase, with no full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A reason, without its arithmetic: "Get near with 100 × 8".
    Idea(Reason),
    /// A step: "100 × 8 = 800".
    Step(Step),
}
