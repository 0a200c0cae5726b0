//! The scrolling sample: every so many attempts, and those that must not be missed.

use std::collections::VecDeque;

use crate::search::strategy::{RECALLED, Record};
use crate::search::{Search, StrategyKind};

/// The most rows that are kept for being stepped to, or stopped at.
const MOST_PINNED: usize = 1_000;

/// The most regular rows that are saved from a strategy's forgetting them.
const MOST_SAVED: usize = 1 << 11;

/// How many of its latest attempts `search` can give again.
pub(super) fn memory_of(search: &Search) -> u64 {
    if search.strategy() == Some(StrategyKind::Blind) { u64::MAX } else { RECALLED }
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
    pub(super) fn of(search: &Search, n: u64) -> Option<Self> {
        let record = search.recall(n)?;
        let value = record.attempt.value();
        let target = search.survey().round().target;
        let away = value.filter(|&value| value != 0).map(|it| target.away(it.unsigned_abs()));
        Some(Self { n, record, value, away })
    }
}

/// A row that shows whatever the rate.
#[derive(Clone, Copy, Debug)]
struct Pinned {
    row: Row,
    /// A hit is never dropped to make room.
    is_hit: bool,
}

/// The regular rows are asked of the search when they are wanted, so most take no memory.
#[derive(Clone, Debug)]
pub(super) struct Sample {
    /// One attempt in this many is a regular row, or none for 0.
    rate: u64,
    /// The regular rows up to this attempt are gone. A blind search forgets none.
    forgotten: u64,
    /// The latest regular rows, if they are so far apart that the search recalls few of them.
    saved: VecDeque<Row>,
    /// In order.
    pinned: Vec<Pinned>,
    /// The numbers of the pinned rows that are not regular ones too.
    irregular: Vec<u64>,
}

impl Sample {
    pub fn new(rate: u64) -> Self {
        Self {
            rate,
            forgotten: 0,
            saved: VecDeque::new(),
            pinned: Vec::new(),
            irregular: Vec::new(),
        }
    }

    pub fn set_rate(&mut self, rate: u64, search: &Search) {
        self.rate = rate;
        self.saved.clear();
        self.catch_up(search);
    }

    /// Takes in the latest attempts. It must be called before the search forgets any of them.
    pub fn catch_up(&mut self, search: &Search) {
        let attempts = search.totals().attempts;
        self.forgotten = attempts.saturating_sub(memory_of(search));
        if self.rate > memory_of(search) / MOST_SAVED as u64 {
            let done = self.saved.back().map_or(self.forgotten, |row| row.n);
            let numbers = (done / self.rate + 1..=attempts / self.rate).map(|row| row * self.rate);
            self.saved.extend(numbers.filter_map(|n| Row::of(search, n)));
            self.saved.drain(..self.saved.len().saturating_sub(MOST_SAVED));
        }
        if let Some(oldest) = self.saved.front() {
            self.forgotten = self.forgotten.min(oldest.n - 1);
        }
        let numbers = self.pinned.iter().map(|pinned| pinned.row.n);
        self.irregular =
            numbers.filter(|&n| n <= self.forgotten || !n.is_multiple_of(self.rate)).collect();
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
        self.catch_up(search);
    }

    /// How many rows have a number of `n` or less.
    pub fn rows_up_to(&self, n: u64) -> u64 {
        let regular = |n: u64| n.checked_div(self.rate).unwrap_or(0);
        regular(n).saturating_sub(regular(self.forgotten))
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
        let mut kept = self.pinned.iter().map(|pinned| &pinned.row).chain(&self.saved);
        Row::of(search, low).or_else(|| kept.find(|row| row.n == low).copied())
    }
}
