//! The parts of a round's hits, each worked out once and then known by its number.
//!
//! A tiny target has hundreds of thousands of different hits, which share a few thousand parts.
//! Weighing the round meets every step of every hit, so a hit's working can then be looked up step
//! by step, and need not be built again.

use rustc_hash::FxHashMap;

use super::space::Accounts;
use crate::game::{Op, Working};
use crate::notation::{Attempt, Signed, Symbol};

/// The number of a part. Equal parts have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PartId(u32);

#[derive(Clone, Debug, Default)]
pub(super) struct Parts {
    by_number: Vec<Signed>,
    numbers: FxHashMap<Signed, PartId>,
    tiles: FxHashMap<u64, PartId>,
    steps: FxHashMap<(PartId, Op, PartId), PartId>,
}

impl Parts {
    /// The part that is the whole of `attempt`, if each of its steps has been met.
    pub fn find(&self, attempt: &Attempt) -> Option<PartId> {
        let step = |a: Option<_>, op, b: Option<_>| self.steps.get(&(a?, op, b?));
        let whole = attempt.evaluate(
            |tile| self.tiles.get(&tile).copied(),
            |a, op, b| step(a, op, b).map(|&part| Some(part)).ok_or(()),
        );
        whole.ok().flatten()
    }

    /// The legal working for its magnitude, unless that is 0.
    pub fn working(&self, part: PartId) -> Option<Working> {
        self.get(part).clone().magnitude()
    }

    fn get(&self, PartId(number): PartId) -> &Signed {
        &self.by_number[number as usize]
    }

    fn number(&mut self, signed: Signed) -> PartId {
        *self.numbers.entry(signed).or_insert_with_key(|signed| {
            self.by_number.push(signed.clone());
            PartId(self.by_number.len() as u32 - 1)
        })
    }
}

impl Accounts for Parts {
    type Account = PartId;

    fn of_tile(&mut self, tile: u64) -> PartId {
        let part = self.number(Signed::tile(tile));
        *self.tiles.entry(tile).or_insert(part)
    }

    fn join(&mut self, first: PartId, symbol: Symbol, last: PartId) -> PartId {
        let step = (first, symbol.op(), last);
        self.steps.get(&step).copied().unwrap_or_else(|| {
            let joined = self.get(first).join(symbol.op(), self.get(last));
            let part = self.number(joined.expect("only exact divisions are traced"));
            *self.steps.entry(step).or_insert(part)
        })
    }
}
