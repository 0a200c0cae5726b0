//! The numbers that a working may still use.

use super::Breach;
use crate::game::{Tiles, Value, Working};

/// Steps through every way of settling a working's doubts, one way for each replay.
#[derive(Default)]
pub(super) struct Choices {
    /// The option taken at each doubt so far, and how many there were.
    made: Vec<(usize, usize)>,
    next: usize,
}

impl Choices {
    pub fn choose(&mut self, options: usize) -> usize {
        if options < 2 {
            return 0;
        } else if self.next == self.made.len() {
            self.made.push((0, options));
        }
        self.next += 1;
        self.made[self.next - 1].0
    }

    /// Moves on to a way not yet tried, if there is one.
    pub fn another(&mut self) -> bool {
        self.next = 0;
        while self.made.pop_if(|(taken, options)| *taken + 1 == *options).is_some() {}
        self.made.last_mut().map(|(taken, _)| *taken += 1).is_some()
    }
}

/// Tiles and earlier results, each with the working behind it.
pub(super) struct Pool<'a> {
    tiles: &'a Tiles,
    free: Vec<Working>,
    /// Every result that was ever put in.
    results: Vec<Value>,
}

impl<'a> Pool<'a> {
    pub fn of(tiles: &'a Tiles) -> Self {
        Self {
            tiles,
            free: tiles.iter().copied().map(Working::tile).collect(),
            results: Vec::new(),
        }
    }

    pub fn put(&mut self, result: Working) {
        self.results.push(result.value());
        self.free.push(result);
    }

    pub fn has(&self, number: Value) -> bool {
        self.free.iter().any(|free| free.value() == number)
    }

    /// Takes out a tile or a result that is `number`. The first choice is the latest result.
    pub fn take(&mut self, number: Value, choices: &mut Choices) -> Result<Working, Breach> {
        let is_option = |&at: &usize| {
            self.free[at].value() == number && !self.free[at + 1..].contains(&self.free[at])
        };
        let mut options = (0..self.free.len()).rev().filter(is_option);
        match options.nth(choices.choose(options.clone().count())) {
            Some(at) => Ok(self.free.remove(at)),
            None if self.results.contains(&number) => Err(Breach::UsedTwice(number)),
            None => {
                Err(match self.tiles.iter().filter(|&&tile| Value::of(tile) == number).count() {
                    0 => Breach::NoSuchNumber(number.to_string()),
                    copies => {
                        Breach::TooFewTiles { tile: number.whole().unwrap_or_default(), copies }
                    }
                })
            }
        }
    }
}
