//! What shows in place of a view whose link cannot be read.

use yew::prelude::*;

use super::button::link_button;
use super::panel::panel;
use super::text_field::{TextField, submitting};
use crate::address::{Address, Problem, ViewName};
use crate::browser::history;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AttrValue,
    pub problem: Problem,
    pub view: ViewName,
}

#[component]
pub fn Mangled(props: &Props) -> Html {
    let typed = use_state(|| props.link.to_string());
    let follow = Callback::from(history::follow);
    let onsubmit = submitting(&follow, (*typed).clone());
    let mut problem = props.problem.clone();
    if let Some(name) = &problem.parameter {
        problem.cause = format!("{name}: {}", problem.cause);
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
                <button class="primary">{"Try again"}</button>
                {link_button("Start afresh", None, &Address::of(props.view))}
            </div>
        </form>
    };
    panel("red", "This link cannot be read", form)
}
