//! What the view holds, and the commands that change it.

use countdown_explorer::game::{Entry, Target};

use super::solved::Solved;
use crate::address::{Address, Problem, ViewName};

pub struct Solve {
    /// The round, with the house rules and the working as they were typed.
    pub address: Address,
    /// `None` until there are tiles.
    pub entry: Option<Entry>,
    /// The round that is being mended.
    pub mistaken: Option<Entry>,
    pub solved: Option<Result<Solved, Problem>>,
    /// The index of the solution whose steps show.
    pub open: Option<usize>,
    pub shows_rules: bool,
    /// Whether the focus was in a part that has now gone.
    pub has_lost_focus: bool,
}

#[derive(Clone)]
pub enum Command {
    Enter(Entry),
    Aim(Target),
    Clear,
    /// Goes back to entering the round, with what was entered.
    Mend,
    SetRules(Address),
    ShowRules(bool),
    /// Changes the working, or how it is read.
    Check(Address),
    Open(usize),
    Go(ViewName),
}

impl Solve {
    /// The same round in `view`, under the house rules if it can keep them.
    pub fn address_of(&self, view: ViewName) -> Address {
        let mut address = Address::of(view);
        if let Some(Entry { tiles, target }) = self.entry {
            address = address.with_tiles(&tiles);
            address.set("target", target);
        }
        if view == ViewName::Explore { address } else { address.with_rules_of(&self.address) }
    }

    pub fn enter(&mut self, entry: Option<Entry>) {
        self.entry = entry;
        self.address = self.address_of(ViewName::Solve);
        self.solve();
    }

    pub fn solve(&mut self) {
        let earlier = self.solved.take().and_then(Result::ok);
        self.solved = self.entry.map(|entry| Solved::of(entry, self.address.rules()?, earlier));
        self.open = None;
    }
}
