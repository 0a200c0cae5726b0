//! The Sheet view: an order of rounds, to print.

use countdown_explorer::app::{App, Link, Problem, ViewName};
use countdown_explorer::difficulty::{DealProgress, Deals, Dealt, Difficulty, Order, TileCounts};
use countdown_explorer::game::{LARGE_TILES, Seed, Targets};
use countdown_explorer::prose::guide::Keys;
use countdown_explorer::prose::sheet::{NO_WORKING, answer, heading, instruction};
use countdown_explorer::verifier::{MAX_LISTED_TILES, SolveError, solve};
use gloo::utils::window;
use yew::prelude::*;

use crate::browser::frames::TIME_SLICE;
use crate::browser::{history, now, random_seed};
use crate::widgets::{
    Button, Form, alert, counts_and_ranges, house_rules, in_force, panel, round_card, scrolling,
};

const ROUNDS_TO_A_PAGE: usize = 10;
/// A hundred pages. The command line deals more.
const MOST_ROUNDS: u64 = 1_000;

pub struct Sheet {
    /// The order as it was typed.
    link: Link,
    /// Used while the order names none.
    seed: Seed,
    dealing: Result<Dealing, Problem>,
}

#[derive(Clone)]
pub enum Command {
    Order(Link),
    DealAgain,
    Print,
}

pub const KEYS: Keys = &[("n", "deal other rounds"), ("p", "print")];

pub fn command_for(key: &str) -> Option<Command> {
    match key {
        "n" => Some(Command::DealAgain),
        "p" => Some(Command::Print),
        _ => None,
    }
}

impl Sheet {
    pub fn open(mut link: Link) -> Self {
        if link == Link::of(ViewName::Sheet) {
            link = link.with_switch("solvable", true).with_switch("answers", true);
        }
        Self::of(link, random_seed())
    }

    fn of(link: Link, seed: Seed) -> Self {
        Self { dealing: Dealing::start(&link, seed), link, seed }
    }

    pub fn link(&self) -> Link {
        match self.link.text("seed") {
            Some(_) => self.link.clone(),
            None => self.link.clone().with("seed", self.seed),
        }
    }

    pub fn act(&mut self, app: &mut App, command: Command) {
        match command {
            Command::Order(link) => *self = Self::of(link, self.seed),
            Command::DealAgain => {
                // Back returns to the rounds that were dealt, and not through each edit of the order.
                history::show(self.link().to_string(), true);
                *self = Self::of(self.link().without("seed"), random_seed());
            }
            Command::Print if self.dealing.as_ref().is_ok_and(Dealing::is_done) => {
                _ = window().print()
            }
            Command::Print => {}
        }
        app.keep(self.link());
    }

    pub fn is_dealing(&self) -> bool {
        self.dealing.as_ref().is_ok_and(|dealing| !dealing.is_done())
    }

    pub fn progress(&self) -> Option<f64> {
        self.dealing.as_ref().ok().map(Dealing::progress)
    }

    pub fn run_frame(&mut self) {
        let end = now() + TIME_SLICE;
        while let Ok(dealing) = &mut self.dealing
            && !dealing.is_done()
            && now() < end
        {
            if let Err(problem) = dealing.go_on() {
                self.dealing = Err(problem);
            }
        }
    }

