//! What the view holds beside the exploration, and the commands that change it.

use std::time::Duration;

use countdown_explorer::explore::{Action, ActionError, Exploration, News, State};
use countdown_explorer::game::{Dealer, Entry, LargeCount, Round, Seed};
use countdown_explorer::search::{Event, SearchError};
use yew::Callback;

use super::spoken;
use crate::address::{Address, Problem, ViewName};
use crate::browser::frames::{Redraws, work_for_a_frame};
use crate::browser::history;
use crate::widgets::{Bell, Button};

pub struct Explore {
    pub exploration: Exploration,
    pub large: LargeCount,
    pub is_endless: bool,
    /// How long it has been stopped.
    pub rested: Duration,
    pub asking: Option<Question>,
    pub problem: Option<Problem>,
    pub bell: Bell,
    /// What a screen reader says.
    pub announcement: String,
    pub redraws: Redraws,
    pub frames_before_charts: u8,
    /// Whether to scroll to the round when it is next drawn.
    pub is_new_round: bool,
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
    SetRate(u64),
    SetEndless(bool),
    Go(ViewName),
}

impl Explore {
    /// A button that is dimmed while its action is not open.
    pub fn button(&self, label: &'static str, send: &Callback<Command>, action: Action) -> Button {
        Button::new(label, send, Command::Act(action)).open(self.exploration.allows(action).is_ok())
    }

    /// The same round and seed, in `view`.
    pub fn address_of(&self, view: ViewName) -> Address {
        let address =
            Address::of(view).with_round(self.exploration.round()).with("seed", self.seed());
        if view == ViewName::Race {
            let setup = self.exploration.setup();
            address.with_mix(setup.mix).with_switch("mute", setup.is_muted)
        } else {
            address
        }
    }

    fn seed(&self) -> Seed {
        self.exploration.search().seed()
    }

    /// Whether an endless run is between rounds, and nobody is looking into the last.
    pub fn is_resting(&self) -> bool {
        let exploration = &self.exploration;
        self.is_endless
            && exploration.state() == State::Stopped
            && self.asking.is_none()
            && exploration.inspection().is_none()
            && exploration.revealed().is_none()
    }

    /// Lets `passed` pass, does a frame's work, and says whether there was any.
    pub fn search_for(&mut self, passed: Duration) -> bool {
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

    pub fn try_to_obey(&mut self, command: Command) -> Result<(), Problem> {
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
            Command::SetRate(rate) => {
                self.act(Action::SetSample(rate))?;
                self.asking = None;
            }
            Command::SetEndless(is_endless) => self.is_endless = is_endless,
            Command::Go(ViewName::Play)
                if let Some(game) = history::way_back_to(ViewName::Play) =>
            {
                history::follow(game);
            }
            Command::Go(view) => history::follow(self.address_of(view)),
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
        // An endless run leaves its watcher looking at whatever they chose.
        self.is_new_round = !self.is_endless;
        Ok(())
    }
}
