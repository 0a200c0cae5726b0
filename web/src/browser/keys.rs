//! Which keys are the page's, and which belong to the control that has the focus.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

/// The key's name, such as `c` or `ArrowUp`, if the view may act on it.
pub fn shortcut(event: &KeyboardEvent) -> Option<String> {
    let key = event.key();
    let owners = match key.as_str() {
        "Escape" => "dialog",
        // The explorer's list of strategies stands among its buttons, and leaves them their keys.
        " " => "input, select:not(.strategy), button, a, summary, dialog",
        "Enter" => "input, select, button, a, summary, dialog",
        "ArrowUp" | "ArrowDown" | "ArrowLeft" | "ArrowRight" | "PageUp" | "PageDown" | "Home"
        | "End" => "input, select, .panel .scrolls, .desk, .info",
        _ => "input[type=text], select:not(.strategy), .info",
    };
    let focus = event.target()?.dyn_into::<Element>().ok()?;
    let is_the_controls = matches!(focus.closest(owners), Ok(Some(_)));
    let is_the_browsers = event.ctrl_key() || event.meta_key() || event.alt_key();
    (!is_the_controls && !is_the_browsers).then_some(key)
}

/// The character that a key types, if it types one.
pub fn typed(key: &str) -> Option<char> {
    key.parse().ok()
}
