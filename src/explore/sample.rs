//! The scrolling sample: every so many attempts, and those that must not be missed.

use crate::notation::Attempt;
use crate::search::Search;

/// The most rows that are kept for being stepped to, or stopped at.
const MOST_PINNED: usize = 1_000;

/// An attempt, as the sample shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// Its number in the search, from 1.
    pub n: u64,
    /// The attempt.
    pub attempt: Attempt,
    /// What it comes to, unless it is void.
    pub value: Option<i64>,
    /// How far it is from the target, unless it is void or 0.
    pub away: Option<u64>,
}

impl Row {
    pub(super) fn of(search: &Search, n: u64) -> Option<Self> {
        let attempt = search.sample(n, 1).next()?;
        let value = attempt.value();
        let target = search.survey().round().target;
        let away = value.filter(|&value| value != 0).map(|it| target.away(it.unsigned_abs()));
        Some(Self { n, attempt, value, away })
    }
}

/// A row that shows whatever the rate.
#[derive(Clone, Copy, Debug)]
struct Pinned {
    row: Row,
    /// A hit is never dropped to make room.
    is_hit: bool,
}

/// The regular rows are asked of the search when they are wanted, so they take no memory.
#[derive(Clone, Debug)]
pub(super) struct Sample {
    /// One attempt in this many is a regular row, or none for 0.
    rate: u64,
    /// In order.
    pinned: Vec<Pinned>,
    /// The numbers of the pinned rows that are not regular ones too.
    irregular: Vec<u64>,
}

impl Sample {
    pub fn new(rate: u64) -> Self {
        Self { rate, pinned: Vec::new(), irregular: Vec::new() }
    }

    pub fn set_rate(&mut self, rate: u64) {
        self.rate = rate;
        let numbers = self.pinned.iter().map(|pinned| pinned.row.n);
        self.irregular = numbers.filter(|n| !n.is_multiple_of(rate)).collect();
    }

    /// Keeps the search's latest attempt in the sample.
    pub fn pin_latest(&mut self, search: &Search, is_hit: bool) {
        let n = search.totals().attempts;
        if self.pinned.last().is_some_and(|last| last.row.n == n) {
            return;
        }
        self.pinned.extend(Row::of(search, n).map(|row| Pinned { row, is_hit }));
        if self.pinned.len() > MOST_PINNED
            && let Some(oldest) = self.pinned.iter().position(|pinned| !pinned.is_hit)
        {
            self.pinned.remove(oldest);
        }
        self.set_rate(self.rate);
    }

    /// How many rows have a number of `n` or less.
    pub fn rows_up_to(&self, n: u64) -> u64 {
        n.checked_div(self.rate).unwrap_or(0) + self.irregular.partition_point(|&it| it <= n) as u64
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
        match self.pinned.binary_search_by_key(&low, |pinned| pinned.row.n) {
            Ok(at) => Some(self.pinned[at].row),
            Err(_) => Row::of(search, low),
        }
    }
}
