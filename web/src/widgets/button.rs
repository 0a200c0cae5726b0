//! Buttons, with the keys that press them.

use yew::prelude::*;

use crate::address::Address;

#[must_use]
pub struct Button {
    label: AttrValue,
    press: Option<Callback<MouseEvent>>,
    key: Option<char>,
    spoken: Option<AttrValue>,
    help: Option<&'static str>,
    class: Classes,
    is_chosen: Option<bool>,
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

    /// The same, but dimmed if there is no command.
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
        }
    }

    /// Shows its key, where there is a keyboard.
    pub fn key(self, key: impl Into<Option<char>>) -> Self {
        Self { key: key.into(), ..self }
    }

    /// Words for a label that is only a sign.
    pub fn spoken(self, name: impl Into<AttrValue>) -> Self {
        Self { spoken: Some(name.into()), ..self }
    }

    /// A line that explains it, under the pointer.
    pub fn help(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.class.push(class);
        self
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
        html! {
            <button
                type="button"
                class={self.class}
                title={self.help.map(AttrValue::from).or(self.spoken.clone())}
                aria-label={self.spoken}
                aria-pressed={self.is_chosen.map(|is_chosen| is_chosen.to_string())}
                aria-disabled={self.press.is_none().then_some("true")}
                onclick={self.press}
            >
                {self.label}{key_cap(self.key)}
            </button>
        }
    }
}

/// A link to another view, in a button's clothes.
pub fn link_button(label: &'static str, key: Option<char>, to: &Address) -> Html {
    html! { <a class="button" href={to.to_string()}>{label}{key_cap(key)}</a> }
}

fn key_cap(key: Option<char>) -> Html {
    match key {
        None => Html::default(),
        Some(' ') => html! { <kbd aria-hidden="true">{"space"}</kbd> },
        Some(key) => html! { <kbd aria-hidden="true">{key}</kbd> },
    }
}
