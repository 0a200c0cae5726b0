//! Frames: turns in which a view does its work. A hidden tab gets none, so it does no work.

use std::time::Duration;

use countdown_explorer::explore::Stint;
use gloo::events::EventListener;
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::document;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::MessageChannel;
use yew::Callback;

use super::{now, prefers_reduced_motion};

/// A longer gap between frames means that the tab was hidden, and is not made up for.
const LONGEST_FRAME: Duration = Duration::from_millis(200);

/// Work in one frame. With the drawing, it must stay under the 50 ms at which a page feels stuck.
const STINT: Duration = Duration::from_millis(16);

pub struct Frames {
    on_frame: Callback<()>,
    request: Option<AnimationFrame>,
    /// A message to oneself arrives as soon as the browser has seen to input and drawing.
    channel: MessageChannel,
    _arrival: EventListener,
    is_running: bool,
    last: Duration,
}

impl Frames {
    pub fn new(on_frame: Callback<()>) -> Self {
        let (channel, notify) = (MessageChannel::new().unwrap_throw(), on_frame.clone());
        let arrival = EventListener::new(&channel.port1(), "message", move |_| notify.emit(()));
        channel.port1().start();
        Self { on_frame, request: None, channel, _arrival: arrival, is_running: false, last: now() }
    }

    /// Starts the frames, unless they are running or not wanted.
    pub fn wake(&mut self, wait: Option<Duration>) {
        if !self.is_running {
            self.last = now();
            self.ask(wait);
        }
    }

    /// The time since the last frame began.
    pub fn begin(&mut self) -> Duration {
        let last = std::mem::replace(&mut self.last, now());
        (self.last - last).min(LONGEST_FRAME)
    }

    /// Asks for another frame: at once if there is no `wait`, or else when the screen is refreshed.
    /// With `None`, the frames stop.
    pub fn ask(&mut self, wait: Option<Duration>) {
        self.is_running = wait.is_some();
        if wait == Some(Duration::ZERO) && !document().hidden() {
            self.channel.port2().post_message(&JsValue::NULL).unwrap_throw();
        } else if self.is_running {
            let on_frame = self.on_frame.clone();
            self.request = Some(request_animation_frame(move |_| on_frame.emit(())));
        }
    }
}

/// Gives `work` budgets of attempts until a frame's time is used, or it says that it wants no more.
pub fn work_for_a_frame<E>(mut work: impl FnMut(u64) -> Result<bool, E>) -> Result<(), E> {
    let (mut stint, start) = (Stint::new(STINT), now());
    while let Some(budget) = stint.budget(now() - start)
        && work(budget)?
    {}
    Ok(())
}

/// Spaces out the drawing of something that changes all the time.
#[derive(Default)]
pub struct Redraws {
    last: Duration,
    is_stale: bool,
}

impl Redraws {
    /// Whether it is time to draw again. Work that is behind its pace gets more of the time.
    pub fn is_due(&mut self, has_moved: bool, is_behind: bool) -> bool {
        self.is_stale |= has_moved;
        let gap = match (prefers_reduced_motion(), is_behind) {
            (true, _) => 1_000,
            (false, true) => 125,
            (false, false) => 45,
        };
        let is_due = self.is_stale && now() - self.last >= Duration::from_millis(gap);
        if is_due {
            *self = Self { last: now(), is_stale: false };
        }
        is_due
    }
}
