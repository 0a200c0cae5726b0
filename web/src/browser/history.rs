//! The address bar, and Back.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use crate::address::{Address, ViewName};

/// The address from its `#` on.
pub fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// Opens another view, as a click on a link would.
pub fn follow(link: &str) {
    window().location().set_hash(link).ok();
}

/// Shows that the open view has gone from one address to another. Back returns to an earlier round,
/// but not through each change of a setting.
pub fn record(before: Option<&Address>, after: &Address) {
    let round_parameters: &[&str] = match after.view {
        _ if after.text("endless").is_some() => &[],
        ViewName::Solve => &["tiles"],
        ViewName::Sheet => &["seed"],
        _ => &["tiles", "target", "seed"],
    };
    let is_replaced = |name: &&str| {
        before.and_then(|before| before.text(name)).is_some_and(|was| Some(was) != after.text(name))
    };
    let link = after.to_string();
    // Safari refuses too many changes in a row. The next one puts the address right.
    if round_parameters.iter().any(is_replaced) {
        history().push_state_with_url(&JsValue::NULL, "", Some(&link)).ok();
    } else {
        history().replace_state_with_url(&JsValue::NULL, "", Some(&link)).ok();
    }
}
