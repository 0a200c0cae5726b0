//! Which values each hand of tiles can make.
//!
//! Small hands have tables of all their values. A larger hand's last step joins a smaller side,
//! which has a table, to a larger one; so it is worked backwards from the values wanted, and its
//! own table, ten times the size of the one before, is never built.

use std::borrow::Cow;

use super::table::{Tabled, combine};
use super::window::{Role, Window};
use crate::game::{Hand, Hands, size_of_hand};
use crate::game::{Op, Tiles};

/// A last step: `left` and `right` are each a hand and a value that uses all of it.
#[derive(Clone, Copy)]
pub(super) struct Join<N> {
    pub left: (Hand, N),
    pub op: Op,
    pub right: (Hand, N),
    pub result: N,
}

pub(super) struct Reach<N> {
    pub tiles: Tiles,
    pub hands: Hands,
    /// By hand. Those of up to `tabled` tiles are filled.
    tables: Vec<Box<[N]>>,
    tabled: usize,
    /// By hand: above all its values.
    ceilings: Vec<N>,
    scratch: Vec<N>,
}

impl<N: Tabled> Reach<N> {
    pub fn new(tiles: Tiles) -> Self {
        let hands = Hands::of(&tiles);
        let mut tables = vec![Box::default(); usize::from(hands.all) + 1];
        for (place, &tile) in tiles.iter().enumerate() {
            tables[1 << place] = Box::from([N::of(tile)]);
        }
        let ceilings = (0..=hands.all).map(|hand| N::of(tiles.subset(hand).ceiling())).collect();
        Self { tiles, hands, tables, tabled: 1, ceilings, scratch: Vec::new() }
    }

    /// Builds the tables that make a few questions about hands of `size` quickest.
    pub fn prepare_for(&mut self, size: usize) {
        self.tabulate([1, 1, 1, 1, 2, 3, 4, 5, 5, 5][size]);
    }

    /// Builds the tables of all hands of up to `size` tiles.
    pub fn tabulate(&mut self, size: usize) {
        while self.tabled < size {
            self.tabled += 1;
            for hand in self.hands.of_size(self.tabled) {
                let table = |hand: Hand| &self.tables[usize::from(hand)][..];
                let pairs = self.hands.splits(hand).map(|(few, many)| (table(few), table(many)));
                combine(pairs, &mut self.scratch);
                self.tables[usize::from(hand)] = self.scratch[..].into();
            }
        }
    }

    /// The values in `window` that use all of `hand`, sorted.
    #[inline(always)]
    pub fn within(&self, hand: Hand, window: Window<N>) -> Cow<'_, [N]> {
        if size_of_hand(hand) <= self.tabled {
            Cow::Borrowed(window.of(&self.tables[usize::from(hand)]))
        } else if window.low >= self.ceilings[usize::from(hand)] {
            Cow::Borrowed(&[])
        } else {
            Cow::Owned(self.work_backwards(hand, window))
        }
    }

    #[inline(never)]
    fn work_backwards(&self, hand: Hand, window: Window<N>) -> Vec<N> {
        let mut values = Vec::new();
        self.joins(hand, window, |join| values.push(join.result));
        if values.len() > 1 {
            values.sort_unstable();
            values.dedup();
        }
        values
    }

    /// Every last step of `hand` that lands in `window`.
    pub fn joins(&self, hand: Hand, window: Window<N>, mut each: impl FnMut(Join<N>)) {
        for (few, many) in self.hands.splits(hand) {
            debug_assert!(size_of_hand(few) <= self.tabled);
            for &known in &self.tables[usize::from(few)] {
                Role::each(
                    #[inline(always)]
                    |role| {
                        let Some(operands) = window.operands(known, role) else { return };
                        for &other in self.within(many, operands).iter() {
                            let result = role.step(known, other).filter(|&it| window.contains(it));
                            if let Some(result) = result {
                                let (left, right) = role.order((few, known), (many, other));
                                each(Join { left, op: role.op, right, result });
                            }
                        }
                    },
                );
            }
        }
    }
}
