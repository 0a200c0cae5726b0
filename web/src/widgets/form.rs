//! Fields, forms and their refusals. What is typed is used whole, or refused and kept.

use std::collections::VecDeque;
use std::fmt::Display;

use countdown_explorer::app::{Link, Problem};
use countdown_explorer::game::Op;
use countdown_explorer::prose::sentence;
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::button::Button;
use super::panel::Dialog;
use crate::browser;

pub fn alert(problem: Option<&Problem>) -> Html {
    let cause = problem.map(|problem| sentence(&problem.cause));
    html! { if let Some(cause) = cause { <p class="problem" role="alert">{cause}</p> } }
}

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub name: &'static str,
    pub label: &'static str,
    pub text: AttrValue,
    #[prop_or_default]
    pub example: AttrValue,
    #[prop_or_default]
    pub problem: Option<Problem>,
    /// Whether a phone offers only digits.
    #[prop_or_default]
    pub numeric: bool,
    /// Makes it this many rows high, and lets it keep line breaks, as a working needs.
    #[prop_or_default]
    pub rows: Option<u8>,
    pub oninput: Callback<String>,
}

/// A labelled field. In a form, Enter submits it.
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
    let onkeydown = |event: KeyboardEvent| {
        if let Some(form) = event.target_unchecked_into::<HtmlInputElement>().form()
            && event.key() == "Enter"
            && !event.shift_key()
        {
            event.prevent_default();
            form.request_submit().ok();
        }
    };
    html! {
        <div class="field">
            <label for={props.name}>{props.label}</label>
            // All that is asked of an `HtmlInputElement` here, a text area has too.
            <@{if props.rows.is_some() { "textarea" } else { "input" }}
                ref={input}
                id={props.name}
                type={props.rows.is_none().then_some("text")}
                rows={props.rows.map(|rows| rows.to_string())}
                inputmode={props.numeric.then_some("numeric")}
                placeholder={&props.example}
                autocomplete="off"
                autocapitalize="off"
                autocorrect="off"
                spellcheck="false"
                aria-invalid={props.problem.is_some().then_some("true")}
                aria-describedby={props.problem.is_some().then(|| problem_id.clone())}
                {oninput}
                {onkeydown}
            />
            if let Some(problem) = &props.problem {
                <p id={problem_id} class="problem" role="alert">{sentence(&problem.cause)}</p>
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

#[derive(PartialEq, Properties)]
pub struct NumberProps {
    pub name: &'static str,
    pub label: &'static str,
    /// What has been typed before it opens.
    #[prop_or_default]
    pub text: String,
    /// Uses the text, or says why it cannot.
    pub take: Callback<String, Result<(), Problem>>,
}

/// A number with a Set button. One that is typed and not set is taken before any other button or
/// key acts, and if it is refused, they do not act.
#[component]
pub fn NumberField(props: &NumberProps) -> Html {
    let (text, problem) = (use_mut_ref(|| props.text.clone()), use_state(|| None));
    let commit = Callback::from({
        let (text, problem, take) = (text.clone(), problem.clone(), props.take.clone());
        move |()| {
            let typed = text.take();
            let refusal = if typed.is_empty() { None } else { take.emit(typed.clone()).err() };
            let is_refused = refusal.is_some();
            if is_refused {
                text.replace(typed);
            }
            problem.set(refusal);
            !is_refused
        }
    });
    let field = format!("#{}", props.name);
    use_effect_with((commit.clone(), field), |(commit, field)| {
        let listeners = ["click", "keydown"].map(|kind| {
            let (commit, field) = (commit.clone(), field.clone());
            let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
            EventListener::new_with_options(&document(), kind, first, move |event| {
                if acts_elsewhere(event) && !commit.emit(()) {
                    event.stop_propagation();
                    event.prevent_default();
                    browser::focus(&field);
                }
            })
        });
        || drop(listeners)
    });
    let (name, label, typed) = (props.name, props.label, text.borrow().clone());
    let refusal = (*problem).clone();
    let oninput = move |typed| {
        text.replace(typed);
        problem.set(None);
    };
    let onsubmit = submitting(&Callback::from(move |()| _ = commit.emit(())), ());
    html! {
        <form class="with-button number" {onsubmit}>
            <TextField {name} {label} text={typed} numeric=true problem={refusal} {oninput} />
            {Button::submit("Set").draw()}
        </form>
    }
}

/// Whether a click or a key would act on the view, other than to edit a number or to give it up.
fn acts_elsewhere(event: &Event) -> bool {
    let target = event.target_unchecked_into::<Element>();
    let is_in = |selector| matches!(target.closest(selector), Ok(Some(_)));
    let acts = match event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::key) {
        Some(key) => key == "Enter" || key.chars().count() == 1,
        None => is_in("main :is(button, .slider):not(.close)"),
    };
    acts && !is_in("form.number")
}

/// Fields that edit a link, so that a field and a link are read by the same code.
pub struct Form<'a> {
    pub link: &'a Link,
    pub problem: Option<&'a Problem>,
    pub onchange: Callback<Link>,
}

