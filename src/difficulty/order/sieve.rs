//! Making hundreds of millions of the show's draws, to find the few that are still in stock.
//!
//! A seed must deal the same rounds in the same order as it always has, so the last rounds of a
//! television order have to be waited for. The rarest comes up once in 35 million draws.

use rustc_hash::FxHashMap;

use super::stock::{Slot, Stock};
use super::{Order, Pool};
use crate::game::{Dealer, LARGE_TILES, LargeCount, SMALL_TILES, Targets, Tiles};
use crate::parallel;

const LARGE: usize = LARGE_TILES.len();
const SMALL: usize = SMALL_TILES.len();
const TARGETS: usize = Targets::USUAL.count();
/// A shuffle makes a choice for each place but the first, and then the target is one more.
const CHOICES_OF_TILES: usize = (LARGE - 1) + (SMALL - 1);
const DRAWS_IN_A_TASK: usize = 1 << 14;

/// A set of the show's tiles, in a form that needs no sorting.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Code {
    /// A bit for each large tile.
    large: u32,
    /// Two bits for how many there are of each small one.
    small: u32,
}

impl Code {
    fn of_tiles(tiles: &Tiles) -> Self {
        let mut code = Self { large: 0, small: 0 };
        for tile in tiles.iter() {
            match LARGE_TILES.iter().position(|large| large == tile) {
                Some(place) => code.large |= 1 << place,
                None => code.small += 1 << SMALL_TILES.partition_point(|small| small < tile),
            }
        }
        code
    }

    /// From a bit for each place in the pool, where equal tiles stand side by side.
    fn of_places(large: u32, small: u32) -> Self {
        const FIRST_OF_EACH: u32 = 0x5555_5555;
        Self { large, small: (small & FIRST_OF_EACH) + (small >> 1 & FIRST_OF_EACH) }
    }
}

/// What the rounds in stock have, apart from their small tiles: by target, a bit for each choice
/// of large tiles.
type Outline = [u16; TARGETS];

pub(super) struct Sieve {
    large: LargeCount,
    /// Of each set in the stock, in order.
    codes: Vec<Code>,
    first_slots: FxHashMap<Code, Slot>,
}

impl Sieve {
    /// How many large tiles `order` has, if it is for rounds just as on television.
    pub fn suits(order: &Order) -> Option<LargeCount> {
        let Pool::Show(large) = order.pool else { return None };
        (order.has_usual_tiles_and_rules() && order.targets == Targets::USUAL).then_some(large)
    }

    pub fn new(large: LargeCount, stock: &Stock) -> Self {
        let code = |&set| Code::of_tiles(&Pool::Show(large).tiles(set));
        let codes = Vec::from_iter(stock.sets().iter().map(code));
        let first_slots = codes.iter().copied().zip((0..).step_by(TARGETS)).collect();
        Self { large, codes, first_slots }
    }

    /// Makes at least `draws` draws, and gives those that are in stock, in order and with repeats.
    pub fn sift(&self, dealer: &mut Dealer, draws: usize, stock: &Stock) -> Vec<Slot> {
        let mut outline = [0; TARGETS];
        for slot in stock.iter() {
            outline[slot % TARGETS] |= 1 << self.codes[slot / TARGETS].large;
        }
        let task = Dealer::leap(DRAWS_IN_A_TASK * (CHOICES_OF_TILES + 1));
        let starts = (0..draws.div_ceil(DRAWS_IN_A_TASK))
            .map(|_| std::mem::replace(dealer, dealer.after(task)));
        parallel::map(starts, |start| self.sift_a_task(start, &outline, stock)).concat()
    }

    /// A draw is looked at cheapest part first, and dropped as soon as it cannot be in stock: its
    /// target, then its large tiles, and then its small ones.
    fn sift_a_task(&self, mut dealer: Dealer, outline: &Outline, stock: &Stock) -> Vec<Slot> {
        const AT_ONCE: usize = 256;
        let to_target = Dealer::leap(CHOICES_OF_TILES);
        let to_next = Dealer::leap(CHOICES_OF_TILES + 1);
        let (large_count, small_count) = (self.large.get(), Tiles::USUAL - self.large.get());
        let mut found = Vec::new();
        let mut draws = vec![Draw { dealer: dealer.clone(), target: 0, large: 0 }; AT_ONCE];
        // Each draw is written down, and counted only if it is kept: a branch would be a coin toss.
        for _ in 0..DRAWS_IN_A_TASK / AT_ONCE {
            let mut kept = 0;
            for _ in 0..AT_ONCE {
                let target = dealer.after(to_target).below(TARGETS);
                draws[kept] = Draw { dealer: dealer.clone(), target, large: 0 };
                kept += usize::from(outline[target] != 0);
                dealer = dealer.after(to_next);
            }
            for at in 0..std::mem::take(&mut kept) {
                let Draw { mut dealer, target, .. } = draws[at].clone();
                let large = dealer.first_places::<LARGE>(large_count);
                draws[kept] = Draw { dealer, target, large };
                kept += usize::from(outline[target] >> large & 1);
            }
            for Draw { dealer, target, large } in &draws[..kept] {
                let small = dealer.clone().first_places::<SMALL>(small_count);
                let slot = self.first_slots[&Code::of_places(*large, small)] + target;
                if stock.has(slot) {
                    found.push(slot);
                }
            }
        }
        found
    }
}

/// A draw that is partly known.
#[derive(Clone)]
struct Draw {
    /// Ready to make the next choice that is wanted.
    dealer: Dealer,
    target: usize,
    large: u32,
}
