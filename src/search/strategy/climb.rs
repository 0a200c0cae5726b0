//! `climb`: change one thing, keep it unless it is worse, and start afresh when stuck.
//!
//! It starts from the nearest of a few fresh draws. A change that is just as near is kept too: it
//! is often a rearrangement, from which other changes are possible.

use super::{Draft, Drafter, Strategy, Tried};

/// A climb starts from the nearest of this many fresh draws.
const DRAWS: u32 = 9;
/// It is stuck after this many changes in a row that get no nearer.
const PATIENCE: u32 = 50;

#[derive(Clone, Default)]
pub(super) struct Climb {
    current: Option<Tried>,
    draws: u32,
    failures: u32,
}

impl Strategy for Climb {
    fn propose(&mut self, drafter: &mut Drafter) -> Draft {
        if self.failures == PATIENCE {
            *self = Self::default();
        }
        match self.current {
            Some(current) if self.draws == DRAWS => {
                self.failures += 1;
                drafter.vary(current)
            }
            _ => {
                self.draws += 1;
                drafter.fresh()
            }
        }
    }

    fn keeps(&mut self, tried: Tried, _: &mut Drafter) -> bool {
        let away = self.current.map_or(u64::MAX, |current| current.away());
        if tried.away() > away {
            return false;
        }
        if tried.away() < away {
            // It has been up this hill before, and found nothing at the top.
            if tried.is_recalled() {
                return false;
            }
            self.failures = 0;
        }
        self.current = Some(tried);
        true
    }
}
