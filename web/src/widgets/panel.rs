//! A framed part of a view.

use yew::prelude::*;

pub fn panel(class: impl Into<Classes>, title: impl Into<AttrValue>, contents: Html) -> Html {
    html! {
        <section class={classes!("panel", class.into())}>
            <h2>{title.into()}</h2>
            {contents}
        </section>
    }
}

/// Contents that may be too long for their panel. The keyboard can reach and scroll them.
pub fn scrolling(name: &'static str, contents: Html) -> Html {
    html! { <div class="scrolls" role="group" aria-label={name} tabindex="0">{contents}</div> }
}
