//! All that the page asks of the browser beyond drawing.

pub mod frames;
pub mod history;
pub mod keys;
pub mod speaker;
pub mod taps;

use std::time::Duration;

use countdown_explorer::game::Seed;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Element, FocusOptions, FontFace, HtmlDocument, HtmlElement, HtmlInputElement,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

/// Adds the typeface that `font/build.rs` makes.
pub fn add_typeface() -> Result<(), JsValue> {
    let font = include_bytes!(concat!(env!("OUT_DIR"), "/teletext.ttf"));
    document().fonts().add(&FontFace::new_with_u8_array("Teletext", font)?)
}

/// The time since the page was opened.
pub fn now() -> Duration {
    Duration::from_secs_f64(window().performance().map_or(0.0, |clock| clock.now()) / 1000.0)
}

/// The time of day, which goes on even while a phone is asleep.
pub fn wall_clock() -> Duration {
    Duration::from_secs_f64(js_sys::Date::now() / 1000.0)
}

/// A seed that is short enough to read off the screen and type again.
pub fn random_seed() -> Seed {
    Seed((js_sys::Math::random() * 1e6) as u64)
}

/// Today's date where the user is, as the seed 20270102.
pub fn seed_of_the_day() -> Seed {
    let today = js_sys::Date::new_0();
    Seed((today.get_full_year() * 10_000 + (today.get_month() + 1) * 100 + today.get_date()).into())
}

pub fn prefers_reduced_motion() -> bool {
    media_has("(prefers-reduced-motion: reduce)")
}

fn media_has(feature: &str) -> bool {
    matches!(window().match_media(feature), Ok(Some(query)) if query.matches())
}

pub fn toggle_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else {
        // A browser that refuses leaves the page as it was, which is all that there is to say.
        document_element().request_fullscreen().ok();
    }
}

/// Moves the focus to the first element that matches `selector`, if there is one.
pub fn focus(selector: &str) {
    focus_on(document().query_selector(selector).ok().flatten());
}

/// Focuses a text field, unless that would bring up a keyboard over the screen.
pub fn focus_field(selector: &str) {
    if !media_has("(pointer: coarse)") {
        focus(selector);
    }
}

/// Moves the focus, and leaves the page scrolled as it is.
pub fn focus_on(element: Option<Element>) {
    if let Some(element) = element.and_then(|element| element.dyn_into::<HtmlElement>().ok()) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        element.focus_with_options(&options).ok();
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls as little as will show `element`.
pub fn bring_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Copies `text` by way of `field`, and says whether it could. `navigator.clipboard` would not do:
/// a page that is served without TLS, as on a school's network, does not have it.
pub fn copy(text: &str, field: &HtmlInputElement) -> bool {
    let focus = document().active_element();
    field.set_value(text);
    focus_on(Some(field.clone().into()));
    field.select();
    let is_copied = document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true);
    field.blur().ok();
    focus_on(focus);
    is_copied
}
