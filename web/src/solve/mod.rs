//! The Solve view: how to find a round's answer, every solution, and a check of your own.

mod checking;
mod draw;
mod solved;
mod state;

use countdown_explorer::game::Entry;
use yew::prelude::*;

use crate::address::{Address, Problem, ViewName};
use crate::browser::{self, history};
use crate::parameters::HOUSE_RULES;
use crate::view::View;
use state::Command;
pub use state::Solve;

impl View for Solve {
    const NAME: ViewName = ViewName::Solve;
    const PARAMETERS: &[&[&str]] = &[&["tiles", "target", "working", "notation"], HOUSE_RULES];
    const KEYS: &[(&str, &str)] = &[
        ("n e", "another round, or mend this one"),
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
            mistaken: None,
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
            "n" => Some(Command::Clear),
            "e" => Some(Command::Mend),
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
            Command::Clear | Command::Mend => {
                self.mistaken = self.entry.filter(|_| matches!(command, Command::Mend));
                self.enter(None);
            }
            Command::SetRules(address) => {
                self.address = address;
                self.solved = None;
                self.solve();
            }
            Command::ShowRules(shows) => self.shows_rules = shows,
            Command::Check(address) => self.address = address,
            Command::Open(index) => self.open = (self.open != Some(index)).then_some(index),
            Command::Go(view) => history::follow(self.address_of(view)),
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
