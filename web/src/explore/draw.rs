//! The explorer's layout and controls.

use countdown_explorer::explore::Mood;
use countdown_explorer::prose::Passage;
use yew::prelude::*;

use super::button::action_button;
use super::{Command, Explore, dialogs, laboratory, sample};
use crate::address::ViewName;
use crate::stage::View;
use crate::widgets::{
    Button, Transport, chart, link_button, passage, problem_line, round_card, scrolling,
};

pub fn draw(explore: &Explore, send: &Callback<Command>) -> Html {
    let exploration = &explore.exploration;
    let button = |label, key| key_button(explore, send, label, key);
    let transport =
        Transport { state: exploration.state(), setup: exploration.setup(), button: &button };
    let charts = if explore.frames_before_charts == 0 { exploration.charts() } else { None };
    let solutions = exploration.solutions_box();
    html! {
        <>
            {round_card(exploration.round())}
            {sample::draw(exploration, send)}
            <div class="boxes">
                {problem_line(explore.problem.as_ref().filter(|_| explore.asking.is_none()))}
                {closest(explore)}
                <section class="panel solutions cyan">
                    {heading(&solutions)}
                    {scrolling("The solutions found", passage(&solutions))}
                    <div class="buttons">
                        {button("Reveal", 'r').draw()}
                        {button("Find all", 'C').draw()}
                    </div>
                </section>
            </div>
            {transport.paces()}
            <div class="buttons rounds">
                {button("Enter a round", 'e').draw()}
                {button("Endless", 'l').chosen(explore.is_endless).draw()}
                {laboratory::strategy_list(exploration, send)}
                {button("Mix", 'x').draw()}
                {link_button("Race it", Some('v'), &explore.address_of(ViewName::Race))}
            </div>
            <div class="charts">{for charts.iter().flatten().map(chart)}</div>
            {transport.bar(exploration.status(), "Continue")}
            <p class="unseen" role="status">{&explore.announcement}</p>
            {dialogs::draw(explore, send)}
        </>
    }
}

/// A button that does what `key` does.
fn key_button(
    explore: &Explore,
    send: &Callback<Command>,
    label: &'static str,
    key: char,
) -> Button {
    match explore.command_for(&key.to_string()) {
        Some(Command::Act(action)) => action_button(&explore.exploration, send, label, action),
        command => Button::perhaps(label, send, command),
    }
    .key(key)
}

fn heading(passage: &Passage) -> Html {
    html! {
        <div class="title">
            <h2>{&passage.title}</h2>
            <span class="note">{&passage.footnote}</span>
        </div>
    }
}

fn closest(explore: &Explore) -> Html {
    let closest = explore.exploration.closest_box();
    let is_hit = explore.exploration.status().mood == Mood::Triumphant;
    html! {
        <section class={classes!("panel", "closest", if is_hit { "green" } else { "yellow" })}>
            {heading(&closest)}
            {scrolling("The closest", passage(&closest))}
            {explore.bell.draw()}
        </section>
    }
}
