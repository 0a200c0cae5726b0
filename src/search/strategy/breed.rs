//! `breed`: cross and mutate a population.
//!
//! The fitter of a few members has a child, which takes the place of another if it is fitter
//! still. Each child tires its mother, so that no family takes over for good.

use std::hint::select_unpredictable;

use super::{Draft, Drafter, Strategy, Tried};

const POPULATION: usize = 12;
/// A parent is the fittest of this many members, picked at random.
const RIVALS: usize = 4;
/// Of every 32 children, this many have two parents, and one is a newcomer. The rest are mutants.
const CROSSED: usize = 6;

#[derive(Clone, Copy)]
struct Member {
    tried: Tried,
    /// Its distance from the target, and more for each child. The lower, the fitter.
    handicap: u64,
}

#[derive(Clone, Default)]
pub(super) struct Breed {
    members: Vec<Member>,
    /// Whose child is being tried.
    mother: Option<usize>,
    /// Members take turns to defend their places.
    defender: usize,
}

impl Breed {
    fn pick_parent(&self, drafter: &mut Drafter) -> usize {
        let mut fittest = drafter.below(POPULATION);
        for _ in 1..RIVALS {
            let rival = drafter.below(POPULATION);
            let is_fitter = self.members[rival].handicap < self.members[fittest].handicap;
            // The same as an `if`, but quicker when it is a toss-up.
            fittest = select_unpredictable(is_fitter, rival, fittest);
        }
        fittest
    }
}

impl Strategy for Breed {
    fn propose(&mut self, drafter: &mut Drafter) -> Draft {
        let lot = drafter.below(32);
        if self.members.len() < POPULATION || lot == 0 {
            self.mother = None;
            return drafter.fresh();
        }
        let at = self.pick_parent(drafter);
        self.mother = Some(at);
        let Member { tried: mother, handicap } = self.members[at];
        self.members[at].handicap = handicap.saturating_add(handicap / 4 + 2);
        if lot <= CROSSED {
            let father = self.members[self.pick_parent(drafter)].tried;
            drafter.cross(mother, father)
        } else {
            drafter.vary(mother)
        }
    }

    fn keeps(&mut self, tried: Tried, _: &mut Drafter) -> bool {
        let child = Member { tried, handicap: tried.away() };
        if self.members.len() < POPULATION {
            self.members.push(child);
            return true;
        }
        // A child that is just as near is usually its mother rearranged, and carries on as her.
        if let Some(mother) = self.mother.map(|at| &mut self.members[at])
            && mother.tried.away() == tried.away()
        {
            mother.tried = tried;
            return true;
        }
        self.defender = (self.defender + 1) % POPULATION;
        let defender = &mut self.members[self.defender];
        let is_kept = !tried.is_recalled() && child.handicap < defender.handicap;
        if is_kept {
            *defender = child;
        }
        is_kept
    }
}
