//! A round's hits, counted so that their chance follows at once for any mix.

use super::chance::Chance;
use crate::game::{Round, Tiles};
use crate::notation::Symbol;
use crate::search::mix::{Mix, Weights};
use crate::search::space::{Account, Space, Tracer, merged};
use crate::search::survey::{SearchError, Survey};

/// How many times an attempt uses each of [`Symbol::ALL`]. That, and nothing else about it, decides
/// how likely a mix is to draw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Uses(pub [u8; 7]);

impl Uses {
    /// The number of tiles in the attempt.
    pub fn length(self) -> usize {
        usize::from(self.0.iter().sum::<u8>()) + 1
    }
}

impl Account for Uses {
    fn of_tile(_: u64) -> Self {
        Self([0; 7])
    }

    fn then(&self, symbol: Symbol, last: &Self) -> Self {
        let mut uses = std::array::from_fn(|nth| self.0[nth] + last.0[nth]);
        uses[symbol as usize] += 1;
        Self(uses)
    }
}

/// The attempts that hit in a round, counted by the symbols that they use.
///
/// It is made once, in about a millisecond, and then gives the exact chance of a hit under any mix
/// in microseconds.
///
/// ```
/// use countdown_explorer::search::{HitCounts, Mix};
///
/// let hits = HitCounts::of("3 5 6 7 7 10 759".parse()?)?;
/// assert_eq!(hits.chance(Mix::USUAL).expected_attempts().map(f64::round), Some(122_615.0));
///
/// // Every solution needs all six tiles.
/// let [four, five, six] = hits.by_length(Mix::USUAL);
/// assert_eq!((four.get(), five.get()), (0.0, 0.0));
/// assert_eq!(hits.chance(Mix { lengths: "0,0,1".parse()?, ..Mix::USUAL }), six);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct HitCounts {
    /// For each of [`Mix::LENGTHS`], how many attempts hit with each choice of symbols.
    by_length: [Vec<(Uses, u64)>; 3],
}

impl HitCounts {
    /// Counts the hits of `round`.
    ///
    /// # Errors
    ///
    /// If it does not have six tiles.
    pub fn of(round: Round) -> Result<Self, SearchError> {
        Survey::admit(&round.tiles)?;
        // When every symbol weighs 1, a weight is a count.
        let space = Space::of(round.tiles, Weights::new([1; 7]).expect("they are weights"));
        let mut tracer = Tracer::new(&space);
        let by_length = Mix::LENGTHS.map(|length| {
            let mut counts = merged(tracer.hits(length, round.target));
            counts.shrink_to_fit();
            counts
        });
        Ok(Self { by_length })
    }

    /// Whether no attempt hits, under any mix.
    pub fn is_empty(&self) -> bool {
        self.by_length.iter().all(Vec::is_empty)
    }

    /// The chance that one attempt hits.
    pub fn chance(&self, mix: Mix) -> Chance {
        self.chance_by(&Likelihoods::of(mix))
    }

    /// The chance that an attempt of each of [`Mix::LENGTHS`] hits, however often the mix draws
    /// that length.
    pub fn by_length(&self, mix: Mix) -> [Chance; 3] {
        let likelihoods = Likelihoods::of(mix);
        std::array::from_fn(|nth| Chance(self.chance_at(nth, &likelihoods).min(1.0)))
    }

    /// The different choices of symbols among the hits.
    pub(super) fn uses(&self) -> impl Iterator<Item = Uses> {
        self.by_length.iter().flatten().map(|&(uses, _)| uses)
    }

    pub(super) fn chance_by(&self, likelihoods: &Likelihoods) -> Chance {
        let mut chance = 0.0;
        for (nth, &share) in likelihoods.lengths.iter().enumerate() {
            if share > 0.0 {
                chance += share * self.chance_at(nth, likelihoods);
            }
        }
        Chance(chance.min(1.0))
    }

    fn chance_at(&self, nth_length: usize, likelihoods: &Likelihoods) -> f64 {
        let orders: usize = (1..=Tiles::USUAL).rev().take(Mix::LENGTHS[nth_length]).product();
        let mut hits = 0.0;
        for &(uses, count) in &self.by_length[nth_length] {
            hits += count as f64 * likelihoods.of_symbols(uses);
        }
        hits / orders as f64
    }
}

/// A mix, as chances.
pub(super) struct Likelihoods {
    lengths: [f64; 3],
    /// The chance of each symbol, to the powers from 0 to 5.
    powers: [[f64; Tiles::USUAL]; 7],
}

impl Likelihoods {
    pub fn of(mix: Mix) -> Self {
        let powers = mix.symbols.shares().map(|share| {
            let mut powers = [1.0; Tiles::USUAL];
            for nth in 1..powers.len() {
                powers[nth] = powers[nth - 1] * share;
            }
            powers
        });
        Self { lengths: mix.lengths.shares(), powers }
    }

    /// The chance of any one sequence of these symbols.
    fn of_symbols(&self, uses: Uses) -> f64 {
        self.powers.iter().zip(uses.0).map(|(powers, times)| powers[usize::from(times)]).product()
    }
}
