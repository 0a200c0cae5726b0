//! Info: the guide, some rounds to try, and the view's keys.

use countdown_explorer::prose::guide::{Paragraph, ROUNDS_TO_TRY, SECTIONS};
use yew::prelude::*;

use super::button::Button;
use super::dialog::Dialog;
use crate::address::{Address, ViewName};
use crate::browser::history;

pub fn info(keys: &[(&'static str, &'static str)], onclose: Callback<()>) -> Html {
    let paragraph = |paragraph: &Paragraph| match *paragraph {
        Paragraph::Text(text) => html! { <p>{text}</p> },
        Paragraph::Entry(term, meaning) => entry(term, meaning),
    };
    html! {
        <Dialog title="Info" class="info" {onclose}>
            for section in SECTIONS {
                <h3>{section.heading}</h3>
                {for section.paragraphs.iter().map(paragraph)}
            }
            <h3>{"Some to try"}</h3>
            {for ROUNDS_TO_TRY.map(round_to_try)}
            <h3>{"Keys"}</h3>
            for &(key, does) in keys { {entry(key, does)} }
        </Dialog>
    }
}

fn entry(term: impl Into<Html>, meaning: &'static str) -> Html {
    html! { <dl><dt>{term.into()}</dt><dd>{meaning}</dd></dl> }
}

fn round_to_try((round, reason): (&str, &'static str)) -> Html {
    let round = round.parse().expect("the guide's rounds are rounds");
    let link = Address::of(ViewName::Explore).with_round(round);
    let follow = Callback::from(history::follow);
    entry(Button::new(round.to_string(), &follow, link).draw(), reason)
}
