//! Countdown Explorer as a web page. It translates input and draws: the rules, the sentences and
//! the state of the visit are the library's.
//!
//! The [`page`] holds the library's `App`, and gives it keys, time and links. In each view, a key
//! or a touch becomes a command, a command changes the app, and drawing only reads it.

mod browser;
mod explore;
mod laboratory;
mod page;
mod play;
mod race;
mod sheet;
mod solve;
mod watching;
mod widgets;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() -> Result<(), JsValue> {
    browser::add_typeface()?;
    browser::speaker::wake_on_first_touch();
    browser::taps::guard();
    let root = gloo::utils::document().get_element_by_id("page").ok_or("there is no #page")?;
    yew::Renderer::<page::Page>::with_root(root).render();
    Ok(())
}
