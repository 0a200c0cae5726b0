//! Fields. Those of a [`Form`] edit an address, so a field and a link are read by the same code.

use std::collections::VecDeque;
use std::fmt::Display;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::address::{Address, Problem};

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub name: &'static str,
    pub label: &'static str,
    pub text: AttrValue,
    #[prop_or_default]
    pub example: AttrValue,
    #[prop_or_default]
    pub problem: Option<AttrValue>,
    pub oninput: Callback<String>,
}

#[component]
pub fn TextField(props: &TextProps) -> Html {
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
                <p id={problem_id} class="problem" role="alert">{problem}</p>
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

/// A problem that is no one field's.
pub fn problem_line(problem: Option<&Problem>) -> Html {
    html! {
        if let Some(Problem { parameter: None, cause }) = problem {
            <p class="problem" role="alert">{cause}</p>
        }
    }
}

pub struct Form<'a> {
    pub address: &'a Address,
    pub problem: Option<&'a Problem>,
    pub onchange: Callback<Address>,
}

impl Form<'_> {
    pub fn text(&self, name: &'static str, label: &'static str, example: &str) -> Html {
        let text = self.address.text(name).unwrap_or_default().to_owned();
        let oninput = self.setter(name, |text: String| (!text.is_empty()).then_some(text));
        let (example, problem) = (example.to_owned(), self.problem_with(name));
        html! { <TextField {name} {label} {text} {example} {problem} {oninput} /> }
    }

    /// One of several values, each with its label. The first stands for no parameter.
    pub fn choice(&self, name: &'static str, label: &'static str, choices: &[Choice]) -> Html {
        let chosen = self.address.text(name).unwrap_or_default();
        let mut choices = choices.to_vec();
        // A link may hold a value that the list lacks.
        if !choices.iter().any(|choice| choice.value == chosen) {
            choices.push(Choice::new(chosen, chosen));
        }
        let onchange = self.setter(name, |event: Event| {
            let value = event.target_unchecked_into::<HtmlSelectElement>().value();
            (!value.is_empty()).then_some(value)
        });
        html! {
            <div class="field">
                <label for={name}>{label}</label>
                <select id={name} {onchange}>
                    for Choice { value, label } in choices {
                        <option selected={value == chosen} value={value.clone()}>{label}</option>
                    }
                </select>
                {self.problem_line(name)}
            </div>
        }
    }

    pub fn switch(&self, name: &'static str, label: impl Into<AttrValue>) -> Html {
        let is_on = self.address.text(name).is_some();
        let onchange = self.setter(name, move |_| (!is_on).then(String::new));
        html! { <>{checkbox(label.into(), is_on, onchange)}{self.problem_line(name)}</> }
    }

    /// Any of several values, as a list.
    pub fn any_of(&self, name: &'static str, legend: &'static str, choices: &[Choice]) -> Html {
        let item = |Choice { value, label }: &Choice| {
            let mut items: Vec<_> = self.address.items(name).collect();
            let is_on = items.contains(&value.as_str());
            if is_on {
                items.retain(|item| item != value);
            } else {
                items.push(value);
            }
            let list = (!items.is_empty()).then(|| items.join(","));
            checkbox(label.clone().into(), is_on, self.setter(name, move |_| list.clone()))
        };
        html! {
            <fieldset>
                <legend>{legend}</legend>
                {for choices.iter().map(item)}
                {self.problem_line(name)}
            </fieldset>
        }
    }

    fn setter<E: 'static>(
        &self,
        name: &'static str,
        value_of: impl Fn(E) -> Option<String> + 'static,
    ) -> Callback<E> {
        let address = self.address.clone();
        self.onchange.reform(move |event| {
            let mut address = address.clone();
            address.set(name, value_of(event));
            address
        })
    }

    fn problem_with(&self, name: &str) -> Option<AttrValue> {
        let problem = self.problem.filter(|problem| problem.parameter.as_deref() == Some(name))?;
        Some(problem.cause.clone().into())
    }

    fn problem_line(&self, name: &str) -> Html {
        html! {
            if let Some(cause) = self.problem_with(name) {
                <p class="problem" role="alert">{cause}</p>
            }
        }
    }
}

#[derive(Clone)]
pub struct Choice {
    value: String,
    label: String,
}

impl Choice {
    pub fn new(value: impl Display, label: impl Display) -> Self {
        Self { value: value.to_string(), label: label.to_string() }
    }

    /// No parameter, which is called `usual`, and then each of `values`.
    pub fn or_usual(usual: &str, values: impl IntoIterator<Item = impl Display>) -> Vec<Self> {
        let mut choices = vec![Self::new("", usual)];
        choices.extend(values.into_iter().map(|value| Self::new(&value, &value)));
        choices
    }
}

fn checkbox(label: AttrValue, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label class="switch"><input type="checkbox" {checked} {onchange} />{label}</label> }
}
