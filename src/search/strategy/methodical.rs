//! `methodical`: every attempt once, in a fixed order, shortest first.
//!
//! It counts through the symbols like a mileometer. When they have all been round, it takes the
//! next order of the tiles, and when those have, the next length. Then it starts again.

use super::spec::BuiltIn;
use super::{Draft, Drafter, Strategy, Tried};
use crate::notation::Symbol;

pub const METHODICAL: BuiltIn = BuiltIn {
    name: "methodical",
    summary: "takes every attempt once, shortest first",
    is_random: false,
    parameters: &[],
    start: Some(|_| Box::new(Methodical::default())),
};

#[derive(Clone, Debug, Default)]
pub struct Methodical {
    /// The orders of tiles that are still to come, with the current one last.
    orders: Vec<Vec<u64>>,
    /// The current symbols.
    symbols: Vec<Symbol>,
}

impl Strategy for Methodical {
    #[inline]
    fn propose(&mut self, drafter: &mut Drafter) -> Draft {
        if !self.turn_symbols(drafter) {
            self.next_order(drafter);
        }
        let tiles = &self.orders[self.orders.len() - 1];
        drafter.write(tiles, &self.symbols).expect("the lengths and symbols are the mix's")
    }

    fn keeps(&mut self, _: Tried, _: &mut Drafter) -> bool {
        false
    }

    fn learns(&self) -> bool {
        false
    }
}

impl Methodical {
    /// Moves the symbols on by one. False if that brings them back to the start.
    fn turn_symbols(&mut self, drafter: &Drafter) -> bool {
        for symbol in self.symbols.iter_mut().rev() {
            let later = &Symbol::ALL[*symbol as usize + 1..];
            if let Some(&next) = later.iter().find(|&&it| drafter.has_symbol(it)) {
                *symbol = next;
                return true;
            }
            *symbol = first_symbol(drafter);
        }
        false
    }

    fn next_order(&mut self, drafter: &Drafter) {
        self.orders.pop();
        let tiles = &drafter.round().tiles;
        while self.orders.is_empty() {
            // The next length: one more than the last, or 1 after the longest.
            let length = (self.symbols.len() + 1) % tiles.len() + 1;
            self.symbols = vec![first_symbol(drafter); length - 1];
            if drafter.has_length(length) {
                list_orders(&mut tiles.to_vec(), &mut Vec::new(), length, &mut self.orders);
            }
        }
    }
}

fn first_symbol(drafter: &Drafter) -> Symbol {
    Symbol::ALL.into_iter().find(|&it| drafter.has_symbol(it)).expect("a mix has some symbol")
}

/// Lists every way to extend `order` to `length` from the sorted tiles in `spare`.
fn list_orders(spare: &mut Vec<u64>, order: &mut Vec<u64>, length: usize, all: &mut Vec<Vec<u64>>) {
    if order.len() == length {
        return all.push(order.clone());
    }
    for at in 0..spare.len() {
        // A second tile of the same number would only repeat the orders of the first.
        if at == 0 || spare[at] != spare[at - 1] {
            order.push(spare.remove(at));
            list_orders(spare, order, length, all);
            spare.insert(at, order.pop().expect("it was just pushed"));
        }
    }
}
