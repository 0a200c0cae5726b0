//! The library's passages, dressed in Mode 7's colours.

use countdown_explorer::notation::{Attempt, Symbol};
use countdown_explorer::prose::{self, Line, Passage};
use countdown_explorer::search::strategy::{Piece, Record};
use yew::prelude::*;

use super::working::steps;

/// All that a passage says but its title.
pub fn passage(passage: &Passage) -> Html {
    html! {
        <>
            <div class="passage">{for passage.lines.iter().map(line)}</div>
            if !passage.extras.is_empty() {
                <div class="passage extras">{for passage.extras.iter().map(line)}</div>
            }
        </>
    }
}

fn line(line: &Line) -> Html {
    let class = match line {
        Line::Attempt(attempt) => {
            let value = attempt.value();
            return html! {
                <p class={classes!("attempt", sign_of(value))}>
                    {plain_notation(*attempt)}
                    {if value.is_some() { " = " } else { " is " }}
                    <span class="value">{prose::value(value)}</span>
                </p>
            };
        }
        Line::Steps(None, list) => return steps(list),
        Line::Steps(Some(group), list) => {
            return html! { <div class="worked">{plain_notation(*group)}{steps(list)}</div> };
        }
        Line::Heading(_) => "heading",
        Line::Plain(_) | Line::Term(..) => "plain",
        Line::Good(_) => "green",
        Line::Bad(_) => "red",
        Line::Faint(_) => "faint",
        Line::Aside(_) => "note",
        Line::Notice(_) => "notice",
        Line::Reading(_) => "reading",
        Line::Working(_) => "working",
        Line::Solution(_) => "working solution",
    };
    html! { <p {class}>{format!("{line:#}")}</p> }
}

fn plain_notation(attempt: Attempt) -> Html {
    notation(&Record { attempt, from: None, kept: None })
}

/// An attempt, with each group on a slab, and a line under whatever a strategy changed.
pub fn notation(record: &Record) -> Html {
    let is_sign = |piece: &Piece| {
        let symbol = piece.text.parse().ok().and_then(Symbol::from_char);
        symbol.is_some_and(|symbol| !symbol.is_letter())
    };
    let mut parts = Vec::new();
    for run in record.pieces().chunk_by(|a, b| !is_sign(a) && !is_sign(b)) {
        let stretches = run.chunk_by(|a, b| a.is_changed == b.is_changed).map(|stretch| {
            let text: String = stretch.iter().map(|piece| piece.text.as_str()).collect();
            if stretch[0].is_changed {
                html! { <u>{text}</u> }
            } else {
                text.into()
            }
        });
        parts.push(if is_sign(&run[0]) {
            stretches.collect()
        } else {
            html! { <span>{for stretches}</span> }
        });
    }
    html! { <span class="notation">{for parts}</span> }
}

/// The class that colours a value as the 8BS program did.
pub fn sign_of(value: Option<i64>) -> &'static str {
    match value {
        None => "void",
        Some(..0) => "negative",
        Some(_) => "positive",
    }
}
