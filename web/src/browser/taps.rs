//! Ignoring taps that were meant for something that is no longer there.
//!
//! A finger cannot be called back. The second tap of a pair, or one that was on its way as the
//! clock ran out, would land on whatever has taken its control's place, and that may cost a round.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, MouseEvent};

use super::now;

/// How long it takes a person to see a change and to stop tapping.
const REACTION: Duration = Duration::from_millis(500);
/// A change that comes within this long of a tap or a key is its result, and so was expected.
const RESPONSE: Duration = Duration::from_millis(200);

/// What the next tap is taken to be aimed at, if it comes soon.
#[derive(Default)]
struct Aim {
    until: Duration,
    /// `None` is anywhere.
    place: Option<DomRect>,
    /// The control that was there and its name, or `None` if it has gone.
    control: Option<(Element, String)>,
}

thread_local! {
    static AIM: RefCell<Aim> = RefCell::default();
    static LAST_INPUT: Cell<Option<Duration>> = const { Cell::new(None) };
}

/// Sees every tap before the page does.
pub fn guard() {
    let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    for kind in ["click", "keydown"] {
        let listener = EventListener::new_with_options(&window(), kind, first, |event| {
            LAST_INPUT.set(Some(now()));
            // A click that a key makes has no count.
            if event.dyn_ref::<MouseEvent>().is_some_and(|tap| tap.detail() > 0 && is_stray(tap)) {
                event.stop_propagation();
                event.prevent_default();
            }
        });
        listener.forget();
    }
}

/// Ignores taps for a moment, unless it was the user who changed the controls.
pub fn controls_have_changed() {
    match LAST_INPUT.get() {
        // These are the page's first controls.
        None => LAST_INPUT.set(Some(now())),
        Some(last) if now() < last + RESPONSE => {}
        Some(_) => AIM.set(Aim { until: now() + REACTION, place: None, control: None }),
    }
}

/// Whether `tap` was aimed at something else. If so, the rest of its run of taps was too.
fn is_stray(tap: &MouseEvent) -> bool {
    let target = tap.target().and_then(|target| target.dyn_into::<Element>().ok());
    let control_at = |target: Element| match target.matches("dialog") {
        Ok(true) => Some(target),
        _ => target.closest("button, a, .switch, .slider").ok()?,
    };
    let Some(element) = target.and_then(control_at) else { return false };
    let (x, y) = (f64::from(tap.client_x()), f64::from(tap.client_y()));
    let is_at = |place: &DomRect| {
        (place.left()..=place.right()).contains(&x) && (place.top()..=place.bottom()).contains(&y)
    };
    // A tap on a dialog's backdrop is outside the dialog.
    let place = Some(element.get_bounding_client_rect()).filter(is_at);
    let name = element.get_attribute("title").or(element.text_content()).unwrap_or_default();
    let control = Some((element, name));
    let (aim, time) = (AIM.take(), Duration::from_secs_f64(tap.time_stamp() / 1000.0));
    let is_stray =
        time < aim.until && aim.place.as_ref().is_none_or(is_at) && aim.control != control;
    let control = if is_stray { aim.control } else { control };
    AIM.set(Aim { until: time + REACTION, place, control });
    is_stray
}
