//! The Solve view: how to find a round's answer, every solution, and a check of your own.

use std::ops::Range;

use countdown_explorer::app::{self, App, Link, Problem, ViewName};
use countdown_explorer::check::{Advice, Reading, check};
use countdown_explorer::difficulty::{Difficulty, RatedSpectrum, Rating, Route};
use countdown_explorer::game::{Entry, Round, Rules, Target, Targets, Tiles};
use countdown_explorer::play::HandSize;
use countdown_explorer::prose::answer::{listed, shortfall};
use countdown_explorer::prose::capitalised;
use countdown_explorer::prose::guide::Keys;
use countdown_explorer::prose::route::how_hard;
use countdown_explorer::prose::verdict::{UNREADABLE, closing_lines, headline};
use countdown_explorer::verifier::{Answer, MAX_LISTED_TILES, solve, solve_all};
use yew::prelude::*;

use crate::browser::{self, history};
use crate::widgets::{
    Button, Form, FormDialog, RoundEntry, TextField, WorkingList, alert, equation, house_rules,
    in_force, panel, scrolling, slots, spectrum, steps,
};

pub struct Solve {
    /// The round, with the house rules and the working as they were typed.
    link: Link,
    entry: Option<Entry>,
    /// `None` while a round is being entered, or `entry` is being mended.
    solved: Option<Result<Solved, Problem>>,
    /// The index of the solution whose steps show.
    open: Option<usize>,
    shows_rules: bool,
    /// Whether the target is from the spectrum. Back returns to the one that was entered.
    is_aimed: bool,
}

#[derive(Clone)]
pub enum Command {
    Enter(Entry),
    Aim(Target),
    Another,
    Mend,
    ShowRules,
    /// Closes the rules, and takes any that have changed.
    SetRules(Option<Link>),
    /// Changes the working, or how it is read.
    Check(Link),
    Open(usize),
    Watch,
    Play(Entry),
}

pub const KEYS: Keys = &[
    ("n e", "another round, or mend this one"),
    ("h", "house rules"),
    ("x g", "watch the search on this round, or play it"),
    ("Esc", "leave a field, so that these keys work"),
];

impl Solve {
    pub fn open(link: Link) -> Self {
        let entry = link.entry().ok().flatten();
        let solved = entry.map(|entry| Solved::of(entry, link.rules()?, None));
        Self { link, entry, solved, open: None, shows_rules: false, is_aimed: false }
    }

    pub fn link(&self) -> &Link {
        &self.link
    }

    pub fn command_for(&self, key: &str) -> Option<Command> {
        let tiles = self.entry.filter(|_| self.solved.is_some())?.tiles.len();
        match key {
            "n" => Some(Command::Another),
            "e" => Some(Command::Mend),
            "h" => Some(Command::ShowRules),
            "x" if tiles == Tiles::USUAL => Some(Command::Watch),
            "g" if HandSize::new(tiles).is_some() => self.entry.map(Command::Play),
            _ => None,
        }
    }

    pub fn act(&mut self, app: &mut App, command: Command) -> Result<(), Problem> {
        match command {
            Command::Enter(entry) => {
                self.solve(entry, None);
                self.is_aimed = false;
                browser::focus("main");
            }
            Command::Aim(target) => {
                if !std::mem::replace(&mut self.is_aimed, true) {
                    history::show(self.link.to_string(), true);
                }
                if let (Some(entry), Some(Ok(earlier))) = (self.entry, self.solved.take()) {
                    self.solve(Entry { target: Some(target), ..entry }, earlier.spectrum);
                }
            }
            Command::Another => {
                (self.entry, self.solved) = (None, None);
                self.link = Link::of(ViewName::Solve).with_rules(&self.link.rules()?);
            }
            Command::Mend => self.solved = None,
            Command::ShowRules => self.shows_rules = true,
            Command::SetRules(None) => self.shows_rules = false,
            Command::SetRules(Some(link)) => {
                (self.link, self.shows_rules) = (link, false);
                if let (Some(entry), Some(_)) = (self.entry, &self.solved) {
                    self.solve(entry, None);
                }
            }
            Command::Check(link) => self.link = link,
            Command::Open(index) => self.open = (self.open != Some(index)).then_some(index),
            Command::Watch => {
                let is_watched = app.exploration().is_some_and(|it| {
                    self.entry.and_then(|entry| entry.round().ok()) == Some(it.round())
                });
                app.act(match is_watched {
                    true => app::Command::Show(ViewName::Explore),
                    false => app::Command::Start(ViewName::Explore, self.entry),
                })?;
            }
            Command::Play(entry) => _ = app.play_round(entry, self.link.rules()?)?,
        }
        app.keep(self.link.clone());
        Ok(())
    }

