//! What a search, a race and a landscape have in common when somebody watches them: they can be
//! paused, stepped, paced and muted.

use std::time::Duration;

use super::pacing::Pacing;
use super::{Action, ActionError, Refusal, View};
use crate::game::{LargeCount, Round, Seed};
use crate::prose::{beeb_time, counted, per_second};
use crate::search::{Event, Goal, Mix, Pace, Pacer, SearchError, StrategySpec};

/// The watcher's choices. The default is the 8BS program's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Where a new search first stops.
    pub goal: Goal,
    /// How fast it goes.
    pub pace: Pace,
    /// One attempt in this many is shown, or none for 0. With `None`, the sample starts at 1 in 5
    /// and thins as the pace climbs, so that it can be read.
    pub sample: Option<u64>,
    /// Whether the bell is silent.
    pub is_muted: bool,
    /// How often a new search draws each length and symbol.
    pub mix: Mix,
    /// How a new search makes its next attempt.
    pub strategy: StrategySpec,
    /// How many tiles are large, in a round that is dealt.
    pub large: LargeCount,
    /// Whether an [`App`](crate::app::App) deals another round after each search.
    pub is_endless: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            goal: Goal::FIRST_HIT,
            pace: Pace::Ramp,
            sample: None,
            is_muted: false,
            mix: Mix::USUAL,
            strategy: StrategySpec::default(),
            large: LargeCount::default(),
            is_endless: false,
        }
    }
}

/// Whether attempts are being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// They are.
    Running,
    /// The watcher has paused it.
    Paused,
    /// It has met its goal.
    Stopped,
}

/// What came of some work, or of an action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    /// What a search found, in order. A race has none: read its lanes.
    pub events: Vec<Event>,
    /// Whether something has earned the bell, muted or not.
    pub flashes: bool,
    /// Whether the bell sounds.
    pub rings: bool,
    /// Whether a run has begun from its first attempt.
    pub has_restarted: bool,
}

impl News {
    pub(crate) fn restarted() -> Self {
        Self { has_restarted: true, ..Self::default() }
    }

    pub(crate) fn add(&mut self, later: Self) {
        self.events.extend(later.events);
        self.flashes |= later.flashes;
        self.rings |= later.rings;
        self.has_restarted |= later.has_restarted;
    }
}

/// What kind of thing a status reports, for a front end to colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// Making attempts.
    Busy,
    /// Paused.
    Waiting,
    /// Stopped at a hit.
    Triumphant,
    /// Stopped for another reason.
    Done,
}

/// What is going on, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// A word or two, such as `Speeding up`.
    pub label: &'static str,
    /// What kind of thing that is.
    pub mood: Mood,
    /// Such as the attempts, the rate and a Beeb's time for them, with what matters most first.
    pub figures: Vec<String>,
}

/// The part of a [`Watched`] that is the same whatever is watched.
#[derive(Debug)]
pub struct Controls {
    pub(super) setup: Setup,
    pub(super) pacing: Pacing,
    pub(super) is_paused: bool,
    /// A step is owed until it is made, since a program may be slow to answer.
    is_stepping: bool,
}

impl Controls {
    pub(super) fn new(setup: Setup) -> Self {
        let pacing = Pacing::new(Pacer::new(setup.pace));
        Self { setup, pacing, is_paused: false, is_stepping: false }
    }

    /// Unpauses, with nothing due and the pace at its beginning.
    pub(super) fn restart(&mut self) {
        *self = Self::new(self.setup.clone());
    }

    fn set_pace(&mut self, pace: Pace) {
        (self.setup.pace, self.pacing) = (pace, Pacing::new(Pacer::new(pace)));
    }

    /// The attempts, the rate and a Beeb's time for them, for a [`Status`].
    pub(super) fn figures(&self, attempts: u64, state: State) -> Vec<String> {
        let mut figures = vec![counted(attempts, "attempt")];
        figures.extend(self.pacing.rate().filter(|_| state != State::Stopped).map(per_second));
        figures.push(format!("{} on a Beeb", beeb_time(attempts)));
        figures
    }
}

