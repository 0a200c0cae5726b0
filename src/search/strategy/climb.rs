//! `climb`: first-choice hill climbing, with sideways moves, a tabu rule and random restarts.
//!
//! It tries a random neighbour, and moves there unless that is worse. A neighbour that is just as
//! near is often a rearrangement, from which other changes are possible.

use super::spec::{BuiltIn, Tunable};
use super::{Draft, Drafter, Strategy, Tried};

pub const CLIMB: BuiltIn = BuiltIn {
    name: "climb",
    summary: "changes one thing, and keeps it unless it is worse",
    is_random: true,
    parameters: &[PATIENCE, DRAWS],
    start: Some(|spec| {
        Box::new(Climb { patience: spec.get(PATIENCE), draws: spec.get(DRAWS), ..Climb::default() })
    }),
};

const PATIENCE: Tunable =
    Tunable::number("patience", 50, 1, 1_000_000, "changes without progress before a restart")
        .or_never();
const DRAWS: Tunable =
    Tunable::number("draws", 9, 1, 10_000, "a climb starts from the nearest of this many draws");

/// If this many starting points in a row are tabu, the mix has no hills left, and it only draws.
const ALL_TABU: u64 = 9;

#[derive(Default)]
struct Climb {
    patience: u64,
    draws: u64,
    current: Option<Tried>,
    /// Since the restart.
    drawn: u64,
    /// Since it last got nearer.
    failures: u64,
    has_run_out: bool,
}

impl Strategy for Climb {
    fn propose(&mut self, drafter: &mut Drafter) -> Draft {
        if self.failures == self.patience {
            (self.current, self.drawn, self.failures) = (None, 1, 0);
            return drafter.restart();
        }
        match self.current {
            Some(current) if self.drawn >= self.draws && !self.has_run_out => {
                self.failures += 1;
                drafter.vary(current)
            }
            current => {
                self.has_run_out |= current.is_none() && self.drawn >= ALL_TABU;
                self.drawn += 1;
                drafter.fresh()
            }
        }
    }

    fn keeps(&mut self, tried: Tried, _: &mut Drafter) -> bool {
        let away = self.current.map_or(u64::MAX, |current| current.away());
        let (is_nearer, is_worse) = (tried.away() < away, tried.away() > away);
        // It has been up this hill before, and found nothing at the top.
        let is_tabu = is_nearer && tried.is_recalled();
        if is_worse || is_tabu {
            return false;
        }
        if is_nearer {
            self.failures = 0;
        }
        self.current = Some(tried);
        true
    }
}
