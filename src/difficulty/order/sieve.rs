//! Making hundreds of millions of the show's draws, to find the few that are still in stock.
//!
//! A seed must deal the same rounds in the same order as it always has, so the last rounds of a
//! television order have to be waited for. The rarest comes up once in 35 million draws.

use rustc_hash::FxHashMap;

use super::stock::{Slot, Stock};
use super::{Order, Pool};
use crate::game::{Dealer, LARGE_TILES, LargeCount, SMALL_TILES, Targets, Tiles};
use crate::parallel;

/// Two shuffles choose a place for all but one of their tiles, and then a target is chosen.
const CHOICES_OF_TILES: usize = LARGE_TILES.len() - 1 + SMALL_TILES.len() - 1;
const DRAWS_IN_A_TASK: u64 = 1 << 15;

pub(super) struct Sieve {
    large: LargeCount,
    /// The first slot of each set, by the sum of its tiles' codes.
    first_slots: FxHashMap<u32, Slot>,
}

/// Two bits for each different tile, so that a sum of codes names a set without its being sorted.
fn code(tile: u64) -> u32 {
    let large = LARGE_TILES.iter().position(|&large| large == tile);
    1 << (2 * large.map_or(LARGE_TILES.len() + tile as usize - 1, |place| place))
}

impl Sieve {
    /// How many large tiles `order` has, if it is for rounds just as on television.
    pub fn suits(order: &Order) -> Option<LargeCount> {
        let Pool::Show(large) = order.pool else { return None };
        (order.has_usual_tiles_and_rules() && order.targets == Targets::USUAL).then_some(large)
    }

    pub fn new(large: LargeCount, stock: &Stock) -> Self {
        let first_slot = |(place, &set)| {
            let codes = Pool::Show(large).tiles(set).iter().map(|&tile| code(tile)).sum();
            (codes, place * Targets::USUAL.count())
        };
        Self { large, first_slots: stock.sets().iter().enumerate().map(first_slot).collect() }
    }

    /// Makes at least `draws` draws, and gives those that are in stock, in order and with repeats.
    pub fn sift(&self, dealer: &mut Dealer, draws: u64, stock: &Stock) -> Vec<Slot> {
        let starts = (0..draws.div_ceil(DRAWS_IN_A_TASK)).map(|_| {
            let start = dealer.clone();
            dealer.skip(DRAWS_IN_A_TASK * (CHOICES_OF_TILES as u64 + 1));
            start
        });
        parallel::map(starts, |start| self.sift_a_task(start, stock)).concat()
    }

    fn sift_a_task(&self, mut dealer: Dealer, stock: &Stock) -> Vec<Slot> {
        let (large_codes, small_codes) = (LARGE_TILES.map(code), SMALL_TILES.map(code));
        let mut found = Vec::new();
        for _ in 0..DRAWS_IN_A_TASK {
            // Late on, most targets have run out, and their tiles need not be looked at.
            let mut of_tiles = dealer.clone();
            for _ in 0..CHOICES_OF_TILES {
                dealer.below(1);
            }
            let target = dealer.below(Targets::USUAL.count());
            if !stock.has_target(target) {
                continue;
            }
            let (large, small) = (of_tiles.shuffled(large_codes), of_tiles.shuffled(small_codes));
            let drawn =
                large[..self.large.get()].iter().chain(&small[..Tiles::USUAL - self.large.get()]);
            let slot = self.first_slots[&drawn.sum()] + target;
            if stock.has(slot) {
                found.push(slot);
            }
        }
        found
    }
}
