//! The workings behind a value.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::reach::{Ending, Made, Reach};
use super::scope::Scope;
use super::table::Tabled;
use super::window::Window;
use crate::game::{Hand, InRunOrder, Value, Working};

/// Which of the workings of each hand and value are kept on the way to an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    /// Every one.
    All,
    /// Those without padding. Whatever is built on a padded working is padded, unless a house rule
    /// stands in the way of shortening it.
    Unpadded,
    /// One with the lowest peak, since putting it in another's place never raises a peak.
    Simplest,
}

/// Lists workings, and remembers those that go into others.
pub(super) struct Listing<'a, N> {
    pub reach: Reach<N>,
    scope: &'a Scope<'a>,
    keep: Keep,
    remembered: FxHashMap<(Hand, Value), Rc<[Working]>>,
}

impl<'a, N: Tabled> Listing<'a, N> {
    pub fn new(scope: &'a Scope<'a>, keep: Keep) -> Self {
        Self { reach: Reach::new(scope), scope, keep, remembered: FxHashMap::default() }
    }

    /// The different workings that make a value from all of a hand.
    pub fn workings_of(&mut self, made: Made<N>) -> Vec<Working> {
        let mut endings = Vec::new();
        self.reach.endings(made.hand, Window::only(made.value), |ending| endings.push(ending));
        self.workings_with(&endings)
    }

    /// The different workings that have one of these endings.
    pub fn workings_with(&mut self, endings: &[Ending<N>]) -> Vec<Working> {
        // Where any grouping of a working will do, it is enough to build one of them.
        let builds_every_grouping = self.keep == Keep::Simplest || self.scope.grouping_matters();
        let mut workings = Vec::new();
        for &Ending { result, step } in endings {
            let Some((left, op, right)) = step else {
                workings.push(Working::tile(self.scope.tiles[result.hand.ilog2() as usize]));
                continue;
            };
            let repeats = result.value == left.value || result.value == right.value;
            if repeats && self.keep == Keep::Unpadded {
                continue;
            }
            let (lefts, rights) = (self.remember(left), self.remember(right));
            for a in lefts.iter() {
                for b in rights.iter() {
                    if builds_every_grouping
                        || a.can_end_with(op, b)
                        || !op.inverts() && b.can_end_with(op, a)
                    {
                        workings.extend(a.join(op, b));
                    }
                }
            }
        }
        workings.sort_unstable();
        workings.dedup();
        if self.scope.grouping_matters() {
            workings = workings.iter().filter_map(|it| it.keeping(self.scope.rules)).collect();
        }
        match self.keep {
            Keep::All => {}
            Keep::Unpadded => workings.retain(|working| !self.scope.is_padded(working)),
            Keep::Simplest => {
                Working::sort_simplest_first(&mut workings);
                workings.truncate(1);
            }
        }
        workings
    }

    fn remember(&mut self, made: Made<N>) -> Rc<[Working]> {
        let key = (made.hand, made.value.value());
        if let Some(workings) = self.remembered.get(&key) {
            return Rc::clone(workings);
        }
        let workings: Rc<[Working]> = self.workings_of(made).into();
        self.remembered.insert(key, Rc::clone(&workings));
        workings
    }
}
