//! What can be asked of a race, and what each action does.

use std::sync::Arc;

use super::Race;
use crate::explore::{ActionError, News, Pacing, Refusal, State};
use crate::search::strategy::trials::{Trials, USUAL_TRIALS};
use crate::search::{Pace, Pacer};

/// Something that the watcher of a race does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceAction {
    /// Holds a running race.
    Pause,
    /// Lets a paused one go on.
    Resume,
    /// Makes one more attempt in each lane. A running race is paused first.
    Step,
    /// Changes the pace.
    SetPace(Pace),
    /// Holds the steady pace next below the present one.
    Slower,
    /// Holds the steady pace next above it.
    Faster,
    /// Silences the bell, or lets it ring.
    SetMuted(bool),
    /// Starts another race on the round, with the next seed.
    Again,
    /// Puts the lanes aside, and runs each strategy this many times.
    ShowTrials(usize),
    /// Goes back to the lanes.
    HideTrials,
}

impl Race {
    /// Whether `action` is open now.
    ///
    /// # Errors
    ///
    /// Why it is not.
    pub fn allows(&self, action: RaceAction) -> Result<(), Refusal> {
        use RaceAction::*;
        let state = self.state();
        let (is_open, refusal) = match action {
            HideTrials => (self.trials.is_some(), Refusal::NotShowing),
            ShowTrials(_) if self.survey.in_reach() == 0 => (false, Refusal::NothingLeft),
            ShowTrials(count) => {
                (self.trials.as_ref().map(Trials::count) != Some(count), Refusal::Unchanged)
            }
            SetMuted(is_muted) => (is_muted != self.setup.is_muted, Refusal::Unchanged),
            Again | SetPace(_) => return Ok(()),
            Resume | Step if self.trials.is_some() => (false, Refusal::NotShowing),
            Pause => (state == State::Running, Refusal::NotRunning),
            Resume => (state == State::Paused, Refusal::NotPaused),
            Step => (state != State::Stopped, Refusal::NotRunning),
            Slower => (self.pacing.slower().is_some(), Refusal::AtTheEnd),
            Faster => (self.pacing.faster().is_some(), Refusal::AtTheEnd),
        };
        if is_open { Ok(()) } else { Err(refusal) }
    }

    /// The actions that are open now. One that takes a number is listed with one value.
    pub fn open_actions(&self) -> Vec<RaceAction> {
        use RaceAction::*;
        let mut actions = vec![Pause, Resume, Step, Again, Slower, Faster];
        actions.extend([ShowTrials(USUAL_TRIALS), HideTrials]);
        actions.extend([Pace::BEEB, Pace::Ramp, Pace::Max].map(SetPace));
        actions.push(SetMuted(!self.setup.is_muted));
        actions.retain(|&action| self.allows(action).is_ok());
        actions
    }

    /// What a key asks for now. Every front end has the same keys.
    pub fn action_for(&self, key: char) -> Option<RaceAction> {
        Some(match (key.to_ascii_lowercase(), self.state()) {
            (' ' | 't', _) if self.trials.is_some() => RaceAction::HideTrials,
            ('t', _) => RaceAction::ShowTrials(USUAL_TRIALS),
            (' ', State::Running) => RaceAction::Pause,
            (' ', State::Paused) => RaceAction::Resume,
            (' ' | 'c', _) => RaceAction::Again,
            ('.', _) => RaceAction::Step,
            ('b', _) => RaceAction::SetPace(Pace::BEEB),
            ('f', _) => RaceAction::SetPace(Pace::Max),
            ('a', _) => RaceAction::SetPace(Pace::Ramp),
            ('[', _) => RaceAction::Slower,
            (']', _) => RaceAction::Faster,
            ('m', _) => RaceAction::SetMuted(!self.setup.is_muted),
            _ => return None,
        })
    }

    /// Does `action`, and says what came of it.
    ///
    /// # Errors
    ///
    /// If it is not [open](Self::allows), or the verifier rejects a hit.
    pub fn act(&mut self, action: RaceAction) -> Result<News, ActionError> {
        self.allows(action)?;
        match action {
            RaceAction::Pause => self.is_paused = true,
            RaceAction::Resume => self.is_paused = false,
            RaceAction::Step => {
                self.is_paused = true;
                return Ok(self.advance(1)?);
            }
            RaceAction::SetPace(pace) => self.set_pace(pace),
            RaceAction::Slower => self.set_pace(self.pacing.slower().ok_or(Refusal::AtTheEnd)?),
            RaceAction::Faster => self.set_pace(self.pacing.faster().ok_or(Refusal::AtTheEnd)?),
            RaceAction::SetMuted(is_muted) => self.setup.is_muted = is_muted,
            RaceAction::Again => {
                self.again();
                return Ok(News { has_restarted: true, ..News::default() });
            }
            RaceAction::ShowTrials(count) => {
                let survey = Arc::clone(&self.survey);
                self.trials = Some(Trials::new(survey, &self.entrants, count));
            }
            RaceAction::HideTrials => self.trials = None,
        }
        Ok(News::default())
    }

    fn set_pace(&mut self, pace: Pace) {
        self.setup.pace = pace;
        self.pacing = Pacing::new(Pacer::new(pace));
    }

    fn again(&mut self) {
        let mut entrants = self.entrants.clone();
        entrants.seed = entrants.seed.plus(1);
        let mut next = Self::start(Arc::clone(&self.survey), entrants, self.setup);
        for (next, lane) in next.lanes.iter_mut().zip(&self.lanes) {
            next.earlier_wins = self.wins(lane);
        }
        *self = next;
    }
}
