//! Making the attempts that a strategy proposes, and answering its repeats from a cache.

use std::fmt;
use std::ops::Range;

use super::methodical::Methodical;
use super::packed::Evaluator;
use super::spec::Tunable;
use super::{Draft, Drafter, Strategy, StrategySpec, Tried, distance};
use crate::game::Seed;
use crate::notation::Attempt;
use crate::search::{SearchError, Survey};

pub const MEMORY: Tunable =
    Tunable::switch("memory", "repeats are answered for free, and are tabu");
pub const SWEEP: Tunable =
    Tunable::switch("sweep", "after 2^20 attempts, methodical makes every other one");

/// Recalls are rationed, or a strategy that was going round in circles would never make another
/// attempt. Each attempt earns one credit, and a recall takes this many.
const RECALL_PRICE: u32 = 2;
/// A strategy starts with this much credit, and can save up no more.
const MOST_CREDIT: u32 = 256;
/// A solution whose neighbours are all far from the target gives a climber nothing to climb. So
/// between these counts, `methodical` makes every other attempt, which is enough for all its list.
const SWEPT: Range<u64> = 1 << 20..29_000_000;
/// A cache of a quarter of a megabyte stays in the processor's own, and most runs do not fill it.
const SLOT_BITS: u32 = 15;

/// One counted attempt.
#[derive(Clone, Copy, Debug)]
pub struct Made {
    pub draft: Draft,
    pub value: Option<i64>,
    /// `u64::MAX` if it is void or 0.
    pub away: u64,
    pub kept: Option<bool>,
}

/// One run of a strategy.
#[derive(Debug)]
pub struct Driver {
    spec: StrategySpec,
    strategy: Box<dyn AnyStrategy>,
    sweep: Option<Methodical>,
    made: u64,
    pub context: Context,
}

/// What a turn needs besides the strategy, which sees only the drafter.
#[derive(Debug)]
pub struct Context {
    pub drafter: Drafter,
    evaluator: Evaluator,
    cache: Option<Cache>,
    credit: u32,
    /// How many proposals the cache has answered.
    pub recalled: u64,
    /// Why the strategy cannot go on.
    failure: Option<String>,
}

impl Driver {
    /// `None` for `blind`, which needs none.
    pub fn new(spec: &StrategySpec, survey: &Survey, seed: Seed) -> Option<Box<Self>> {
        let strategy = spec.start()?;
        let is_on = |switch| strategy.learns() && spec.get(switch) == 1;
        let context = Context {
            drafter: Drafter::new(survey.round(), survey.mix(), seed, spec),
            evaluator: Evaluator::new(&survey.round().tiles),
            cache: is_on(MEMORY).then(Cache::new),
            credit: MOST_CREDIT,
            recalled: 0,
            failure: None,
        };
        let sweep = is_on(SWEEP).then(Methodical::default);
        Some(Box::new(Self { spec: spec.clone(), strategy, sweep, made: 0, context }))
    }

    /// `None` if the strategy is not ready, or has failed.
    #[inline]
    pub fn next_attempt(&mut self) -> Option<Made> {
        let n = self.made + 1;
        let made = match &mut self.sweep {
            Some(sweep) if SWEPT.contains(&n) && n.is_multiple_of(2) => {
                sweep.turn(&mut self.context)
            }
            _ => self.strategy.turn(&mut self.context),
        };
        self.made += u64::from(made.is_some());
        made
    }

    /// Fails if the strategy has.
    pub fn check(&self) -> Result<(), SearchError> {
        let Some(cause) = self.context.failure.clone() else { return Ok(()) };
        Err(SearchError::Strategy { name: self.spec.to_string(), attempt: self.made + 1, cause })
    }

    /// Spells out an attempt for the judge.
    pub fn spell(&self, made: &Made) -> Attempt {
        let drafter = &self.context.drafter;
        let attempt = made.draft.layout.attempt(&drafter.round().tiles);
        assert!(
            drafter.copy(&attempt).is_ok(),
            "the strategy proposed a draft from another search"
        );
        attempt
    }
}

/// A strategy of any type. Its whole turn is compiled as one piece, behind one dynamic call.
pub trait AnyStrategy: Strategy {
    /// Takes drafts from the strategy until one has to be made.
    fn turn(&mut self, context: &mut Context) -> Option<Made>;
}

impl<S: Strategy> AnyStrategy for S {
    fn turn(&mut self, context: &mut Context) -> Option<Made> {
        let Context { drafter, evaluator, cache, credit, recalled, failure } = context;
        let target = drafter.round().target;
        let tried = |draft: Draft, magnitude, is_recalled| Tried {
            layout: draft.layout,
            magnitude,
            away: distance(target, magnitude),
            is_recalled,
        };
        while self.is_ready(drafter).map_err(|cause| *failure = Some(cause)).ok()? {
            let draft = self.propose(drafter);
            let cache = cache.as_mut().filter(|_| self.learns());
            let mut cached = cache.map(|it| (it, evaluator.fingerprint(draft.layout)));
            let known = cached.as_ref().and_then(|(cache, fingerprint)| cache.get(*fingerprint));
            // A hit is always made, since one fingerprint can stand for several solutions.
            if let Some(magnitude) = known
                && magnitude != target.get()
                && *credit >= RECALL_PRICE
            {
                (*credit, *recalled) = (*credit - RECALL_PRICE, *recalled + 1);
                self.keeps(tried(draft, magnitude, true), drafter);
                continue;
            }
            let value = evaluator.value(draft.layout);
            let tried = tried(draft, value.map_or(0, i64::unsigned_abs), known.is_some());
            if let Some((cache, fingerprint)) = &mut cached {
                cache.insert(*fingerprint, tried.magnitude);
                *credit = MOST_CREDIT.min(*credit + 1);
            }
            let kept = self.learns().then(|| self.keeps(tried, drafter));
            return Some(Made { draft, value, away: tried.away, kept });
        }
        None
    }
}

impl fmt::Debug for dyn AnyStrategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Strategy")
    }
}

/// The magnitudes of recent attempts, by fingerprint. It is direct-mapped: each fingerprint has one
/// slot, and takes it from whatever was there.
#[derive(Debug)]
struct Cache(Vec<Slot>);

#[derive(Clone, Copy, Debug)]
struct Slot {
    /// The low half of a fingerprint. Another one matches it once in four billion look-ups, which
    /// can only mislead the strategy: the judge sees none but attempts that were made.
    tag: u32,
    magnitude: u32,
}

impl Cache {
    fn new() -> Self {
        // Not 0, which is the fingerprint of an attempt that cancels itself out.
        Self(vec![Slot { tag: u32::MAX, magnitude: u32::MAX }; 1 << SLOT_BITS])
    }

    /// A fingerprint's bits are already random, except for the highest.
    fn place(fingerprint: u64) -> usize {
        (fingerprint << 8 >> (u64::BITS - SLOT_BITS)) as usize
    }

    #[inline]
    fn get(&self, fingerprint: u64) -> Option<u64> {
        let slot = self.0[Self::place(fingerprint)];
        (slot.tag == fingerprint as u32).then_some(slot.magnitude.into())
    }

    /// A magnitude of billions is far above any target, and is not worth remembering.
    #[inline]
    fn insert(&mut self, fingerprint: u64, magnitude: u64) {
        if let Ok(magnitude) = u32::try_from(magnitude) {
            self.0[Self::place(fingerprint)] = Slot { tag: fingerprint as u32, magnitude };
        }
    }
}
