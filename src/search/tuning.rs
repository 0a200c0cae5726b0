//! The chance of a hit under any mix, and finding the mix that hits most often.
//!
//! The ten weights are tuned by hill climbing, as whole numbers, in steps that start large and
//! halve. There can be several local optima, so there are several starts.

use super::space::{Accounts, Space, Tracer};
use super::{Chance, Mix, SearchError, Survey, Weights};
use crate::game::{Round, Tiles};
use crate::notation::Symbol;

/// How many times an attempt uses each of [`Symbol::ALL`]. That, and nothing else about it, decides
/// how likely a mix is to draw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Uses([u8; 7]);

impl Uses {
    /// The number of tiles in the attempt.
    fn length(self) -> usize {
        usize::from(self.0.iter().sum::<u8>()) + 1
    }
}

struct SymbolCounter;

impl Accounts for SymbolCounter {
    type Account = Uses;

    fn of_tile(&mut self, _: u64) -> Uses {
        Uses([0; 7])
    }

    fn join(&mut self, first: Uses, symbol: Symbol, last: Uses) -> Uses {
        let mut uses = std::array::from_fn(|nth| first.0[nth] + last.0[nth]);
        uses[symbol as usize] += 1;
        Uses(uses)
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
        let mut tracer = Tracer::new(&space, SymbolCounter);
        let by_length = Mix::LENGTHS.map(|length| {
            let mut counts = tracer.hits(length, round.target);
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

    /// The mix with the highest chance of a hit. `None` if no attempt can hit.
    pub fn tune(&self) -> Option<Tuning> {
        Tuning::of(std::slice::from_ref(self))
    }

    /// The different choices of symbols among the hits.
    fn uses(&self) -> impl Iterator<Item = Uses> {
        self.by_length.iter().flatten().map(|&(uses, _)| uses)
    }

    fn chance_by(&self, likelihoods: &Likelihoods) -> Chance {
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
struct Likelihoods {
    lengths: [f64; 3],
    /// The chance of each symbol, to the powers from 0 to 5.
    powers: [[f64; Tiles::USUAL]; 7],
}

impl Likelihoods {
    fn of(mix: Mix) -> Self {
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

const STEPS: [i8; 5] = [16, 8, 4, 2, 1];
/// The symbols of the starts that are always tried. Signs and letters can often do the same job, so
/// even many rounds together may have a peak for each.
const GENERAL_STARTS: [[u8; 7]; 3] =
    [[4, 4, 4, 4, 4, 4, 1], [8, 8, 8, 2, 2, 2, 1], [2, 2, 2, 8, 8, 8, 1]];
/// A few rounds can also have a peak for each kind of hit. This many further starts are tried.
const MOST_STARTS: usize = 32;
/// Over more rounds than this, no one kind of hit stands out.
const MANY_ROUNDS: usize = 50;

/// The best mix for some rounds.
///
/// ```
/// use countdown_explorer::search::HitCounts;
///
/// // The six tiles add up to the target, so a mix that only adds all six never misses.
/// let hits = HitCounts::of("1 1 1 1 1 100 105".parse()?)?;
/// let best = hits.tune().expect("a hit is in reach");
/// assert!(hits.chance(best.mix).get() > 0.999);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Tuning {
    /// The mix, in its lowest terms.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub mix: Mix,
    /// How many times likelier it makes a hit than the usual mix does, as a geometric mean.
    pub gain: f64,
}

impl Tuning {
    /// The mix with the highest geometric mean chance of a hit, over those of `rounds` in which an
    /// attempt can hit. `None` if there are none.
    pub fn of(rounds: &[HitCounts]) -> Option<Self> {
        let rounds = Rounds(rounds.iter().filter(|hits| !hits.is_empty()).collect());
        let peaks = rounds.starts()?.into_iter().map(|start| rounds.climb(start));
        let usual = rounds.score(Mix::USUAL);
        let best = peaks.fold(usual, |best, peak| if peak.beats(best) { peak } else { best });
        let gain = libm::exp(best.log_chance - usual.log_chance);
        Some(Self { mix: best.mix.in_lowest_terms(), gain })
    }
}

#[derive(Clone, Copy)]
struct Scored {
    mix: Mix,
    /// The mean over the rounds. Minus infinity if the mix puts one of them out of reach.
    log_chance: f64,
}

impl Scored {
    /// A difference as small as a rounding error does not count.
    fn beats(self, other: Self) -> bool {
        self.log_chance > other.log_chance + 1e-12
    }
}

/// Rounds in which an attempt can hit.
struct Rounds<'a>(Vec<&'a HitCounts>);

impl Rounds<'_> {
    fn score(&self, mix: Mix) -> Scored {
        let likelihoods = Likelihoods::of(mix);
        let logs = self.0.iter().map(|hits| libm::log(hits.chance_by(&likelihoods).get()));
        Scored { mix, log_chance: logs.sum::<f64>() / self.0.len() as f64 }
    }

    /// The general starts, and the best of those that favour some symbols or one kind of hit. Any
    /// good mix must suit the round with the fewest kinds, so the kinds are taken from that.
    fn starts(&self) -> Option<Vec<Mix>> {
        let hardest = self.0.iter().min_by_key(|hits| hits.uses().count())?;
        let mut starts = Vec::new();
        if self.0.len() <= MANY_ROUNDS {
            let mixes = hardest.uses().map(favouring).chain(symbol_sets());
            starts.extend(mixes.map(|mix| self.score(mix)));
            starts.sort_by(|a, b| b.log_chance.total_cmp(&a.log_chance));
            starts.truncate(MOST_STARTS);
        }
        let general = GENERAL_STARTS.map(|symbols| Mix { symbols: weights(symbols), ..Mix::USUAL });
        Some(starts.iter().map(|start| start.mix).chain(general).collect())
    }

    fn climb(&self, start: Mix) -> Scored {
        let mut best = self.score(start);
        for step in STEPS {
            // Large weights can be moved more finely.
            let Mix { lengths, symbols } = best.mix;
            best = self.score(Mix { lengths: enlarged(lengths), symbols: enlarged(symbols) });
            loop {
                let before = best;
                for nth in 0..WEIGHTS {
                    for change in [step, -step] {
                        while let Some(next) = moved(best.mix, nth, change).map(|it| self.score(it))
                            && next.beats(best)
                        {
                            best = next;
                        }
                    }
                }
                if !best.beats(before) {
                    break;
                }
            }
        }
        best
    }
}

/// A mix that mostly draws attempts like this one, but can draw any.
fn favouring(uses: Uses) -> Mix {
    let lengths = Mix::LENGTHS.map(|length| if length == uses.length() { 100 } else { 1 });
    let symbols = uses.0.map(|times| 1 + 19 * times);
    Mix { lengths: weights(lengths), symbols: weights(symbols) }
}

/// For every set of symbols, a mix that mostly draws those.
fn symbol_sets() -> impl Iterator<Item = Mix> {
    (1..1 << Symbol::ALL.len()).map(|set: u8| {
        let symbols = std::array::from_fn(|nth| if set & (1 << nth) == 0 { 1 } else { 20 });
        Mix { symbols: weights(symbols), ..Mix::USUAL }
    })
}

/// Nearly the same proportions, with the largest weight at the limit.
fn enlarged<const N: usize>(small: Weights<N>) -> Weights<N> {
    let largest = small.get().into_iter().fold(1, u8::max);
    let factor = f64::from(Weights::<N>::MAX) / f64::from(largest);
    weights(small.get().map(|weight| (f64::from(weight) * factor).round() as u8))
}

fn weights<const N: usize>(numbers: [u8; N]) -> Weights<N> {
    Weights::new(numbers).expect("none is too large, and one is above 0")
}

/// Three of lengths, then seven of symbols.
const WEIGHTS: usize = 10;

/// The mix with its `nth` weight changed, as far as the limits allow.
fn moved(mix: Mix, nth: usize, change: i8) -> Option<Mix> {
    fn changed<const N: usize>(weights: Weights<N>, nth: usize, by: i8) -> Option<Weights<N>> {
        let mut numbers = weights.get();
        numbers[nth] = numbers[nth].saturating_add_signed(by).min(Weights::<N>::MAX);
        Weights::new(numbers).ok()
    }
    Some(match nth.checked_sub(Mix::LENGTHS.len()) {
        None => Mix { lengths: changed(mix.lengths, nth, change)?, ..mix },
        Some(nth) => Mix { symbols: changed(mix.symbols, nth, change)?, ..mix },
    })
}
