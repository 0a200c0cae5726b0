//! Scanning a block of attempts for the few that the judge must see.

use std::ops::{AddAssign, ControlFlow};

use super::draw::{Draw, words_from};
use super::judge::Judge;
use super::kernel::Near;
use crate::game::Seed;

/// Within this distance of the target, a new closest rings the bell and a landing is recorded.
pub const NEAR: u64 = 10;

/// Counts over all the attempts made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// How many there were.
    pub attempts: u64,
    /// How many were negative.
    pub negative: u64,
    /// How many were void.
    pub void: u64,
    /// How many hit, whether or not the solution was new.
    pub hits: u64,
    /// How many landed on each number from [`NEAR`] below the target to as far above. All 0 unless
    /// the search was [asked to record them](super::Search::recording_landings).
    pub landings: [u64; 2 * NEAR as usize + 1],
}

impl AddAssign for Totals {
    fn add_assign(&mut self, more: Self) {
        self.attempts += more.attempts;
        self.negative += more.negative;
        self.void += more.void;
        self.hits += more.hits;
        self.landings.iter_mut().zip(more.landings).for_each(|(landings, more)| *landings += more);
    }
}

/// What one block of attempts held.
pub(super) struct Scan {
    pub totals: Totals,
    /// The attempts that may be news, in order.
    pub candidates: Vec<Near>,
}

impl Scan {
    /// Makes the `count` attempts after the first `done`. The judge is only read, so blocks can be
    /// scanned side by side: its standard only rises, so none misses what it would want.
    pub fn of(judge: &Judge, seed: Seed, done: u64, count: u64, landings: bool) -> Self {
        let target = judge.survey().round().target.get();
        let wanted = judge.radius();
        let radius = if landings { wanted.max(NEAR) } else { wanted };
        let mut totals = Totals { attempts: count, ..Totals::default() };
        let mut candidates = Vec::new();
        // Looking an attempt up misses the cache. Many in a row overlap their waits.
        let mut waiting = Vec::new();
        let mut sift = |waiting: &mut Vec<Near>| {
            candidates
                .extend(waiting.drain(..).filter(|near| !judge.has_seen(Draw::of(near.word))));
        };
        let near = |near: Near| {
            let magnitude = near.value.unsigned_abs();
            let away = magnitude.abs_diff(target);
            totals.hits += u64::from(away == 0);
            if landings && away <= NEAR {
                totals.landings[(magnitude + NEAR - target) as usize] += 1;
            }
            if away <= wanted {
                waiting.push(near);
            }
            if waiting.len() == 256 {
                sift(&mut waiting);
            }
            ControlFlow::Continue(())
        };
        let counts = judge.survey().kernel().sweep(
            words_from(seed, done + 1),
            count,
            (target, radius),
            near,
        );
        sift(&mut waiting);
        (totals.negative, totals.void) = (counts.negative, counts.void);
        Self { totals, candidates }
    }
}
