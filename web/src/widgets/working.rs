//! Workings: as one line, as steps, and as a list to choose from.

use countdown_explorer::game::{Step, Working};
use countdown_explorer::prose::pretty_equation;
use yew::prelude::*;

use super::button::Button;

/// A long list shows this many past the one that is open, so that it is quick to draw.
const AT_A_TIME: usize = 200;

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

/// A numbered list, of which one may be open to show more.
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
        let shown = (open.unwrap_or(0) + 1).next_multiple_of(AT_A_TIME);
        let item = |(index, working): (usize, &Working)| {
            html! {
                <li>
                    <button
                        type="button"
                        aria-expanded={(open == Some(index)).to_string()}
                        onclick={self.onopen.reform(move |_| index)}
                    >
                        <span class="place">{index + 1}</span>
                        <span>{format!("{working:#}")}</span>
                        <span class="aside">{(self.aside)(index)}</span>
                    </button>
                    if let Some((_, detail)) = self.open.as_ref().filter(|_| open == Some(index)) {
                        <div class="detail">{detail.clone()}</div>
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
