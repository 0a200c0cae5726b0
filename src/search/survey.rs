//! What is known of a round before the first attempt.

use rustc_hash::FxHashMap;

use super::Mix;
use super::odds::{Chance, Scale, Spread, Weighing, Weight};
use super::parts::{PartId, Parts};
use crate::game::{Round, Rules, Tiles, Working};
use crate::notation::Attempt;
use crate::verifier::{self, Answer};

/// Why a search cannot start, or go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SearchError {
    /// The round has this many tiles.
    #[error("the search takes six tiles, and this round has {0}: solve takes one to nine")]
    NotSixTiles(usize),
    /// The search and the verifier disagree. This is a bug.
    #[error("the search took {hit} for a hit on {round}, but the verifier has no such solution")]
    FalseHit {
        /// The round.
        round: Box<Round>,
        /// What was taken for a hit.
        hit: String,
    },
    /// A strategy has [failed](super::strategy::Strategy::is_ready).
    #[error("{name} failed at attempt {attempt}: {cause}")]
    Strategy {
        /// The strategy's name.
        name: String,
        /// The number of the attempt that it did not make.
        attempt: u64,
        /// What went wrong.
        cause: String,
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
    mix: Mix,
    scale: Scale,
    answer: Answer,
    parts: Parts,
    /// The index of the solution that each hit is, or shortens to.
    indices: FxHashMap<PartId, usize>,
    /// By solution.
    weights: Vec<Weight>,
    negative: Weight,
    void: Weight,
    search_away: Option<u64>,
    in_reach: usize,
}

impl Survey {
    /// Checks that a round with these tiles can be searched.
    ///
    /// # Errors
    ///
    /// If there are not six.
    pub fn admit(tiles: &Tiles) -> Result<(), SearchError> {
        match tiles.len() {
            Tiles::USUAL => Ok(()),
            other => Err(SearchError::NotSixTiles(other)),
        }
    }

    /// Solves `round` and weighs every attempt at it under the usual mix. This takes a few
    /// milliseconds.
    ///
    /// # Errors
    ///
    /// If the round does not have six tiles, or the verifier does not know a hit, which is a bug.
    pub fn of(round: Round) -> Result<Self, SearchError> {
        Self::with_mix(round, Mix::USUAL)
    }

    /// The survey of a search that draws by `mix`. What is in reach, how near the search can get
    /// and every chance are exact for that mix.
    ///
    /// ```
    /// use countdown_explorer::search::{Mix, Survey};
    ///
    /// let round = "100 2 5 9 8 4 710".parse()?;
    /// let four_tiles = Mix { lengths: "1,0,0".parse()?, ..Mix::USUAL };
    /// assert_eq!(Survey::with_mix(round, four_tiles)?.in_reach(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Self::of`].
    pub fn with_mix(round: Round, mix: Mix) -> Result<Self, SearchError> {
        Self::admit(&round.tiles)?;
        let answer =
            verifier::solve_all(&round, &Rules::default()).expect("six tiles can be listed");
        let solutions: FxHashMap<_, _> = answer.solutions().iter().zip(0..).collect();
        let scale = Scale::of(mix);
        let weighing = Weighing::of(&round, scale);
        let (mut indices, mut weights) = (FxHashMap::default(), vec![0; solutions.len()]);
        for (part, weight) in weighing.hits {
            let hit = weighing.parts.working(part).expect("no target is 0");
            let known = solutions.get(&hit).or_else(|| solutions.get(&hit.unpadded()));
            let index = *known.ok_or_else(|| false_hit(round, &hit))?;
            indices.insert(part, index);
            weights[index] += weight;
        }
        Ok(Self {
            round,
            mix,
            scale,
            answer,
            parts: weighing.parts,
            indices,
            in_reach: weights.iter().filter(|&&weight| weight > 0).count(),
            weights,
            negative: weighing.negative,
            void: weighing.void,
            search_away: weighing.away,
        })
    }

    /// The round.
    pub fn round(&self) -> Round {
        self.round
    }

    /// The mix, as it was given.
    pub fn mix(&self) -> Mix {
        self.mix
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

    /// How near to the target any attempt can get: `u64::MAX` if they are [all void](Self::is_all_void).
    pub fn search_away(&self) -> u64 {
        self.search_away.unwrap_or(u64::MAX)
    }

    /// Whether every attempt is void, as it may be if `d` is the only symbol. A search then has no
    /// closest, and is finished before it starts.
    pub fn is_all_void(&self) -> bool {
        self.search_away.is_none()
    }

    /// The chance that one attempt hits.
    pub fn chance(&self) -> Chance {
        self.scale.chance(self.weights.iter().sum())
    }

    /// The chance that one attempt leads to each of [`solutions`](Self::solutions).
    pub fn solution_chances(&self) -> impl Iterator<Item = Chance> {
        self.weights.iter().map(|&weight| self.scale.chance(weight))
    }

    /// The chance that one attempt is negative.
    pub fn negative(&self) -> Chance {
        self.scale.chance(self.negative)
    }

    /// The chance that one attempt is void.
    pub fn void(&self) -> Chance {
        self.scale.chance(self.void)
    }

    /// Where attempts land. It is worked out when asked for, and not kept.
    pub fn spread(&self) -> Spread {
        Spread::of(self.round, self.scale)
    }

    /// The index of the solution that a supposed hit stands for.
    pub(super) fn verify(&self, hit: &Attempt) -> Result<usize, SearchError> {
        let index = self.parts.find(hit).and_then(|part| self.indices.get(&part));
        index.copied().ok_or_else(|| false_hit(self.round, hit))
    }
}

fn false_hit(round: Round, hit: &impl ToString) -> SearchError {
    SearchError::FalseHit { round: Box::new(round), hit: hit.to_string() }
}
