//! The address bar, and Back.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use crate::address::{Address, ViewName};

const RETRY_MILLISECONDS: u32 = 500;

thread_local! {
    /// A link that the address bar has refused so far, and the timer that will offer it again.
    static REFUSED: RefCell<Option<(String, Timeout)>> = const { RefCell::new(None) };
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

/// The link to what is showing, even while the address bar lags behind.
pub fn showing() -> String {
    REFUSED.with_borrow(|it| it.as_ref().map_or_else(current, |(link, _)| link.clone()))
}

/// The whole URL of `link`, which starts with `#`.
pub fn url_of(link: &str) -> String {
    let url = window().location().href().unwrap_or_default();
    url.split('#').next().unwrap_or_default().to_owned() + link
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
        ViewName::Sheet => &[],
        _ => &["tiles", "target", "seed"],
    };
    let is_replaced = |name: &&str| {
        before.and_then(|before| before.text(name)).is_some_and(|was| Some(was) != after.text(name))
    };
    LAST.with_borrow_mut(|last| last[after.view as usize] = Some(after.clone()));
    show(after.to_string(), round_parameters.iter().any(is_replaced));
}

/// Puts `link` in the address bar, as a new step for Back or in place of the last. Browsers refuse
/// a quick run of changes, WebKit after a hundred, so the newest is offered until it is taken.
pub fn show(link: String, is_a_step: bool) {
    if is_a_step {
        history().push_state_with_url(&JsValue::NULL, "", Some(&link)).ok();
    } else {
        history().replace_state_with_url(&JsValue::NULL, "", Some(&link)).ok();
    }
    let (shown, wanted) = (current(), link.clone());
    let is_refused = shown != link;
    let retry = move || {
        if current() == shown {
            show(wanted, is_a_step);
        }
    };
    REFUSED.set(is_refused.then(|| (link, Timeout::new(RETRY_MILLISECONDS, retry))));
}
