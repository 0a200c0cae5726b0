//! The box that checks somebody's own working.

use std::ops::Range;

use countdown_explorer::check::{Advice, Reading, check};
use countdown_explorer::game::{Round, Rules};
use countdown_explorer::prose::capitalised;
use countdown_explorer::prose::verdict::{UNREADABLE, closing_lines, headline};
use yew::prelude::*;

use crate::widgets::{Form, panel};

pub fn draw(form: &Form, round: &Round, rules: &Rules) -> Html {
    let text = form.address.text("working").unwrap_or_default();
    let reading = form.address.text("notation").map_or(Reading::Either, |_| Reading::Notation);
    let contents = html! {
        <>
            {form.text("working", "Your working, written any way", "5+2=7, 7x100+8")}
            {form.switch("notation", "It is in the 8BS notation")}
            <div class="verdict scrolls" role="status" tabindex="0">
                if !text.trim().is_empty() { {verdict(text, reading, round, rules)} }
            </div>
        </>
    };
    panel("checking magenta", "Check your own", contents)
}

fn verdict(text: &str, reading: Reading, round: &Round, rules: &Rules) -> Html {
    let verdict = match check(text, reading, round, rules) {
        Ok(verdict) => verdict,
        Err(unreadable) => {
            let sentence = capitalised(format!("{UNREADABLE}: {unreadable}"));
            return html! { <><p>{sentence}</p>{marked(text, &unreadable.span)}</> };
        }
    };
    let advice = Advice::on(Some(&verdict), round, rules).ok().flatten();
    let headline = headline(&verdict);
    let colour = if verdict.working().is_ok() { "green" } else { "red" };
    html! {
        <>
            <p class={colour}><b>{headline.label}{": "}</b>{headline.text}</p>
            if let Err(fault) = verdict.working() { {marked(text, &fault.span)} }
            for line in closing_lines(Some(&verdict), advice.as_ref()) { <p>{line}</p> }
        </>
    }
}

/// `text`, with the part at fault picked out.
fn marked(text: &str, span: &Range<usize>) -> Html {
    match (text.get(..span.start), text.get(span.clone()), text.get(span.end..)) {
        (Some(before), Some(fault), Some(after)) if !fault.is_empty() => {
            html! { <p class="teletext">{before}<mark>{fault}</mark>{after}</p> }
        }
        _ => Html::default(),
    }
}
