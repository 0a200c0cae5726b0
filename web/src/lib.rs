//! Countdown Explorer as a web page. It translates input and draws: the rules, the sentences and
//! the state of a search or a game are the library's.
//!
//! The [`address`] names a [`view`]. A [`surround::Surround`] opens it, and gives it keys and time.

mod address;
mod app;
mod browser;
mod explore;
mod parameters;
mod play;
mod race;
mod sheet;
mod solve;
mod surround;
mod view;
mod widgets;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() -> Result<(), JsValue> {
    browser::add_typeface()?;
    browser::speaker::wake_on_first_touch();
    browser::taps::guard();
    let root = gloo::utils::document().get_element_by_id("page").ok_or("there is no #page")?;
    yew::Renderer::<app::App>::with_root(root).render();
    Ok(())
}
