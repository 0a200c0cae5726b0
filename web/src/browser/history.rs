//! The address bar, and Back.

use std::cell::RefCell;

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use crate::address::{Address, ViewName};

thread_local! {
    /// Where each view has been left during this visit.
    static LAST: RefCell<[Option<Address>; ViewName::ALL.len()]> = RefCell::default();
}

/// The address that goes back to `view` as it was left, or else opens it afresh.
pub fn way_to(view: ViewName) -> Address {
    way_back_to(view).unwrap_or(Address::of(view))
}

/// The same, only if `view` has been open.
pub fn way_back_to(view: ViewName) -> Option<Address> {
    LAST.with_borrow(|last| last[view as usize].clone())
}

/// The address from its `#` on.
pub fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// Opens another view, as a click on a link would.
pub fn follow(link: impl ToString) {
    window().location().set_hash(&link.to_string()).ok();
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
    LAST.with_borrow_mut(|last| last[after.view as usize] = Some(after.clone()));
    let link = after.to_string();
    // Safari refuses too many changes in a row. The next one puts the address right.
    if round_parameters.iter().any(is_replaced) {
        history().push_state_with_url(&JsValue::NULL, "", Some(&link)).ok();
    } else {
        history().replace_state_with_url(&JsValue::NULL, "", Some(&link)).ok();
    }
}