    pub fn draw(&self, send: &Callback<Command>) -> Html {
        let set_rules = send.reform(Command::SetRules);
        let rules = in_force(&set_rules.reform(Some), self.link.rules_in_force());
        let (Some(Entry { tiles, target }), Some(solved)) = (self.entry, &self.solved) else {
            let onenter = send.reform(Command::Enter);
            return html! { <><RoundEntry {onenter} mistaken={self.entry} />{rules}</> };
        };
        let numbers: Vec<_> = tiles.iter().map(u64::to_string).collect();
        let button = |label, key: char| {
            Button::perhaps(label, send, self.command_for(&key.to_string())).key(key)
        };
        let check = move |draft: Link| draft.rules().and_then(|it| Ok(it.admit(&tiles)?)).err();
        html! {
            <>
                <div class="board">
                    {slots(&numbers, &target.map(|target| target.to_string()).unwrap_or_default())}
                    <div class="buttons">
                        {button("Another", 'n').class("primary").draw()}
                        {button("Mend", 'e').draw()}
                        {button("Rules", 'h').draw()}
                        {button("Watch", 'x').help("The search takes six tiles").draw()}
                    </div>
                </div>
                {rules}
                {solved.as_ref().map_or_else(|it| alert(Some(it)), |it| self.panels(it, send))}
                if self.shows_rules {
                    <FormDialog
                        title="House rules"
                        link={self.link.clone()}
                        fields={house_rules as fn(&Form) -> Html}
                        {check}
                        onclose={set_rules}
                    />
                }
            </>
        }
    }

    /// Solves `entry`. A `spectrum` of the same tiles and rules saves working it out again.
    fn solve(&mut self, entry: Entry, spectrum: Option<RatedSpectrum>) {
        self.link = self.link.clone().with_tiles(&entry.tiles);
        self.link.set("target", entry.target);
        let solved = self.link.rules().and_then(|rules| Solved::of(entry, rules, spectrum));
        (self.entry, self.solved, self.open) = (Some(entry), Some(solved), None);
    }

    /// The spectrum comes first, so that nothing that it changes can move it.
    fn panels(&self, solved: &Solved, send: &Callback<Command>) -> Html {
        let target = self.entry.and_then(|entry| entry.target);
        html! {
            <div class="panels">
                if let Some(rated) = &solved.spectrum {
                    {panel("targets white", "Every target", spectrum(rated, target, send.reform(Command::Aim)))}
                }
                if let Some(answered) = &solved.answered {
                    {route(answered)}
                    {self.checking(&answered.round, &solved.rules, send)}
                    if answered.is_complete { {self.solutions(&answered.answer, send)} }
                } else {
                    <p class="route prompt">{"Choose a target from the spectrum."}</p>
                }
            </div>
        }
    }

    fn solutions(&self, answer: &Answer, send: &Callback<Command>) -> Html {
        let workings = answer.workings();
        let list = WorkingList {
            workings,
            open: self.open.map(|index| (index, steps(&workings[index].steps()))),
            aside: &|index| (answer.away() > 0).then(|| format!("= {}", workings[index].value())),
            onopen: send.reform(Command::Open),
        };
        panel("every cyan", listed(answer), scrolling("Every solution", list.draw()))
    }