/// What can be [`Watched`]: one search, the lanes of a race, or the climbs of a landscape.
pub trait Subject {
    /// Its round, seed and mix.
    fn origin(&self) -> (Round, Seed, Mix);

    /// Whether it has met its goal.
    fn is_over(&self) -> bool;

    /// Takes up to `count` steps, and says how many it took.
    fn advance(
        &mut self,
        count: u64,
        controls: &Controls,
        news: &mut News,
    ) -> Result<u64, SearchError>;

    fn status(&self, state: State, controls: &Controls) -> Status;

    /// About how many attempts one step costs.
    fn cost(&self) -> u64 {
        1
    }

    /// Whether it goes flat out just now, whatever the controls say.
    fn is_unpaced(&self) -> bool {
        false
    }

    /// Whether it depends on a program, which can keep it waiting.
    fn may_wait(&self) -> bool {
        false
    }

    /// What one of its own keys asks for.
    fn action_for(&self, _key: char, _state: State) -> Option<Action> {
        None
    }

    /// Whether a step, or one of its own actions, is open.
    fn allows(&self, action: &Action, state: State, controls: &Controls) -> Result<(), Refusal>;

    /// Does its part of an open action. It is told of a step once the step is made.
    fn act(&mut self, _action: Action, _controls: &mut Controls) -> Result<News, ActionError> {
        Ok(News::default())
    }

    /// Takes note that the watcher's choices have changed while it was out of view.
    fn follow(&mut self, _setup: &Setup) {}
}

/// Something that runs while somebody watches: an [`Exploration`](super::Exploration), a
/// [`Race`](super::race::Race) or [`Climbs`](super::Climbs).
#[derive(Debug)]
pub struct Watched<T: ?Sized = dyn Subject> {
    pub(super) controls: Controls,
    pub(super) subject: T,
}

impl<T: Subject + ?Sized> Watched<T> {
    /// The round.
    pub fn round(&self) -> Round {
        self.subject.origin().0
    }

    /// The seed that replays it.
    pub fn seed(&self) -> Seed {
        self.subject.origin().1
    }

    /// The mix of this run, which need not be the setup's.
    pub fn mix(&self) -> Mix {
        self.subject.origin().2
    }

    /// The watcher's choices as they now stand, to carry over to another round.
    pub fn setup(&self) -> &Setup {
        &self.controls.setup
    }

    /// Takes the choices that were made in another view. The run and its goal stay as they are.
    pub(crate) fn follow(&mut self, setup: &Setup) {
        if setup.pace != self.setup().pace {
            self.controls.set_pace(setup.pace);
        }
        self.subject.follow(setup);
        self.controls.setup = Setup { goal: self.setup().goal, ..setup.clone() };
    }

    /// Whether attempts are being made.
    pub fn state(&self) -> State {
        if self.subject.is_over() {
            State::Stopped
        } else if self.controls.is_paused && !self.subject.is_unpaced() {
            State::Paused
        } else {
            State::Running
        }
    }

    /// What it is doing, in words.
    pub fn status(&self) -> Status {
        self.subject.status(self.state(), &self.controls)
    }

    /// Lets `time` pass, so that attempts fall due. It makes none: [`work`](Self::work) does.
    pub fn pass(&mut self, time: Duration) {
        if self.state() == State::Running && !self.subject.is_unpaced() {
            self.controls.pacing.pass(time);
        }
    }

    fn due(&self) -> u64 {
        match self.state() {
            State::Running if self.subject.is_unpaced() => u64::MAX,
            State::Running => self.controls.pacing.due,
            _ => self.controls.is_stepping.into(),
        }
    }

    /// Whether any attempts are due.
    pub fn has_work(&self) -> bool {
        self.due() > 0
    }

    /// How long it is until an attempt is due, or `None` while it is still.
    pub fn until_due(&self) -> Option<Duration> {
        if self.has_work() {
            return Some(Duration::ZERO);
        }
        (self.state() == State::Running).then(|| self.controls.pacing.until_due())
    }

