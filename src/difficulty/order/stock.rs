//! Every round that meets an order and has not been dealt.

use rustc_hash::FxHashMap;

use super::pool::SetKey;
use crate::difficulty::Rating;
use crate::flags::Flags;
use crate::game::{Target, Targets};

/// A round, as its set's place times the number of targets, plus its target's place.
pub(super) type Slot = usize;

pub(super) struct Stock {
    sets: Vec<SetKey>,
    targets: Targets,
    /// The place of each set that has ever had a round in stock.
    places: FxHashMap<SetKey, usize>,
    /// By slot.
    in_stock: Flags,
    left: usize,
    /// By slot. Empty if the stocktake did not rate.
    ratings: Vec<Option<Rating>>,
}

impl Stock {
    pub fn empty(sets: Vec<SetKey>, targets: Targets) -> Self {
        Self {
            in_stock: Flags::new(sets.len() * targets.count()),
            sets,
            targets,
            places: FxHashMap::default(),
            left: 0,
            ratings: Vec::new(),
        }
    }

    /// Stocks the chosen targets of the set at `place`, and says how many they are.
    pub fn add(&mut self, place: usize, chosen: &[bool], ratings: &[Option<Rating>]) -> usize {
        let (first, before) = (place * self.targets.count(), self.left);
        for at in (0..chosen.len()).filter(|&at| chosen[at]) {
            self.in_stock.raise(first + at);
            self.left += 1;
        }
        if self.left > before {
            self.places.insert(self.sets[place], place);
        }
        if !ratings.is_empty() {
            self.ratings.resize(self.slots(), None);
            self.ratings[first..first + ratings.len()].copy_from_slice(ratings);
        }
        self.left - before
    }

    pub fn sets(&self) -> &[SetKey] {
        &self.sets
    }

    /// How many rounds could be drawn, in stock or not.
    pub fn slots(&self) -> usize {
        self.sets.len() * self.targets.count()
    }

    /// How many rounds are in stock.
    pub fn left(&self) -> usize {
        self.left
    }

    /// `None` means that the round was never in stock.
    pub fn slot(&self, set: SetKey, target: Target) -> Option<Slot> {
        Some(self.places.get(&set)? * self.targets.count() + self.targets.place(target)?)
    }

    pub fn round(&self, slot: Slot) -> (SetKey, Target) {
        let target = self.targets.range().start() + (slot % self.targets.count()) as u64;
        (self.sets[slot / self.targets.count()], Target::new(target).expect("it is a target"))
    }

    /// The round's rating, in a stock that [is rated](Self::is_rated).
    pub fn rating(&self, slot: Slot) -> Option<Rating> {
        self.ratings[slot]
    }

    pub fn is_rated(&self) -> bool {
        !self.ratings.is_empty()
    }

    #[inline]
    pub fn has(&self, slot: Slot) -> bool {
        self.in_stock.is_raised(slot)
    }

    /// The rounds in stock, in order.
    pub fn iter(&self) -> impl Iterator<Item = Slot> {
        self.in_stock.raised()
    }

    /// Takes a round out of stock, and says whether it was there.
    pub fn take(&mut self, slot: Slot) -> bool {
        let was_there = self.in_stock.lower(slot);
        self.left -= usize::from(was_there);
        was_there
    }
}
