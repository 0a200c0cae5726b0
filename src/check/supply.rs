//! The numbers that a working may use: its tiles, and the results of its steps so far.
//!
//! Nothing leaves the supply. A step that feeds nothing costs no tiles, and which steps those are
//! is not known until the end. So each result remembers its tiles, and no step may use one twice.

use std::ops::Range;

use super::choices::Choices;
use super::{Breach, Fault};
use crate::game::{Tiles, Value, Working};

/// A bit for each place in the set of tiles.
type Places = u16;
const _: () = assert!(Tiles::MAX <= Places::BITS as usize);

struct Entry {
    working: Working,
    places: Places,
    /// How many written steps went into it. A tile has none.
    steps: usize,
    /// Whether any step has used it.
    is_used: bool,
}

pub(super) struct Supply<'a> {
    tiles: &'a Tiles,
    /// The tiles, and then the results.
    entries: Vec<Entry>,
    /// The tiles that the step in hand has used, and the earlier steps.
    places: Places,
    steps: usize,
    /// What was used again, with the fault that this is if both uses feed one step.
    reused: Vec<(Places, Fault)>,
}

impl<'a> Supply<'a> {
    pub fn of(tiles: &'a Tiles) -> Self {
        let entry = |(place, &tile): (usize, &u64)| Entry {
            working: Working::tile(tile),
            places: 1 << place,
            steps: 0,
            is_used: false,
        };
        let mut entries = Vec::with_capacity(2 * tiles.len());
        entries.extend(tiles.iter().enumerate().map(entry));
        Self { tiles, entries, places: 0, steps: 0, reused: Vec::new() }
    }

    /// Ends the step in hand with its result.
    pub fn put(&mut self, working: Working) {
        let (places, steps) = (std::mem::take(&mut self.places), std::mem::take(&mut self.steps));
        self.entries.push(Entry { working, places, steps: steps + 1, is_used: false });
    }

    /// Whether some step that has ended does not feed the step in hand.
    pub fn has_spare_step(&self) -> bool {
        self.tiles.len() + self.steps < self.entries.len()
    }

    /// Whether an earlier step made `number`.
    pub fn has_result(&self, number: Value) -> bool {
        self.entries[self.tiles.len()..].iter().any(|entry| entry.working.value() == number)
    }

    /// Whether the step in hand can use `number`.
    pub fn has(&self, number: Value) -> bool {
        (0..self.entries.len()).any(|at| self.fits(at, number))
    }

    /// Uses a tile or a result that is `number`, which is written at `span`.
    pub fn take(
        &mut self,
        number: Value,
        span: &Range<usize>,
        choices: &mut Choices,
    ) -> Result<Working, Fault> {
        let at = self.choose(number, choices).ok_or_else(|| self.why_not(number, span))?;
        if self.entries[at].is_used {
            let fault = self.used_again(&self.entries[at]).at(span.clone());
            self.reused.push((self.entries[at].places, fault));
        }
        let entry = &mut self.entries[at];
        entry.is_used = true;
        self.places |= entry.places;
        self.steps += entry.steps;
        Ok(entry.working.clone())
    }

    /// One of the entries that `number` could be. Those not yet used come first, latest first, so
    /// that a working with no false start is read rightly at the first try.
    fn choose(&self, number: Value, choices: &mut Choices) -> Option<usize> {
        let mut fitting = (0..self.entries.len()).rev().filter(|&at| self.fits(at, number));
        let latest = fitting.next()?;
        if fitting.clone().next().is_none() {
            return Some(latest);
        }
        // Of equal tiles that no step has used, one is as good as another.
        let has_unused_twin = |at: usize| {
            self.tiles.get(at + 1).is_some_and(|&next| next == self.tiles[at])
                && !self.entries[at + 1].is_used
        };
        let mut options = Vec::from_iter([latest].into_iter().chain(fitting));
        options.retain(|&at| self.entries[at].is_used || !has_unused_twin(at));
        options.sort_by_key(|&at| self.entries[at].is_used);
        Some(options[choices.choose(options.len())])
    }

    fn fits(&self, at: usize, number: Value) -> bool {
        self.entries[at].working.value() == number && self.entries[at].places & self.places == 0
    }

    fn why_not(&self, number: Value, span: &Range<usize>) -> Fault {
        let Some(entry) = self.entries.iter().rfind(|it| it.working.value() == number) else {
            return Breach::NoSuchNumber(number.to_string()).at(span.clone());
        };
        // In `5*9=45; 5+2=7; 45*7`, what is wrong is the second 5, and not the 7.
        let shared = entry.places & self.places;
        match self.reused.iter().rfind(|(places, _)| places & shared != 0) {
            Some((_, fault)) if !entry.is_used => fault.clone(),
            _ => self.used_again(entry).at(span.clone()),
        }
    }

    fn used_again(&self, entry: &Entry) -> Breach {
        if entry.steps > 0 {
            return Breach::UsedTwice(entry.working.value());
        }
        let tile = self.tiles[entry.places.trailing_zeros() as usize];
        Breach::TooFewTiles { tile, copies: self.tiles.iter().filter(|&&it| it == tile).count() }
    }
}
