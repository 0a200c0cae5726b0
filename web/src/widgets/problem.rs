//! Saying what is wrong.

use yew::prelude::*;

use crate::address::Problem;

pub fn alert(problem: Option<&Problem>) -> Html {
    html! { if let Some(problem) = problem { <p class="problem" role="alert">{&problem.cause}</p> } }
}

/// Shows a problem only if it is no one field's.
pub fn problem_line(problem: Option<&Problem>) -> Html {
    alert(problem.filter(|problem| problem.parameter.is_none()))
}
