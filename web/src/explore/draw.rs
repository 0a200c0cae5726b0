//! The explorer's layout and controls.

use countdown_explorer::explore::Mood;
use countdown_explorer::prose::Passage;
use yew::prelude::*;

use super::state::{Command, Explore};
use super::{dialogs, keys, laboratory, sample};
use crate::address::ViewName;
use crate::widgets::{
    Button, CopyLink, More, RunControls, chart, link_button, passage, problem_line, round_card,
    scrolling,
};

pub fn draw(explore: &Explore, send: &Callback<Command>) -> Html {
    let exploration = &explore.exploration;
    let button = |label, key: char| match keys::command_for(explore, &key.to_string()) {
        Some(Command::Act(action)) => explore.button(label, send, action).key(key),
        command => Button::perhaps(label, send, command).key(key),
    };
    let controls =
        RunControls { state: exploration.state(), setup: exploration.setup(), button: &button };
    let charts = if explore.frames_before_charts == 0 { exploration.charts() } else { None };
    let solutions = exploration.solutions_box();
    html! {
        <>
            {round_card(exploration.round())}
            {sample::draw(explore, send)}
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
            {controls.paces()}
            <div class="buttons rounds">
                {button("Enter a round", 'e').draw()}
                {laboratory::strategy_list(exploration, send)}
                {button("Mix", 'x').chosen(!exploration.setup().mix.is_usual()).draw()}
                {link_button("Race it", Some('v'), &explore.address_of(ViewName::Race))}
                <More>
                    <div class="buttons">
                        {button("Endless", 'l').chosen(explore.is_endless).draw()}
                        {button("New", 'n').draw()}
                        <CopyLink label="Copy the link" />
                    </div>
                </More>
            </div>
            <div class="charts">{for charts.iter().flatten().map(chart)}</div>
            {controls.bar(exploration.status(), "Continue")}
            <p class="unseen" role="status">{&explore.announcement}</p>
            {dialogs::draw(explore, send)}
        </>
    }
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
