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
    strategy: Box<dyn Entrant>,
    drafter: Drafter,
    arithmetic: Arithmetic,
    /// `None` for a strategy that does not learn.
    memory: Option<Memory>,
    credit: u32,
    made: u64,
    safety_net: Methodical,
}

impl Referee {
    pub fn new(
        strategy: impl Strategy + Clone + 'static,
        round: Round,
        mix: Mix,
        seed: Seed,
    ) -> Self {
        Self {
            memory: strategy.learns().then(Memory::new),
            strategy: Box::new(strategy),
            drafter: Drafter::new(round, mix, seed),
            arithmetic: Arithmetic::new(&round.tiles),
            credit: MOST_CREDIT,
            made: 0,
            safety_net: Methodical::default(),
        }
    }

    /// Takes drafts from the strategy until one has to be made.
    #[inline]
    pub(super) fn next_attempt(&mut self) -> Made {
        let target = self.drafter.round().target;
        self.made += 1;
        let Some(memory) = &mut self.memory else {
            let draft = self.strategy.propose(&mut self.drafter);
            return self.make_unheeded(draft);
        };
        if SAFETY_NET.contains(&self.made) && self.made.is_multiple_of(2) {
            let draft = self.safety_net.propose(&mut self.drafter);
            return self.make_unheeded(draft);
        }
        loop {
            let draft = self.strategy.propose(&mut self.drafter);
            let fingerprint = self.arithmetic.fingerprint(draft.layout);
            let recalled = memory.recall(fingerprint);
            // A hit is always made, since one polynomial can stand for several solutions.
            if let Some(magnitude) = recalled
                && magnitude != target.get()
                && self.credit >= RECALL_PRICE
            {
                self.credit -= RECALL_PRICE;
                self.strategy.keeps(Tried::new(draft, magnitude, target, true), &mut self.drafter);
                continue;
            }
            self.credit = MOST_CREDIT.min(self.credit + 1);
            let value = self.arithmetic.value(draft.layout);
            let magnitude = value.map_or(0, i64::unsigned_abs);
            memory.store(fingerprint, magnitude);
            let tried = Tried::new(draft, magnitude, target, recalled.is_some());
            let kept = Some(self.strategy.keeps(tried, &mut self.drafter));
            return Made { draft, value, away: tried.away(), kept };
        }
    }

    /// Makes an attempt whose value no strategy is waiting for.
    fn make_unheeded(&self, draft: Draft) -> Made {
        let value = self.arithmetic.value(draft.layout);
        let magnitude = value.map_or(0, i64::unsigned_abs);
        let away = Tried::new(draft, magnitude, self.drafter.round().target, false).away();
        Made { draft, value, away, kept: None }
    }

    /// Spells out an attempt for the judge.
    pub(super) fn spell(&self, made: &Made) -> Attempt {
        let layout = made.draft.layout;
        assert!(self.drafter.allows(layout), "the strategy proposed a draft from another search");
        layout.attempt(&self.drafter.round().tiles)
    }
}

/// A strategy that can be copied along with its search.
trait Entrant: Strategy {
    fn copy(&self) -> Box<dyn Entrant>;
}

impl<S: Strategy + Clone + 'static> Entrant for S {
    fn copy(&self) -> Box<dyn Entrant> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Entrant> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl fmt::Debug for dyn Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Strategy")
    }
}
