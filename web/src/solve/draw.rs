//! Solve's layout.

use countdown_explorer::difficulty::{Difficulty, Rating};
use countdown_explorer::game::{Entry, Rules, Tiles};
use countdown_explorer::prose::answer::{self, listed, shortfall};
use countdown_explorer::prose::route::how_hard;
use yew::prelude::*;

use super::checking;
use super::solved::{Answered, Solved};
use super::state::{Command, Solve};
use crate::address::{Problem, ViewName};
use crate::widgets::{
    Button, Dialog, Form, RoundEntry, WorkingList, alert, equation, house_rules, link_button,
    panel, problem_line, scrolling, slots, spectrum, steps,
};

pub fn draw(solve: &Solve, send: &Callback<Command>) -> Html {
    let (Some(entry), Some(solved)) = (solve.entry, &solve.solved) else {
        return html! {
            <RoundEntry onenter={send.reform(Command::Enter)} refusal={None} mistaken={solve.mistaken} />
        };
    };
    let problem = solved.as_ref().err();
    html! {
        <>
            {board(solve, entry, send)}
            if let Ok(solved) = solved {
                {panels(solve, solved, send)}
            } else if !solve.shows_rules {
                {alert(problem)}
            }
            if solve.shows_rules { {rules_dialog(solve, problem, send)} }
        </>
    }
}

fn board(solve: &Solve, Entry { tiles, target }: Entry, send: &Callback<Command>) -> Html {
    let numbers: Vec<_> = tiles.iter().map(u64::to_string).collect();
    let has_rules = solve.address.rules() != Ok(Rules::default());
    let rules = if has_rules { "Rules ✓" } else { "Rules" };
    html! {
        <div class="board">
            {slots(&numbers, &target.map(|target| target.to_string()).unwrap_or_default())}
            <div class="buttons">
                {Button::new("Another", send, Command::Clear).key('n').class("primary").draw()}
                {Button::new("Mend", send, Command::Mend).key('e').draw()}
                {Button::new(rules, send, Command::ShowRules(true)).key('h').draw()}
                if tiles.len() == Tiles::USUAL {
                    {link_button("Watch", Some('x'), &solve.address_of(ViewName::Explore))}
                }
            </div>
        </div>
    }
}

fn panels(solve: &Solve, solved: &Solved, send: &Callback<Command>) -> Html {
    let form =
        Form { address: &solve.address, problem: None, onchange: send.reform(Command::Check) };
    let target = solve.entry.and_then(|entry| entry.target);
    html! {
        <div class="panels">
            if let Some(answered) = &solved.answered {
                {route(answered, &solved.rules)}
                {checking::draw(&form, &answered.round, &solved.rules)}
            }
            if let Some(rated) = &solved.spectrum {
                {panel(
                    "targets white",
                    if target.is_some() { "Every target" } else { "Choose a target" },
                    spectrum(rated, target, send.reform(Command::Aim)),
                )}
            }
            if let Some(answered) = solved.answered.as_ref().filter(|it| it.is_complete) {
                {solutions(answered, solve.open, send)}
            }
        </div>
    }
}

fn route(answered: &Answered, rules: &Rules) -> Html {
    let Answered { round, answer, route, is_complete } = answered;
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
            <p class="note">{answer::house_rules(rules)}</p>
        </>
    };
    panel("route yellow", "How to find it", scrolling("The route", contents))
}

fn solutions(answered: &Answered, open: Option<usize>, send: &Callback<Command>) -> Html {
    let (answer, workings) = (&answered.answer, answered.answer.workings());
    let list = WorkingList {
        workings,
        open: open.map(|index| (index, steps(&workings[index].steps()))),
        aside: &|index| (answer.away() > 0).then(|| format!("= {}", workings[index].value())),
        onopen: send.reform(Command::Open),
    };
    panel("every cyan", listed(answer), scrolling("Every solution", list.draw()))
}

fn rules_dialog(solve: &Solve, problem: Option<&Problem>, send: &Callback<Command>) -> Html {
    let form = Form { address: &solve.address, problem, onchange: send.reform(Command::SetRules) };
    html! {
        <Dialog title="House rules" onclose={send.reform(|()| Command::ShowRules(false))}>
            <div class="fields">{house_rules(&form)}</div>
            {problem_line(problem)}
        </Dialog>
    }
}
