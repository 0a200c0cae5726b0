//! Making the attempts that a strategy proposes, and holding it to fair play.

use std::fmt;
use std::ops::Range;

use super::arithmetic::Arithmetic;
use super::memory::Memory;
use super::methodical::Methodical;
use super::{Draft, Drafter, Strategy, Tried};
use crate::game::{Round, Seed};
use crate::notation::Attempt;
use crate::search::Mix;

/// Recalls are rationed, or a strategy that was going round in circles would never make another
/// attempt. Each attempt earns one credit, and a recall takes this many.
const RECALL_PRICE: u32 = 2;
/// A strategy starts with this much credit, and can save up no more.
const MOST_CREDIT: u32 = 256;
/// A solution whose neighbours are all far from the target gives a climber nothing to climb. So
/// between these counts, `methodical` makes every other attempt, which is enough for all of its
/// list. Every search ends by then, however its strategy behaves.
const SAFETY_NET: Range<u64> = 1 << 20..29_000_000;

/// One counted attempt.
#[derive(Clone, Copy, Debug)]
pub(super) struct Made {
    pub draft: Draft,
    pub value: Option<i64>,
    /// `u64::MAX` if it is void or 0.
    pub away: u64,
    pub kept: Option<bool>,
}

#[derive(Clone, Debug)]
pub(in crate::search) struct Referee {
    strategy: Box<dyn AnyStrategy>,
    books: Books,
    made: u64,
    safety_net: Methodical,
}

/// What a turn needs besides the strategy, which sees only the drafter.
#[derive(Clone, Debug)]
struct Books {
    drafter: Drafter,
    arithmetic: Arithmetic,
    memory: Memory,
    credit: u32,
}

impl Referee {
    pub fn new(
        strategy: impl Strategy + Clone + 'static,
        round: Round,
        mix: Mix,
        seed: Seed,
    ) -> Self {
        let books = Books {
            drafter: Drafter::new(round, mix, seed),
            arithmetic: Arithmetic::new(&round.tiles),
            memory: Memory::new(),
            credit: MOST_CREDIT,
        };
        Self { strategy: Box::new(strategy), books, made: 0, safety_net: Methodical::default() }
    }

    #[inline]
    pub(super) fn next_attempt(&mut self) -> Made {
        self.made += 1;
        if SAFETY_NET.contains(&self.made) && self.made.is_multiple_of(2) && self.strategy.learns()
        {
            self.books.take_turn(&mut self.safety_net)
        } else {
            self.strategy.take_turn(&mut self.books)
        }
    }

    /// Spells out an attempt for the judge.
    pub(super) fn spell(&self, made: &Made) -> Attempt {
        let (layout, drafter) = (made.draft.layout, &self.books.drafter);
        assert!(drafter.allows(layout), "the strategy proposed a draft from another search");
        layout.attempt(&drafter.round().tiles)
    }
}

impl Books {
    /// Takes drafts from the strategy until one has to be made.
    #[inline]
    fn take_turn(&mut self, strategy: &mut impl Strategy) -> Made {
        let target = self.drafter.round().target;
        let mut draft = strategy.propose(&mut self.drafter);
        if !strategy.learns() {
            let value = self.arithmetic.value(draft.layout);
            let tried = Tried::new(draft, value.map_or(0, i64::unsigned_abs), target, false);
            return Made { draft, value, away: tried.away(), kept: None };
        }
        let mut fingerprint = self.arithmetic.fingerprint(draft.layout);
        // A hit is always made, since one polynomial can stand for several solutions.
        while self.credit >= RECALL_PRICE
            && let Some(magnitude) = self.memory.recall(fingerprint)
            && magnitude != target.get()
        {
            self.credit -= RECALL_PRICE;
            strategy.keeps(Tried::new(draft, magnitude, target, true), &mut self.drafter);
            draft = strategy.propose(&mut self.drafter);
            fingerprint = self.arithmetic.fingerprint(draft.layout);
        }
        self.credit = MOST_CREDIT.min(self.credit + 1);
        let value = self.arithmetic.value(draft.layout);
        let magnitude = value.map_or(0, i64::unsigned_abs);
        let tried = Tried::new(draft, magnitude, target, self.memory.recall(fingerprint).is_some());
        self.memory.store(fingerprint, magnitude);
        let kept = Some(strategy.keeps(tried, &mut self.drafter));
        Made { draft, value, away: tried.away(), kept }
    }
}

/// A strategy of any type. It can be copied along with its search, and its whole turn is compiled
/// as one piece.
trait AnyStrategy: Strategy {
    fn take_turn(&mut self, books: &mut Books) -> Made;
    fn copy(&self) -> Box<dyn AnyStrategy>;
}

impl<S: Strategy + Clone + 'static> AnyStrategy for S {
    fn take_turn(&mut self, books: &mut Books) -> Made {
        books.take_turn(self)
    }

    fn copy(&self) -> Box<dyn AnyStrategy> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn AnyStrategy> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl fmt::Debug for dyn AnyStrategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Strategy")
    }
}
