//! A labelled line of text.

use std::collections::VecDeque;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::address::Problem;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: &'static str,
    pub label: &'static str,
    pub text: AttrValue,
    #[prop_or_default]
    pub example: AttrValue,
    #[prop_or_default]
    pub problem: Option<Problem>,
    pub oninput: Callback<String>,
}

#[component]
pub fn TextField(props: &Props) -> Html {
    let problem_id = format!("{}-problem", props.name);
    // Drawing can lag behind typing, so text that the field itself gave is never written back.
    let (input, unechoed) = (use_node_ref(), use_mut_ref(VecDeque::<String>::new));
    use_effect_with(props.text.clone(), {
        let (input, unechoed) = (input.clone(), unechoed.clone());
        move |text| {
            let mut unechoed = unechoed.borrow_mut();
            while let Some(typed) = unechoed.pop_front() {
                if typed == text.as_str() {
                    return;
                }
            }
            input.cast::<HtmlInputElement>().expect("it has been drawn").set_value(text);
        }
    });
    let oninput = props.oninput.reform(move |event: InputEvent| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value();
        unechoed.borrow_mut().push_back(typed.clone());
        typed
    });
    html! {
        <div class="field">
            <label for={props.name}>{props.label}</label>
            <input
                ref={input}
                id={props.name}
                type="text"
                placeholder={&props.example}
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-invalid={props.problem.is_some().then_some("true")}
                aria-describedby={props.problem.is_some().then(|| problem_id.clone())}
                {oninput}
            />
            if let Some(problem) = &props.problem {
                <p id={problem_id} class="problem" role="alert">{&problem.cause}</p>
            }
        </div>
    }
}

/// A form's `onsubmit`, which sends `command` and does not load a page.
pub fn submitting<C: Clone + 'static>(send: &Callback<C>, command: C) -> Callback<SubmitEvent> {
    send.reform(move |event: SubmitEvent| {
        event.prevent_default();
        command.clone()
    })
}
