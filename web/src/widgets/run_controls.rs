//! The status, the controls and the bell of something that runs at a pace: a search, or a race.

use std::time::Duration;

use countdown_explorer::explore::{Mood, Setup, State, Status};
use countdown_explorer::search::Pace;
use yew::prelude::*;

use super::button::Button;
use crate::browser::{self, now};

/// Any quicker, and the bell's flashing could do harm.
const LEAST_GAP: Duration = Duration::from_millis(400);

pub struct RunControls<'a> {
    pub state: State,
    pub setup: Setup,
    /// Makes a button with this label, which does what this key does.
    pub button: &'a dyn Fn(&'static str, char) -> Button,
}

impl RunControls<'_> {
    /// What is always in reach of a thumb. `go_on` is the label of the way on from a stop.
    pub fn bar(&self, status: Status, go_on: &'static str) -> Html {
        let button = self.button;
        let colour = match status.mood {
            Mood::Busy => "cyan",
            Mood::Waiting => "yellow",
            Mood::Triumphant => "green",
            Mood::Done => "white",
        };
        let main_button = match self.state {
            State::Running => button("Pause", ' '),
            State::Paused => button("Resume", ' '),
            State::Stopped => button(go_on, 'c'),
        };
        html! {
            <div class="run-controls">
                <p class={classes!("status", colour)}>
                    <b>{status.label}</b>
                    for figure in status.figures { <span>{figure}</span> }
                </p>
                <div class="buttons">
                    {main_button.primary().draw()}
                    {button("Step", '.').draw()}
                    {button("◂◂", '[').spoken("Slower").draw()}
                    {button("▸▸", ']').spoken("Faster").draw()}
                    {button("New", 'n').draw()}
                </div>
            </div>
        }
    }

    pub fn paces(&self) -> Html {
        let pace =
            |label, key, pace| (self.button)(label, key).chosen(self.setup.pace == pace).draw();
        html! {
            <div class="buttons paces">
                {pace("Beeb", 'b', Pace::BEEB)}
                {pace("Speed up", 'a', Pace::Ramp)}
                {pace("Flat out", 'f', Pace::Max)}
                {(self.button)("Mute", 'm').chosen(self.setup.is_muted).draw()}
            </div>
        }
    }
}

/// The bell, which is always seen and may be heard.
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