impl Form<'_> {
    pub fn text(&self, name: &'static str, label: &'static str, example: &str) -> Html {
        self.field(name, label, example, false)
    }

    /// A field for which a phone offers only digits.
    pub fn number(&self, name: &'static str, label: &'static str, example: &str) -> Html {
        self.field(name, label, example, true)
    }

    fn field(&self, name: &'static str, label: &'static str, example: &str, numeric: bool) -> Html {
        let text = self.link.text(name).unwrap_or_default().to_owned();
        let oninput = self.text_setter(name);
        let (example, problem) = (example.to_owned(), self.problem_with(name).cloned());
        html! { <TextField {name} {label} {text} {example} {problem} {numeric} {oninput} /> }
    }

    /// One of `values`, or else no setting, which is called `usual`.
    pub fn choice(
        &self,
        name: &'static str,
        label: &'static str,
        usual: &str,
        values: impl IntoIterator<Item: Display>,
    ) -> Html {
        let chosen = self.link.text(name).unwrap_or_default().to_owned();
        let mut choices = vec![String::new()];
        choices.extend(values.into_iter().map(|value| value.to_string()));
        // A link may hold a value that the list lacks.
        if !choices.contains(&chosen) {
            choices.push(chosen.clone());
        }
        let value_of = |event: Event| event.target_unchecked_into::<HtmlSelectElement>().value();
        let onchange = self.text_setter(name).reform(value_of);
        html! {
            <div class="field">
                <label for={name}>{label}</label>
                <select id={name} {onchange}>
                    for value in choices {
                        // A browser ignores `selected` on an option once picked, so it is made anew.
                        <option
                            key={format!("{value} {}", value == chosen)}
                            selected={value == chosen}
                            value={value.clone()}
                        >
                            {if value.is_empty() { usual } else { &value }}
                        </option>
                    }
                </select>
                {alert(self.problem_with(name))}
            </div>
        }
    }

    pub fn switch(&self, name: &'static str, label: &'static str) -> Html {
        let is_on = self.link.text(name).is_some();
        let onchange = self.setter(name, move |_| (!is_on).then(String::new));
        html! { <>{checkbox(label, is_on, onchange)}{alert(self.problem_with(name))}</> }
    }

    /// Any of several values, as a list.
    pub fn any_of(
        &self,
        name: &'static str,
        legend: &'static str,
        values: &[&'static str],
    ) -> Html {
        let item = |&value: &&'static str| {
            let mut items: Vec<_> = self.link.items(name).collect();
            let is_on = items.contains(&value);
            if is_on {
                items.retain(|&item| item != value);
            } else {
                items.push(value);
            }
            let list = (!items.is_empty()).then(|| items.join(","));
            checkbox(value, is_on, self.setter(name, move |_| list.clone()))
        };
        html! {
            <fieldset>
                <legend>{legend}</legend>
                {for values.iter().map(item)}
                {alert(self.problem_with(name))}
            </fieldset>
        }
    }

    /// Takes what is typed for a setting, which goes when its field is emptied.
    pub fn text_setter(&self, name: &'static str) -> Callback<String> {
        self.setter(name, |text: String| (!text.is_empty()).then_some(text))
    }

    fn setter<E: 'static>(
        &self,
        name: &'static str,
        value_of: impl Fn(E) -> Option<String> + 'static,
    ) -> Callback<E> {
        let link = self.link.clone();
        self.onchange.reform(move |event| {
            let mut link = link.clone();
            link.set(name, value_of(event));
            link
        })
    }

    fn problem_with(&self, name: &str) -> Option<&Problem> {
        self.problem.filter(|problem| problem.setting.as_deref() == Some(name))
    }
}

fn checkbox(label: &'static str, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label class="switch"><input type="checkbox" {checked} {onchange} />{label}</label> }
}

pub fn house_rules(form: &Form) -> Html {
    html! {
        <>
            {form.switch("use-all", "Use every tile")}
            {form.switch("fractions", "Allow fractions and negatives")}
            {form.any_of("without", "Do without", &Op::ALL.map(Op::name))}
            {form.number("at-most", "Tiles to use, at most", "any")}
            {form.text("require", "Must use these tiles", "none")}
        </>
    }
}

/// Each count from `fewest` to `most`, and then each range of them, such as `3-4`.
pub fn counts_and_ranges(fewest: usize, most: usize) -> impl Iterator<Item = String> {
    let from = move |from| (from + 1..=most).map(move |to| format!("{from}-{to}"));
    (fewest..=most).map(|count| count.to_string()).chain((fewest..most).flat_map(from))
}

#[derive(Properties)]
pub struct FormProps {
    pub title: AttrValue,
    /// What the fields hold as it opens.
    pub link: Link,
    pub fields: fn(&Form) -> Html,
    /// Why a link cannot be used, if it cannot.
    pub check: Callback<Link, Option<Problem>>,
    /// Is given the link, if it has been changed.
    pub onclose: Callback<Option<Link>>,
}

impl PartialEq for FormProps {
    fn eq(&self, other: &Self) -> bool {
        (&self.check, &self.onclose) == (&other.check, &other.onclose)
    }
}

/// A form in a dialog. Nothing in it is used until it is closed, and while something in it is
/// refused, only Discard closes it.
#[component]
pub fn FormDialog(props: &FormProps) -> Html {
    let (draft, attempts) = (use_state(|| props.link.clone()), use_state(|| 0));
    let problem = use_memo((*draft).clone(), |draft| props.check.emit(draft.clone()));
    let (problem, link) = ((*problem).as_ref(), (*draft).clone());
    let changed = (link != props.link).then(|| link.clone());
    // Esc closes a dialog whatever the page says, so one that must stay is opened again.
    let key = *attempts;
    let onclose = match problem {
        Some(_) if changed.is_some() => Callback::from(move |()| attempts.set(key + 1)),
        _ => props.onclose.reform(move |()| changed.clone()),
    };
    let form = Form { link: &link, problem, onchange: (move |it| draft.set(it)).into() };
    html! {
        <>
            <Dialog {key} title={&props.title} class="form" onclose={&onclose}>
                <div class="buttons">
                    {Button::new("Done", &onclose, ()).primary().open(problem.is_none()).draw()}
                    {Button::new("Discard", &props.onclose, None).draw()}
                </div>
                <div class="fields">{(props.fields)(&form)}</div>
                {alert(problem.filter(|problem| problem.setting.is_none()))}
            </Dialog>
        </>
    }
}
