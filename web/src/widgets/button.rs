//! Buttons, with the keys that press them.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::{self, history, taps};

#[must_use]
pub struct Button {
    label: AttrValue,
    press: Option<Callback<MouseEvent>>,
    key: Option<char>,
    spoken: Option<AttrValue>,
    help: Option<&'static str>,
    class: Classes,
    is_chosen: Option<bool>,
    submits: bool,
}

impl Button {
    /// A button that sends `command`.
    pub fn new<C: Clone + 'static>(
        label: impl Into<AttrValue>,
        send: &Callback<C>,
        command: C,
    ) -> Self {
        Self::perhaps(label, send, Some(command))
    }

    /// A button that is dimmed if there is no command to send.
    pub fn perhaps<C: Clone + 'static>(
        label: impl Into<AttrValue>,
        send: &Callback<C>,
        command: Option<C>,
    ) -> Self {
        Self {
            label: label.into(),
            press: command.map(|command| send.reform(move |_| command.clone())),
            key: None,
            spoken: None,
            help: None,
            class: Classes::new(),
            is_chosen: None,
            submits: false,
        }
    }

    /// Shows its key, where there is a keyboard. In a dialog, this is all that makes the key work.
    pub fn key(self, key: impl Into<Option<char>>) -> Self {
        Self { key: key.into(), ..self }
    }

    /// Words for a label that is only a sign.
    pub fn spoken(self, name: impl Into<AttrValue>) -> Self {
        Self { spoken: Some(name.into()), ..self }
    }

    /// A line that explains it, under the pointer. While this stays the same, the button takes
    /// quick taps even if its label changes.
    pub fn help(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.class.push(class);
        self
    }

    /// Makes it the way on from what is showing. Should the clock or the search replace it, taps
    /// that were already on their way are ignored.
    pub fn primary(self) -> Self {
        self.class("primary")
    }

    /// Makes it submit the form that it is in.
    pub fn submit(label: impl Into<AttrValue>) -> Self {
        Self { submits: true, ..Self::new(label, &Callback::noop(), ()) }
    }

    /// Makes it a switch, or one of a set of choices.
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen: Some(is_chosen), ..self }
    }

    /// One that is not open stays in the tab order, so that the focus is never lost.
    pub fn open(self, is_open: bool) -> Self {
        Self { press: self.press.filter(|_| is_open), ..self }
    }

    pub fn draw(self) -> Html {
        let (is_primary, is_close) = (self.class.contains("primary"), self.class.contains("close"));
        html! {
            <button
                type={if self.submits { "submit" } else { "button" }}
                data-key={self.key.map(String::from)}
                class={self.class}
                title={self.help.map(AttrValue::from).or(self.spoken.clone())}
                aria-label={self.spoken}
                aria-pressed={self.is_chosen.map(|is_chosen| is_chosen.to_string())}
                aria-disabled={self.press.is_none().then_some("true")}
                onclick={self.press}
            >
                if is_primary { <PrimaryLabel text={self.label} /> } else { {self.label} }
                {key_cap(self.key.filter(|_| !is_close))}
            </button>
        }
    }
}

#[derive(PartialEq, Properties)]
struct LabelProps {
    text: AttrValue,
}

#[component]
fn PrimaryLabel(props: &LabelProps) -> Html {
    use_effect_with(props.text.clone(), |_| taps::controls_have_changed());
    props.text.clone().into()
}

fn key_cap(key: Option<char>) -> Html {
    match key {
        None => Html::default(),
        Some(' ') => html! { <kbd aria-hidden="true">{"space"}</kbd> },
        Some(key) => html! { <kbd aria-hidden="true">{key}</kbd> },
    }
}

/// The rules and settings that are not the usual ones, each with the command that clears it.
pub fn in_force<C: Clone + 'static>(
    send: &Callback<C>,
    settings: impl IntoIterator<Item = (String, C)>,
) -> Html {
    let button = |(label, clear): (String, C)| {
        Button::new(format!("{label} ✕"), send, clear).spoken(format!("Clear: {label}")).draw()
    };
    let buttons = Vec::from_iter(settings.into_iter().map(button));
    html! {
        if !buttons.is_empty() {
            <div class="buttons in-force" role="group" aria-label="In force">{for buttons}</div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    /// Its name, and its label unless it has children.
    pub label: AttrValue,
    /// From the `#` on. Without one, it copies the link to what is showing.
    #[prop_or_default]
    pub link: Option<String>,
    #[prop_or_default]
    pub children: Children,
}

/// Copies a link, and says so.
#[component]
pub fn CopyLink(props: &CopyProps) -> Html {
    const SAID_FOR_MILLISECONDS: u32 = 3_000;
    let (field, said, timer) = (use_node_ref(), use_state(|| None), use_mut_ref(|| None));
    let onclick = {
        let (field, said, link) = (field.clone(), said.clone(), props.link.clone());
        move |_| {
            let url = history::url_of(&link.clone().unwrap_or_else(history::showing));
            said.set(Some(match browser::copy(&url, &field.cast().expect("it has been drawn")) {
                false => "This browser would not copy the link.",
                true if url.starts_with("file:") => "Link copied. It needs this file to open.",
                true => "Link copied.",
            }));
            let said = said.clone();
            timer.replace(Some(Timeout::new(SAID_FOR_MILLISECONDS, move || said.set(None))));
        }
    };
    html! {
        <>
            <button type="button" class="stays" title={&props.label} aria-label={&props.label} {onclick}>
                if props.children.is_empty() { {&props.label} } else { {props.children.clone()} }
            </button>
            <input ref={field} class="unseen" readonly=true tabindex="-1" aria-hidden="true" />
            if let Some(said) = *said { <p class="toast" role="alert">{said}</p> }
        </>
    }
}
