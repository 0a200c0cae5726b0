//! The Explore view: the random search, to watch.

mod button;
mod dialogs;
mod draw;
mod keys;
mod laboratory;
mod sample;
mod spoken;

use std::time::Duration;

use countdown_explorer::explore::{Action, ActionError, Exploration, News, State};
use countdown_explorer::game::{Dealer, Entry, LargeCount, Round, Seed, read_number};
use countdown_explorer::search::{Event, Pace, SearchError};
use yew::prelude::*;

use crate::address::{Address, Problem, ViewName};
use crate::browser::{self, Redraws, history, work_for_a_frame};
use crate::stage::View;
use crate::widgets::Bell;

/// The ramp starts so slowly that a visitor would first see an empty sample.
const HEAD_START: Duration = Duration::from_secs(3);
/// The charts take a while to work out, so the first attempts go on screen without them.
const FRAMES_BEFORE_CHARTS: u8 = 2;
/// How long an endless run rests on a hit before it deals again.
const REST: Duration = Duration::from_secs(8);

pub struct Explore {
    exploration: Exploration,
    large: LargeCount,
    is_endless: bool,
    /// How long it has been stopped.
    rested: Duration,
    asking: Option<Question>,
    problem: Option<Problem>,
    bell: Bell,
    /// What a screen reader says.
    announcement: String,
    redraws: Redraws,
    frames_before_charts: u8,
}

/// What a dialog is asking for.
#[derive(Clone, PartialEq)]
pub enum Question {
    Round,
    /// With what has been typed so far.
    SampleRate(String),
    Mix,
}

#[derive(Clone)]
pub enum Command {
    Act(Action),
    /// Pauses if need be, and works out the sample's row of this index.
    Inspect(u64),
    NewRound,
    Enter(Entry),
    Ask(Option<Question>),
    SetTypedRate,
    SetEndless(bool),
    Go(ViewName),
}

impl View for Explore {
    const NAME: ViewName = ViewName::Explore;
    const PARAMETERS: &[&str] = &[
        "tiles", "target", "seed", "large", "pace", "sample", "hits", "attempts", "strategy",
        "lengths", "symbols", "mute", "endless",
    ];
    const KEYS: &[(&str, &str)] = keys::KEYS;

    type Command = Command;

    fn open(address: Address) -> Result<Self, Problem> {
        let seed = address.seed_or_random()?;
        let exploration = Exploration::new(address.round_or_dealt(seed)?, seed, address.setup()?)?;
        let mut explore = Self {
            exploration: exploration.charted(),
            large: address.large()?,
            is_endless: address.is_on("endless")?,
            rested: Duration::ZERO,
            asking: None,
            problem: None,
            bell: Bell::default(),
            announcement: String::new(),
            redraws: Redraws::default(),
            frames_before_charts: FRAMES_BEFORE_CHARTS,
        };
        if explore.exploration.setup().pace == Pace::Ramp {
            explore.search_for(HEAD_START);
        }
        Ok(explore)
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
        if self.exploration.state() != State::Running {
            browser::bring_into_view(".sample [aria-current]");
            browser::bring_into_view(".workings .detail");
        }
    }
}

impl Explore {
    /// The same round and seed, in `view`.
    fn address_of(&self, view: ViewName) -> Address {
        let address = Address::of(view).with_round(self.exploration.round());
        match view {
            ViewName::Solve => address,
            ViewName::Race => {
                address.with("seed", self.seed()).with_mix(self.exploration.setup().mix)
            }
            _ => address.with("seed", self.seed()),
        }
    }

    fn seed(&self) -> Seed {
        self.exploration.search().seed()
    }

    /// Whether an endless run is between rounds, and nobody is looking into the last.
    fn is_resting(&self) -> bool {
        let exploration = &self.exploration;
        let is_studied = exploration.selected().is_some() || exploration.revealed().is_some();
        self.is_endless
            && exploration.state() == State::Stopped
            && !is_studied
            && self.asking.is_none()
    }

    /// Lets `passed` pass, does a frame's work, and says whether there was any.
    fn search_for(&mut self, passed: Duration) -> bool {
        self.exploration.pass(passed);
        let has_moved = self.exploration.has_work();
        let worked = work_for_a_frame(|budget| {
            let news = self.exploration.work(budget)?;
            self.hear(&news);
            Ok::<_, SearchError>(self.exploration.has_work())
        });
        if let Err(error) = worked {
            self.exploration.act(Action::Pause).ok();
            self.problem = Some(error.into());
        }
        has_moved
    }

    fn try_to_obey(&mut self, command: Command) -> Result<(), Problem> {
        let next_seed = self.seed().plus(1);
        match command {
            Command::Act(action) => self.act(action)?,
            Command::Inspect(row) => {
                for action in [Action::Pause, Action::Select(row), Action::Inspect] {
                    self.act(action)?;
                }
            }
            Command::NewRound => self.start(Dealer::new(next_seed).round(self.large), next_seed)?,
            Command::Enter(entry) => {
                self.start(Dealer::new(next_seed).complete(entry), next_seed)?
            }
            Command::Ask(question) => self.asking = question,
            Command::SetTypedRate => {
                if let Some(Question::SampleRate(text)) = &self.asking {
                    self.act(Action::SetSample(read_number(text)?))?;
                    self.asking = None;
                }
            }
            Command::SetEndless(is_endless) => self.is_endless = is_endless,
            Command::Go(view) => history::follow(&self.address_of(view).to_string()),
        }
        Ok(())
    }

    /// A control whose action would be refused is dimmed, so a refusal needs no words.
    fn act(&mut self, action: Action) -> Result<(), SearchError> {
        match self.exploration.act(action) {
            Ok(news) => self.hear(&news),
            Err(ActionError::Refused(_)) => {}
            Err(ActionError::Search(error)) => return Err(error),
        }
        Ok(())
    }

    fn hear(&mut self, news: &News) {
        if news.events.iter().any(|event| !matches!(event, Event::Alternative(_))) {
            self.announcement = spoken::announcement(&self.exploration);
        }
        if news.events.iter().any(Event::rings) {
            self.bell.ring(news.rings);
        }
        self.rested = Duration::ZERO;
    }

    fn start(&mut self, round: Round, seed: Seed) -> Result<(), SearchError> {
        self.exploration = Exploration::new(round, seed, self.exploration.setup())?.charted();
        (self.asking, self.rested) = (None, Duration::ZERO);
        Ok(())
    }
}
