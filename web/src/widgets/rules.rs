//! The house rules, as fields.

use countdown_explorer::game::Op;
use yew::prelude::*;

use super::form::{Choice, Form};

pub fn house_rules(form: &Form) -> Html {
    let operations = Op::ALL.map(|op| Choice::new(op.name(), op.name()));
    html! {
        <>
            {form.switch("use-all", "Use every tile")}
            {form.switch("fractions", "Allow fractions and negatives")}
            {form.any_of("without", "Do without", &operations)}
            {form.text("at-most", "Tiles to use, at most", "any")}
            {form.text("require", "Tiles that must be used", "none")}
        </>
    }
}
