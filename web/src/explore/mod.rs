//! The Explore view: the random search, to watch.

mod dialogs;
mod draw;
mod keys;
mod laboratory;
mod sample;
mod spoken;
mod state;

use std::cell::RefCell;
use std::time::Duration;

use countdown_explorer::explore::{Action, Exploration};
use countdown_explorer::game::LargeCount;
use countdown_explorer::search::Pace;
use yew::prelude::*;

use crate::address::{Address, Problem, ViewName};
use crate::browser::{self, frames::Redraws};
use crate::parameters::MIX;
use crate::view::View;
use crate::widgets::Bell;
use state::Command;
pub use state::Explore;

/// The ramp starts so slowly that a visitor would first see an empty sample.
const HEAD_START: Duration = Duration::from_secs(3);
/// The charts take a while to work out, so the first attempts go on screen without them.
const FRAMES_BEFORE_CHARTS: u8 = 2;
/// How long an endless run rests on a hit before it deals again.
const REST: Duration = Duration::from_secs(8);

thread_local! {
    /// The search that was left for another view, and its address, so that it can be gone back to.
    static LEFT: RefCell<Option<(Address, Exploration)>> = const { RefCell::new(None) };
}

impl View for Explore {
    const NAME: ViewName = ViewName::Explore;
    const PARAMETERS: &[&[&str]] = &[
        &["tiles", "target", "seed", "large", "pace", "sample", "hits", "attempts", "strategy"],
        MIX,
        &["mute", "endless"],
    ];
    const KEYS: &[(&str, &str)] = keys::KEYS;

    type Command = Command;

    fn open(address: Address) -> Result<Self, Problem> {
        let seed = address.seed_or_random()?;
        let exploration = match LEFT.take() {
            Some((left_at, mut exploration)) if left_at == address.clone().without("mute") => {
                // It is refused only if the bell is that way already.
                exploration.act(Action::SetMuted(address.is_on("mute")?)).ok();
                exploration
            }
            _ => Exploration::new(address.round_or_dealt(seed)?, seed, address.setup()?)?.charted(),
        };
        let is_unstarted = exploration.search().totals().attempts == 0;
        let mut explore = Self {
            exploration,
            large: address.large()?,
            is_endless: address.is_on("endless")?,
            rested: Duration::ZERO,
            asking: None,
            problem: None,
            bell: Bell::default(),
            announcement: String::new(),
            redraws: Redraws::default(),
            frames_before_charts: FRAMES_BEFORE_CHARTS,
            is_new_round: false,
        };
        if is_unstarted && explore.exploration.setup().pace == Pace::Ramp {
            explore.search_for(HEAD_START);
        }
        Ok(explore)
    }

    fn leave(&self) {
        LEFT.set(Some((self.address().without("mute"), self.exploration.clone())));
    }

    fn address(&self) -> Address {
        self.address_of(Self::NAME)
            .with_setup(self.exploration.setup())
            .with_unusual("large", self.large, LargeCount::default())
            .with_switch("endless", self.is_endless)
    }

    fn command_for(&self, key: &str) -> Option<Command> {
        keys::command_for(self, key)
    }

    fn obey(&mut self, command: Command) {
        self.problem = self.try_to_obey(command).err();
    }

    fn until_due(&self) -> Option<Duration> {
        let is_waiting = self.is_resting() || self.frames_before_charts > 0;
        self.exploration.until_due().or(is_waiting.then_some(REST))
    }

    fn frame(&mut self, passed: Duration) -> bool {
        if self.frames_before_charts > 0 {
            self.frames_before_charts -= 1;
            return self.frames_before_charts == 0;
        }
        if self.is_resting() {
            self.rested += passed;
            let has_rested = self.rested >= REST;
            if has_rested {
                self.obey(Command::NewRound);
            }
            return has_rested;
        }
        let has_moved = self.search_for(passed);
        self.is_resting() || self.redraws.is_due(has_moved, self.exploration.has_work())
    }

    fn draw(&self, send: &Callback<Command>) -> Html {
        draw::draw(self, send)
    }

    fn drawn(&mut self) {
        if std::mem::take(&mut self.is_new_round) {
            browser::scroll_to_top();
        }
    }
}
