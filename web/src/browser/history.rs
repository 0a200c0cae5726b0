//! The address bar, and Back. Each entry that the page has written has a state, which says whether
//! it is the one that the visitor arrived at. One that they have typed or followed has none.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

const RETRY_MILLISECONDS: u32 = 500;

thread_local! {
    /// A link that the address bar has refused so far, and the timer that will offer it again.
    static REFUSED: RefCell<Option<(String, Timeout)>> = const { RefCell::new(None) };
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

/// Opens a link, as a click on it would.
pub fn follow(link: impl ToString) {
    window().location().set_hash(&link.to_string()).ok();
}

fn is_arrival() -> Option<bool> {
    history().state().ok()?.as_bool()
}

/// Whether it was Back or Forward that led to this address.
pub fn has_been_here() -> bool {
    is_arrival().is_some()
}

/// Marks the entry that the page was loaded at, unless this is a reload.
pub fn note_arrival() {
    history().replace_state(&is_arrival().unwrap_or(true).into(), "").ok();
}

/// If Back would leave the page, has it lead to `link` first.
pub fn put_before_arrival(link: String) {
    if is_arrival() == Some(true) {
        let here = current();
        show(link, false);
        show(here, true);
    }
}

/// Puts `link` in the address bar, as a new step for Back or in place of the last. Browsers refuse
/// a quick run of changes, WebKit after a hundred, so the newest is offered until it is taken.
pub fn show(link: String, is_a_step: bool) {
    if is_a_step {
        history().push_state_with_url(&JsValue::FALSE, "", Some(&link)).ok();
    } else if link != showing() || !has_been_here() {
        let state = is_arrival().unwrap_or(false).into();
        history().replace_state_with_url(&state, "", Some(&link)).ok();
    } else {
        return;
    }
    let (shown, wanted) = (current(), link.clone());
    let is_refused = shown != link;
    let retry = move || {
        if REFUSED.take().is_some() && current() == shown {
            show(wanted, is_a_step);
        }
    };
    REFUSED.set(is_refused.then(|| (link, Timeout::new(RETRY_MILLISECONDS, retry))));
}
