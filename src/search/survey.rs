//! What is known of a round before the first attempt.

use rustc_hash::FxHashMap;

use super::Chance;
use super::kernel::Kernel;
use super::space::{WHOLE, weigh};
use crate::game::{Round, Rules, Tiles, Working};
use crate::notation::Attempt;
use crate::verifier::{self, Answer};

/// Why a search cannot start, or go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SearchError {
    /// The round has this many tiles.
    #[error("the search takes six tiles, and this round has {0}: solve takes one to eight")]
    NotSixTiles(usize),
    /// The search and the verifier disagree. This is a bug.
    #[error("the search took {hit} for a hit on {round}, but the verifier has no such solution")]
    FalseHit {
        /// The round.
        round: Box<Round>,
        /// What was taken for a hit.
        hit: String,
    },
}

/// The verifier's answer to a round, and the exact odds of the search on it.
///
/// ```
/// use countdown_explorer::search::Survey;
///
/// // Solvable, but the solution cannot be written in the notation.
/// let survey = Survey::of("100 9 6 6 3 1 374".parse()?)?;
/// assert_eq!((survey.solutions().len(), survey.in_reach()), (1, 0));
/// assert_eq!(survey.search_away(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Survey {
    round: Round,
    answer: Answer,
    /// The index of each solution, and of the solution that each padded hit shortens to.
    indices: FxHashMap<Working, usize>,
    /// By solution, out of [`WHOLE`], as are the next two.
    weights: Vec<u64>,
    negative: u64,
    void: u64,
    search_away: u64,
    in_reach: usize,
    kernel: Kernel,
}

impl Survey {
    /// Checks that a round with these tiles can be searched.
    pub fn admit(tiles: &Tiles) -> Result<(), SearchError> {
        match tiles.len() {
            Tiles::USUAL => Ok(()),
            other => Err(SearchError::NotSixTiles(other)),
        }
    }

    /// Solves `round` and weighs every attempt at it. This takes a few milliseconds.
    pub fn of(round: Round) -> Result<Self, SearchError> {
        Self::admit(&round.tiles)?;
        let answer =
            verifier::solve_all(&round, &Rules::default()).expect("six tiles can be listed");
        let mut indices: FxHashMap<_, _> = answer.solutions().iter().cloned().zip(0..).collect();
        let weighing = weigh(&round);
        let mut weights = vec![0; indices.len()];
        for (hit, weight) in weighing.hits {
            let known = indices.get(&hit).or_else(|| indices.get(&hit.unpadded()));
            let index = *known.ok_or_else(|| false_hit(round, &hit))?;
            indices.insert(hit, index);
            weights[index] += weight;
        }
        Ok(Self {
            round,
            answer,
            indices,
            in_reach: weights.iter().filter(|&&weight| weight > 0).count(),
            weights,
            negative: weighing.negative,
            void: weighing.void,
            search_away: weighing.away,
            kernel: Kernel::new(round.tiles),
        })
    }

    /// The round.
    pub fn round(&self) -> Round {
        self.round
    }

    /// The verifier's solutions, or its closest workings.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Every solution, simplest first.
    pub fn solutions(&self) -> &[Working] {
        self.answer.solutions()
    }

    /// How many of the solutions some attempt leads to.
    pub fn in_reach(&self) -> usize {
        self.in_reach
    }

    /// How near to the target any attempt can get.
    pub fn search_away(&self) -> u64 {
        self.search_away
    }

    /// The chance that one attempt hits.
    pub fn chance(&self) -> Chance {
        chance(self.weights.iter().sum())
    }

    /// The chance that one attempt leads to each of [`solutions`](Self::solutions).
    pub fn solution_chances(&self) -> impl Iterator<Item = Chance> {
        self.weights.iter().copied().map(chance)
    }

    /// The chance that one attempt is negative.
    pub fn negative(&self) -> Chance {
        chance(self.negative)
    }

    /// The chance that one attempt is void.
    pub fn void(&self) -> Chance {
        chance(self.void)
    }

    /// The index of the solution that a supposed hit stands for.
    pub(super) fn verify(&self, hit: &Attempt) -> Result<usize, SearchError> {
        let index = hit.working().and_then(|working| self.indices.get(&working));
        index.copied().ok_or_else(|| false_hit(self.round, hit))
    }

    pub(super) fn kernel(&self) -> &Kernel {
        &self.kernel
    }
}

fn chance(weight: u64) -> Chance {
    Chance(weight as f64 / WHOLE as f64)
}

fn false_hit(round: Round, hit: &impl ToString) -> SearchError {
    SearchError::FalseHit { round: Box::new(round), hit: hit.to_string() }
}
