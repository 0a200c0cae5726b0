//! The verdict on a working, and what would have been better.

use std::fmt;

use super::Fault;
use crate::game::{Round, Rules, Target, Working, points};
use crate::verifier::{SolveError, solve};

/// How to read a working.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    /// As the notation if it has a lone p, m, t or d, and otherwise in the ordinary way.
    #[default]
    Either,
    /// As the notation, in which `100+5*9` is 945.
    Notation,
    /// As one ordinary expression, with or without its result. Steps, labels, remarks and the
    /// notation are illegal.
    Strict,
}

/// Whether a working is legal, and what it scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub(super) working: Result<Working, Fault>,
    pub(super) target: Target,
    pub(super) is_exact_only_as_notation: bool,
    pub(super) is_marked: bool,
}

impl Verdict {
    /// The working, whose steps come in a legal order.
    ///
    /// # Errors
    ///
    /// The first thing wrong with it, if it is illegal.
    pub fn working(&self) -> Result<&Working, &Fault> {
        self.working.as_ref()
    }

    /// The target that it was judged against.
    pub fn target(&self) -> Target {
        self.target
    }

    /// What it comes to, if it is legal.
    pub fn value(&self) -> Option<u64> {
        self.working().ok()?.value().whole()
    }

    /// How far it is from the target, if it is legal.
    pub fn away(&self) -> Option<u64> {
        self.value().map(|value| self.target.away(value))
    }

    /// What it scores.
    pub fn points(&self) -> u32 {
        self.away().map_or(0, points)
    }

    /// Whether the working stood in a closed `<answer>` or `\boxed{}`.
    pub fn is_marked(&self) -> bool {
        self.is_marked
    }

    /// Whether it misses when read in the ordinary way, but would be exact as the notation.
    pub fn is_exact_only_as_notation(&self) -> bool {
        self.is_exact_only_as_notation
    }
}

/// A better answer than the one given. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// An exact solution was missed.
    Exact(Working),
    /// The round is impossible, but this comes nearer.
    Nearer(Working),
    /// This does as well with fewer tiles.
    Shorter(Working),
}

impl Advice {
    /// Solves the round to see whether `verdict` could be bettered. No verdict is no answer.
    /// Past the solver's limits there is no advice.
    ///
    /// ```
    /// use countdown_explorer::check::{Advice, Reading, check};
    /// use countdown_explorer::game::Rules;
    ///
    /// let (round, rules) = ("25 100 9 6 2 5 602".parse()?, Rules::default());
    /// let verdict = check("100*6+9-5-2", Reading::Either, &round, &rules)?;
    /// let advice = Advice::on(Some(&verdict), &round, &rules)?.unwrap();
    /// assert_eq!(advice.to_string(), "3 tiles are enough: 100 * 6 + 2 = 602");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rules do not fit the tiles.
    pub fn on(
        verdict: Option<&Verdict>,
        round: &Round,
        rules: &Rules,
    ) -> Result<Option<Self>, SolveError> {
        let answer = match solve(round, rules) {
            Ok(answer) => answer,
            Err(error @ SolveError::Rules(_)) => return Err(error),
            Err(_) => return Ok(None),
        };
        let best = answer.simplest().clone();
        let given = verdict.and_then(|verdict| verdict.away().zip(verdict.working().ok()));
        Ok(match given {
            Some((away, working)) if away == answer.away() => {
                (best.size() < working.size()).then_some(Self::Shorter(best))
            }
            _ if answer.away() == 0 => Some(Self::Exact(best)),
            _ => Some(Self::Nearer(best)),
        })
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Exact(working) | Self::Nearer(working) | Self::Shorter(working)) = self;
        match (self, working.size()) {
            (Self::Exact(_), _) => write!(f, "it can be done exactly")?,
            (Self::Nearer(_), _) => write!(f, "it cannot be done exactly, and the closest is")?,
            (Self::Shorter(_), 1) => write!(f, "one tile is enough")?,
            (Self::Shorter(_), size) => write!(f, "{size} tiles are enough")?,
        }
        write!(f, ": {working} = {}", working.value())
    }
}
