//! `breed`: a steady-state genetic algorithm, with tournament selection and ageing.
//!
//! Each child comes from crossover or mutation, and replaces a member if its cost is lower. A
//! parent's cost rises with each child, so that no family takes over for good.

use super::spec::{BuiltIn, Tunable};
use super::{Draft, Drafter, Strategy, Tried};

pub const BREED: BuiltIn = BuiltIn {
    name: "breed",
    summary: "crosses and mutates a population",
    is_random: true,
    parameters: &[POPULATION, TOURNAMENT, CROSSOVER, IMMIGRANTS, AGEING, PENALTY],
    start: Some(|spec| {
        Box::new(Breed {
            size: spec.get(POPULATION) as usize,
            tournament: spec.get(TOURNAMENT),
            crossover: spec.get(CROSSOVER) as usize,
            immigrants: spec.get(IMMIGRANTS) as usize,
            ageing: spec.get(AGEING),
            penalty: spec.get(PENALTY),
            ..Breed::default()
        })
    }),
};

const POPULATION: Tunable = Tunable::number("population", 12, 1, 100_000, "attempts kept at once");
const TOURNAMENT: Tunable =
    Tunable::number("tournament", 4, 1, 100, "a parent is the fittest of this many members");
const CROSSOVER: Tunable =
    Tunable::number("crossover", 6, 0, 32, "children in 32 that have two parents");
const IMMIGRANTS: Tunable =
    Tunable::number("immigrants", 1, 0, 32, "children in 32 that are drawn afresh");
const AGEING: Tunable =
    Tunable::number("ageing", 25, 0, 1_000, "per cent that a child adds to its parent's cost");
const PENALTY: Tunable =
    Tunable::number("penalty", 2, 0, 1_000, "what a child adds on top of that");

#[derive(Clone, Copy)]
struct Member {
    tried: Tried,
    /// Its distance from the target, and more for each child. The lower, the fitter.
    cost: u64,
}

#[derive(Default)]
struct Breed {
    size: usize,
    tournament: u64,
    crossover: usize,
    immigrants: usize,
    ageing: u64,
    penalty: u64,
    population: Vec<Member>,
    /// Whose child is being tried.
    parent: Option<usize>,
    /// The member that a child may replace. They take turns.
    rival: usize,
}

impl Breed {
    /// Tournament selection: the fittest of a few members, picked at random.
    fn select(&self, drafter: &mut Drafter) -> usize {
        let entrants = (0..self.tournament).map(|_| drafter.below(self.size));
        entrants.min_by_key(|&at| self.population[at].cost).expect("a tournament has an entrant")
    }

    /// A parent's cost after one more child. The hundreds are taken apart so as not to overflow.
    fn aged(&self, cost: u64) -> u64 {
        let rise = (cost / 100).saturating_mul(self.ageing);
        cost.saturating_add(rise).saturating_add(cost % 100 * self.ageing / 100 + self.penalty)
    }
}

impl Strategy for Breed {
    fn propose(&mut self, drafter: &mut Drafter) -> Draft {
        let lot = drafter.below(32);
        if self.population.len() < self.size || lot < self.immigrants {
            self.parent = None;
            return drafter.fresh();
        }
        let at = self.select(drafter);
        self.parent = Some(at);
        let Member { tried: parent, cost } = self.population[at];
        self.population[at].cost = self.aged(cost);
        if lot < self.immigrants + self.crossover {
            let mate = self.population[self.select(drafter)].tried;
            drafter.cross(parent, mate)
        } else {
            drafter.vary(parent)
        }
    }

    fn keeps(&mut self, tried: Tried, _: &mut Drafter) -> bool {
        let child = Member { tried, cost: tried.away() };
        if self.population.len() < self.size {
            self.population.push(child);
            return true;
        }
        // A child that is just as near is usually its parent rearranged, and keeps the same cost.
        if let Some(parent) = self.parent.map(|at| &mut self.population[at])
            && parent.tried.away() == tried.away()
        {
            parent.tried = tried;
            return true;
        }
        self.rival = (self.rival + 1) % self.size;
        let rival = &mut self.population[self.rival];
        let is_tabu = tried.is_recalled();
        let is_kept = child.cost < rival.cost && !is_tabu;
        if is_kept {
            *rival = child;
        }
        is_kept
    }
}
