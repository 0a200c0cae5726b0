//! Finding one's way: the masthead, Info, and a link that leads nowhere.

use countdown_explorer::app::{Link, Problem, ViewName};
use countdown_explorer::game::{Entry, Round};
use countdown_explorer::prose::guide::{self, Keys, ROUNDS_TO_TRY};
use countdown_explorer::prose::{Passage, capitalised};
use gloo::utils::document;
use yew::prelude::*;

use super::button::{Button, CopyLink};
use super::form::{TextField, submitting};
use super::panel::{Dialog, panel};
use super::passage::passage;
use crate::browser::{history, toggle_full_screen};

/// The name, and the coloured links to the views that teletext had along its foot.
pub fn masthead(current: ViewName, show_info: &Callback<bool>) -> Html {
    // The landscape has no tab: it is reached from the explorer.
    let lit = if current == ViewName::Landscape { ViewName::Explore } else { current };
    let link = |view: ViewName| {
        html! {
            <a
                class={format!("to-{}", view.name())}
                href={(view != current).then(|| Link::of(view).to_string())}
                aria-current={(view == lit).then_some("page")}
            >
                {capitalised(view.name())}
            </a>
        }
    };
    let tabs = ViewName::ALL.into_iter().filter(|&view| view != ViewName::Landscape);
    let icon = |d| html! { <svg viewBox="0 0 8 8" aria-hidden="true"><path {d} /></svg> };
    let onclick = |_| toggle_full_screen();
    html! {
        <header class="masthead">
            <h1><b>{"COUNTDOWN"}</b>{" Explorer"}</h1>
            <nav aria-label="Views">{for tabs.map(link)}</nav>
            <CopyLink label="Copy the link">{icon("M3 3h4v4H3zM1 5V1h4")}</CopyLink>
            if document().fullscreen_enabled() {
                <button class="full-screen" title="Full screen" aria-label="Full screen" {onclick}>
                    {icon("M1 3V1h2M5 1h2v2M7 5v2H5M3 7H1V5")}
                </button>
            }
            {Button::new("?", show_info, true).spoken("Info").draw()}
        </header>
    }
}

/// The guide, some rounds to try, and the view's keys.
pub fn info(keys: &[Keys], ontry: Callback<Entry>, onclose: Callback<()>) -> Html {
    let section = |section: &Passage| html! { <><h3>{&section.title}</h3>{passage(section)}</> };
    let round_to_try = |(round, reason): (&str, &'static str)| {
        let round: Round = round.parse().expect("the guide's rounds are rounds");
        let entry = Entry { tiles: round.tiles, target: Some(round.target) };
        let button = Button::new(round.to_string(), &ontry, entry);
        html! { <dl><dt>{button.draw()}</dt><dd>{reason}</dd></dl> }
    };
    html! {
        <Dialog title="Info" class="info" {onclose}>
            {for guide::sections().iter().map(section)}
            <h3>{"Some to try"}</h3>
            {for ROUNDS_TO_TRY.map(round_to_try)}
            {section(&guide::keys(keys))}
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct MangledProps {
    pub link: AttrValue,
    pub problem: Problem,
    pub view: ViewName,
}

/// What shows in place of a view whose link cannot be read.
#[component]
pub fn Mangled(props: &MangledProps) -> Html {
    let typed = use_state(|| props.link.to_string());
    let follow = Callback::from(history::follow);
    let onsubmit = submitting(&follow, (*typed).clone());
    let mut problem = props.problem.clone();
    if let Some(name) = &problem.setting {
        problem.cause = format!("\"{name}\": {}", problem.cause);
    }
    let form = html! {
        <form {onsubmit}>
            <TextField
                name="link"
                label="The end of the link"
                text={(*typed).clone()}
                {problem}
                oninput={move |text| typed.set(text)}
            />
            <div class="buttons">
                {Button::submit("Try again").primary().draw()}
                {Button::new("Start afresh", &follow, Link::of(props.view).to_string()).draw()}
            </div>
        </form>
    };
    panel("red", "This link cannot be read", form)
}
