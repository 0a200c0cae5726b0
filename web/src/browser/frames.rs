//! Frames: turns in which a view does its work. A hidden tab gets none, so it does no work.

use std::time::Duration;

use gloo::events::EventListener;
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::document;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::MessageChannel;
use yew::Callback;

use super::{now, prefers_reduced_motion};

/// Work in one frame. With the drawing, it must stay under the 50 ms at which a page feels stuck.
pub const TIME_SLICE: Duration = Duration::from_millis(16);

pub struct Frames {
    on_frame: Callback<()>,
    request: Option<AnimationFrame>,
    /// A message to oneself arrives as soon as the browser has seen to input and drawing.
    channel: MessageChannel,
    _arrival: EventListener,
    is_running: bool,
    drawn_at: Duration,
    /// Whether anything has moved since then.
    is_stale: bool,
}

impl Frames {
    pub fn new(on_frame: Callback<()>) -> Self {
        let (channel, notify) = (MessageChannel::new().unwrap_throw(), on_frame.clone());
        let arrival = EventListener::new(&channel.port1(), "message", move |_| notify.emit(()));
        channel.port1().start();
        let (is_running, drawn_at, is_stale) = (false, Duration::ZERO, false);
        Self { on_frame, request: None, channel, _arrival: arrival, is_running, drawn_at, is_stale }
    }

    /// Starts the frames, unless they are running or not wanted.
    pub fn wake(&mut self, wait: Option<Duration>) {
        if !self.is_running {
            self.ask(wait);
        }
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

    /// Spaces out the drawing of what changes all the time. Work that is behind its pace, and so
    /// has no `wait`, gets more of the time.
    pub fn is_time_to_draw(&mut self, has_moved: bool, wait: Option<Duration>) -> bool {
        let gap = match wait {
            None => return true,
            _ if prefers_reduced_motion() => 1_000,
            Some(Duration::ZERO) => 125,
            Some(_) => 45,
        };
        self.is_stale |= has_moved;
        let is_time = self.is_stale && now() - self.drawn_at >= Duration::from_millis(gap);
        if is_time {
            (self.drawn_at, self.is_stale) = (now(), false);
        }
        is_time
    }
}
