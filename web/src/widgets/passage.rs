//! The library's passages and workings, in Mode 7's colours.

use countdown_explorer::game::{Step, Working};
use countdown_explorer::notation::{Attempt, Symbol};
use countdown_explorer::prose::{self, Line, Passage, pretty_equation};
use countdown_explorer::search::strategy::{Piece, Record};
use yew::prelude::*;

use super::button::Button;
use super::panel::Highlight;

/// A long list shows this many past the one that is open, so that it is quick to draw.
const AT_A_TIME: usize = 200;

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

pub fn line(line: &Line) -> Html {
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
        Line::Term(term, meaning) => return html! { <dl><dt>{term}</dt><dd>{meaning}</dd></dl> },
        Line::Heading(_) => "heading",
        Line::Plain(_) => "plain",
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

pub fn plain_notation(attempt: Attempt) -> Html {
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

pub fn equation(working: &Working) -> Html {
    // The result must not be left on a line of its own.
    html! { <p class="equation">{pretty_equation(working).replace(" = ", "\u{a0}=\u{a0}")}</p> }
}

pub fn steps(steps: &[Step]) -> Html {
    html! {
        if !steps.is_empty() {
            <ol class="steps">for step in steps { <li>{format!("{step:#}")}</li> }</ol>
        }
    }
}

/// A numbered list, of which one may be open to show more. In a dialog, the arrows open the next.
pub struct WorkingList<'a> {
    pub workings: &'a [Working],
    /// The index of the one that is open, and what shows under it.
    pub open: Option<(usize, Html)>,
    /// A few words to stand beside the working of each index.
    pub aside: &'a dyn Fn(usize) -> Option<String>,
    pub onopen: Callback<usize>,
}

impl WorkingList<'_> {
    pub fn draw(self) -> Html {
        let open = self.open.as_ref().map(|(index, _)| *index);
        let shown = (open.unwrap_or(0) + 2).next_multiple_of(AT_A_TIME);
        let item = |(index, working): (usize, &Working)| {
            let key = match open.map(|open| index as isize - open as isize) {
                Some(-1) => Some("↑"),
                Some(1) => Some("↓"),
                _ => None,
            };
            html! {
                <li>
                    <button
                        type="button"
                        data-key={key}
                        aria-expanded={(open == Some(index)).to_string()}
                        onclick={self.onopen.reform(move |_| index)}
                    >
                        <span class="place">{index + 1}</span>
                        <span>{format!("{working:#}")}</span>
                        <span class="aside">{(self.aside)(index)}</span>
                    </button>
                    if let Some((_, detail)) = self.open.as_ref().filter(|_| open == Some(index)) {
                        <div class="detail">{detail.clone()}<Highlight /></div>
                    }
                </li>
            }
        };
        html! {
            <ol class="workings">
                {for self.workings.iter().take(shown).enumerate().map(item)}
                if shown < self.workings.len() {
                    <li>{Button::new("More…", &self.onopen, shown).draw()}</li>
                }
            </ol>
        }
    }
}
