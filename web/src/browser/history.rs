//! The address bar, and Back.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use crate::address::Address;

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
    let is_another_round = before.is_some_and(|before| {
        let differs = |name| before.text(name) != after.text(name);
        let had_a_round = before.text("target").or(before.text("seed")).is_some();
        let is_by_itself = after.text("endless").is_some();
        had_a_round && !is_by_itself && ["tiles", "target", "seed"].into_iter().any(differs)
    });
    let link = after.to_string();
    // Safari refuses too many changes in a row. The next one puts the address right.
    if is_another_round {
        history().push_state_with_url(&JsValue::NULL, "", Some(&link)).ok();
    } else {
        history().replace_state_with_url(&JsValue::NULL, "", Some(&link)).ok();
    }
}
