//! Whose a key is: the focused control's, an open dialog's, or else the view's.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

const FIELDS: &str = "input[type=text], textarea, select";

/// The key's name, such as `c` or `ArrowUp`, if the view may act on it. Esc leaves a field. While a
/// dialog is open, a key presses the button in it that has that key, and the view gets none.
pub fn shortcut(event: &KeyboardEvent) -> Option<String> {
    let (key, focus) = (event.key(), event.target()?.dyn_into::<Element>().ok()?);
    let is_in = |selector| matches!(focus.closest(selector), Ok(Some(_)));
    let is_the_controls = match key.as_str() {
        " " | "Enter" => is_in("input, button, a"),
        "ArrowUp" | "ArrowDown" | "ArrowLeft" | "ArrowRight" | "PageUp" | "PageDown" | "Home"
        | "End" => is_in("input, .panel .scrolls, .desk"),
        _ => false,
    };
    let dialog = document().query_selector("dialog[open]").ok()?;
    if key == "Escape" && dialog.is_none() && is_in(FIELDS) {
        super::focus("main");
        return None;
    }
    if is_the_controls || is_in(FIELDS) || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let Some(dialog) = dialog else { return Some(key) };
    let cap = match key.as_str() {
        "ArrowUp" => '↑',
        "ArrowDown" => '↓',
        key => typed(key)?,
    };
    let button = dialog.query_selector(&format!("[data-key='\\{:x}']", u32::from(cap))).ok()??;
    event.prevent_default();
    button.unchecked_into::<HtmlElement>().click();
    None
}

/// The character that a key types, if it types one.
pub fn typed(key: &str) -> Option<char> {
    key.parse().ok()
}
