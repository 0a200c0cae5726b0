//! The Sheet view: an order of rounds, to print.

mod dealing;
mod order;
mod paper;

use std::time::Duration;

use countdown_explorer::game::Seed;
use gloo::utils::window;
use yew::prelude::*;

use crate::address::{Address, Problem, ViewName};
use crate::browser::random_seed;
use crate::parameters::HOUSE_RULES;
use crate::view::View;
use crate::widgets::{Button, Form, panel, problem_line, scrolling};
use dealing::Dealing;

pub struct Sheet {
    /// The order as it was typed.
    address: Address,
    /// Used while the order names none.
    seed: Seed,
    dealing: Result<Dealing, Problem>,
}

#[derive(Clone)]
pub enum Command {
    Order(Address),
    DealAgain,
    Print,
}

impl Sheet {
    fn of(address: Address, seed: Seed) -> Self {
        Self { dealing: Dealing::start(&address, seed), address, seed }
    }
}

impl View for Sheet {
    const NAME: ViewName = ViewName::Sheet;
    const PARAMETERS: &[&[&str]] = &[
        &["count", "difficulty", "large", "tiles", "pool", "target", "from", "to"],
        &["solvable", "answers", "seed"],
        HOUSE_RULES,
    ];
    const KEYS: &[(&str, &str)] = &[("n", "deal other rounds"), ("p", "print")];

    type Command = Command;

    fn open(mut address: Address) -> Result<Self, Problem> {
        if address == Address::of(Self::NAME) {
            address = address.with_switch("solvable", true).with_switch("answers", true);
        }
        Ok(Self::of(address, random_seed()))
    }

    fn address(&self) -> Address {
        match self.address.text("seed") {
            Some(_) => self.address.clone(),
            None => self.address.clone().with("seed", self.seed),
        }
    }

    fn command_for(&self, key: &str) -> Option<Command> {
        match key {
            "n" => Some(Command::DealAgain),
            "p" => Some(Command::Print),
            _ => None,
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Order(address) => *self = Self::of(address, self.seed),
            Command::DealAgain => *self = Self::of(self.address().without("seed"), random_seed()),
            Command::Print if self.dealing.as_ref().is_ok_and(Dealing::is_done) => {
                window().print().ok();
            }
            Command::Print => {}
        }
    }

    fn until_due(&self) -> Option<Duration> {
        self.dealing.as_ref().is_ok_and(|dealing| !dealing.is_done()).then_some(Duration::ZERO)
    }

    fn frame(&mut self, _: Duration) -> bool {
        if let Ok(dealing) = &mut self.dealing
            && let Err(problem) = dealing.go_on()
        {
            self.dealing = Err(problem);
        }
        true
    }

    fn draw(&self, send: &Callback<Command>) -> Html {
        let problem = self.dealing.as_ref().err();
        let form = Form { address: &self.address, problem, onchange: send.reform(Command::Order) };
        let ready = self.dealing.as_ref().ok().filter(|dealing| dealing.is_done());
        let print = Button::new("Print", send, Command::Print).open(ready.is_some());
        let controls = html! {
            <>
                {scrolling("The order", order::fields(&form))}
                {problem_line(problem)}
                <div class="buttons">
                    {print.key('p').class("primary").draw()}
                    {Button::new("Deal again", send, Command::DealAgain).key('n').draw()}
                </div>
            </>
        };
        html! {
            <>
                {panel("order magenta", "A sheet to print", controls)}
                <div class="desk scrolls" role="group" aria-label="The sheet" tabindex="0">
                    if let Some(dealing) = ready {
                        {paper::draw(dealing)}
                    } else if let Ok(dealing) = &self.dealing {
                        <progress aria-label="Dealing" value={dealing.progress().to_string()} />
                    } else {
                        <p class="note">{"The sheet will show here when the order can be met."}</p>
                    }
                </div>
            </>
        }
    }
}
