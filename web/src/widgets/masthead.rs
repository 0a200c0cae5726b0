//! The name, and the coloured links to the views that teletext had along its foot.

use countdown_explorer::prose::capitalised;
use gloo::utils::document;
use yew::prelude::*;

use super::button::Button;
use crate::address::ViewName;
use crate::browser::{history, toggle_full_screen};

pub fn masthead(current: ViewName, show_info: &Callback<bool>) -> Html {
    let link = |view: ViewName| {
        html! {
            <a
                class={format!("to-{}", view.name())}
                href={(view != current).then(|| history::way_to(view).to_string())}
                aria-current={(view == current).then_some("page")}
            >
                {capitalised(view.name())}
            </a>
        }
    };
    let full_screen = |_| toggle_full_screen();
    html! {
        <header class="masthead">
            <h1><b>{"COUNTDOWN"}</b>{" Explorer"}</h1>
            <nav aria-label="Views">{for ViewName::ALL.map(link)}</nav>
            if document().fullscreen_enabled() {
                <button title="Full screen" aria-label="Full screen" onclick={full_screen}>
                    <svg viewBox="0 0 8 8" aria-hidden="true">
                        <path d="M1 3V1h2M5 1h2v2M7 5v2H5M3 7H1V5" />
                    </svg>
                </button>
            }
            {Button::new("?", show_info, true).spoken("Info").draw()}
        </header>
    }
}
