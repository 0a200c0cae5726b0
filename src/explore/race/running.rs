//! The lanes, and keeping them level.

use std::sync::Arc;
use std::time::Duration;

use super::{Lane, LaneState};
use crate::explore::{News, Pacing, Setup, State};
use crate::game::Round;
use crate::search::strategy::trials::{Entrants, Trials};
use crate::search::{Pacer, SearchError, Survey};

/// A race that somebody is watching. See the [module](super) for an example.
#[derive(Clone, Debug)]
pub struct Race {
    pub(super) survey: Arc<Survey>,
    pub(super) entrants: Entrants,
    pub(super) setup: Setup,
    pub(super) lanes: Vec<Lane>,
    pub(super) pacing: Pacing,
    pub(super) is_paused: bool,
    /// The lanes wait while these are showing.
    pub(super) trials: Option<Trials>,
}

impl Race {
    /// Weighs `round`, and starts a race on it with the pace, the mix and the bell of `setup`.
    ///
    /// # Errors
    ///
    /// If the round does not have six tiles.
    pub fn new(round: Round, entrants: Entrants, setup: Setup) -> Result<Self, SearchError> {
        Ok(Self::start(Arc::new(Survey::with_mix(round, setup.mix)?), entrants, setup))
    }

    pub(super) fn start(survey: Arc<Survey>, entrants: Entrants, setup: Setup) -> Self {
        let lane = |&strategy| Lane::new(&survey, strategy, &entrants);
        let lanes = entrants.strategies().iter().map(lane).collect();
        let pacing = Pacing::new(Pacer::new(setup.pace));
        Self { survey, entrants, setup, lanes, pacing, is_paused: false, trials: None }
    }

    /// What is known of the round.
    pub fn survey(&self) -> &Survey {
        &self.survey
    }

    /// The strategies, the seed and the cut-off.
    pub fn entrants(&self) -> &Entrants {
        &self.entrants
    }

    /// The watcher's choices as they now stand.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// A lane to each strategy, in the order of the entrants.
    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    /// The trials, finished or not, while they are showing.
    pub fn trials(&self) -> Option<&Trials> {
        self.trials.as_ref()
    }

    /// How many attempts each lane that is still racing has made.
    pub fn attempts(&self) -> u64 {
        self.lanes.iter().map(Lane::attempts).max().unwrap_or_default()
    }

    /// Where a lane that is home came, from 1. Lanes that tie share a place.
    pub fn place(&self, lane: &Lane) -> Option<usize> {
        let ahead = self.lanes_in(LaneState::Home).filter(|it| it.attempts() < lane.attempts());
        (lane.state() == LaneState::Home).then(|| ahead.count() + 1)
    }

    /// How many races on this round a lane has won, with this one.
    pub fn wins(&self, lane: &Lane) -> u64 {
        lane.earlier_wins + u64::from(self.place(lane) == Some(1))
    }

    pub(super) fn lanes_in(&self, state: LaneState) -> impl Iterator<Item = &Lane> {
        self.lanes.iter().filter(move |lane| lane.state() == state)
    }

    /// Whether the lanes are making attempts.
    pub fn state(&self) -> State {
        if self.lanes_in(LaneState::Racing).next().is_none() {
            State::Stopped
        } else if self.is_paused || self.trials.is_some() {
            State::Paused
        } else {
            State::Running
        }
    }

    /// Lets `time` pass, so that attempts fall due. It makes none: [`work`](Self::work) does.
    pub fn pass(&mut self, time: Duration) {
        if self.state() == State::Running {
            self.pacing.pass(time);
        }
    }

    /// How long it is until there is work to do, or `None` if there will be none.
    pub fn until_due(&self) -> Option<Duration> {
        match &self.trials {
            Some(trials) => (!trials.is_finished()).then_some(Duration::ZERO),
            None => (self.state() == State::Running).then(|| self.pacing.until_due()),
        }
    }

    /// Whether any attempts are due. Trials go flat out.
    pub fn has_work(&self) -> bool {
        match &self.trials {
            Some(trials) => !trials.is_finished(),
            None => self.state() == State::Running && self.pacing.due() > 0,
        }
    }

    /// Makes the attempts that are due, but no more than `budget` in any one lane. The bell rings
    /// when a lane gets home. There are no events: read the lanes.
    ///
    /// # Errors
    ///
    /// If the verifier rejects a hit, which is a bug.
    pub fn work(&mut self, budget: u64) -> Result<News, SearchError> {
        if let Some(trials) = &mut self.trials {
            trials.advance(budget)?;
        } else if self.has_work() {
            let count = budget.min(self.pacing.due());
            self.pacing.spend(count);
            return self.advance(count);
        }
        Ok(News::default())
    }

    pub(super) fn advance(&mut self, count: u64) -> Result<News, SearchError> {
        let home = self.lanes_in(LaneState::Home).count();
        for lane in &mut self.lanes {
            lane.advance(count)?;
        }
        let rings = self.lanes_in(LaneState::Home).count() > home && !self.setup.is_muted;
        Ok(News { rings, ..News::default() })
    }
}
