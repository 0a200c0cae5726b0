//! `anneal`: climb, but sometimes keep a worse attempt, less often as it cools.
//!
//! A step back can lead over a dip to a higher hill. When it has cooled, it starts afresh, hot.

use super::{Draft, Drafter, Strategy, Tried};

/// It cools by one stage after this many drafts.
const STAGE: u32 = 50;
/// The stages that it cools through.
const HOTTEST: u32 = 4;
const COLDEST: u32 = 9;
/// Added to both distances, so that 1 away and 4 away count as much alike, and not as 1 to 4.
const SLACK: u64 = 100;

#[derive(Clone, Default)]
pub(super) struct Anneal {
    current: Option<Tried>,
    /// Since the fresh start.
    drafts: u32,
}

impl Anneal {
    fn coldness(&self) -> u32 {
        HOTTEST + self.drafts / STAGE
    }
}

impl Strategy for Anneal {
    fn propose(&mut self, drafter: &mut Drafter) -> Draft {
        self.drafts += 1;
        if self.coldness() > COLDEST {
            *self = Self::default();
        }
        match self.current {
            Some(current) => drafter.vary(current),
            None => drafter.fresh(),
        }
    }

    fn keeps(&mut self, tried: Tried, drafter: &mut Drafter) -> bool {
        let old = self.current.map_or(u64::MAX, |current| current.away()).saturating_add(SLACK);
        let new = tried.away().saturating_add(SLACK);
        // A worse attempt is kept with the chance (old / new) ^ coldness.
        let is_kept = new <= old || (0..self.coldness()).all(|_| drafter.chance(old, new));
        if is_kept {
            self.current = Some(tried);
        }
        is_kept
    }
}
