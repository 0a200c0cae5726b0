//! The Solve view: how to find a round's answer, every solution, and a check of your own.

mod checking;
mod draw;
mod solved;

use countdown_explorer::game::{Entry, Target};
use yew::prelude::*;

use crate::address::{Address, Problem, ViewName};
use crate::browser::{self, history};
use crate::stage::View;
use solved::Solved;

pub struct Solve {
    /// The round, with the house rules and the working as they were typed.
    address: Address,
    /// `None` until there are tiles.
    entry: Option<Entry>,
    solved: Option<Result<Solved, Problem>>,
    /// The index of the solution whose steps show.
    open: Option<usize>,
    shows_rules: bool,
    /// Whether the focus was in a part that has now gone.
    has_lost_focus: bool,
}

#[derive(Clone)]
pub enum Command {
    Enter(Entry),
    Aim(Target),
    Clear,
    SetRules(Address),
    ShowRules(bool),
    /// Changes the working, or how it is read.
    Check(Address),
    Open(usize),
    Go(ViewName),
}

impl View for Solve {
    const NAME: ViewName = ViewName::Solve;
    const PARAMETERS: &[&str] = &[
        "tiles",
        "target",
        "working",
        "notation",
        "use-all",
        "require",
        "fractions",
        "without",
        "at-most",
    ];
    const KEYS: &[(&str, &str)] = &[
        ("n", "another round"),
        ("h", "house rules"),
        ("x g", "watch the search on this round, or play it"),
    ];

    type Command = Command;

    fn open(address: Address) -> Result<Self, Problem> {
        let entry = address.entry()?;
        // With no round, there would be no field to show a mangled rule in.
        address.rules()?;
        address.is_on("notation")?;
        let mut solve = Self {
            address,
            entry,
            solved: None,
            open: None,
            shows_rules: false,
            has_lost_focus: false,
        };
        solve.solve();
        Ok(solve)
    }

    fn address(&self) -> Address {
        self.address.clone()
    }

    fn command_for(&self, key: &str) -> Option<Command> {
        match key {
            _ if self.entry.is_none() || self.shows_rules => None,
            "n" | "e" => Some(Command::Clear),
            "h" => Some(Command::ShowRules(true)),
            "x" => Some(Command::Go(ViewName::Explore)),
            "g" => Some(Command::Go(ViewName::Play)),
            _ => None,
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Enter(entry) => {
                self.enter(Some(entry));
                self.has_lost_focus = true;
            }
            Command::Aim(target) => {
                self.enter(self.entry.map(|entry| Entry { target: Some(target), ..entry }));
            }
            Command::Clear => self.enter(None),
            Command::SetRules(address) => {
                self.address = address;
                self.solved = None;
                self.solve();
            }
            Command::ShowRules(shows) => self.shows_rules = shows,
            Command::Check(address) => self.address = address,
            Command::Open(index) => self.open = (self.open != Some(index)).then_some(index),
            Command::Go(view) => history::follow(&self.address_of(view).to_string()),
        }
    }

    fn draw(&self, send: &Callback<Command>) -> Html {
        draw::draw(self, send)
    }

    fn drawn(&mut self) {
        if std::mem::take(&mut self.has_lost_focus) {
            browser::focus("main");
        }
    }
}

impl Solve {
    /// The same round in `view`, under the house rules if it can keep them.
    fn address_of(&self, view: ViewName) -> Address {
        let mut address = Address::of(view);
        if let Some(Entry { tiles, target }) = self.entry {
            address = address.with_tiles(&tiles);
            address.set("target", target);
        }
        if view == ViewName::Explore { address } else { address.with_rules_of(&self.address) }
    }

    fn enter(&mut self, entry: Option<Entry>) {
        self.entry = entry;
        self.address = self.address_of(Self::NAME);
        self.solve();
    }

    fn solve(&mut self) {
        let earlier = self.solved.take().and_then(Result::ok);
        self.solved = self.entry.map(|entry| Solved::of(entry, self.address.rules()?, earlier));
        self.open = None;
    }
}
