//! The scrolling sample: every so many attempts, and those that must not be missed.

use std::collections::VecDeque;

use super::pacing::{round_above, round_below};
use crate::search::strategy::{HISTORY, Record};
use crate::search::{Search, USUAL_SAMPLE, Valued};

/// A sample that thins by itself passes no more than about this many rows in a second.
const ROWS_A_SECOND: f64 = 10.0;

/// It also stays this many times finer than the attempts so far. So a run that is over in its
/// first frame has as full a sample as one that was watched from the start.
const ROWS_SO_FAR: f64 = 15.0;

/// The most rows that are stored, of each kind.
const MOST_STORED: usize = 1 << 11;

/// How many of its latest attempts `search` can give again.
pub(super) fn history_of(search: &Search) -> u64 {
    if search.spec().is_blind() { u64::MAX } else { HISTORY }
}

/// An attempt, as the sample shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// Its number in the search, from 1.
    pub n: u64,
    /// The attempt, what a strategy made it from, and whether it was kept.
    pub record: Record,
    /// What it comes to, unless it is void.
    pub value: Option<i64>,
    /// How far it is from the target, unless it is void or 0.
    pub away: Option<u64>,
}

impl Row {
    fn of(search: &Search, n: u64) -> Option<Self> {
        let record = search.recall(n)?;
        let Valued { value, away, .. } = Valued::of(record.attempt, search.survey().round().target);
        Some(Self { n, record, value, away })
    }
}

/// The rows to scroll through. At a rate that the watcher has chosen, they are the multiples of it,
/// and are asked of the search when they are wanted. Otherwise they are stored as they pass.
#[derive(Debug)]
pub(super) struct Sample {
    chosen: Option<u64>,
    /// The rate while none is chosen, and the rows that it has given.
    thinned_rate: u64,
    thinned: VecDeque<Row>,
    /// The attempts that have been considered for those rows.
    seen: u64,
    /// The multiples of the chosen rate up to this attempt are gone. A blind search forgets none.
    forgotten: u64,
    /// The latest multiples, if they are so far apart that the search's history holds few of them.
    saved: VecDeque<Row>,
    /// The rows that show at any rate: the hits, and those that were stepped to or stopped at.
    hits: Vec<Row>,
    pinned: VecDeque<Row>,
    /// The numbers of all the rows that are not multiples of a chosen rate, in order.
    irregular: Vec<u64>,
}

impl Sample {
    pub fn new(chosen: Option<u64>) -> Self {
        Self {
            chosen,
            thinned_rate: USUAL_SAMPLE,
            thinned: VecDeque::new(),
            seen: 0,
            forgotten: 0,
            saved: VecDeque::new(),
            hits: Vec::new(),
            pinned: VecDeque::new(),
            irregular: Vec::new(),
        }
    }

    pub fn chosen(&self) -> Option<u64> {
        self.chosen
    }

    /// One attempt in this many is now being shown, or none for 0.
    pub fn rate(&self) -> u64 {
        self.chosen.unwrap_or(self.thinned_rate)
    }

    pub fn choose(&mut self, rate: Option<u64>, search: &Search) {
        self.chosen = rate;
        self.saved.clear();
        self.save_multiples(search);
        self.list_irregular();
    }

    /// Takes in the latest attempts, which are being made at `speed` a second if that is known. It
    /// must be called before the search forgets any of them.
    pub fn catch_up(&mut self, search: &Search, speed: Option<f64>) {
        let (attempts, seen) = (search.totals().attempts, self.seen);
        let readable = speed.and_then(|speed| round_above(speed / ROWS_A_SECOND));
        let mut has_new_rows = false;
        while self.seen < attempts {
            let full = round_below(self.seen as f64 / ROWS_SO_FAR).unwrap_or(0);
            self.thinned_rate = full.min(readable.unwrap_or(u64::MAX)).max(USUAL_SAMPLE);
            let next = (self.seen / self.thinned_rate + 1).saturating_mul(self.thinned_rate);
            self.seen = next.min(attempts);
            if next <= attempts {
                store(&mut self.thinned, Row::of(search, next));
                has_new_rows = true;
            }
        }
        self.save_multiples(search);
        if has_new_rows || self.forgotten > 0 && seen < attempts {
            self.list_irregular();
        }
    }

    /// Keeps the search's latest attempt in the sample, at any rate.
    pub fn pin_latest(&mut self, search: &Search, is_hit: bool) {
        let row = Row::of(search, search.totals().attempts);
        if is_hit {
            self.hits.extend(row)
        } else {
            store(&mut self.pinned, row)
        }
        self.list_irregular();
    }

    fn save_multiples(&mut self, search: &Search) {
        let (attempts, rate) = (search.totals().attempts, self.chosen.unwrap_or(0));
        self.forgotten = attempts.saturating_sub(history_of(search));
        if rate > history_of(search) / MOST_STORED as u64 {
            let done = self.saved.back().map_or(self.forgotten, |row| row.n);
            for multiple in done / rate + 1..=attempts / rate {
                store(&mut self.saved, Row::of(search, multiple * rate));
            }
        }
        if let Some(oldest) = self.saved.front() {
            self.forgotten = self.forgotten.min(oldest.n - 1);
        }
    }

    fn list_irregular(&mut self) {
        let thinned = self.thinned.iter().take_while(|_| self.chosen.is_none());
        let numbers = thinned.chain(&self.hits).chain(&self.pinned).map(|row| row.n);
        let is_regular = |n: u64| n > self.forgotten && n.is_multiple_of(self.chosen.unwrap_or(0));
        self.irregular = numbers.filter(|&n| !is_regular(n)).collect();
        self.irregular.sort();
        self.irregular.dedup();
    }

    /// How many rows have a number of `n` or less.
    pub fn rows_up_to(&self, n: u64) -> u64 {
        let multiples = |n: u64| n.checked_div(self.chosen.unwrap_or(0)).unwrap_or(0);
        multiples(n).saturating_sub(multiples(self.forgotten))
            + self.irregular.partition_point(|&it| it <= n) as u64
    }

    /// The row that has `index` rows before it.
    pub fn row(&self, search: &Search, index: u64) -> Option<Row> {
        let (mut low, mut high) = (1, search.totals().attempts);
        if index >= self.rows_up_to(high) {
            return None;
        }
        while low < high {
            let middle = low.midpoint(high);
            if self.rows_up_to(middle) > index {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        let stored = [&self.pinned, &self.thinned, &self.saved].into_iter().flatten();
        Row::of(search, low).or_else(|| stored.chain(&self.hits).find(|it| it.n == low).copied())
    }
}

/// Adds a row to `rows`, and drops the oldest if they are full.
fn store(rows: &mut VecDeque<Row>, row: Option<Row>) {
    rows.extend(row);
    rows.drain(..rows.len().saturating_sub(MOST_STORED));
}
