//! Info: the guide, some rounds to try, and the view's keys.

use countdown_explorer::prose::guide::{Paragraph, ROUNDS_TO_TRY, SECTIONS};
use yew::prelude::*;

use super::Dialog;
use crate::address::{Address, ViewName};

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
            {rounds_to_try(ViewName::Explore)}
            <h3>{"Keys"}</h3>
            for &(key, does) in keys { {entry(key, does)} }
        </Dialog>
    }
}

fn entry(term: &'static str, meaning: &'static str) -> Html {
    html! { <dl><dt>{term}</dt><dd>{meaning}</dd></dl> }
}

fn rounds_to_try(view: ViewName) -> Html {
    let link = |(round, reason): (&str, &str)| {
        let round = round.parse().expect("the guide's rounds are rounds");
        let href = Address::of(view).with_round(round).to_string();
        html! { <dl><dt><a {href}>{round.to_string()}</a></dt><dd>{reason}</dd></dl> }
    };
    html! { <>{for ROUNDS_TO_TRY.map(link)}</> }
}
