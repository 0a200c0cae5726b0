//! The bell, which is always seen and may be heard.

use std::time::Duration;

use yew::prelude::*;

use crate::browser::{self, now};

/// Any quicker, and the flashing could do harm.
const LEAST_GAP: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Bell {
    last_rung: Option<Duration>,
}

impl Bell {
    pub fn ring(&mut self, is_heard: bool) {
        if self.last_rung.is_none_or(|last| now() - last >= LEAST_GAP) {
            self.last_rung = Some(now());
            if is_heard {
                browser::speaker::ting();
            }
        }
    }

    /// A flash round the panel that holds it. A new key makes a new element, which flashes afresh.
    pub fn draw(&self) -> Html {
        let flash = |time: Duration| {
            html! { <span key={time.as_millis()} class="bell" aria-hidden="true">{"♪"}</span> }
        };
        html! { <>{for self.last_rung.map(flash)}</> }
    }
}
