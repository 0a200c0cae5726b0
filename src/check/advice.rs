//! What would have been better.

use std::fmt;

use super::Verdict;
use crate::game::{Round, Rules, Working};
use crate::verifier::{SolveError, solve};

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