    /// Makes the attempts that are due, but no more than about `budget` in any one search.
    ///
    /// # Errors
    ///
    /// If a strategy fails, or the verifier rejects a hit, which is a bug.
    pub fn work(&mut self, mut budget: u64) -> Result<News, SearchError> {
        let (mut news, cost) = (News::default(), self.subject.cost());
        while self.has_work() && budget > 0 {
            let (count, is_paced) = (self.due(), !self.subject.is_unpaced());
            let count = count.min(budget.div_ceil(cost));
            let made = self.subject.advance(count, &self.controls, &mut news)?;
            if is_paced && !self.controls.is_stepping {
                self.controls.pacing.spend(made);
            } else if is_paced && made > 0 {
                self.controls.is_stepping = false;
                self.subject.act(Action::Step, &mut self.controls).ok();
            }
            budget = budget.saturating_sub(made.saturating_mul(cost));
            if self.subject.may_wait() {
                break;
            }
        }
        news.rings = news.flashes && !self.setup().is_muted;
        Ok(news)
    }

    /// What a key asks for now. Every front end has the same keys.
    pub fn action_for(&self, key: char) -> Option<Action> {
        let shared = match (key.to_ascii_lowercase(), self.state()) {
            (' ', State::Running) => Some(Action::Pause),
            (' ', State::Paused) => Some(Action::Resume),
            ('.', _) => Some(Action::Step),
            ('b', _) => Some(Action::SetPace(Pace::BEEB)),
            ('f', _) => Some(Action::SetPace(Pace::Max)),
            ('a', _) => Some(Action::SetPace(Pace::Ramp)),
            ('[', _) => Some(Action::Slower),
            (']', _) => Some(Action::Faster),
            ('m', _) => Some(Action::SetMuted(!self.setup().is_muted)),
            _ => None,
        };
        self.subject.action_for(key, self.state()).or(shared)
    }

    /// Whether `action` is open now.
    ///
    /// # Errors
    ///
    /// Why it is not.
    pub fn allows(&self, action: &Action) -> Result<(), Refusal> {
        let (state, Controls { setup, pacing, .. }) = (self.state(), &self.controls);
        match action {
            Action::Pause | Action::Step if self.subject.is_unpaced() => Err(Refusal::NotHere),
            Action::Pause => Refusal::NotRunning.unless(state == State::Running),
            Action::Resume => Refusal::NotPaused.unless(state == State::Paused),
            Action::SetPace(_) => Ok(()),
            Action::Slower => Refusal::AtTheEnd.unless(pacing.slower().is_some()),
            Action::Faster => Refusal::AtTheEnd.unless(pacing.faster().is_some()),
            &Action::SetMuted(is_muted) => Refusal::Unchanged.unless(is_muted != setup.is_muted),
            _ => self.subject.allows(action, state, &self.controls),
        }
    }

    /// Does `action`, and says what came of it.
    ///
    /// # Errors
    ///
    /// If it is not [open](Self::allows), or the search fails.
    pub fn act(&mut self, action: Action) -> Result<News, ActionError> {
        self.allows(&action)?;
        let controls = &mut self.controls;
        match action {
            Action::Pause => controls.is_paused = true,
            Action::Resume => (controls.is_paused, controls.is_stepping) = (false, false),
            Action::Step => {
                (controls.is_paused, controls.is_stepping) = (true, true);
                return Ok(self.work(1)?);
            }
            Action::SetPace(pace) => controls.set_pace(pace),
            Action::Slower => controls.set_pace(controls.pacing.slower().ok_or(Refusal::AtTheEnd)?),
            Action::Faster => controls.set_pace(controls.pacing.faster().ok_or(Refusal::AtTheEnd)?),
            Action::SetMuted(is_muted) => controls.setup.is_muted = is_muted,
            Action::SetEndless(is_endless) => controls.setup.is_endless = is_endless,
            _ => {}
        }
        self.subject.act(action, controls)
    }
}

impl<T: Subject + ?Sized> View for Watched<T> {
    type News = News;

    fn pass(&mut self, time: Duration) -> Result<News, SearchError> {
        self.pass(time);
        Ok(News::default())
    }

    fn until_due(&self) -> Option<Duration> {
        self.until_due()
    }

    fn work(&mut self, budget: u64) -> Result<News, SearchError> {
        self.work(budget)
    }
}
