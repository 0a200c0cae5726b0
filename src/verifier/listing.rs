//! The workings behind a value.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::reach::{Join, Reach};
use super::table::Tabled;
use super::window::Window;
use crate::game::Working;
use crate::game::{Hand, size_of_hand};

/// Which of the workings of each hand and value are kept on the way to an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    /// Every one.
    All,
    /// Those without padding. Whatever is built on a padded working is padded, unless a house rule
    /// needs its tiles.
    Unpadded,
    /// One with the lowest peak, since putting it in another's place never raises a peak.
    Simplest,
}

/// Lists workings, and remembers those of each hand and value.
pub(super) struct Listing<'a, N> {
    reach: &'a Reach<N>,
    keep: Keep,
    known: FxHashMap<(Hand, N), Rc<[Working]>>,
}

impl<'a, N: Tabled> Listing<'a, N> {
    pub fn new(reach: &'a Reach<N>, keep: Keep) -> Self {
        Self { reach, keep, known: FxHashMap::default() }
    }

    /// The different workings that make `value`, which `hand` can make, from all of `hand`.
    pub fn workings(&mut self, hand: Hand, value: N) -> Rc<[Working]> {
        if let Some(workings) = self.known.get(&(hand, value)) {
            return Rc::clone(workings);
        }
        let mut workings = Vec::new();
        if size_of_hand(hand) == 1 {
            workings.push(Working::tile(self.reach.tiles.subset(hand)[0]));
        }
        let mut joins = Vec::new();
        self.reach.joins(hand, Window::only(value), |join| joins.push(join));
        for Join { left, op, right, .. } in joins {
            let (lefts, rights) = (self.workings(left.0, left.1), self.workings(right.0, right.1));
            for (a, b) in lefts.iter().flat_map(|a| rights.iter().map(move |b| (a, b))) {
                // Other groupings would only give the same workings again.
                let ends = |a: &Working, b| self.keep == Keep::Simplest || a.can_end_with(op, b);
                if ends(a, b) || !op.inverts() && ends(b, a) {
                    workings.extend(a.join(op, b));
                }
            }
        }
        workings.sort_unstable();
        workings.dedup();
        match self.keep {
            Keep::All => {}
            Keep::Unpadded => workings.retain(|working| !working.is_padded(&[], N::FRACTIONS)),
            Keep::Simplest => {
                Working::sort_simplest_first(&mut workings);
                workings.truncate(1);
            }
        }
        let workings: Rc<[Working]> = workings.into();
        self.known.insert((hand, value), Rc::clone(&workings));
        workings
    }
}
