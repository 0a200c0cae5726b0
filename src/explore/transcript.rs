//! The sample and the events in one stream, for a front end that prints and cannot scroll back.

use super::Exploration;
use super::sample::history_of;
use crate::notation::Attempt;
use crate::search::{Event, USUAL_SAMPLE};

/// A thinning sample shows this many rows at each rate, and then thins by as much.
const THINNING: u64 = 10;

/// The next thing to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item<'a> {
    /// An attempt of the sample, and its number.
    Sampled(u64, Attempt),
    /// News from the search.
    Event(&'a Event),
}

/// Puts sampled attempts in their places among the events.
#[derive(Clone, Debug)]
pub struct Transcript {
    /// The number of the next attempt to show, until there are no more.
    next: Option<u64>,
    rate: u64,
    /// How many more are shown before the sample thins, if it ever does.
    until_thinning: Option<u64>,
}

impl Transcript {
    /// With no `rate` chosen, it starts as the Beeb did and thins tenfold after every ten rows.
    pub fn new(rate: Option<u64>) -> Self {
        let until_thinning = rate.is_none().then_some(THINNING);
        let rate = rate.unwrap_or(USUAL_SAMPLE);
        Self { next: Some(rate).filter(|&rate| rate > 0), rate, until_thinning }
    }

    /// The greatest budget that gives no more than about `rows` items, all of which the search
    /// can still recall.
    pub fn budget_for(&self, rows: u64, exploration: &Exploration) -> u64 {
        match (self.next, self.until_thinning) {
            (None, _) => u64::MAX,
            (_, Some(_)) => history_of(exploration.search()),
            (_, None) => history_of(exploration.search()).min(self.rate.saturating_mul(rows)),
        }
    }

    /// Gives `each` the items of the work that `exploration` has just done, with its `events`.
    pub fn read(
        &mut self,
        exploration: &Exploration,
        events: &[Event],
        mut each: impl FnMut(Item<'_>),
    ) {
        for event in events {
            self.sample_up_to(event.finding().n, exploration, &mut each);
            each(Item::Event(event));
        }
        self.sample_up_to(exploration.search().totals().attempts, exploration, &mut each);
    }

    fn sample_up_to(&mut self, last: u64, from: &Exploration, each: &mut impl FnMut(Item<'_>)) {
        while let Some(first) = self.next.filter(|&next| next <= last) {
            let stride = self.rate;
            let rows = ((last - first) / stride + 1).min(self.until_thinning.unwrap_or(u64::MAX));
            for (row, attempt) in (0..rows).zip(from.search().sample(first, stride)) {
                each(Item::Sampled(first + row * stride, attempt));
            }
            self.until_thinning = self.until_thinning.map(|left| left - rows);
            if self.until_thinning == Some(0) {
                (self.rate, self.until_thinning) =
                    (stride.saturating_mul(THINNING), Some(THINNING));
            }
            self.next = ((first + (rows - 1) * stride) / self.rate + 1).checked_mul(self.rate);
        }
    }
}
