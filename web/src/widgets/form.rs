//! Fields that edit an address, so a field and a link are read by the same code.

use std::fmt::Display;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::problem::alert;
use super::text_field::TextField;
use crate::address::{Address, Problem};

pub struct Form<'a> {
    pub address: &'a Address,
    pub problem: Option<&'a Problem>,
    pub onchange: Callback<Address>,
}

impl Form<'_> {
    pub fn text(&self, name: &'static str, label: &'static str, example: &str) -> Html {
        let text = self.address.text(name).unwrap_or_default().to_owned();
        let oninput = self.setter(name, |text: String| (!text.is_empty()).then_some(text));
        let (example, problem) = (example.to_owned(), self.problem_with(name).cloned());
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
                {alert(self.problem_with(name))}
            </div>
        }
    }

    pub fn switch(&self, name: &'static str, label: impl Into<AttrValue>) -> Html {
        let is_on = self.address.text(name).is_some();
        let onchange = self.setter(name, move |_| (!is_on).then(String::new));
        html! { <>{checkbox(label.into(), is_on, onchange)}{alert(self.problem_with(name))}</> }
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
                {alert(self.problem_with(name))}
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

    fn problem_with(&self, name: &str) -> Option<&Problem> {
        self.problem.filter(|problem| problem.parameter.as_deref() == Some(name))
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