    pub fn draw(&self, send: &Callback<Command>) -> Html {
        let problem = self.dealing.as_ref().err();
        let form = Form { link: &self.link, problem, onchange: send.reform(Command::Order) };
        let ready = self.dealing.as_ref().ok().filter(|dealing| dealing.is_done());
        let print = Button::new("Print", send, Command::Print).open(ready.is_some());
        let controls = html! {
            <>
                {scrolling("The order", fields(&form, self.seed))}
                <div class="bar">
                    {alert(problem)}
                    {in_force(&form.onchange, self.link.rules_in_force())}
                    <div class="buttons">
                        {print.key('p').class("primary").draw()}
                        {Button::new("Deal again", send, Command::DealAgain).key('n').draw()}
                    </div>
                </div>
            </>
        };
        html! {
            <>
                {panel("order magenta", "A sheet to print", controls)}
                <div class="desk scrolls" role="group" aria-label="The sheet" tabindex="0">
                    if let Some(dealing) = ready {
                        {paper(dealing)}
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

/// The fields of an order. Each shows in grey what is used while it is empty.
fn fields(form: &Form, spare_seed: Seed) -> Html {
    let given = |name| form.link.get(name).ok().flatten();
    let tiles: TileCounts = form.link.get("tiles").ok().flatten().unwrap_or_default();
    let only = given("target");
    let targets = tiles.targets(given("from").or(only), given("to").or(only));
    let (from, to) = targets.unwrap_or(Targets::USUAL).range().into_inner();
    html! {
        <div class="fields">
            {form.number("count", "Rounds", &ROUNDS_TO_A_PAGE.to_string())}
            {form.choice("difficulty", "Difficulty", "any", Difficulty::ALL)}
            {form.switch("solvable", "Only rounds that can be solved")}
            {form.switch("answers", "Answers, on their own page")}
            {form.choice("tiles", "Tiles in a round", "usual", counts_and_ranges(2, MAX_LISTED_TILES))}
            {form.choice("large", "Large tiles", "usual", counts_and_ranges(0, LARGE_TILES.len()))}
            {form.number("from", "Targets from", &from.to_string())}
            {form.number("to", "Targets up to", &to.to_string())}
            {form.text("pool", "Or tiles, as 1-20", "the show's")}
            {form.number("target", "Or one target", "none")}
            <h3 class="wide">{"House rules"}</h3>
            {house_rules(form)}
            {form.number("seed", "Seed", &spare_seed.to_string())}
        </div>
    }
}

/// An order being dealt and answered, a frame at a time.
struct Dealing {
    order: Order,
    seed: Seed,
    rounds: Vec<Dealt>,
    /// One for each round, if they are wanted.
    answers: Vec<String>,
    wants_answers: bool,
    deals: Deals,
}

impl Dealing {
    fn start(link: &Link, spare_seed: Seed) -> Result<Self, Problem> {
        let (order, seed) =
            (link.order(ROUNDS_TO_A_PAGE as u64, MOST_ROUNDS)?, link.seed()?.unwrap_or(spare_seed));
        Ok(Self {
            deals: order.deal(seed)?,
            wants_answers: link.is_on("answers")?,
            order,
            seed,
            rounds: Vec::new(),
            answers: Vec::new(),
        })
    }

    fn is_done(&self) -> bool {
        self.deals.is_done() && self.unanswered().is_none()
    }

    /// How far it has got with what it is now doing, from 0 to 1.
    fn progress(&self) -> f64 {
        let DealProgress { done, total, .. } = self.deals.progress();
        done as f64 / total.max(1) as f64
    }

    fn go_on(&mut self) -> Result<(), Problem> {
        if let Some(Dealt { round, .. }) = self.unanswered() {
            self.answers.push(match solve(round, &self.order.rules) {
                Err(SolveError::NoWorking) => NO_WORKING.to_owned(),
                solved => answer(&solved?),
            });
        } else {
            self.rounds.extend(self.deals.advance()?);
        }
        Ok(())
    }

    fn unanswered(&self) -> Option<&Dealt> {
        self.rounds.get(self.answers.len()).filter(|_| self.wants_answers)
    }
}

/// The rounds with room to work, then the answers on a page of their own.
fn paper(dealing: &Dealing) -> Html {
    let heading = heading(&dealing.order, dealing.seed);
    let question = |dealt: &Dealt| {
        html! {
            <li>
                <span class="difficulty">{Difficulty::of(dealt.rating).name()}</span>
                {round_card(dealt.round)}
            </li>
        }
    };
    html! {
        <>
            for (page, rounds) in dealing.rounds.chunks(ROUNDS_TO_A_PAGE).enumerate() {
                <section class="paper">
                    <h2>{&heading}</h2>
                    <p>{instruction(&dealing.order)}</p>
                    <ol class="questions" style={format!("counter-reset: round {}", page * ROUNDS_TO_A_PAGE)}>
                        {for rounds.iter().map(question)}
                    </ol>
                </section>
            }
            if !dealing.answers.is_empty() {
                <section class="paper">
                    <h2>{"Answers"}</h2>
                    <p>{heading}</p>
                    <ol class="answers">for answer in &dealing.answers { <li>{answer}</li> }</ol>
                </section>
            }
        </>
    }
}
