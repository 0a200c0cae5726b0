//! Rounds dealt to order.

use rustc_hash::FxHashMap;

use super::{Difficulty, RatedSpectrum, Rating, rate};
use crate::game::{Dealer, LARGE_TILES, LargeCount, Round, Seed, Targets, Tiles, hands_of_pool};
use crate::parallel;

/// A request for rounds.
///
/// Rounds are dealt from the pool as on the show, and those of another difficulty are thrown back,
/// as are repeats. So a longer order with the same seed starts with the same rounds.
///
/// ```
/// use countdown_explorer::difficulty::{Difficulty, Order};
/// use countdown_explorer::game::{LargeCount, Seed};
///
/// let order = Order { count: 3, large: LargeCount::default(), difficulty: Some(Difficulty::Hard) };
/// for dealt in order.deal(Seed(1))? {
///     assert!(dealt.rating.unwrap().get() < 0.4);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// How many.
    pub count: usize,
    /// How many large tiles each has.
    pub large: LargeCount,
    /// How hard each is, if that matters.
    pub difficulty: Option<Difficulty>,
}

/// The pool holds only this many different rounds of the kind ordered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are only {0} different rounds of that kind: ask for fewer")]
pub struct TooFewRounds(pub usize);

/// One round of an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealt {
    /// The round.
    pub round: Round,
    /// `None` if it is impossible.
    pub rating: Option<Rating>,
}

/// The rounds of an order, as they are dealt.
#[derive(Debug)]
pub struct Deals {
    order: Order,
    dealer: Dealer,
    /// For each set, which targets have come up.
    seen: FxHashMap<Tiles, Vec<bool>>,
    /// Every set's ratings, if the order is large enough to repay them.
    spectra: FxHashMap<Tiles, RatedSpectrum>,
}

impl Order {
    /// Starts dealing, unless the pool cannot fill the order.
    pub fn deal(self, seed: Seed) -> Result<Deals, TooFewRounds> {
        let mut sets = hands_of_pool(LARGE_TILES).into_iter().flatten().last().unwrap_or_default();
        sets.retain(|set| LargeCount::among(set) == self.large);
        // Every difficulty has far more than one target to a set, so a smaller order can be filled.
        let mut spectra = FxHashMap::default();
        if self.count > sets.len() {
            let rated = |set| Some((set, RatedSpectrum::of(&set, Targets::USUAL).ok()?));
            spectra.extend(parallel::map(sets, rated).into_iter().flatten());
            let ratings = spectra
                .values()
                .flat_map(|it| Targets::USUAL.iter().map(|target| it.rating(target)));
            let available = ratings.filter(|&rating| self.wants(rating)).count();
            if available < self.count {
                return Err(TooFewRounds(available));
            }
        }
        Ok(Deals { order: self, dealer: Dealer::new(seed), seen: FxHashMap::default(), spectra })
    }

    fn wants(self, rating: Option<Rating>) -> bool {
        self.difficulty.is_none_or(|wanted| wanted == Difficulty::of(rating))
    }
}

impl Iterator for Deals {
    type Item = Dealt;

    fn next(&mut self) -> Option<Dealt> {
        self.order.count = self.order.count.checked_sub(1)?;
        loop {
            let round = self.dealer.round(self.order.large);
            let seen =
                self.seen.entry(round.tiles).or_insert_with(|| vec![false; Targets::USUAL.count()]);
            if std::mem::replace(&mut seen[Targets::USUAL.place(round.target)?], true) {
                continue;
            }
            let rating = match self.spectra.get(&round.tiles) {
                Some(spectrum) => spectrum.rating(round.target),
                None => rate(&round).expect("six tiles can be rated"),
            };
            if self.order.wants(rating) {
                return Some(Dealt { round, rating });
            }
        }
    }
}