    fn checking(&self, round: &Round, rules: &Rules, send: &Callback<Command>) -> Html {
        let link = &self.link;
        let form = Form { link, problem: None, onchange: send.reform(Command::Check) };
        let text = link.text("working").unwrap_or_default();
        let reading = link.text("notation").map_or(Reading::Either, |_| Reading::Notation);
        let contents = html! {
            <>
                <TextField
                    name="working"
                    label="Your working, written any way"
                    example="5+2=7, 7x100+8"
                    rows=3
                    text={text.to_owned()}
                    oninput={form.text_setter("working")}
                />
                {form.switch("notation", "It is in the 8BS notation")}
                <div class="verdict scrolls" role="status" tabindex="0">
                    if !text.trim().is_empty() { {verdict(text, reading, round, rules)} }
                </div>
            </>
        };
        panel("checking magenta", "Check your own", contents)
    }
}

/// All that the library can say about some tiles and a target.
struct Solved {
    rules: Rules,
    /// `None` for too many tiles to rate.
    spectrum: Option<RatedSpectrum>,
    /// `None` until there is a target.
    answered: Option<Answered>,
}

struct Answered {
    round: Round,
    answer: Answer,
    /// Whether the answer has every working, and not only the simplest.
    is_complete: bool,
    route: Route,
}

impl Solved {
    fn of(
        entry: Entry,
        rules: Rules,
        mut spectrum: Option<RatedSpectrum>,
    ) -> Result<Self, Problem> {
        let is_complete = entry.tiles.len() <= MAX_LISTED_TILES || entry.target.is_none();
        let mut answered = None;
        if let Ok(round) = entry.round() {
            let answer =
                if is_complete { solve_all(&round, &rules) } else { solve(&round, &rules) }?;
            answered =
                Some(Answered { round, route: Route::of(&round, &answer), answer, is_complete });
        }
        if is_complete && spectrum.is_none() {
            let targets = Targets::usual_for(entry.tiles.len());
            spectrum = Some(RatedSpectrum::under(&entry.tiles, targets, &rules)?);
        }
        Ok(Self { rules, spectrum, answered })
    }
}

fn route(Answered { round, answer, route, is_complete }: &Answered) -> Html {
    let rating = Rating::of(answer);
    let contents = html! {
        <>
            <div role="status">
                <p class="shortfall">{shortfall(answer)}</p>
                {equation(route.working())}
            </div>
            <ol class="reasons">for reason in route.reasons() { <li>{reason.to_string()}</li> }</ol>
            {steps(&route.steps())}
            if *is_complete {
                <p class={classes!("description", Difficulty::of(rating).name())}>
                    {format!("{} is {}", round.target, how_hard(rating, answer.solutions().len()))}
                </p>
            }
        </>
    };
    panel("route yellow", "How to find it", scrolling("The route", contents))
}

fn verdict(text: &str, reading: Reading, round: &Round, rules: &Rules) -> Html {
    let verdict = match check(text, reading, round, rules) {
        Ok(verdict) => verdict,
        Err(unreadable) => {
            let sentence = capitalised(format!("{UNREADABLE}: {unreadable}"));
            return html! { <><p>{sentence}</p>{marked(text, &unreadable.span)}</> };
        }
    };
    let advice = Advice::on(Some(&verdict), round, rules).ok().flatten();
    let headline = headline(&verdict);
    let colour = if verdict.working().is_ok() { "green" } else { "red" };
    html! {
        <>
            <p class={colour}><b>{headline.label}{": "}</b>{headline.text}</p>
            if let Err(fault) = verdict.working() { {marked(text, &fault.span)} }
            for line in closing_lines(Some(&verdict), advice.as_ref()) { <p>{line}</p> }
        </>
    }
}

/// `text`, with the part at fault picked out.
fn marked(text: &str, span: &Range<usize>) -> Html {
    match (text.get(..span.start), text.get(span.clone()), text.get(span.end..)) {
        (Some(before), Some(fault), Some(after)) if !fault.is_empty() => {
            html! { <p class="marked">{before}<mark>{fault}</mark>{after}</p> }
        }
        _ => Html::default(),
    }
}
